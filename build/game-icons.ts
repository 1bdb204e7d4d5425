import { createRequire } from 'node:module';
import svgpath from 'svgpath';
import type { Plugin } from 'vite';
import { ICON_SIZE } from '../src/scene/icon-size.ts';

const PREFIX = 'game-icon:';

/** An icon's path data, on a square of some size. Whole numbers halve its length. */
export function iconPath(name: string, size: number): string {
  const { icons, width } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const { body }: { body: string } = icons[name];
  return [...body.matchAll(/ d="([^"]+)"/g)]
    .map(([, path]) =>
      svgpath(path)
        .scale(size / width)
        .unarc()
        .rel()
        .round(0),
    )
    .join('');
}

/** `import sword from 'game-icon:broadsword'` gives that icon's path data, so that only the icons in use are bundled. */
export function gameIcons(): Plugin {
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load: (id) =>
      id.startsWith(`\0${PREFIX}`)
        ? `export default ${JSON.stringify(iconPath(id.slice(PREFIX.length + 1), ICON_SIZE))}`
        : null,
  };
}
