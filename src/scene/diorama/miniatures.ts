import type Phaser from 'phaser';
import { remembered } from '../../grid/cache';
import { spanOfType } from '../../grid/footing';
import type { Spot, Square } from '../../grid/square';
import { hasHooves } from '../../rules/soldiers';
import { type Figure, nudged, statureOf } from '../figure';
import { speck } from '../noise';
import { WHITE } from '../palette';
import type { Vec } from './mesher';
import { crewOf, lookOf } from './models/cast';
import type { Model } from './models/model';
import { gearOf, soldierModel } from './models/soldiers';
import type { PartsBin } from './parts-bin';
import { shadowOf } from './shadows';

type Mesh = Phaser.GameObjects.Mesh3D;

/** A place that needs drawing again: so far round a point, and so far above it. */
export interface Disturbance {
  at: Spot;
  reach: number;
  rise: number;
}

/** A model's meshes. */
interface Puppet {
  mesh: Mesh;
  pose: (arm: number, stride: number) => void;
}

interface Miniature {
  /** What it was built as, and how it was last posed. */
  build: string;
  pose: string;
  room: Disturbance;
  root: Mesh;
  /** All of it but its crew. */
  body: Puppet;
  crew: (Puppet & { at: Vec })[];
  shadow: Mesh;
  shadowFor: (facing: number, cast: Square) => string;
}

/** For each cube of height. A longer one would hang in the air beside a wall top. */
const LONGEST_SHADOW = 1;

function buildOf(figure: Figure): string {
  const { piece } = figure;
  return `${lookOf(figure).key} ${piece.kind === 'engine' ? piece.crew.map(({ type }) => type) : ''}`;
}

/** A crew leans into its work with its feet braced, each man a little differently. Only those on the ground walk. */
function poseCrew({ crew }: Miniature, stride: number, heave: number): void {
  crew.forEach(({ mesh, pose, at: [along, up, across] }, place) => {
    const [lean, step] = [heave * (0.8 + 0.4 * speck(place, 1)), up > 0 ? 0 : place % 3 ? stride : -stride];
    mesh.setPosition(along - lean * 0.15, up + Math.abs(step) * 0.05, across).setRotation(0, 0, lean);
    pose(0, step || heave * 1.3);
  });
}

/** The pieces of the diorama. */
export class Miniatures {
  private readonly placed = new Map<number, Miniature>();

  constructor(
    private readonly world: Phaser.GameObjects.World3D,
    private readonly bin: PartsBin,
  ) {}

  /** Poses every miniature. `sun` is where the shadow of a point one cube up falls. */
  update(figures: ReadonlyMap<number, Figure>, sun: Square): Disturbance[] {
    const shortening = Math.min(1, LONGEST_SHADOW / Math.hypot(sun.x, sun.y));
    const cast = { x: sun.x * shortening, y: sun.y * shortening };
    const disturbed: Disturbance[] = [];
    for (const [id, miniature] of this.placed) {
      const figure = figures.get(id);
      if (figure && buildOf(figure) === miniature.build) continue;
      disturbed.push(miniature.room);
      miniature.root.destroy();
      miniature.shadow.destroy();
      this.placed.delete(id);
    }
    for (const [id, figure] of figures) {
      const { piece, facing, arm, tilt, rear = 0, stride = 0, heave = 0, sunk = 0, seat, climbing } = figure;
      const { x, y, z } = nudged(figure);
      const miniature = remembered(this.placed, id, () => this.assemble(figure));
      const scale = seat?.scale ?? 1;
      const pose = [x, y, z, facing, arm, tilt, rear, stride, heave, sunk, scale, cast.x, cast.y].join();
      if (pose === miniature.pose) continue;
      const room = { ...miniature.room, at: { x, y, z } };
      disturbed.push(miniature.room, room);
      Object.assign(miniature, { pose, room });
      // A man falls flat, unless his model lies already, and a horse falls on its side. An engine only slumps.
      const horse = piece.kind === 'soldier' && hasHooves(piece.type);
      const fall = piece.kind === 'soldier' && gearOf(piece).lying ? 0 : tilt;
      const [lean, sink] =
        piece.kind === 'engine'
          ? [tilt * 0.3, tilt * 0.5]
          : [horse ? rear : fall * 1.45 + rear, -fall * 0.15 - Math.abs(rear) * (horse ? 0.6 : 0.3)];
      miniature.body.mesh.setRotation(horse ? tilt * 1.4 : 0, 0, 0);
      miniature.root
        .setPosition(x, z - sink - sunk * 0.3, y)
        .setRotation(0, -facing, climbing ? lean - 0.2 : lean)
        .setScale(scale * (1 - sunk * sunk * 0.9));
      miniature.body.pose(arm, stride);
      poseCrew(miniature, stride, heave);
      miniature.shadow
        .setTexture(miniature.shadowFor(facing, cast))
        .setPosition(x, figure.z + 0.02, y)
        .setVisible(tilt < 0.5 && !seat && !climbing);
    }
    return disturbed;
  }

  private assemble(figure: Figure): Miniature {
    const { world } = this;
    const { piece, x, y, z } = figure;
    const { key, model: make } = lookOf(figure);
    const model = make();
    const { scale } = model;
    const body = this.puppetOf(key, model);
    const crew = crewOf(piece, model).map((man) => ({ ...man, ...this.puppetOf(man.key, man.model) }));
    const root = world.addContainer(
      x,
      z,
      y,
      [body, ...crew].map(({ mesh }) => mesh),
    );

    const [span, biggest] = [spanOfType(piece.type), Math.max(0, ...crew.map((man) => man.model.scale))];
    const stature = statureOf({ ...figure, seat: null });
    const reach = Math.max(
      span + 0.5 + biggest * 0.7,
      span * 0.75 + stature * 0.75,
      stature * 1.2 * Number(piece.kind === 'soldier'),
    );
    const room = { at: { x, y, z }, reach, rise: Math.max(stature * 1.6, biggest * 1.2) + 1.4 };
    // All who go on two legs share one shadow, at their own size.
    const man = piece.kind === 'soldier';
    const [caster, spread] = man ? [soldierModel('crewman', 'attacker'), 2.4] : [model, (reach * 2) / scale];
    const shadow = world.addDecal(x, z, y, 0, 1, 0, spread * scale).setLighting(false);
    const shadowFor = (facing: number, cast: Square): string =>
      shadowOf(
        world.scene,
        man ? 'man' : `${piece.type} ${figure.docked} ${spread}`,
        caster,
        spread,
        man ? 0 : facing,
        cast,
      );
    return { build: buildOf(figure), pose: '', room, root, body, crew, shadow, shadowFor };
  }

  private puppetOf(key: string, { body, limbs, scale }: Model): Puppet {
    const { world, bin } = this;
    const joints = limbs.map(({ pivot, build, shared }, place) =>
      bin
        .take(shared?.key ?? `${key} ${place}`, build)
        .setPosition(...pivot)
        .setTint(shared?.tint ?? WHITE),
    );
    return {
      mesh: world.addContainer(0, 0, 0, [bin.take(key, body), ...joints]).setScale(scale),
      pose: (arm, stride) => limbs.forEach(({ pose }, place) => void pose(joints[place], arm, stride)),
    };
  }
}
