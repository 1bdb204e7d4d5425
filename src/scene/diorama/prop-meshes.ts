import type Phaser from 'phaser';
import { type Prop, poseOf } from '../props';
import type { Disturbance } from './miniatures';
import { buildProp } from './models/props';
import type { PartsBin } from './parts-bin';

function around(at: Prop): Disturbance {
  return { at, reach: at.length + 0.6, rise: at.length + 1 };
}

/** The props of the diorama. Each is a mesh of its own, so that no wall or ground is rebuilt for it. */
export class PropMeshes {
  private readonly placed = new Map<string, { prop: Prop; mesh: Phaser.GameObjects.Mesh3D }>();

  constructor(private readonly bin: PartsBin) {}

  update(props: ReadonlyMap<string, Prop>): Disturbance[] {
    const disturbed: Disturbance[] = [];
    for (const [key, { prop, mesh }] of this.placed) {
      const now = props.get(key);
      if (now && (now === prop || poseOf(now) === poseOf(prop))) continue;
      disturbed.push(around(prop));
      mesh.destroy();
      this.placed.delete(key);
    }
    for (const [key, prop] of props) {
      if (this.placed.has(key)) continue;
      const { kind, side, length, x, y, z, facing, pitch } = prop;
      const mesh = this.bin.take(`${kind} ${side} ${length}`, (mesher) => buildProp(mesher, prop));
      this.placed.set(key, { prop, mesh: mesh.setPosition(x, z, y).setRotation(0, -facing, pitch) });
      disturbed.push(around(prop));
    }
    return disturbed;
  }
}
