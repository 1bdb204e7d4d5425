import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const SOURCE = normalizePath(join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src'));
const [ENTRY, NOTHING] = ['\0phaser', '\0phaser-nothing'];

/** Modules that register themselves: a scene's systems, and each `scene.add.…` and `scene.make.…` that is called. */
const PLUGINS = [
  'events/EventEmitter',
  'cameras/2d/CameraManager',
  'gameobjects/DisplayList',
  'gameobjects/UpdateList',
  'gameobjects/image/ImageFactory',
  'gameobjects/world3d/World3DFactory',
  'tilemaps/TilemapCreator',
  'scene/ScenePlugin',
];

/** The members of `Phaser` that the scene reads. */
const MEMBERS = `
  import CONST from '${SOURCE}/const.js';
  import Game from '${SOURCE}/core/Game.js';
  import Geometry3D from '${SOURCE}/gameobjects/world3d/Geometry3D.js';
  import Scale from '${SOURCE}/scale/const/SCALE_MODE_CONST.js';
  export default { ...CONST, Game, Scale, GameObjects: { Geometry3D } };`;

/** What those modules name and the game never uses. Each is left empty. */
const UNUSED = [
  /^(animations|filters|input)\//,
  /^gameobjects\/(sprite\/|components\/PathFollower)/,
  /^gameobjects\/world3d\/(\w+Control3D|Terrain3D|ParticleEmitter3D|Billboard3D|Light3D|shaders\/)/,
  /^geom\/polygon\//,
  /^math\/easing\//,
  /^renderer\/snapshot\//,
  /^renderer\/webgl\/renderNodes\/(filters\/|.*(GPULayer|PointLight|TriFlat|Fill|Shape|Strip|TileSprite|Stamp|Mesh|DynamicTexture|Path|Line))/,
  /^textures\/(CanvasTexture|DynamicTexture|parsers\/(KTX|PVR|PCT|Unity|Atlas|JSON|SpriteSheet))/,
  /^tilemaps\/(TilemapGPULayer|ObjectHelper|parsers\/(tiled|impact)\/Parse)/,
  /^tilemaps\/components\/(?!index|Get\w+Function|GetTilesWithin$|GetTileAt$|ForEachTile|Cull|RunCull|IsInLayer|TileToWorld)/,
];

/** Of all its maths, Phaser's configuration needs only this. */
const MATHS = `module.exports = { RandomDataGenerator: require('./random-data-generator/RandomDataGenerator') };`;

/** The switches that Phaser's own build sets, written in its source as `typeof NAME`. */
const SWITCH = /typeof (CANVAS_RENDERER|WEBGL_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_CAMERA3D|PLUGIN_FBINSTANT)\b/g;

const STAND_INS: Record<string, string> = {
  [ENTRY]: PLUGINS.map((path) => `import '${SOURCE}/${path}.js';`).join('') + MEMBERS,
  [NOTHING]: 'module.exports = function () {};',
  [`${SOURCE}/math/index.js`]: MATHS,
  // The texture manager makes one as it starts, and only a dynamic texture would draw it.
  [`${SOURCE}/gameobjects/tilesprite/TileSprite.js`]: `module.exports = require('../image/Image');`,
};

/** Builds Phaser from its source with only what the scene uses: no physics, input, sound, loader, tweens, text or filters. */
export function phaserParts(): Plugin {
  return {
    name: 'phaser-parts',
    apply: 'build',
    enforce: 'pre',
    resolveId(id, importer) {
      if (id === 'phaser') return ENTRY;
      const path = importer?.startsWith(SOURCE) && normalizePath(join(dirname(importer), id)).slice(SOURCE.length + 1);
      return path && UNUSED.some((unused) => unused.test(path)) ? NOTHING : null;
    },
    load: { filter: { id: /phaser/ }, handler: (id) => STAND_INS[id] },
    transform: {
      filter: { id: `${SOURCE}/**`, code: SWITCH },
      handler: (code) => ({ code: code.replace(SWITCH, (_, name) => String(name.endsWith('RENDERER'))), map: null }),
    },
  };
}
