import { fightersOf, isFighter } from '../battle/duel/duel';
import { rangedRowOf } from '../battle/engines/crew';
import { boxOf, pieceById, ridersOf, spanOf } from '../battle/pieces';
import type { Piece, View } from '../battle/state';
import { type Board, onBoard } from '../grid/board';
import { spanOfType } from '../grid/footing';
import { best, least } from '../grid/pick';
import { indexOf, isMasonry, Lie, reliefOf } from '../grid/relief';
import { rankBefore } from '../grid/shapes';
import {
  boxDistance,
  centreOf,
  distance,
  ORTHOGONALS,
  type Spot,
  type Square,
  sameSquare,
  shifted,
} from '../grid/square';
import { headOf } from '../grid/ways';
import type { Gangway, Ladder } from '../grid/works';
import { LISTS } from '../level/bout';
import { deckOf } from '../rules/carrying';
import type { Family } from '../rules/engine-rows';
import { ENGINES } from '../rules/engines';
import { enemyOf } from '../rules/sides';
import { SOLDIERS, type SoldierType } from '../rules/soldiers';
import { type Seat, seatsIn } from './seats';

/** A piece as it is posed at this instant. Its place is the middle of its base. */
export interface Figure extends Spot {
  piece: Piece;
  /** In radians, from east towards south. */
  facing: number;
  /** An engine's arm or a soldier's weapon: 1 drawn back, 0 at rest. A blow or a recoil goes past 0. */
  arm: number;
  /** 0 upright, 1 flat on the ground. */
  tilt: number;
  /** How far a horse's forelegs are off the ground, or a man leans back, in radians. */
  rear?: number;
  /** How far the legs are parted in a step, from -1 to 1. */
  stride?: number;
  /** How far an engine's crew lean back as they haul, in radians. They push below 0. */
  heave?: number;
  /** How far one of the fallen has sunk out of sight, from 0 to 1. */
  sunk?: number;
  /** How far from its place it is drawn, in a lunge or a dodge. */
  nudge?: Spot;
  seat: Seat | null;
  /** It carries other pieces. */
  laden: boolean;
  /** He is on a ladder. */
  climbing: boolean;
  /** Its ramp, corvus, ladder or bridge is set down, and so is drawn as a prop. */
  docked: boolean;
  /** The latest step that has begun to animate it. Views from before that leave it alone. */
  step: number;
}

export const DITCH_DEPTH = 0.3;
/** In squares. It keeps two large miniatures from running together. */
const STAND_OFF = 0.2;
const QUARTER_TURN = Math.PI / 2;
/** These fill their squares, and so are never drawn askew. */
const BOXY: readonly Family[] = ['tower', 'gallery', 'barge'];
/** Heights as shares of the side of a footprint, where they are not the usual. */
const TALLNESS: Partial<Record<Family, number>> = { trebuchet: 1.15, gallery: 0.75, corvus: 1.6, barge: 0.6 };

/** The height at which something on a square is drawn: halfway up stairs, and down in a ditch. */
export function drawnHeight(board: Board, spot: Spot): number {
  const relief = reliefOf(board);
  const lie = relief.lie[indexOf(relief, spot)];
  return lie === Lie.Stairs ? (spot.z + headOf(relief, spot)) / 2 : lie === Lie.Ditch ? spot.z - DITCH_DEPTH : spot.z;
}

export function ladderUnder(board: Board, piece: Piece, spot: Square = piece): Ladder | undefined {
  if (spanOf(piece) > 1) return undefined;
  return board.works.find(
    (work): work is Ladder => work.kind === 'ladder' && work.squares.some((foot) => sameSquare(foot, spot)),
  );
}

/** The middle of a piece's base if it stood on a spot. A man on a ladder is part of the way up it. */
export function standingPoint(board: Board, piece: Piece, spot: Spot = piece): Spot {
  const middle = centreOf({ x: spot.x, y: spot.y, span: spanOf(piece) });
  const ladder = ladderUnder(board, piece, spot);
  return ladder
    ? { ...shifted(middle, ladder.toward, -0.22), z: spot.z + (ladder.heads[0].z - spot.z) * 0.42 }
    : { ...middle, z: drawnHeight(board, spot) };
}

export function bearing(from: Square, to: Square): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function headingOf(toward: Square): number {
  return Math.atan2(toward.y, toward.x);
}

/** A point some way ahead of one that faces a bearing, and to its right. */
export function ahead(from: Spot, facing: number, forward: number, aside: number = 0, up: number = 0): Spot {
  const [cos, sin] = [Math.cos(facing), Math.sin(facing)];
  return { x: from.x + cos * forward - sin * aside, y: from.y + sin * forward + cos * aside, z: from.z + up };
}

/** The way that a piece faces when it turns from one bearing towards another. */
export function turned(piece: Piece, from: number, to: number): number {
  if (piece.kind === 'soldier' || !BOXY.includes(ENGINES[piece.type].family)) return to;
  return Math.round((Math.cos(to - from) > 0.7 ? from : to) / QUARTER_TURN) * QUARTER_TURN;
}

