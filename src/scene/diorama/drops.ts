import type Phaser from 'phaser';
import { type Board, cubesOf } from '../../grid/board';
import { indexOf } from '../../grid/relief';
import { clamp } from '../noise';
import { lampsOf } from '../sky/lamps';
import type { Light } from '../sky/light';
import type { Area } from '../tiles/area';
import { ATLAS_KEY } from './atlas';
import { lampsNear } from './chunks';
import { finishOf } from './finish';
import { discard, meshOf } from './meshes';
import { buildStack } from './walls';

const DROP_MS = 380;

/** Stacks that have just lost their foot. Each is drawn apart from its chunk until the board next changes. */
export class Drops {
  private readonly drops = new Map<
    number,
    { area: Area; mesh: Phaser.GameObjects.Mesh3D; cubes: number; began: number }
  >();

  constructor(
    private readonly world: Phaser.GameObjects.World3D,
    private readonly light: Light,
  ) {}

  has(index: number): boolean {
    return this.drops.has(index);
  }

  /** Returns the squares of the last ones, which are given back to their chunks. */
  start(before: Board, board: Board, now: number): number[] {
    const { world, light, drops } = this;
    const settled = [...drops.keys()];
    this.destroy();
    board.rows.forEach((row, y) => {
      if (row === before.rows[y]) return;
      row.forEach(({ wall }, x) => {
        const was = before.rows[y][x];
        const cubes = cubesOf(was) - (wall?.cubes.length ?? 0);
        if (!wall?.cubes.length || cubes <= 0 || wall.cubes[0] === was.wall?.cubes[0]) return;
        const area = { x, y, width: 1, height: 1 };
        const finish = finishOf(light, lampsNear(area, lampsOf(board, light)));
        const mesh = meshOf(world, ATLAS_KEY, finish, (mesher) => buildStack(mesher, board, area, wall, () => false));
        if (mesh) drops.set(indexOf(board, area), { area, mesh: mesh.setPosition(0, cubes, 0), cubes, began: now });
      });
    });
    return settled;
  }

  /** Returns the squares of those that moved. */
  animate(now: number): Area[] {
    const falling = [...this.drops.values()].filter(({ mesh }) => mesh.y > 0);
    for (const { mesh, cubes, began } of falling) mesh.y = cubes * (1 - clamp((now - began) / DROP_MS) ** 2);
    return falling.map(({ area }) => area);
  }

  destroy(): void {
    for (const { mesh } of this.drops.values()) discard(mesh);
    this.drops.clear();
  }
}
