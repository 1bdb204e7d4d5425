import type Phaser from 'phaser';
import { remembered } from '../../grid/cache';
import { ATLAS_KEY } from './atlas';
import { Mesher } from './mesher';

/** Makes meshes, building each geometry only once. */
export class PartsBin {
  private readonly geometries = new Map<string, Phaser.GameObjects.Geometry3D | null>();

  constructor(private readonly world: Phaser.GameObjects.World3D) {}

  take(key: string, build: (mesher: Mesher) => void): Phaser.GameObjects.Mesh3D {
    const geometry = remembered(this.geometries, key, () => {
      const mesher = new Mesher();
      build(mesher);
      return mesher.isEmpty ? null : mesher.geometry();
    });
    return geometry ? this.world.addMesh(0, 0, 0, geometry, ATLAS_KEY) : this.world.addContainer(0, 0, 0, []);
  }

  destroy(): void {
    this.world.removeAll();
    for (const geometry of this.geometries.values()) geometry?.destroy();
  }
}
