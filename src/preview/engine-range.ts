import { blastReaches } from '../battle/combat/blast/blast-area';
import { resolveTarget } from '../battle/combat/targeting';
import { isRefusal } from '../battle/core/command';
import { footNavOf, vantageOf } from '../battle/core/pieces';
import type { Engine, Piece, View } from '../battle/core/state';
import { rangedRowOf } from '../battle/engines/crew';
import { sprayOf } from '../battle/engines/shot';
import { hasLineOfSight } from '../battle/sight/line-of-sight';
import { fieldOfView } from '../grid/field-of-view';
import { EYE_HEIGHT } from '../grid/ray';
import type { Spot } from '../grid/square';
import {
  axisGap,
  type Box,
  boxAt,
  boxDistance,
  DIRECTIONS,
  gridDistance,
  nearestSquare,
  ORTHOGONALS,
  type Square,
} from '../grid/square';
import type { TerrainGrid } from '../grid/terrain-grid';
import { CellKind, terrainOf } from '../grid/terrain-grid';
import { longestShot } from '../orders/danger/engine-area';
import type { RangedRow } from '../rules/engines/engine-row';
import { lobs } from '../rules/engines/engines';
import { NO_SIGHT_PENALTY, rangeModifier } from '../rules/engines/gunnery';
import { memoizeByIdentity } from '../util/cache';
import { FEET_PER_SQUARE } from '../util/distance';
import type { Shading } from './danger/shading';
import { emptyShading } from './danger/shading';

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
  /** Each square's level is `UNSEEN`, `TOO_CLOSE`, or 0. */
  shading: Shading;
  /** What an unseen square takes off the chance to hit, for an engine that lobs. For any other it is dead ground. */
  unseenCost: number | null;
}

/** A square within range to which the engine has no line, and one that is nearer than its least distance. */
export const [UNSEEN, TOO_CLOSE] = [1, 2];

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

/** Whether nothing between the engine and a square rises above its eye, which spares a ray over open ground. */
function isOpenTowards({ width, height, top, overlay }: TerrainGrid, from: Box & Spot): (spot: Spot) => boolean {
  // Each entry counts the high squares above it and to its left.
  const counts = new Int32Array((width + 1) * (height + 1));
  const count = (x: number, y: number): number => counts[y * (width + 1) + x];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const at = y * width + x;
      const isHigh = top[at] > from.z + EYE_HEIGHT || !!overlay.smoke?.[at];
      counts[at + y + width + 2] = Number(isHigh) + count(x, y + 1) + count(x + 1, y) - count(x, y);
    }
  return ({ x, y, z }) => {
    const [left, up] = [Math.min(x, from.x), Math.min(y, from.y)];
    const [right, down] = [Math.max(x + 1, from.x + from.span), Math.max(y + 1, from.y + from.span)];
    return z >= from.z && count(right, down) - count(left, down) - count(right, up) + count(left, up) === 0;
  };
}

/** Whether a shot can be laid on a man who stands on a square, or on any part of what is built there. */
function hasLineTo(view: View, engine: Engine, isSpray: boolean): (index: number) => boolean {
  const [terrain, from] = [terrainOf(view.board), vantageOf(engine)];
  const { kind, top, floor, width } = terrain;
  const isOpen = isOpenTowards(terrain, from);
  const isFaceSeen = (square: Square, course: number): boolean => {
    const mark = resolveTarget(view, from, { kind: 'square', ...square, course });
    return !isRefusal(mark) && mark.inSight;
  };
  return (index) => {
    const isBuilt = kind[index] >= CellKind.Wall;
    const spot = {
      x: index % width,
      y: Math.floor(index / width),
      z: isBuilt ? Math.max(top[index], floor[index]) : floor[index],
    };
    if (isSpray) {
      const origin = { ...nearestSquare(from, boxAt(spot)), z: from.z };
      return [floor[index], from.z].some((z) => blastReaches(terrain, origin, { ...spot, z }));
    }
    if (isOpen(spot) || hasLineOfSight(terrain, from, from.span, spot, 1)) return true;
    const hasFace =
      isBuilt &&
      ORTHOGONALS.some(
        ({ x, y }) => top[index + y * width + x] < spot.z || kind[index + y * width + x] === CellKind.Trees,
      );
    return hasFace && (isFaceSeen(spot, Number.MAX_SAFE_INTEGER) || isFaceSeen(spot, 0));
  };
}

/**
 * The field of view proposes squares, and the shot's own ray decides. Shadowcasting is flat and looks from one square,
 * so ground above the eye is proposed too, and so is each neighbour of a square that is seen.
 */
function shadeRange(view: View, engine: Engine, least: number, most: number, isSpray: boolean): Shading {
  const [shading, from] = [emptyShading(footNavOf(view)), vantageOf(engine)];
  const [{ levels }, { terrain }] = [shading, shading.nav];
  const { width, floor, top } = terrain;
  const [proposed, isProposed]: [number[], Uint8Array] = [[], new Uint8Array(floor.length)];
  const propose = (index: number): void => {
    if (levels[index] !== UNSEEN || isProposed[index] !== 0) return;
    isProposed[index] = 1;
    proposed.push(index);
  };
  for (let index = 0; index < floor.length; index++) {
    const far = gridDistance(
      axisGap(from.x, from.span, index % width, 1),
      axisGap(from.y, from.span, Math.floor(index / width), 1),
    );
    levels[index] = far < least ? TOO_CLOSE : far > 0 && far <= most ? UNSEEN : 0;
    if (Math.max(floor[index], top[index]) > from.z + EYE_HEIGHT) propose(index);
  }
  const middle = { x: from.x + (from.span >> 1), y: from.y + (from.span >> 1), z: from.z };
  for (const index of fieldOfView(terrain, middle, most + from.span)) propose(index);
  const hasLine = hasLineTo(view, engine, isSpray);
  for (const index of proposed) {
    if (!hasLine(index)) continue;
    levels[index] = 0;
    for (const { x, y } of DIRECTIONS) propose(index + y * width + x);
  }
  for (const [square, passage] of shading.nav.passages) levels[passage] = levels[square];
  return shading;
}

const rangesIn = memoizeByIdentity((view: View) =>
  memoizeByIdentity((engine: Engine): EngineRange | null => {
    const row = rangedRowOf(engine);
    if (!row) return null;
    const [origin, spray, { width, height }] = [vantageOf(engine), sprayOf(engine, row), view.board];
    const corners = [0, width - 1].flatMap((x) => [0, height - 1].map((y) => boxAt({ x, y })));
    const furthest = Math.max(...corners.map((corner) => boxDistance(origin, corner)));
    const [least, most] = [Math.ceil(row.minRange / FEET_PER_SQUARE), longestShot(engine, row)];
    const reach = Math.min(most, furthest);
    return {
      engine: engine.id,
      origin,
      hostile: engine.side !== view.side,
      least,
      most,
      furthest,
      bands: spray ? [{ from: least, upTo: most, cost: 0 }] : bandsOf(view, row, least, reach),
      shading: shadeRange(view, engine, least, reach, spray !== null),
      unseenCost: lobs(row) ? -NO_SIGHT_PENALTY * CHANCE_PER_POINT : null,
    };
  }),
);

/** The range of the first of some pieces that is an engine that shoots. */
export function rangeOfFirstEngine(view: View, pieces: readonly (Piece | undefined)[]): EngineRange | null {
  const engine = pieces.find((piece): piece is Engine => piece?.kind === 'engine' && !!rangedRowOf(piece));
  return engine ? rangesIn(view)(engine) : null;
}
