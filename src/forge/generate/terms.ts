import type { Scheme } from './scheme';

export interface Terms {
  /** What the garrison's men are worth, in footmen. */
  garrison: number;
  rounds: number;
}

export function termsFor({ scale, kind }: Scheme): Terms {
  return { garrison: [9, 16, 24][scale], rounds: [16, 19, 22][scale] + (kind === 'concentric' ? 2 : 0) };
}
