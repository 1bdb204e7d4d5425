import type Phaser from 'phaser';
import { remembered } from '../../grid/cache';
import { spanOfType } from '../../grid/footing';
import type { Spot, Square } from '../../grid/square';
import { hasHooves } from '../../rules/soldiers';
import { type Figure, nudged, statureOf } from '../figure';
import { engineModel, outfitOf } from './models/engines';
import type { Model } from './models/model';
import { inFiles } from './models/parts';
import { crewModel, gearOf, soldierModel } from './models/soldiers';
import type { PartsBin } from './parts-bin';
import { shadowOf } from './shadows';

type Mesh = Phaser.GameObjects.Mesh3D;

/** A place that needs drawing again: so far round a point, and so far above it. */
export interface Disturbance {
  at: Spot;
  reach: number;
  rise: number;
}

interface Miniature {
  /** What it was built as, and how it was last posed. */
  build: string;
  pose: string;
  room: Disturbance;
  root: Mesh;
  /** All of it but its crew. */
  body: Mesh;
  shadow: Mesh;
  shadowFor: (facing: number, cast: Square) => string;
  limbs: { mesh: Mesh; pose: (mesh: Mesh, arm: number) => void }[];
}

const MOST_CREW_SHOWN = 12;
/** For each cube of height. A longer one would hang in the air beside a wall top. */
const LONGEST_SHADOW = 1;
const USUAL_POST = inFiles(-0.7, 0.5, 0.76);

/** A figure's model, and a key that is the same for all that look alike. */
function lookOf(figure: Figure): { key: string; model: () => Model } {
  const { piece, climbing } = figure;
  if (piece.kind === 'soldier') {
    const gear = gearOf(piece);
    return {
      key: `${piece.side} ${piece.type} ${climbing} ${JSON.stringify(gear)}`,
      model: () => soldierModel(piece.type, piece.side, !climbing, gear),
    };
  }
  const outfit = outfitOf(figure, piece);
  return { key: JSON.stringify(outfit), model: () => engineModel(outfit) };
}

function buildOf(figure: Figure): string {
  const { piece } = figure;
  return `${lookOf(figure).key} ${piece.kind === 'engine' ? piece.crew.map(({ type }) => type) : ''}`;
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
      const { piece, facing, arm, tilt, rear = 0, seat, climbing } = figure;
      const { x, y, z } = nudged(figure);
      const miniature = remembered(this.placed, id, () => this.assemble(figure));
      const scale = seat?.scale ?? 1;
      const pose = [x, y, z, facing, arm, tilt, rear, scale, cast.x, cast.y].join();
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
      miniature.body.setRotation(horse ? tilt * 1.4 : 0, 0, 0);
      miniature.root
        .setPosition(x, z - sink, y)
        .setRotation(0, -facing, climbing ? lean - 0.2 : lean)
        .setScale(scale);
      for (const limb of miniature.limbs) limb.pose(limb.mesh, arm);
      miniature.shadow
        .setTexture(miniature.shadowFor(facing, cast))
        .setPosition(x, figure.z + 0.02, y)
        .setVisible(tilt < 0.5 && !seat && !climbing);
    }
    return disturbed;
  }

  private assemble(figure: Figure): Miniature {
    const { world, bin } = this;
    const { piece, x, y, z } = figure;
    const { key, model: make } = lookOf(figure);
    const model = make();
    const { scale, post = USUAL_POST } = model;
    const limbs = model.limbs.map(({ pivot, build, pose }, place) => ({
      pose,
      mesh: bin.take(`${key} ${place}`, build).setPosition(...pivot),
    }));
    const parts = [bin.take(key, model.body), ...limbs.map(({ mesh }) => mesh)];
    const body = world.addContainer(0, 0, 0, parts).setScale(scale);
    const root = world.addContainer(x, z, y, [body]);

    const crew = piece.kind === 'engine' ? piece.crew.slice(0, MOST_CREW_SHOWN) : [];
    const bulks = crew.map(({ type }, place) => {
      const { body: man, scale: bulk } = crewModel(type, piece.side);
      const [along, up, across] = post(place, crew.length).map((distance) => distance * scale);
      // One who is bigger than a man stands further out.
      const out = Math.sign(across) * Math.max(0, bulk - 1) * 0.28;
      root.add(
        bin
          .take(`crew ${piece.side} ${type}`, man)
          .setPosition(along, up, across + out)
          .setScale(bulk),
      );
      return bulk;
    });

    const [span, biggest] = [spanOfType(piece.type), Math.max(0, ...bulks)];
    const stature = statureOf({ ...figure, seat: null });
    const reach = Math.max(
      span + 0.5 + biggest * 0.4,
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
    return { build: buildOf(figure), pose: '', room, root, body, shadow, shadowFor, limbs };
  }
}
