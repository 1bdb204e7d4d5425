import type Phaser from 'phaser';
import { type Board, onBoard } from '../../grid/board';
import { indexOf, squareAt } from '../../grid/relief';
import type { Square } from '../../grid/square';
import { clamp } from '../noise';
import { LAMP_REACH, type Lamp } from '../sky/lamps';
import { type Area, areaAround, contains, cornersOf, overlap, padded, squaresIn } from '../tiles/area';
import { discard } from './meshes';

type Mesh = Phaser.GameObjects.Mesh3D;
type Stamp = string | number;

interface Chunk {
  area: Area;
  /** Its squares, and the indices of those of the board that its look depends on. */
  own: Square[];
  near: number[];
  /** The stamp of each of those as it was built, and where the lamps that reached it were. */
  stamps: Stamp[];
  lit: string;
  meshes: Mesh[];
}

interface Recipe {
  /** By index, the squares whose stamps may have changed. */
  touched: Uint8Array;
  stampOf(square: Square): Stamp;
  build(chunk: Chunk, lamps: Lamp[]): Mesh[];
}

/** A building is built with the chunk of its corner, and so reaches some way out of it. */
export function lampsNear(area: Area, lamps: readonly Lamp[]): Lamp[] {
  const reach = padded(area, Math.ceil(LAMP_REACH) + 2);
  return lamps.filter((lamp) => contains(reach, lamp));
}

/** A layer of the set, in parts that are built again only when something in them changes. */
export class Chunks {
  private readonly chunks: Chunk[] = [];

  constructor(board: Board, whole: Area, span: number, owns: (square: Square) => boolean = () => true) {
    for (let y = whole.y; y < whole.y + whole.height; y += span) {
      for (let x = whole.x; x < whole.x + whole.width; x += span) {
        const area = overlap(whole, { x, y, width: span, height: span });
        // The land beyond the board goes by the edge that is nearest to it.
        const corners = cornersOf(padded(area, 1)).map((at) => ({
          x: clamp(at.x, 0, board.width - 1),
          y: clamp(at.y, 0, board.height - 1),
        }));
        const own = squaresIn(area).filter(owns);
        const near = squaresIn(areaAround(corners)).map((square) => indexOf(board, square));
        if (own.length > 0) this.chunks.push({ area, own, near, stamps: [], lit: '', meshes: [] });
      }
    }
  }

  /** Returns the areas whose look has changed. */
  update(board: Board, burning: readonly Lamp[], { touched, stampOf, build }: Recipe): Area[] {
    return this.chunks.flatMap((chunk) => {
      const lamps = lampsNear(chunk.area, burning);
      const lit = lamps.map(({ x, y, z }) => [x, y, z]).join();
      const afresh = lit !== chunk.lit || chunk.stamps.length === 0;
      if (!afresh && !chunk.near.some((index) => touched[index])) return [];
      const near = chunk.near.map((index) => squareAt(board, index));
      const stamps = near.map(stampOf);
      const changed = near.filter((_, place) => stamps[place] !== chunk.stamps[place]);
      if (!afresh && changed.length === 0) return [];
      chunk.meshes.forEach(discard);
      Object.assign(chunk, { stamps, lit, meshes: build(chunk, lamps) });
      const around = padded(areaAround(changed), 1);
      return !afresh && cornersOf(around).every((corner) => onBoard(board, corner)) ? around : chunk.area;
    });
  }

  destroy(): void {
    for (const { meshes } of this.chunks) meshes.forEach(discard);
  }
}
