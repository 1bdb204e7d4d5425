import { defencesOf } from '../../battle/combat/defences';
import { workVictimsAt } from '../../battle/combat/victim';
import { boxOf, pieceById } from '../../battle/core/pieces';
import type { View } from '../../battle/core/state';
import { watchedSquares } from '../../battle/sight/watched-squares';
import { cellAt, isBreached, isRazed } from '../../grid/board';
import { spotOf } from '../../grid/nav-graph';
import { covers, distance, offsetSquare, type Square, sameSquare } from '../../grid/square';
import { squareIndex } from '../../grid/terrain-grid';
import { cutsThroughWall } from '../../grid/wall-breach';
import type { Hazard } from '../../grid/works';
import { CHALLENGE } from '../../rules/duel/duel-rules';
import { aimMarksIn } from '../aim-marks';
import type { Shading } from '../danger/shading';
import { shadeAt } from '../danger/shading';
import { type BoardMarks, type BoardPick, NO_MARKS } from '../marks';
import { marksOfPiece, PIECE_MARKS } from './piece-marks';
import { RANGE_MARKS } from './range-marks';

/** The place that is asked about, and the marks that are shown. */
interface MarkQuery {
  view: View;
  marks: BoardMarks;
  pick: BoardPick;
  /** The whole board is asked about. */
  anywhere?: boolean;
  /** Whether a square, or the piece with an id, is the one asked about. */
  isHere(what: Square | number): boolean;
}

/** Whether a mark is at the place asked about. A mark with a figure there gives that as its `amount`. */
export type MarkFinder = (query: MarkQuery) => boolean | undefined | { amount: number };

function isHazardAt(kind: Hazard['kind']): MarkFinder {
  return ({ view, pick }) =>
    view.board.hazards.some(
      (one) => one.kind === kind && distance(one, pick.spot) <= ('radius' in one ? one.radius : 0),
    );
}

function isAimAt(hostile: boolean): MarkFinder {
  return ({ view, pick }) => aimMarksIn(view).some((aim) => aim.hostile === hostile && covers(aim.box, pick.spot));
}

function isLandingAt(friendly: boolean): MarkFinder {
  return ({ marks, isHere }) => {
    const landing = marks.landings.find((one) => one.friendly === friendly && isHere(one.at));
    return landing && { amount: landing.chance };
  };
}

function isShaded(shading: Shading | undefined, isHere: MarkQuery['isHere'], level: number = 1): boolean {
  return !!shading?.levels.some((one, node) => one === level && isHere(spotOf(shading.nav, node)));
}

function gateAt({ view: { board }, pick }: MarkQuery): View['board']['gates'][number] | undefined {
  return board.gates[cellAt(board, pick.spot)?.gate ?? -1];
}

/** The kinds of mark that each field of `BoardMarks` draws. A new field does not compile until it has a row. */
const FIELD_MARKS = {
  provoking: { provoking: ({ marks, isHere }) => marks.provoking.some(isHere) },
  stalled: { stalled: ({ marks, isHere }) => marks.stalled.some(isHere) },
  leftOut: { 'no-lane': ({ marks, isHere }) => marks.leftOut.some(isHere) },
  targets: { target: ({ marks, isHere }) => marks.targets.some(isHere) },
  landings: { 'friendly-landing': isLandingAt(true), landing: isLandingAt(false) },
  area: {
    blast: ({ marks, isHere }) => marks.area.some((spot) => !spot.weak && isHere(spot)),
    'weak-blast': ({ marks, isHere }) => marks.area.some((spot) => spot.weak && isHere(spot)),
  },
  range: RANGE_MARKS,
  sites: { site: ({ marks, isHere }) => marks.sites.some(isHere) },
  near: {
    'near-move': ({ view, marks, isHere }) => !view.muster && marks.near.some(isHere),
    'muster-zone': ({ view, marks, isHere }) => !!view.muster && marks.near.some(isHere),
  },
  far: { 'far-move': ({ marks, isHere }) => marks.far.some(isHere) },
  formation: {
    'formation-place': ({ marks, pick }) => marks.formation?.ghosts.some((ghost) => covers(boxOf(ghost), pick.spot)),
    facing: ({ marks: { formation }, pick }) =>
      !!formation && distance(offsetSquare(formation.arrow.from, formation.arrow.facing, 2), pick.spot) <= 1,
  },
  paths: {
    path: ({ marks, isHere }) => marks.paths.some(({ later, spots }) => !later && spots.some(isHere)),
    'later-path': ({ marks, isHere }) => marks.paths.some(({ later, spots }) => later && spots.some(isHere)),
  },
  arcs: {
    flight: ({ marks, isHere }) => marks.arcs.some(({ to }) => isHere({ x: Math.floor(to.x), y: Math.floor(to.y) })),
  },
  threat: { threat: ({ marks, pick }) => !marks.sight && shadeAt(marks.threat, pick.spot) > 0 },
  enemyReach: {
    'enemy-moves': ({ marks: { enemyReach }, isHere }) => isShaded(enemyReach?.moves, isHere),
    'enemy-strikes': ({ marks: { enemyReach }, isHere }) => isShaded(enemyReach?.strikes, isHere),
  },
  sight: {
    'in-range': ({ marks: { sight }, isHere }) => isShaded(sight?.area, isHere, 2),
    'in-sight': ({ marks: { sight }, isHere }) => isShaded(sight?.area, isHere),
    'sight-odds': ({ marks: { sight }, isHere }) => sight?.odds.some(({ enemy }) => isHere(enemy.id)),
  },
  incoming: {
    incoming: ({ marks, isHere }) =>
      marks.incoming.some(({ to }) => isHere({ x: Math.floor(to.x), y: Math.floor(to.y) })),
  },
  waypoints: { waypoint: ({ marks, isHere }) => marks.waypoints.some(isHere) },
  selected: { selected: ({ marks, isHere }) => marks.selected.some(isHere) },
  cursor: {
    'strike-point': ({ marks: { cursor }, isHere }) => !!cursor && !cursor.refused && isHere(cursor),
    'idle-cursor': ({ marks: { cursor }, isHere }) => !!cursor && cursor.refused && isHere(cursor),
  },
} satisfies Record<keyof BoardMarks, Record<string, MarkFinder>>;

