import type Phaser from 'phaser';
import { cachedByIdentity } from '../../grid/cache';
import type { Spot } from '../../grid/square';

type Mesh = Phaser.GameObjects.Mesh3D;
type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;

/**
 * Faces are flat and there is one sun, so light is worked out for each vertex. The names are Phaser's. A texture's data source,
 * which Phaser passes as a normal map and which is white if there is none, holds the fog.
 */
const VERTEX = `
  uniform mat4 uViewProjection;
  uniform vec3 uAmbientColor, uSunDirection, uSunColor;
  uniform sampler2D uNormalSampler;
  attribute vec3 inPosition, inNormal;
  attribute vec2 inTexCoord;
  attribute vec4 inColor, inRow0, inRow1, inRow2, inFrame, inTint, inFlags;
  varying vec2 place;
  varying vec4 colour;
  void main() {
    mat4 pose = mat4(inRow0, inRow1, inRow2, vec4(0.0, 0.0, 0.0, 1.0));
    vec3 normal = normalize((vec4(inNormal, 0.0) * pose).xyz);
    vec3 light = uAmbientColor + uSunColor * max(dot(normal, uSunDirection), 0.0);
    float unlit = mod(floor(inFlags.x * 255.0 + 0.5), 2.0);
    place = inFrame.xy + inTexCoord * inFrame.zw;
    vec4 fog = texture2D(uNormalSampler, place);
    colour = vec4(inTint.rgb * inColor.rgb * (fog.rgb + 1.0 - fog.a) * mix(light, vec3(1.0), unlit), 1.0) * inTint.a;
    gl_Position = uViewProjection * (vec4(inPosition, 1.0) * pose);
  }`;

const FRAGMENT = `
  precision highp float;
  uniform sampler2D uMainSampler;
  varying vec2 place;
  varying vec4 colour;
  void main() {
    gl_FragColor = texture2D(uMainSampler, place) * colour;
  }`;

/** It is compiled once for a game, and not for each world. */
const programOf = cachedByIdentity((renderer: Renderer) => renderer.createProgram(VERTEX, FRAGMENT));

/** Two private methods of Phaser's, which are replaced. */
interface Innards {
  getProgram(): object;
  drawBatch(batch: { meshes: Mesh[] }, ...rest: unknown[]): void;
}

function cornersOf(mesh: Mesh): Spot[] {
  const { minX, minY, minZ, maxX, maxY, maxZ } = mesh.getBounds(undefined, false);
  return [minX, maxX].flatMap((x) => [minZ, maxZ].flatMap((y) => [minY, maxY].map((z) => ({ x, y, z }))));
}

/**
 * A world that is cheap to draw with no GPU, where each branch of Phaser's own shader is paid for at every pixel, and even
 * a clipped triangle is costly. Meshes of one shape are drawn together, and only if the box round one of them `isWanted`.
 */
export function leanWorld(scene: Phaser.Scene, isWanted: (corners: Spot[]) => boolean): Phaser.GameObjects.World3D {
  const world = scene.add.world3D(0, 0, 2, 2).removeFromDisplayList();
  const { drawBatch } = world as unknown as Innards;
  const entry = { id: 0, lights: 0, program: programOf(scene.renderer as Renderer) };
  return Object.assign(world, {
    getProgram: () => entry,
    drawBatch(batch, ...rest) {
      if (batch.meshes.some((mesh) => mesh.isShown() && isWanted(cornersOf(mesh))))
        drawBatch.call(world, batch, ...rest);
    },
  } satisfies Innards);
}
