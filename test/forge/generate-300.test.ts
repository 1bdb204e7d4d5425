import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CASTLE_KINDS, SKIRMISH_SIZES } from '../../src/forge/generate/generate';

/** Of each kind. Most are outposts, which are the quickest to play. */
const LEVELS = { outpost: 70, siege: 3, grand: 2 };

const outDir = mkdtempSync(join(tmpdir(), 'mangonel-'));
let playSkirmish: typeof import('../support/skirmish').playSkirmish;

// Battles run faster from a bundle than from the test runner's modules.
beforeAll(async () => {
  const rollupOptions = { output: { entryFileNames: 'skirmish.mjs' } };
  await build({ logLevel: 'silent', build: { ssr: 'test/support/skirmish.ts', outDir, rollupOptions } });
  ({ playSkirmish } = await import(join(outDir, 'skirmish.mjs')));
});
afterAll(() => rmSync(outDir, { recursive: true }));

describe('300 generated levels all validate and finish', () => {
  const varieties = SKIRMISH_SIZES.flatMap((size) => CASTLE_KINDS.map((kind) => [LEVELS[size], size, kind]));

  test.each(varieties)('%i of %s, %s', (count, size, kind) => {
    for (let seed = 0; seed < count; seed++) {
      const { level, problems, state, refused } = playSkirmish({ seed, size, kind }, seed);
      expect({ seed, problems, refused }).toEqual({ seed, problems: [], refused: 0 });
      expect(state.result.winner).toMatch(/^(attacker|defender)$/);
      expect(state.round).toBeLessThanOrEqual(level.rounds);
    }
  });
});