/** The marks that are always shown, on squares. */
const SQUARE_MARKS = {
  bomb: isHazardAt('bomb'),
  fire: isHazardAt('fire'),
  'enemy-aim': isAimAt(true),
  'enemy-blast': ({ view, isHere }) => aimMarksIn(view).some(({ area }) => area.some(isHere)),
  'own-aim': isAimAt(false),
  objective: ({ view: { objective, board }, pick }) => {
    if (!('target' in objective)) return false;
    const { kind, index } = objective.target;
    return index === (kind === 'piece' ? pick.piece : cellAt(board, pick.spot)?.[kind]);
  },
  breach: (query) => {
    const [{ view, pick }, gate] = [query, gateAt(query)];
    return gate ? isBreached(gate) : isRazed(cellAt(view.board, pick.spot)) && cutsThroughWall(view.board, pick.spot);
  },
  'gate-countdown': (query) => {
    const gate = gateAt(query);
    return gate && gate.labour > 0 && !isBreached(gate);
  },
  smoke: isHazardAt('smoke'),
  ice: isHazardAt('ice'),
  'work-health': ({ view, pick }) =>
    workVictimsAt(view, pick.spot).some((work) => defencesOf(view, work).hp < defencesOf(view, work).maxHp),
  'challenge-ring': ({ view: { duel }, pick }) => duel?.ring && distance(duel.ring, pick.spot) <= CHALLENGE.ring,
  fog: ({ view, pick }) => pick.piece === undefined && !watchedSquares(view)[squareIndex(view.board, pick.spot)],
  // The cursor cannot leave the board, so the stands are pointed at from the squares before them.
  'crowd-flags': ({ view: { crowd, board }, pick: { spot } }) =>
    !!crowd && (spot.x % (board.width - 1) === 0 || spot.y % (board.height - 1) === 0),
} satisfies Record<string, MarkFinder>;

type KeysOfEach<Tables> = Tables extends unknown ? keyof Tables : never;

/** These depend on the look and the camera, so the board view finds them. */
type ScreenMark = 'hidden-piece' | 'carrier-token' | 'wall-height' | 'glass' | 'caption';

/** Everything that is drawn to tell the player something. `MARK_MEANINGS` must have a row for each. */
export type MarkKind =
  | KeysOfEach<(typeof FIELD_MARKS)[keyof BoardMarks]>
  | keyof typeof SQUARE_MARKS
  | keyof typeof PIECE_MARKS
  | ScreenMark;

export interface FoundMark {
  kind: MarkKind;
  amount?: number;
}

function find(tables: Partial<Record<MarkKind, MarkFinder>>[], query: MarkQuery): FoundMark[] {
  return tables.flatMap(Object.entries).flatMap(([kind, finder]) => {
    const found = (finder as MarkFinder)(query);
    return found ? { kind: kind as MarkKind, ...(found !== true && found) } : [];
  });
}

/** The marks on the square and the piece that are pointed at. */
export function marksAt(view: View, marks: BoardMarks, pick: BoardPick): FoundMark[] {
  const piece = pick.piece === undefined ? undefined : pieceById(view, pick.piece);
  const isHere = (what: Square | number): boolean =>
    typeof what === 'number' ? what === pick.piece : sameSquare(what, pick.spot);
  return [
    ...(piece ? marksOfPiece(PIECE_MARKS, piece) : []).map((kind) => ({ kind })),
    ...find([SQUARE_MARKS, ...Object.values(FIELD_MARKS)], { view, marks, pick, isHere }),
  ];
}

/** The kinds among a preview's marks, wherever they are. They move with the pointer, which so can never reach them. */
export function kindsAmong(view: View, marks: Partial<BoardMarks>, pick: BoardPick): MarkKind[] {
  const query = { view, marks: { ...NO_MARKS, ...marks }, pick, anywhere: true, isHere: (): boolean => true };
  return find(Object.values(FIELD_MARKS), query).map(({ kind }) => kind);
}
