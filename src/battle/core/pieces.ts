import type { Board } from '../../grid/board';
import { footingAt } from '../../grid/footing';
import { isOutOfFootprint, type NavGraph, navGraphOf, nodeAt, spotOf } from '../../grid/nav-graph';
import { locomotionOf, spanOfType } from '../../grid/piece-footprint';
import { type SpatialIndex, spatialIndexPool } from '../../grid/spatial-index';
import type { Box, Spot } from '../../grid/square';
import { squareIndex, type TerrainGrid, terrainOf } from '../../grid/terrain-grid';
import { isHorse } from '../../rules/cavalry';
import type { EngineRow } from '../../rules/engines/engine-row';
import { fittedHp, fittedSubstance } from '../../rules/engines/fittings';
import { engineRow, nounOf, soldierRow } from '../../rules/kinds';
import type { Side } from '../../rules/sides';
import type { SoldierRow } from '../../rules/soldiers/soldiers';
import { memoizeLastTwo } from '../../util/cache';
import { heightOnDeck, isGroundSoldier, isOnGround, isPassenger, moverTypeOf } from '../transport/carried';
import type { EventSubject } from './event';
import type { Battlefield, BattleState, Engine, Piece, Soldier, Target, View } from './state';

/**
 * An equal piece. In V8 each spread, immer's included, gives its copies a hidden class of their own, and a list of many
 * classes is slower to scan. Pieces that have the same fields share one class after this.
 */
export function uniformCopy(piece: Piece): Piece {
  return Object.assign({}, piece);
}

export function rowOf(piece: Piece): SoldierRow | EngineRow {
  return piece.kind === 'soldier' ? soldierRow(piece) : engineRow(piece);
}

/** A footprint and its height. A soldier in a tower also counts as being on the `storeys` below that. */
export type Vantage = Box & Spot & { storeys?: number };

/** The lowest storey of a tower that men fight from is this many cubes up. */
const FIRST_STOREY = 2;

export function maxHpOf(piece: Piece): number {
  return piece.kind === 'soldier' ? soldierRow(piece).hp : fittedHp(engineRow(piece), piece.fittings);
}

/** Its hit points, less any nonlethal damage. */
export function hpLeft(piece: Piece): number {
  return piece.hp - ((piece.kind === 'soldier' && piece.effects?.nonlethalDamage) || 0);
}

/** The width of its footprint, in squares. A carried piece has its carrier's. */
export function spanOf(piece: Piece): number {
  return spanOfType(moverTypeOf(piece));
}

export function vantageOf(piece: Piece): Vantage {
  const { x, y, z } = piece;
  const storeys = isPassenger(piece) ? Math.max(0, heightOnDeck(piece) - FIRST_STOREY) : 0;
  return { x, y, z, span: spanOf(piece), storeys };
}

/** The footprint on the ground of a piece, or of what carries it. */
export function baseOf(piece: Piece): Box & Spot {
  return {
    x: piece.x,
    y: piece.y,
    z: piece.z - heightOnDeck(piece),
    span: spanOf(piece),
  };
}

export function isClimbing(terrain: TerrainGrid, soldier: Soldier): boolean {
  const { ladders } = terrain.overlay;
  return ladders.size > 0 && spanOf(soldier) === 1 && ladders.has(squareIndex(terrain, soldier));
}

