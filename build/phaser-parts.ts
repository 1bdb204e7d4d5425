import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const SOURCE = normalizePath(join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src'));
const ENTRY = '\0phaser';

/** Modules that register themselves: a scene's systems, and each `scene.add.…` and `scene.make.…` that is called. */
const PLUGINS = [
  'events/EventEmitter',
  'cameras/2d/CameraManager',
  'scene/ScenePlugin',
  'gameobjects/DisplayList',
  'gameobjects/UpdateList',
  'gameobjects/image/ImageFactory',
  'gameobjects/rendertexture/RenderTextureCreator',
  'gameobjects/world3d/World3DFactory',
  'tilemaps/TilemapCreator',
];

/** The members of `Phaser` that the scene reads. */
const MEMBERS = `
  import CONST from '${SOURCE}/const.js';
  import Game from '${SOURCE}/core/Game.js';
  import Geometry3D from '${SOURCE}/gameobjects/world3d/Geometry3D.js';
  import Scale from '${SOURCE}/scale/const/SCALE_MODE_CONST.js';
  export default { ...CONST, Game, Scale, GameObjects: { Geometry3D } };`;

/** Classes that those modules name and that the game never makes. Each is left empty. */
const UNUSED = [
  /^filters\//,
  /^renderer\/webgl\/renderNodes\/filters\//,
  /^renderer\/webgl\/renderNodes\/.*(GPULayer|PointLight)/,
  /^input\/(keyboard|mouse|touch)\/\w+Manager/,
  /^math\/Hash/,
  /^textures\/parsers\/(KTX|PVR|PCT|Unity|Atlas|JSON)/,
  /^gameobjects\/world3d\/(\w+Control3D|Terrain3D|ParticleEmitter3D)/,
  /^tilemaps\/(TilemapGPULayer|parsers\/(tiled|impact)\/Parse)/,
];

/** The switches that Phaser's own build sets, written in its source as `typeof NAME`. */
const SWITCH = /typeof (CANVAS_RENDERER|WEBGL_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_CAMERA3D|PLUGIN_FBINSTANT)\b/g;

/** Builds Phaser from its source with only what the scene uses: no physics, sound, loader, tweens, text or filters. */
export function phaserParts(): Plugin {
  return {
    name: 'phaser-parts',
    apply: 'build',
    enforce: 'pre',
    resolveId: { filter: { id: /^phaser$/ }, handler: () => ENTRY },
    load: {
      filter: { id: /phaser/ },
      handler(id) {
        if (id === ENTRY) return PLUGINS.map((path) => `import '${SOURCE}/${path}.js';`).join('') + MEMBERS;
        return UNUSED.some((path) => path.test(id.replace(`${SOURCE}/`, ''))) ? 'module.exports = {};' : null;
      },
    },
    transform: {
      filter: { id: `${SOURCE}/**`, code: SWITCH },
      handler: (code) => ({ code: code.replace(SWITCH, (_, name) => String(name.endsWith('RENDERER'))), map: null }),
    },
  };
}
