import { randomInt } from 'node:crypto';
import { type CastleKind, FRESH_SEEDS, generateLevel, kindFor, type SkirmishSize } from '../forge/generate/generate';
import { type OutputOptions, print } from './output';

export interface GenerateOptions extends OutputOptions {
  seed?: number;
  size: SkirmishSize;
  kind?: CastleKind;
}

/** A level is one JSON object already, so `--json` only puts it on one line. */
export function generate(options: GenerateOptions): void {
  const { size, seed = randomInt(FRESH_SEEDS), kind = kindFor(seed) } = options;
  const text = generateLevel({ seed, size, kind });
  print(options, JSON.parse(text), text.trimEnd().split('\n'));
}
