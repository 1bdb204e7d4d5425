import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

const WORKER = /new Worker\(new URL\('(\.[^']+)', import\.meta\.url\)/g;

/** Builds each worker as an entry of the page's own bundle. Vite would give each its own copy of the rules. */
export function sharedWorkers(): Plugin {
  return {
    name: 'shared-workers',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { code: 'new Worker(' },
      handler(code, importer) {
        const entry = (path: string): string => this.emitFile({ type: 'chunk', id: resolve(dirname(importer), path) });
        return {
          code: code.replace(WORKER, (_, path) => `new Worker(import.meta.ROLLUP_FILE_URL_${entry(path)}`),
          map: null,
        };
      },
    },
  };
}
