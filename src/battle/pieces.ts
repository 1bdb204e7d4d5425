import { cachedLately } from '../grid/cache';
import { reliefOf } from '../grid/relief';
import { type Box, centreOf, type Spot } from '../grid/square';
import { nodeAt, type Ways, waysOf } from '../grid/ways';
import { ENGINES, type EngineRow } from '../rules/engines';
import type { Side } from '../rules/sides';
import { SIZES } from '../rules/sizes';
import { SOLDIERS, type SoldierRow } from '../rules/soldiers';
import type { Party } from './event';
import type { Engine, Field, Piece, Soldier } from './state';

export function rowOf(piece: Piece): SoldierRow | EngineRow {
  return piece.kind === 'soldier' ? SOLDIERS[piece.type] : ENGINES[piece.type];
}

export function spanOf(piece: Piece): number {
  return piece.kind === 'soldier' ? 1 : SIZES[ENGINES[piece.type].size].squares;
}

export function boxOf(piece: Piece): Box {
  return { x: piece.x, y: piece.y, span: spanOf(piece) };
}

export function isSoldier(piece: Piece): piece is Soldier {
  return piece.kind === 'soldier';
}

export function isEngine(piece: Piece): piece is Engine {
  return piece.kind === 'engine';
}

/** Pieces stay in order of id. Returns -1 for one that is not there. */
export function placeOf(pieces: readonly Piece[], id: number): number {
  let [low, high] = [0, pieces.length - 1];
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (pieces[middle].id === id) return middle;
    if (pieces[middle].id < id) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

export function pieceById({ pieces }: Field, id: number): Piece | undefined {
  const place = placeOf(pieces, id);
  return place < 0 ? undefined : pieces[place];
}

export function piecesOf({ pieces }: Field, side: Side): Piece[] {
  return pieces.filter((piece) => piece.side === side);
}

export function menIn(piece: Piece): number {
  return piece.kind === 'soldier' ? 1 : piece.crew.length;
}

export function menOf({ pieces }: Pick<Field, 'pieces'>, side: Side): number {
  return pieces.reduce((men, piece) => men + (piece.side === side ? menIn(piece) : 0), 0);
}

export function partyOf(piece: Piece): Party {
  const at = { ...centreOf(boxOf(piece)), z: piece.z + 0.6 };
  return {
    name: rowOf(piece).name,
    at,
    id: piece.id,
    side: piece.side,
    substance: isSoldier(piece) ? 'flesh' : 'wood',
  };
}

export function footwaysOf({ board }: Pick<Field, 'board'>): Ways {
  return waysOf(reliefOf(board));
}

export function waysFor({ board }: Field, piece: Piece): Ways {
  return waysOf(reliefOf(board), spanOf(piece));
}

/** By footway node: one more than the place in `pieces` of whoever stands there, or 0. */
export const occupancyOf: (field: Field) => Uint16Array = cachedLately((field) => {
  const ways = footwaysOf(field);
  const places = new Uint16Array(ways.square.length);
  field.pieces.forEach((piece, place) => {
    const span = spanOf(piece);
    for (let y = piece.y; y < piece.y + span; y++) {
      for (let x = piece.x; x < piece.x + span; x++) places[nodeAt(ways, x, y, piece.z)] = place + 1;
    }
  });
  return places;
});

export function pieceOnNode(field: Field, node: number): Piece | undefined {
  const place = occupancyOf(field)[node];
  return place ? field.pieces[place - 1] : undefined;
}

export function pieceAt(field: Field, { x, y, z }: Spot): Piece | undefined {
  return pieceOnNode(field, nodeAt(footwaysOf(field), x, y, z));
}

/** Another piece under the footprint that this one would have on a spot. */
export function pieceInTheWay(field: Field, piece: Piece, { x, y, z }: Spot): Piece | undefined {
  const span = spanOf(piece);
  const ways = footwaysOf(field);
  for (let row = y; row < y + span; row++) {
    for (let column = x; column < x + span; column++) {
      const other = pieceOnNode(field, nodeAt(ways, column, row, z));
      if (other && other.id !== piece.id) return other;
    }
  }
  return undefined;
}
