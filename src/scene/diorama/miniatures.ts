import type Phaser from 'phaser';
import { spanOf } from '../../battle/pieces';
import type { Piece } from '../../battle/state';
import { remembered } from '../../grid/cache';
import type { Spot, Square } from '../../grid/square';
import { blankCanvas, trace } from '../canvas';
import type { Figure } from '../figure';
import { useCanvas } from '../tiles/tilemaps';
import { ATLAS_KEY } from './atlas';
import { Mesher } from './mesher';
import { engineModel } from './models/engines';
import type { Model } from './models/model';
import { crewModel, soldierModel } from './models/soldiers';

type Mesh = Phaser.GameObjects.Mesh3D;

interface Miniature {
  /** What it was built as, and how it was last posed. */
  build: string;
  pose: string;
  at: Spot;
  piece: Piece;
  root: Mesh;
  shadow: Mesh;
  limbs: { mesh: Mesh; pose: (mesh: Mesh, arm: number) => void }[];
}

/** A place that needs drawing again, and the piece that was or is there. */
export interface Disturbance {
  at: Spot;
  piece: Piece;
}

const SHADOW_PIXELS = 96;
/** A shadow's square is this many times its model's own size. */
const SHADOW_SPREAD = 4;
const MOST_CREW_SHOWN = 12;

function modelOf(piece: Piece): Model {
  return piece.kind === 'soldier' ? soldierModel(piece.type, piece.side) : engineModel(piece.type, piece.side);
}

/** The pieces of the diorama. */
export class Miniatures {
  private readonly placed = new Map<number, Miniature>();
  private readonly geometries = new Map<string, Phaser.GameObjects.Geometry3D>();

  constructor(private readonly world: Phaser.GameObjects.World3D) {}

  /** Poses every miniature. `cast` is where the shadow of a point one cube up falls. */
  update(figures: ReadonlyMap<number, Figure>, cast: Square): Disturbance[] {
    const disturbed: Disturbance[] = [];
    for (const [id, miniature] of this.placed) {
      const piece = figures.get(id)?.piece;
      if (piece && this.buildOf(piece) === miniature.build) continue;
      disturbed.push({ at: miniature.at, piece: miniature.piece });
      miniature.root.destroy();
      miniature.shadow.destroy();
      this.placed.delete(id);
    }
    for (const [id, figure] of figures) {
      const { piece, x, y, z, facing, arm, tilt } = figure;
      const miniature = remembered(this.placed, id, () => this.assemble(figure));
      const pose = [x, y, z, facing, arm, tilt, cast.x, cast.y].join();
      if (pose === miniature.pose) continue;
      disturbed.push({ at: miniature.at, piece }, { at: { x, y, z }, piece });
      Object.assign(miniature, { pose, at: { x, y, z } });
      // A man falls flat. An engine only slumps.
      const [lean, sink] = piece.kind === 'soldier' ? [tilt * 1.45, -tilt * 0.15] : [tilt * 0.3, tilt * 0.5];
      miniature.root.setPosition(x, z - sink, y).setRotation(0, -facing, lean);
      for (const limb of miniature.limbs) limb.pose(limb.mesh, arm);
      miniature.shadow
        .setTexture(this.shadowOf(piece, facing, cast))
        .setPosition(x, z + 0.02, y)
        .setVisible(tilt < 0.5);
    }
    return disturbed;
  }

  destroy(): void {
    this.world.removeAll();
    for (const geometry of this.geometries.values()) geometry.destroy();
  }

  private buildOf(piece: Piece): string {
    return `${piece.side} ${piece.type} ${piece.kind === 'engine' ? piece.crew.map(({ type }) => type) : ''}`;
  }

  private part(key: string, build: (mesher: Mesher) => void): Mesh {
    const geometry = remembered(this.geometries, key, () => {
      const mesher = new Mesher();
      build(mesher);
      return mesher.geometry();
    });
    return this.world.addMesh(0, 0, 0, geometry, ATLAS_KEY);
  }

  private assemble({ piece, x, y, z }: Figure): Miniature {
    const { scale, body, limbs: moving } = modelOf(piece);
    const key = `${piece.side} ${piece.type}`;
    const limbs = moving.map(({ pivot, build, pose }, place) => ({
      pose,
      mesh: this.part(`${key} ${place}`, build).setPosition(...pivot),
    }));
    const model = this.world
      .addContainer(0, 0, 0, [this.part(key, body), ...limbs.map(({ mesh }) => mesh)])
      .setScale(scale, scale, scale);
    const root = this.world.addContainer(x, z, y, [model]);

    const crew = piece.kind === 'engine' ? piece.crew.slice(0, MOST_CREW_SHOWN) : [];
    const ranks = Math.max(2, Math.ceil(crew.length / 2));
    crew.forEach(({ type }, place) => {
      const along = (Math.floor(place / 2) / (ranks - 1)) * 1.2 - 0.7;
      const man = this.part(`crew ${piece.side} ${type}`, crewModel(type, piece.side).body);
      root.add(man.setPosition(along * scale, 0, (place % 2 ? -0.76 : 0.76) * scale));
    });

    const size = SHADOW_SPREAD * (piece.kind === 'soldier' ? 0.6 : spanOf(piece) / 2);
    const shadow = this.world.addDecal(x, z, y, 0, 1, 0, size).setLighting(false);
    return { build: this.buildOf(piece), pose: '', at: { x, y, z }, piece, root, shadow, limbs };
  }

  /** A model's silhouette, flattened along the sun's rays. All men share one. */
  private shadowOf(piece: Piece, facing: number, cast: Square): string {
    const { scene } = this.world;
    const man = piece.kind === 'soldier';
    const turn = man ? 0 : Math.round((facing * 8) / Math.PI);
    const key = `shadow ${man ? 'man' : piece.type} ${turn} ${cast.x.toFixed(2)} ${cast.y.toFixed(2)}`;
    if (scene.textures.exists(key)) return key;

    const mesher = new Mesher();
    const model = man ? soldierModel('crewman', 'attacker') : modelOf(piece);
    mesher.at([0, 0, 0], (turn * Math.PI) / 8, man ? 2 : 1, () => model.body(mesher));
    const [solid, soft] = [0, 1].map(() => blankCanvas(SHADOW_PIXELS, SHADOW_PIXELS));
    const flattened = (vertex: number): Square => {
      const [east, up, south] = mesher.vertices.slice(vertex * 3, vertex * 3 + 3);
      const pixel = (along: number): number => (along / SHADOW_SPREAD + 0.5) * SHADOW_PIXELS;
      return { x: pixel(east + up * cast.x), y: pixel(south + up * cast.y) };
    };
    Object.assign(solid.pen, { fillStyle: '#101c2c', strokeStyle: '#101c2c', lineJoin: 'round' });
    for (let corner = 0; corner < mesher.indices.length; corner += 3) {
      solid.pen.beginPath();
      trace(solid.pen, mesher.indices.slice(corner, corner + 3).map(flattened));
      solid.pen.fill();
      solid.pen.stroke();
    }
    Object.assign(soft.pen, { globalAlpha: 0.36, filter: 'blur(1px)' });
    soft.pen.drawImage(solid.canvas, 0, 0);
    return useCanvas(scene, key, soft.canvas);
  }
}