export function isSqueezing(terrain: TerrainGrid, soldier: Soldier): boolean {
  return isOnGround(soldier) && spanOf(soldier) > 1 && !!footingAt(terrain, boxOf(soldier), 'feet')?.squeezed;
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

/** A binary search, since pieces stay in order of id. Returns -1 for one that is not there. */
export function indexOfPiece(pieces: readonly Piece[], id: number): number {
  let [low, high] = [0, pieces.length - 1];
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (pieces[middle].id === id) return middle;
    if (pieces[middle].id < id) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

export function pieceById({ pieces }: Battlefield, id: number): Piece | undefined {
  const index = indexOfPiece(pieces, id);
  return index < 0 ? undefined : pieces[index];
}

export function piecesOf({ pieces }: Battlefield, side: Side): Piece[] {
  return pieces.filter((piece) => piece.side === side);
}

export function isLooseHorse(piece: Piece): boolean {
  return isHorse(piece.type);
}

export function menInPiece(piece: Piece): number {
  return piece.kind === 'soldier' ? Number(!isLooseHorse(piece)) : piece.crew.length;
}

export function menOnSide({ pieces }: Pick<Battlefield, 'pieces'>, side: Side): number {
  return pieces.reduce((men, piece) => men + (piece.side === side ? menInPiece(piece) : 0), 0);
}

/** A side's men on the map and among its reinforcements. Surrender depends on this. */
export function strengthOf({ pieces, reserves }: Pick<View, 'pieces' | 'reserves'>, side: Side): number {
  return menOnSide({ pieces }, side) + (reserves ? menOnSide({ pieces: reserves.map(({ piece }) => piece) }, side) : 0);
}

export function subjectOfPiece(piece: Piece): EventSubject {
  const half = spanOf(piece) / 2;
  const at = { x: piece.x + half, y: piece.y + half, z: piece.z + 0.6 };
  return {
    noun: nounOf(piece),
    at,
    id: piece.id,
    side: piece.side,
    substance: isSoldier(piece) ? 'flesh' : fittedSubstance(engineRow(piece), piece.fittings),
  };
}

const footNavOn = memoizeLastTwo((board: Board) => navGraphOf(terrainOf(board)));

export function footNavOf({ board }: Pick<Battlefield, 'board'>): NavGraph {
  return footNavOn(board);
}

export function navGraphFor({ board }: Battlefield, piece: Piece): NavGraph {
  return navGraphOf(terrainOf(board), spanOf(piece), locomotionOf(moverTypeOf(piece)));
}

/** The indices at which two lists of the same length differ. */
export function changedIndices(a: readonly Piece[], b: readonly Piece[]): number[] {
  const indices: number[] = [];
  if (a !== b) for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) indices.push(index);
  return indices;
}

/** Whether two lists match index for index. `alike` is called only for pieces that are not identical. */
export function piecesAlike(
  a: readonly Piece[],
  b: readonly Piece[],
  alike: (one: Piece, other: Piece) => boolean,
): boolean {
  return a.length === b.length && changedIndices(a, b).every((index) => alike(a[index], b[index]));
}

/** Each side has two groups in the spatial index: men on foot, and engines with their passengers. */
export const INDEX_GROUPS: Record<Side, { afoot: number; engines: number }> = {
  attacker: { afoot: 0b0001, engines: 0b0010 },
  defender: { afoot: 0b0100, engines: 0b1000 },
};

export const spatialIndexOf: (pieces: readonly Piece[]) => SpatialIndex<Piece> = spatialIndexPool<Piece>({
  spanOf,
  groupOf: (piece) => (piece.side === 'attacker' ? 0 : 2) + (isGroundSoldier(piece) ? 0 : 1),
  takesRoom: isOnGround,
});

/** The piece on a node of the foot graph. */
export function pieceOnNode(field: Battlefield, node: number): Piece | undefined {
  return spatialIndexOf(field.pieces).itemOn(footNavOf(field), node);
}

export function pieceAt(field: Battlefield, { x, y, z }: Spot): Piece | undefined {
  return pieceOnNode(field, nodeAt(footNavOf(field), x, y, z));
}

function otherPieceUnder(
  pieces: readonly Piece[],
  nav: NavGraph,
  id: number,
  span: number,
  { x, y, z }: Spot,
): Piece | undefined {
  const index = spatialIndexOf(pieces);
  for (let row = y; row < y + span; row++) {
    for (let column = x; column < x + span; column++) {
      const node = nodeAt(nav, column, row, z);
      const other = index.itemOn(nav, node);
      if (other && other.id !== id && !(span > 1 && isOutOfFootprint(nav, node, z))) return other;
    }
  }
  return undefined;
}

/** Another piece under the footprint that this one would have on a spot. */
export function pieceInTheWay(field: Battlefield, piece: Piece, { x, y, z }: Spot): Piece | undefined {
  return otherPieceUnder(field.pieces, footNavOf(field), piece.id, spanOf(piece), { x, y, z });
}

/** The same for the nodes of the piece's own graph, for a search that asks about many. */
export function occupantFinder(field: Battlefield, piece: Piece): (node: number) => Piece | undefined {
  const [{ pieces }, { id }, nav, footNav] = [field, piece, navGraphFor(field, piece), footNavOf(field)];
  return (node) => otherPieceUnder(pieces, footNav, id, nav.span, spotOf(nav, node));
}

export function withoutPiece<Kind extends Battlefield>(field: Kind, { id }: Piece): Kind {
  return { ...field, pieces: field.pieces.filter((piece) => piece.id !== id) };
}

/** The soldiers of the side whose turn it is. */
export function activeSoldiers({ pieces, active }: BattleState): Soldier[] {
  return pieces.filter((piece): piece is Soldier => piece.side === active && piece.kind === 'soldier');
}

/** The battlefield as it would be if the piece with this one's id were this one. */
export function withReplacedPiece<Field extends Battlefield>(field: Field, piece: Piece): Field {
  return { ...field, pieces: field.pieces.map((other) => (other.id === piece.id ? piece : other)) };
}

export function targetedPiece(field: Battlefield, target: Target): Piece | undefined {
  return target.kind === 'square' ? undefined : pieceById(field, target.id);
}
