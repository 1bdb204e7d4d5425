import { SeededDice, seedDice } from '../src/rules/dice';

/** Samples a second, as sounds are made. They are saved with fewer. */
const RATE = 22_050;
const TAPS = 16;

/** A sound as a function of time in seconds. It is sampled once, in order, so it may keep state. */
export type Voice = (time: number) => number;
type Curve = number | ((time: number) => number);

const dice = new SeededDice(seedDice(1));

export function chance(): number {
  return dice.roll(1_000_000) / 1_000_000;
}

function valueAt(curve: Curve, time: number): number {
  return typeof curve === 'number' ? curve : curve(time);
}

/** Falls from one value towards another, most of the way in `seconds`. */
export function glide(from: number, to: number, seconds: number): Curve {
  return (time) => to + (from - to) * Math.exp((-3 * time) / seconds);
}

/** A tone with the given strength for each harmonic. */
export function tone(pitch: Curve, harmonics: number[] = [1]): Voice {
  let phase = 0;
  return (time) => {
    phase += (2 * Math.PI * valueAt(pitch, time)) / RATE;
    return harmonics.reduce((level, strength, index) => level + strength * Math.sin(phase * (index + 1)), 0);
  };
}

/** Noise through a band-pass filter. Less `width` rings more. */
export function hiss(centre: Curve, width: number = 1): Voice {
  let [low, band] = [0, 0];
  return (time) => {
    const rate = 2 * Math.sin((Math.PI * Math.min(3400, valueAt(centre, time))) / RATE);
    low += rate * band;
    band += rate * (chance() * 2 - 1 - low - width * band);
    return (band * Math.sqrt(width)) / Math.sqrt(rate);
  };
}

/** A voice that starts at a time, swells over `attack` seconds and dies away over `decay`. */
export function struck(voice: Voice, level: number, decay: number, start: number = 0, attack: number = 0.003): Voice {
  return (now) => {
    const time = now - start;
    if (time < 0) return 0;
    return voice(time) * level * (time < attack ? time / attack : Math.exp((-5 * (time - attack)) / decay));
  };
}

export function mix(...voices: Voice[]): Voice {
  return (time) => voices.reduce((level, voice) => level + voice(time), 0);
}

export function repeated(count: number, voice: (index: number) => Voice): Voice {
  return mix(...Array.from({ length: count }, (_, index) => voice(index)));
}

/** A voice whose end runs on into its start, so that it can be looped. It is sampled when it is first heard. */
export function seamless(voice: Voice, seconds: number): Voice {
  const [count, overlap] = [Math.round(seconds * RATE), Math.round(RATE / 4)];
  let source: number[] | undefined;
  return (time) => {
    source ??= Array.from({ length: count + overlap }, (_, index) => voice(index / RATE));
    const index = Math.round(time * RATE);
    const share = index / overlap;
    return share < 1 ? source[index] * Math.sqrt(share) + source[count + index] * Math.sqrt(1 - share) : source[index];
  };
}

/** One sample at a lower rate, through a windowed sinc that leaves out what that rate cannot hold. */
function resampled(source: readonly number[], index: number, rate: number): number {
  const [centre, cutoff] = [(index * RATE) / rate, (0.9 * rate) / RATE];
  let level = 0;
  for (let tap = Math.ceil(centre - TAPS); tap < centre + TAPS; tap++) {
    const angle = Math.PI * (tap - centre);
    const sinc = angle === 0 ? cutoff : Math.sin(angle * cutoff) / angle;
    level += (source[tap] ?? 0) * sinc * (0.5 + 0.5 * Math.cos(angle / TAPS));
  }
  return level;
}

/** A mono 16-bit WAV file whose loudest sample is `peak`, fading out for `fade` seconds so that it ends without a click. */
export function wav(voice: Voice, seconds: number, peak: number, rate: number, fade: number = 0.04): Buffer {
  const source = Array.from({ length: Math.round(seconds * RATE) }, (_, index) => voice(index / RATE));
  const count = Math.round(seconds * rate);
  const samples = Array.from(
    { length: count },
    (_, index) => resampled(source, index, rate) * Math.min(1, (count - index) / (fade * rate)),
  );
  const gain = (peak * 32767) / samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const file = Buffer.alloc(44 + count * 2);
  file.write('RIFF....WAVEfmt ', 0);
  file.writeUInt32LE(file.length - 8, 4);
  // The format chunk: its size, PCM in one channel, the rate, bytes a second, and 2 bytes of 16 bits a sample.
  [16, 1 | (1 << 16), rate, rate * 2, 2 | (16 << 16)].forEach(
    (word, index) => void file.writeUInt32LE(word, 16 + index * 4),
  );
  file.write('data', 36);
  file.writeUInt32LE(count * 2, 40);
  samples.forEach((sample, index) => void file.writeInt16LE(Math.round(sample * gain), 44 + index * 2));
  return file;
}
