import { rangedRowOf } from '../battle/engines/crew';
import { boxOf, pieceById, spanOf } from '../battle/pieces';
import type { Piece, View } from '../battle/state';
import type { Board } from '../grid/board';
import { indexOf, Lie, reliefOf } from '../grid/relief';
import { centreOf, type Spot, type Square } from '../grid/square';
import { headOf } from '../grid/ways';
import { enemyOf } from '../rules/sides';

/** A piece as it is posed at this instant. Its place is the middle of its base. */
export interface Figure extends Spot {
  piece: Piece;
  /** In radians, from east towards south. */
  facing: number;
  /** An engine's arm or a soldier's weapon: 1 drawn back, 0 at rest. A blow goes past 0. */
  arm: number;
  /** 0 upright, 1 flat on the ground. */
  tilt: number;
  /** The latest step that has begun to animate it. Views from before that leave it alone. */
  step: number;
}

export const DITCH_DEPTH = 0.3;

/** The height at which something on a square is drawn: halfway up stairs, and down in a ditch. */
export function drawnHeight(board: Board, spot: Spot): number {
  const relief = reliefOf(board);
  const lie = relief.lie[indexOf(relief, spot)];
  return lie === Lie.Stairs ? (spot.z + headOf(relief, spot)) / 2 : lie === Lie.Ditch ? spot.z - DITCH_DEPTH : spot.z;
}

/** The middle of a piece's base if it stood on a spot. */
export function standingPoint(board: Board, piece: Piece, spot: Spot = piece): Spot {
  return { ...centreOf({ x: spot.x, y: spot.y, span: spanOf(piece) }), z: drawnHeight(board, spot) };
}

export function bearing(from: Square, to: Square): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The middle of whatever an engine is aimed at, if that is in view. */
function aimPoint(view: View, piece: Piece): Square | undefined {
  const target = piece.kind === 'engine' ? piece.aim?.target : undefined;
  const quarry = target && target.kind !== 'square' ? pieceById(view, target.id) : undefined;
  return target?.kind === 'square' ? centreOf({ ...target, span: 1 }) : quarry && centreOf(boxOf(quarry));
}

function restingArm(piece: Piece): number {
  if (piece.kind === 'soldier') return piece.readied ? 0.5 : 0;
  const row = rangedRowOf(piece);
  return row ? 1 - piece.loadLeft / row.load : 0;
}

/** A piece at rest. It keeps its facing unless it is aimed, and begins by facing the enemy. */
export function restingFigure(view: View, piece: Piece, before: Figure | undefined): Figure {
  const point = standingPoint(view.board, piece);
  const aim = aimPoint(view, piece);
  const foe = view.camps[enemyOf(piece.side)];
  const facing = aim ? bearing(point, aim) : (before?.facing ?? bearing(view.camps[piece.side], foe));
  return {
    ...point,
    piece,
    facing,
    arm: restingArm(piece),
    tilt: piece.kind === 'soldier' && piece.prone ? 1 : 0,
    step: before?.step ?? 0,
  };
}

/** How tall a figure is drawn in the diorama, in cubes. */
export function statureOf(piece: Piece): number {
  if (piece.kind === 'soldier') return 1.35;
  return spanOf(piece) * (rangedRowOf(piece)?.family === 'trebuchet' ? 1.15 : 0.62);
}
