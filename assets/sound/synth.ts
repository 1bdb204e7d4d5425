import { RNG } from 'rot-js';

/** Samples a second. */
export const RATE = 24_000;

/** A sound as a function of time in seconds. It is sampled once, in order, so it may keep state. */
export type Voice = (time: number) => number;
export type Curve = number | ((time: number) => number);

const dice = RNG.clone();

/** Each sound has dice of its own, so that changing one leaves the other files as they were. */
export function seedBy(name: string): void {
  dice.setSeed([...name].reduce((hash, letter) => (hash * 131 + letter.charCodeAt(0)) % 2_147_483_647, 7));
}

export function between(least: number, most: number): number {
  return least + dice.getUniform() * (most - least);
}

function valueAt(curve: Curve, time: number): number {
  return typeof curve === 'number' ? curve : curve(time);
}

/** Moves from one value towards another, most of the way in `seconds`. */
export function glide(from: number, to: number, seconds: number): (time: number) => number {
  return (time) => to + (from - to) * Math.exp((-3 * time) / seconds);
}

/** Drifts smoothly about a value, by up to `depth` of it, turning about `pace` times a second. */
export function wander(about: number, depth: number, pace: number): (time: number) => number {
  const points: number[] = [];
  return (time) => {
    const [index, share] = [Math.floor(time * pace), (time * pace) % 1];
    while (points.length < index + 2) points.push(between(-1, 1));
    const eased = (1 - Math.cos(share * Math.PI)) / 2;
    return about * (1 + depth * (points[index] * (1 - eased) + points[index + 1] * eased));
  };
}

/** A tone with the given strength for each harmonic. */
export function tone(pitch: Curve, harmonics: readonly number[] = [1]): Voice {
  let phase = 0;
  return (time) => {
    phase += (2 * Math.PI * valueAt(pitch, time)) / RATE;
    let level = 0;
    for (let index = 0; index < harmonics.length; index++) level += harmonics[index] * Math.sin(phase * (index + 1));
    return level;
  };
}

/** A sawtooth, with each jump rounded so that it does not alias. */
export function buzz(pitch: Curve): Voice {
  let phase = between(0, 1);
  return (time) => {
    const step = valueAt(pitch, time) / RATE;
    phase = (phase + step) % 1;
    const rounding = phase < step ? (1 - phase / step) ** 2 : phase > 1 - step ? -((1 - (1 - phase) / step) ** 2) : 0;
    return 2 * phase - 1 + rounding;
  };
}

export const noise: Voice = () => between(-1, 1);

/** A state-variable filter of two poles. Less `width` rings more. */
export function filtered(voice: Voice, pass: 'low' | 'band' | 'high', corner: Curve, width: number = 1.41): Voice {
  let [first, second] = [0, 0];
  return (time) => {
    const slope = Math.tan(Math.PI * Math.min(0.45, valueAt(corner, time) / RATE));
    const high = (voice(time) - (width + slope) * first - second) / (1 + slope * (slope + width));
    const band = slope * high + first;
    const low = slope * band + second;
    [first, second] = [band + slope * high, low + slope * band];
    return pass === 'low' ? low : pass === 'band' ? band * width : high;
  };
}

/** A band of noise, of much the same power wherever it lies. */
export function hiss(centre: Curve, width: number = 1): Voice {
  let now = 0;
  const band = filtered(
    filtered(noise, 'band', () => now, width),
    'low',
    () => now * 3,
  );
  return (time) => {
    now = valueAt(centre, time);
    return band(time) * Math.sqrt(RATE / (2 * Math.PI * now * width));
  };
}

export function scaled(voice: Voice, level: Curve): Voice {
  return (time) => voice(time) * valueAt(level, time);
}

/** Rounds off the peaks. That gives a deep sound overtones, by which a small speaker still tells its weight. */
export function driven(voice: Voice, drive: number): Voice {
  return (time) => Math.tanh(voice(time) * drive);
}

export function after(start: number, voice: Voice): Voice {
  return (time) => (time < start ? 0 : voice(time - start));
}

/** A voice that starts at a time, swells over `attack` seconds and dies away over `decay`. */
export function struck(voice: Voice, level: number, decay: number, start: number = 0, attack: number = 0.002): Voice {
  return (now) => {
    const time = now - start;
    if (time < 0 || time > attack + decay * 2) return 0;
    const share =
      time < attack ? Math.sin((time / attack) * (Math.PI / 2)) ** 2 : Math.exp((5 * (attack - time)) / decay);
    return voice(time) * level * share;
  };
}

/** A voice that swells, holds for a time, and then dies away. */
export function held(voice: Voice, attack: number, hold: number, decay: number): Voice {
  return (time) =>
    time > hold + decay * 2
      ? 0
      : voice(time) *
        Math.sin(Math.min(1, time / attack) * (Math.PI / 2)) ** 2 *
        Math.exp((-5 * Math.max(0, time - hold)) / decay);
}

export function mix(...voices: Voice[]): Voice {
  return (time) => {
    let level = 0;
    for (const voice of voices) level += voice(time);
    return level;
  };
}

export function repeated(count: number, voice: (index: number) => Voice): Voice {
  return mix(...Array.from({ length: count }, (_, index) => voice(index)));
}

/** A voice through several resonances at once, each given as its pitch, width and level. */
export function resonant(voice: Voice, ...peaks: [number, number, number][]): Voice {
  let input = 0;
  const body = mix(
    ...peaks.map(([pitch, width, level]) =>
      scaled(
        filtered(() => input, 'band', pitch, width),
        level,
      ),
    ),
  );
  return (time) => {
    input = voice(time);
    return body(time);
  };
}

/** A voice that comes back from the hills, duller each time. */
export function echoed(voice: Voice, delay: number, level: number): Voice {
  const past: number[] = [];
  const heard = (seconds: number): number => past[past.length - Math.round(seconds * RATE)] ?? 0;
  const echo = filtered(() => (heard(delay) + 0.7 * heard(delay * 1.63)) / 1.7, 'low', 900);
  return (time) => {
    const now = voice(time) + level * echo(time);
    past.push(now);
    return now;
  };
}

export function sampled(voice: Voice, seconds: number): Float32Array {
  return Float32Array.from({ length: Math.round(seconds * RATE) }, (_, index) => voice(index / RATE));
}
