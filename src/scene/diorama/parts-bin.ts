import type Phaser from 'phaser';
import { remembered } from '../../grid/cache';
import { ATLAS_KEY } from './atlas';
import type { Finish } from './finish';
import type { Build } from './mesher';
import { geometryOf } from './meshes';

/** Makes meshes, building each geometry only once. */
export class PartsBin {
  private readonly geometries = new Map<string, Phaser.GameObjects.Geometry3D | null>();

  constructor(
    private readonly world: Phaser.GameObjects.World3D,
    private readonly finish: Finish,
  ) {}

  take(key: string, build: Build): Phaser.GameObjects.Mesh3D {
    const geometry = remembered(this.geometries, key, () => geometryOf(this.finish, build));
    return geometry ? this.world.addMesh(0, 0, 0, geometry, ATLAS_KEY) : this.world.addContainer(0, 0, 0, []);
  }

  destroy(): void {
    this.world.removeAll();
    for (const geometry of this.geometries.values()) geometry?.destroy();
  }
}
