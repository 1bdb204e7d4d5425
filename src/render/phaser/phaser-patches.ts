/**
 * Everything that depends on how Phaser works inside. Each patch names the test in test/browser/pictures.spec.ts that
 * fails if an upgrade breaks it.
 */
import Phaser from 'phaser';
import { memoizeByIdentity } from '../../util/cache';
import type { Pixel } from '../camera/camera';

type WebGLRenderer = Phaser.Renderer.WebGL.WebGLRenderer;

/**
 * Faces are flat and there is one sun, so light is computed for each vertex. The input names are Phaser's. The fog is
 * the texture's data source, which Phaser binds as a normal map, and which is white if there is none.
 */
const VERTEX = `
  uniform mat4 uViewProjection;
  uniform vec3 uAmbientColor, uSunDirection, uSunColor;
  uniform sampler2D uNormalSampler;
  attribute vec3 inPosition, inNormal;
  attribute vec2 inTexCoord;
  attribute vec4 inColor, inRow0, inRow1, inRow2, inFrame, inTint, inFlags;
  varying vec2 uv;
  varying vec4 colour;
  void main() {
    mat4 pose = mat4(inRow0, inRow1, inRow2, vec4(0.0, 0.0, 0.0, 1.0));
    vec3 normal = normalize((vec4(inNormal, 0.0) * pose).xyz);
    vec3 light = uAmbientColor + uSunColor * max(dot(normal, uSunDirection), 0.0);
    float unlit = mod(floor(inFlags.x * 255.0 + 0.5), 2.0);
    uv = inFrame.xy + inTexCoord * inFrame.zw;
    vec4 fog = texture2D(uNormalSampler, uv);
    colour = vec4(inTint.rgb * inColor.rgb * (fog.rgb + 1.0 - fog.a) * mix(light, vec3(1.0), unlit), 1.0) * inTint.a;
    gl_Position = uViewProjection * (vec4(inPosition, 1.0) * pose);
  }`;

const FRAGMENT = `
  precision highp float;
  uniform sampler2D uMainSampler;
  varying vec2 uv;
  varying vec4 colour;
  void main() {
    gl_FragColor = texture2D(uMainSampler, uv) * colour;
  }`;

const programFor = memoizeByIdentity((renderer: WebGLRenderer) => renderer.createProgram(VERTEX, FRAGMENT));

/**
 * Replaces the private `World3D.getProgram`, since `World3D` has no public way to take a shader. Its own cannot darken
 * the land with the fog of war, and takes over twice as long to draw with no GPU. Tested by "with a graphics card: day".
 */
export function applyDioramaShader(world: Phaser.GameObjects.World3D): void {
  const entry = { id: 0, lights: 0, program: programFor(world.scene.renderer as WebGLRenderer) };
  Object.assign(world, { getProgram: () => entry });
}

/**
 * Phaser probes for canvas blend modes asynchronously, and turns them off for good if it boots before the answer. The
 * map's lamplight would then be opaque. Tested by "before Phaser has probed for blend modes".
 */
export function ensureMultiplyBlend({ renderer }: Phaser.Scene): void {
  if ('gameContext' in renderer) renderer.blendModes[Phaser.BlendModes.MULTIPLY] = 'multiply';
}

/**
 * The cosine of a quarter turn is not quite 0, so a 2D canvas takes a turned map to be askew. It then smooths the edges
 * of each tile, which leaves hairlines between them. Tested by "a turned map has no hairlines".
 */
export function makeQuarterTurnsExact({ renderer }: Phaser.Scene): void {
  if (!('gameContext' in renderer)) return;
  const ctx = renderer.gameContext;
  const setTransform = ctx.setTransform.bind(ctx) as (...matrix: number[]) => void;
  const exact = (value: number): number => (Math.abs(value) < 1e-9 ? 0 : value);
  Object.assign(ctx, { setTransform: (...matrix: number[]) => setTransform(...matrix.map(exact)) });
}

/**
 * Uploads part of a canvas texture. Phaser can upload only the whole, which for the ground is up to 64 MB for each crater.
 * It relies on Phaser's storing textures upside down and premultiplied. Tested by "ground that is uploaded in parts".
 */
export function uploadTexturePart(scene: Phaser.Scene, key: string, pixels: ImageData, { x, y }: Pixel): void {
  const { gl, glTextureUnits, glWrapper } = scene.renderer as WebGLRenderer;
  const [{ glTexture, height }] = scene.textures.get(key).source;
  glTextureUnits.bind(glTexture, 0);
  glWrapper.updateTexturing({ texturing: { flipY: true, premultiplyAlpha: true } });
  gl.texSubImage2D(gl.TEXTURE_2D, 0, x, height - y - pixels.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
}
