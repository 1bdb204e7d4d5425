import { filtered, RATE, sampled, type Voice } from './synth';

const WINDOW = RATE * 0.4;

export function decibels(level: number): number {
  return 20 * Math.log10(level);
}

export function peakOf(samples: Float32Array): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

function through(samples: Float32Array, filter: (voice: Voice) => Voice): Float32Array {
  return sampled(
    filter((time) => samples[Math.round(time * RATE)]),
    samples.length / RATE,
  );
}

/** The mean square of the loudest 400 ms, in decibels. */
function loudest(samples: Float32Array): number {
  let [sum, most] = [0, 0];
  samples.forEach((sample, index) => {
    sum += sample ** 2 - (samples[index - WINDOW] ?? 0) ** 2;
    most = Math.max(most, sum);
  });
  return decibels(Math.sqrt(most / WINDOW));
}

/** Close to the greatest momentary loudness in LUFS: the deepest bass is left out, and the treble counts 4 dB more. */
export function loudnessOf(samples: Float32Array): number {
  const body = through(samples, (voice) => filtered(voice, 'high', 38, 2));
  const treble = through(body, (voice) => filtered(voice, 'band', 8000, 6));
  return loudest(body.map((sample, index) => sample + 0.58 * treble[index])) - 0.7;
}

/** The level between 2 and 6 kHz, where the ear is soonest tired. */
export function harshnessOf(samples: Float32Array): number {
  const band = (voice: Voice): Voice => filtered(filtered(voice, 'high', 1800), 'low', 6500);
  return loudest(through(samples, (voice) => band(band(voice))));
}
