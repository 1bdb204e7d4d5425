import { remembered } from '../grid/cache';
import { type Box, gap } from '../grid/square';
import { spanOf } from './pieces';
import type { Field, Piece } from './state';

/** The footprints of a list of pieces, in typed arrays, which are far quicker to scan than the pieces are. */
interface Footprints {
  pieces: readonly Piece[];
  x: Int16Array;
  y: Int16Array;
  span: Int16Array;
}

const LISTS_KEPT = 32;
const byLength = new Map<number, Footprints>();

/** A list is most like the last one of its length, so that one's arrays are brought up to date and used again. */
function footprintsOf(pieces: readonly Piece[]): Footprints {
  const { length } = pieces;
  const blank = (): Footprints => ({
    pieces: [],
    x: new Int16Array(length),
    y: new Int16Array(length),
    span: new Int16Array(length),
  });
  const known = remembered(byLength, length, blank, LISTS_KEPT);
  const before = known.pieces;
  if (before === pieces) return known;
  for (let place = 0; place < length; place++) {
    const piece = pieces[place];
    if (piece === before[place]) continue;
    known.x[place] = piece.x;
    known.y[place] = piece.y;
    known.span[place] = spanOf(piece);
  }
  known.pieces = pieces;
  return known;
}

/** The pieces of either side whose footprints are within some steps of a box, in order. A diagonal is one step. */
export function piecesNear({ pieces }: Pick<Field, 'pieces'>, box: Box, steps: number): Piece[] {
  const { x, y, span } = footprintsOf(pieces);
  const { x: left, y: top, span: width } = box;
  const near: Piece[] = [];
  for (let place = 0; place < pieces.length; place++) {
    if (gap(y[place], span[place], top, width) <= steps && gap(x[place], span[place], left, width) <= steps)
      near.push(pieces[place]);
  }
  return near;
}
