import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';

/** Imports a module from a bundle of it. Battles run much faster so than from the test runner's modules. */
export async function bundled(entry) {
  const outDir = mkdtempSync(join(tmpdir(), 'mangonel-'));
  try {
    const rollupOptions = { output: { entryFileNames: 'bundle.mjs' } };
    await build({ logLevel: 'silent', build: { ssr: entry, outDir, rollupOptions } });
    return await import(join(outDir, 'bundle.mjs'));
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
