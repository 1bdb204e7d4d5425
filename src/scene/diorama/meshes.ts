import Phaser from 'phaser';
import type { Finish } from './finish';
import { type Build, Mesher } from './mesher';

type Geometry = Phaser.GameObjects.Geometry3D;

/** A geometry holds 65,535 vertices, and no one thing has more than the rest. */
const FULL = 40_000;

// Tangents take half the time of making a geometry, and only a normal map would read them.
Object.assign(Phaser.GameObjects.Geometry3D, { ComputeTangents: ({ length }: number[]) => new Int8Array(length * 2) });

function geometryFrom({ isEmpty, vertices, uvs, indices, normals, colours }: Mesher): Geometry | null {
  return isEmpty ? null : new Phaser.GameObjects.Geometry3D(vertices, uvs, indices, normals, colours);
}

/** Null if nothing is built. */
export function geometryOf(finish: Finish, build: Build): Geometry | null {
  const mesher = new Mesher(finish);
  build(mesher);
  return geometryFrom(mesher);
}

/** As few meshes as will hold some things. */
export function meshesOf<Thing>(
  world: Phaser.GameObjects.World3D,
  texture: string,
  finish: Finish,
  things: readonly Thing[],
  build: (mesher: Mesher, thing: Thing) => void,
): Phaser.GameObjects.Mesh3D[] {
  const meshers = [new Mesher(finish)];
  for (const thing of things) {
    if (meshers[0].colours.length > FULL) meshers.unshift(new Mesher(finish));
    build(meshers[0], thing);
  }
  return meshers.map(geometryFrom).flatMap((geometry) => (geometry ? world.addMesh(0, 0, 0, geometry, texture) : []));
}

/** A mesh with a geometry of its own, or null if nothing is built. */
export function meshOf(
  world: Phaser.GameObjects.World3D,
  texture: string,
  finish: Finish,
  build: Build,
): Phaser.GameObjects.Mesh3D | null {
  return meshesOf(world, texture, finish, [null], build)[0] ?? null;
}

export function discard(mesh: Phaser.GameObjects.Mesh3D | null | undefined): void {
  const geometry = mesh?.geometry;
  mesh?.destroy();
  geometry?.destroy();
}
