import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

const ICON_PREFIX = 'game-icon:';

/** `import sword from 'game-icon:broadsword'` gives that icon's path data, so that only the icons in use are bundled. */
function gameIcons(): Plugin {
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith(ICON_PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${ICON_PREFIX}`)) return null;
      const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
      const { body }: { body: string } = icons[id.slice(ICON_PREFIX.length + 1)];
      return `export default ${JSON.stringify([...body.matchAll(/ d="([^"]+)"/g)].map(([, path]) => path).join('M0 0'))}`;
    },
  };
}

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: [gameIcons()],
  build: { outDir: 'dist/site', chunkSizeWarningLimit: 2000, assetsInlineLimit: 0 },
  // One bundled file starts faster than a tree of modules.
  ssr: { noExternal: isSsrBuild ? true : ['rot-js'] },
  worker: { format: 'es' },
  // Files that share a worker share its modules too, which are then compiled and warmed up only once.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%', isolate: false },
}));
