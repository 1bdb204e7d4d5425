import { blastReaches } from '../battle/combat/blast/blast-area';
import { resolveTarget } from '../battle/combat/targeting';
import { isRefusal } from '../battle/core/command';
import { vantageOf } from '../battle/core/pieces';
import type { Engine, Piece, View } from '../battle/core/state';
import { rangedRowOf } from '../battle/engines/crew';
import { sprayOf } from '../battle/engines/shot';
import { hasLineOfSight } from '../battle/sight/line-of-sight';
import type { Board } from '../grid/board';
import { onBoard } from '../grid/board';
import { fieldOfView } from '../grid/field-of-view';
import { EYE_HEIGHT } from '../grid/ray';
import { type Box, boxAt, boxDistance, DIRECTIONS, nearestSquare, offsetSquare, type Square } from '../grid/square';
import { CellKind, floorSpot, squareAt, squareIndex, terrainOf } from '../grid/terrain-grid';
import type { RangedRow } from '../rules/engines/engine-row';
import { lobs } from '../rules/engines/engines';
import { NO_SIGHT_PENALTY, rangeModifier } from '../rules/engines/gunnery';
import { maxRange } from '../rules/engines/range';
import { memoizeByIdentity } from '../util/cache';
import { FEET_PER_SQUARE } from '../util/distance';

/** The distances, in squares, at which a shot takes one penalty for range. */
export interface RangeBand {
  from: number;
  upTo: number;
  /** What it takes off the chance to hit. */
  cost: number;
}

/** Where an engine can shoot from where it stands. */
export interface EngineRange {
  engine: number;
  origin: Box;
  hostile: boolean;
  /** The least and the greatest distance, in squares. */
  least: number;
  most: number;
  /** The distance to the furthest corner of the board. */
  furthest: number;
  /** Those that reach the board, nearest first. */
  bands: RangeBand[];
  /** 1 for each square that is nearer than the least distance. */
  tooClose: Uint8Array;
  /** 1 for each square within range to which it has no line. */
  unseen: Uint8Array;
  /** What that takes off the chance to hit, for an engine that lobs. For any other those squares are dead ground. */
  unseenCost: number | null;
}

/** Each point of a modifier is one face of the d20. */
const CHANCE_PER_POINT = 1 / 20;

function bandsOf(view: View, row: RangedRow, least: number, most: number): RangeBand[] {
  const bands: RangeBand[] = [];
  for (let from = least; from <= most; from++) {
    const penalty = rangeModifier(from * FEET_PER_SQUARE, row, view.rules === 'classic' && !lobs(row));
    const [cost, last] = [Math.abs(penalty) * CHANCE_PER_POINT, bands.at(-1)];
    if (last?.cost === cost) last.upTo = from;
    else bands.push({ from, upTo: from, cost });
  }
  return bands;
}

function squaresNearerThan(board: Board, origin: Box, least: number): Uint8Array {
  const near = new Uint8Array(board.width * board.height);
  for (let index = 0; least > 0 && index < near.length; index++)
    near[index] = Number(boxDistance(origin, boxAt(squareAt(board, index))) < least);
  return near;
}

/** Whether a shot can be laid on a man who stands on a square, or on any part of what is built there. */
function hasLineTo(view: View, engine: Engine, isSpray: boolean): (square: Square) => boolean {
  const [terrain, from] = [terrainOf(view.board), vantageOf(engine)];
  const isSeen = (square: Square, course?: number): boolean => {
    const mark = resolveTarget(view, from, { kind: 'square', ...square, course });
    return !isRefusal(mark) && mark.inSight;
  };
  return (square) => {
    const spot = floorSpot(terrain, square);
    if (isSpray) {
      const origin = { ...nearestSquare(from, boxAt(square)), z: from.z };
      return [spot.z, from.z].some((z) => blastReaches(terrain, origin, { ...spot, z }));
    }
    if (terrain.kind[squareIndex(terrain, square)] < CellKind.Wall)
      return hasLineOfSight(terrain, from, from.span, spot, 1);
    return isSeen(square, Number.MAX_SAFE_INTEGER) || isSeen(square) || isSeen(square, 0);
  };
}

/**
 * The field of view proposes squares, and the shot's own ray decides. Shadowcasting is flat and looks from one square,
 * so ground above the eye is proposed too, and so is each neighbour of a square that is seen.
 */
function unseenSquares(
  view: View,
  engine: Engine,
  { least, most }: Pick<EngineRange, 'least' | 'most'>,
  isSpray: boolean,
): Uint8Array {
  const [terrain, from] = [terrainOf(view.board), vantageOf(engine)];
  const middle = { x: from.x + (from.span >> 1), y: from.y + (from.span >> 1), z: from.z };
  const proposed = [...fieldOfView(terrain, middle, most + from.span)];
  const [unseen, isProposed] = [new Uint8Array(terrain.kind.length), new Uint8Array(terrain.kind.length)];
  const propose = (index: number): void => {
    if (!isProposed[index]) proposed.push(index);
    isProposed[index] = 1;
  };
  for (const index of proposed) isProposed[index] = 1;
  for (let index = 0; index < unseen.length; index++) {
    const { x, y } = squareAt(terrain, index);
    const far = boxDistance(from, { x, y, span: 1 });
    unseen[index] = Number(far >= Math.max(1, least) && far <= most);
    if (unseen[index] && Math.max(terrain.floor[index], terrain.top[index]) > from.z + EYE_HEIGHT) propose(index);
  }
  const hasLine = hasLineTo(view, engine, isSpray);
  for (const index of proposed) {
    const square = squareAt(terrain, index);
    if (!unseen[index] || !hasLine(square)) continue;
    unseen[index] = 0;
    for (const by of DIRECTIONS) {
      const next = offsetSquare(square, by);
      if (onBoard(terrain, next)) propose(squareIndex(terrain, next));
    }
  }
  return unseen;
}

const rangesIn = memoizeByIdentity((view: View) =>
  memoizeByIdentity((engine: Engine): EngineRange | null => {
    const row = rangedRowOf(engine);
    if (!row) return null;
    const [origin, spray, { width, height }] = [vantageOf(engine), sprayOf(engine, row), view.board];
    const corners = [0, width - 1].flatMap((x) => [0, height - 1].map((y) => boxAt({ x, y })));
    const furthest = Math.max(...corners.map((corner) => boxDistance(origin, corner)));
    const [least, most] = [
      Math.ceil(row.minRange / FEET_PER_SQUARE),
      spray?.length ?? Math.floor(maxRange(row) / FEET_PER_SQUARE),
    ];
    const reach = Math.min(most, furthest);
    return {
      engine: engine.id,
      origin,
      hostile: engine.side !== view.side,
      least,
      most,
      furthest,
      bands: spray ? [{ from: least, upTo: most, cost: 0 }] : bandsOf(view, row, least, reach),
      tooClose: squaresNearerThan(view.board, origin, least),
      unseen: unseenSquares(view, engine, { least, most: reach }, spray !== null),
      unseenCost: lobs(row) ? -NO_SIGHT_PENALTY * CHANCE_PER_POINT : null,
    };
  }),
);

/** The range of the first of some pieces that is an engine that shoots. */
export function rangeOfFirstEngine(view: View, pieces: readonly (Piece | undefined)[]): EngineRange | null {
  const engine = pieces.find((piece): piece is Engine => piece?.kind === 'engine' && !!rangedRowOf(piece));
  return engine ? rangesIn(view)(engine) : null;
}
