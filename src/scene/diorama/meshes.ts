import Phaser from 'phaser';
import type { Finish } from './finish';
import { type Build, Mesher } from './mesher';

/** Null if nothing is built. */
export function geometryOf(finish: Finish, build: Build): Phaser.GameObjects.Geometry3D | null {
  const mesher = new Mesher(finish);
  build(mesher);
  const { vertices, uvs, indices, normals, colours } = mesher;
  return mesher.isEmpty ? null : new Phaser.GameObjects.Geometry3D(vertices, uvs, indices, normals, colours);
}

/** A mesh with a geometry of its own, or null if nothing is built. */
export function meshOf(
  world: Phaser.GameObjects.World3D,
  texture: string,
  finish: Finish,
  build: Build,
): Phaser.GameObjects.Mesh3D | null {
  const geometry = geometryOf(finish, build);
  return geometry && world.addMesh(0, 0, 0, geometry, texture);
}

export function discard(mesh: Phaser.GameObjects.Mesh3D | null | undefined): void {
  const geometry = mesh?.geometry;
  mesh?.destroy();
  geometry?.destroy();
}
