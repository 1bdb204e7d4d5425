import { squaresHit } from '../battle/combat/blast/blast-area';
import type { Blast } from '../battle/combat/blast/blast-victims';
import type { Strike } from '../battle/combat/strike';
import type { Missile } from '../battle/core/event';
import { subjectOfPiece } from '../battle/core/pieces';
import type { Piece, Target, View } from '../battle/core/state';
import type { Board } from '../grid/board';
import type { Spot, Square } from '../grid/square';
import { squareIndex, terrainOf } from '../grid/terrain-grid';
import type { EnemyReach } from './danger/enemy-reach';
import type { SightPreview } from './danger/sight';
import type { ThreatShading } from './danger/threat-shading';
import type { EngineRange } from './engine-range';

/** What the pointer is on. */
export interface BoardPick {
  /** The square, at the height where one would stand on what was pointed at. */
  spot: Spot;
  /** The cube, if the face of a wall, gate or building was pointed at. */
  course?: number;
  piece?: number;
}

/** Where each man of a group will stand, the way that they face, and the ends of a line that was drawn. */
export interface FormationMarks {
  /** Each man as he will be when he is there. */
  ghosts: readonly Piece[];
  arrow: { from: Spot; facing: Square };
  ends?: readonly Spot[];
}

/** What is drawn on the board to show a selection and a preview. */
export interface BoardMarks {
  selected: readonly number[];
  /** Where one action reaches, and where it takes the whole turn. */
  near: readonly Spot[];
  far: readonly Spot[];
  /** The enemies that can be attacked. */
  targets: readonly number[];
  /** The riders who have no lane in a massed charge. */
  leftOut: readonly number[];
  /** The side's pieces whose standing orders need its help. */
  stalled: readonly number[];
  /** Each starts where its piece stands. `later` marks what is walked in later turns, and `straight` a charge. */
  paths: readonly { spots: readonly Spot[]; span: number; later?: boolean; straight?: boolean }[];
  formation: FormationMarks | null;
  provoking: readonly Spot[];
  arcs: readonly { from: Spot; to: Spot; missile: Missile | null }[];
  landings: readonly { at: Spot; chance: number; friendly: boolean }[];
  /** The squares that a blast would cover, and those that an action would work on. */
  area: readonly (Spot & { weak: boolean })[];
  sites: readonly Spot[];
  /** Where the selected engine, or the one pointed at, can shoot. */
  range: EngineRange | null;
  /** All the enemy's threat, the reach of the one enemy pointed at, and what the selected piece would see. */
  threat: ThreatShading | null;
  enemyReach: EnemyReach | null;
  sight: SightPreview | null;
  /** From each enemy who could attack the square pointed at. */
  incoming: readonly { from: Spot; to: Spot }[];
  waypoints: readonly Spot[];
  /** The square or the cube pointed at. */
  cursor: (Spot & { span: number; cube: boolean; refused: boolean }) | null;
}

export const NO_MARKS: BoardMarks = {
  selected: [],
  near: [],
  far: [],
  targets: [],
  leftOut: [],
  stalled: [],
  paths: [],
  formation: null,
  provoking: [],
  arcs: [],
  landings: [],
  area: [],
  sites: [],
  range: null,
  threat: null,
  enemyReach: null,
  sight: null,
  incoming: [],
  waypoints: [],
  cursor: null,
};

export function spotOnFloor(board: Board, { x, y }: Square): Spot {
  return { x, y, z: terrainOf(board).floor[squareIndex(board, { x, y })] };
}

/** The spot where a mark on a square shows, which for a building is its roof. */
export function visibleSpot(board: Board, { x, y }: Square): Spot {
  const [terrain, index] = [terrainOf(board), squareIndex(board, { x, y })];
  return { x, y, z: (terrain.room[index] ? terrain.top : terrain.floor)[index] };
}

/** The arc of a strike by a piece, from where it stands or from another spot. */
export function strikeArc(piece: Piece, { point, missile }: Strike, from?: Spot): BoardMarks['arcs'][number] {
  return { from: subjectOfPiece({ ...piece, ...from }).at, to: point, missile };
}

/** Outlines the cube that a strike is aimed at, or the square that it comes down on. */
export function strikeCursor(target: Target, { point }: Strike): BoardMarks['cursor'] {
  if (target.kind !== 'square') return null;
  return {
    x: target.x,
    y: target.y,
    z: Math.floor(point.z),
    span: 1,
    cube: !Number.isInteger(point.z),
    refused: false,
  };
}

/** Faintly outlines the square or cube pointed at, where a click would do nothing. */
export function idleCursor({ board }: View, { spot, course, piece }: BoardPick): BoardMarks['cursor'] {
  const z = course === undefined ? spot.z : board.rows[spot.y][spot.x].ground + course;
  return piece === undefined ? { ...spot, z, span: 1, cube: course !== undefined, refused: true } : null;
}

/** The ground that a blast covers. A blast of one square has the cursor instead. */
export function areaMarks({ board }: View, { area }: Blast): BoardMarks['area'] {
  if (area.squares.length < 2) return [];
  return squaresHit(terrainOf(board), area).flatMap((spot, index) =>
    Math.abs(spot.z - spotOnFloor(board, spot).z) <= 1 ? { ...spot, weak: area.squares[index].weak } : [],
  );
}

/** The spots that must be on screen for some marks to be understood, the most important last. */
export function spotsToShow({
  paths = [],
  arcs = [],
  area = [],
  sites = [],
  cursor,
}: Partial<BoardMarks> = {}): Spot[] {
  const ends = paths.flatMap(({ spots }) => spots.slice(-1));
  return [...ends, ...[...area, ...sites].slice(0, 1), ...arcs.map(({ to }) => to), ...(cursor ? [cursor] : [])];
}