/** The middle of whatever an engine is aimed at, if that is in view. */
function aimPoint(view: View, piece: Piece): Square | undefined {
  const target = piece.kind === 'engine' ? (piece.aim ?? piece.toil)?.target : undefined;
  const quarry = target && target.kind !== 'square' && target.id !== piece.id ? pieceById(view, target.id) : undefined;
  return target?.kind === 'square' ? centreOf({ ...target, span: 1 }) : quarry && centreOf(boxOf(quarry));
}

/** A duellist faces his nearest foe, and stands back from one who is beside him. Jousters who are passing stay as they are. */
function stanceOf(view: View, piece: Piece, point: Spot, before: Figure | undefined): Partial<Figure> {
  const foes = isFighter(view, piece) ? fightersOf(view, enemyOf(piece.side)) : [];
  const foe = least(foes, (one) => distance(one, piece));
  if (!foe) return {};
  if (view.duel?.terms.until === 'joust' && distance(foe, piece) < LISTS.length)
    return before?.piece.type === piece.type && view.awaiting ? { nudge: before.nudge, arm: before.arm } : {};
  const facing = bearing(point, centreOf(boxOf(foe)));
  return { facing, ...(boxDistance(boxOf(piece), boxOf(foe)) <= 1 && ahead(point, facing, -STAND_OFF)) };
}

function gangwayOf({ board }: View, pieces: readonly Piece[]): Gangway | undefined {
  return board.works.find(
    (work): work is Gangway => work.kind === 'gangway' && pieces.some(({ id }) => id === work.piece),
  );
}

/** The side on which a tower or a gallery stands against a wall. */
function wallBefore({ board }: View, piece: Piece): Square | undefined {
  if (piece.kind === 'soldier' || !['tower', 'gallery'].includes(ENGINES[piece.type].family)) return undefined;
  const relief = reliefOf(board);
  const isWall = (at: Square): boolean => onBoard(board, at) && isMasonry(relief.lie[indexOf(relief, at)]);
  return best(ORTHOGONALS, (toward) => rankBefore(boxOf(piece), toward).filter(isWall).length, 0);
}

function restingArm(piece: Piece): number {
  if (piece.kind === 'soldier') return piece.readied ? 0.5 : 0;
  const row = rangedRowOf(piece);
  return row ? 1 - piece.loadLeft / row.load : piece.toil?.job === 'raise' ? 0.5 : 0;
}

/** A piece at rest. It keeps its facing unless it is aimed or at a wall, and begins by facing the enemy. */
export function restingFigure(view: View, piece: Piece, before: Figure | undefined): Figure {
  const point = standingPoint(view.board, piece);
  const [aim, riders, ladder] = [aimPoint(view, piece), ridersOf(view, piece), ladderUnder(view.board, piece)];
  const toward = (ladder ?? gangwayOf(view, [piece, ...riders]))?.toward ?? wallBefore(view, piece);
  const kept = before?.facing ?? bearing(view.camps[piece.side], view.camps[enemyOf(piece.side)]);
  return {
    ...point,
    piece,
    facing: toward ? headingOf(toward) : turned(piece, kept, aim ? bearing(point, aim) : kept),
    arm: ladder ? 0.8 : restingArm(piece),
    tilt: piece.kind === 'soldier' && piece.prone ? 1 : 0,
    seat: seatsIn(view).get(piece.id) ?? null,
    laden: riders.length > 0,
    climbing: ladder !== undefined,
    docked: gangwayOf(view, [piece]) !== undefined,
    step: before?.step ?? 0,
    ...stanceOf(view, piece, point, before),
  };
}

/** Where a figure is drawn. */
export function nudged({ x, y, z, nudge }: Figure): Spot {
  return nudge ? { x: x + nudge.x, y: y + nudge.y, z: z + nudge.z } : { x, y, z };
}

export function isTower({ piece }: Figure): boolean {
  return piece.kind === 'engine' && ENGINES[piece.type].family === 'tower';
}

export function isSlung({ piece, seat }: Figure): boolean {
  return seat !== null && piece.kind === 'engine' && ENGINES[piece.type].family === 'ram';
}

/** How many times a man's size a soldier is drawn. */
export function bulkOf(type: SoldierType): number {
  const span = spanOfType(type);
  return SOLDIERS[type].size === 'small' ? 0.72 : span > 1 ? span * 0.85 : 1;
}

/** How wide a figure is drawn, in squares. */
export function widthOf({ piece, seat }: Figure): number {
  return spanOfType(piece.type) * (seat?.scale ?? 1);
}

/** How tall a figure is drawn in the diorama, in cubes. */
export function statureOf(figure: Figure): number {
  const { piece, seat } = figure;
  if (piece.kind === 'soldier')
    return (SOLDIERS[piece.type].champion ? 1.75 : 1.35) * bulkOf(piece.type) * (seat?.scale ?? 1);
  return deckOf(piece.type) || widthOf(figure) * (TALLNESS[ENGINES[piece.type].family] ?? 0.62);
}
