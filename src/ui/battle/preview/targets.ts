import { pieceById } from '../../../battle/pieces';
import { shelterOf } from '../../../battle/soldiers/shelter';
import type { Piece, PieceTarget, SquareTarget } from '../../../battle/state';
import type { Strike } from '../../../battle/strike';
import { victimOf } from '../../../battle/victim';
import { cellAt, cubesOf } from '../../../grid/board';
import type { Marks } from '../../../scene/overlay/marks';
import { inspect } from './inspect';
import type { Pointing, Proposal } from './proposal';

export function pointedPiece({ view, pick }: Pointing): Piece | undefined {
  return pick.piece === undefined ? undefined : pieceById(view, pick.piece);
}

export function pointedEnemy(pointing: Pointing): Piece | undefined {
  const piece = pointedPiece(pointing);
  return piece?.side === pointing.view.side ? undefined : piece;
}

/** The parts of a piece that can be told apart as targets. */
function partsOf(piece: Piece): PieceTarget['kind'][] {
  if (piece.kind === 'soldier') return piece.mount ? ['piece', 'mount'] : ['piece'];
  return ['piece', ...(piece.crew.length > 0 ? ['crew' as const] : []), ...(piece.sail > 0 ? ['sail' as const] : [])];
}

/** A piece, or for an engine the part that the player has switched to. A part that cannot be hit does not come first. */
export function targetOn({ view, variant }: Pointing, piece: Piece, first: PieceTarget['kind']): PieceTarget {
  const parts = partsOf(piece);
  const isOpen = (kind: PieceTarget['kind']): boolean => {
    const victim = victimOf(view, { kind, id: piece.id });
    return victim !== null && shelterOf(view, victim)?.grade !== 'total';
  };
  const start = Math.max(0, parts.indexOf([first, ...parts].find(isOpen) ?? 'piece'));
  return { kind: parts[(start + variant) % parts.length], id: piece.id };
}

/** The square pointed at. On a wall, switching goes through its cubes and then its top. */
export function pointedSquare({ view, pick, variant }: Pointing): SquareTarget {
  const { x, y } = pick.spot;
  const cubes = cubesOf(cellAt(view.board, pick.spot));
  const course = cubes > 0 ? ((pick.course ?? cubes) + variant) % (cubes + 1) : pick.course;
  return course === undefined || (cubes > 0 && course === cubes)
    ? { kind: 'square', x, y }
    : { kind: 'square', x, y, course };
}

export function switchNote(piece: Piece | undefined, { victim }: Strike): string[] {
  const parts = piece ? partsOf(piece) : [];
  const next =
    parts[
      (parts.indexOf(victim?.kind === 'crewman' ? 'crew' : victim?.kind === 'sail' ? 'sail' : 'piece') + 1) %
        parts.length
    ];
  if (victim?.kind === 'soldier' && parts.length > 1)
    return [`Press X to aim at the ${victim.steed ? 'rider' : 'horse'}.`];
  if (parts.length > 1) return [`Press X to aim at the ${next === 'piece' ? 'engine' : next}.`];
  return victim?.kind === 'cube' ? ['Press X for the next cube up.'] : [];
}

/** The outline of the cube that a strike is aimed at, or of the square that it comes down on. */
export function cursorOn({ x, y }: SquareTarget, { point }: Strike): Marks['cursor'] {
  return { x, y, z: Math.floor(point.z), span: 1, cube: !Number.isInteger(point.z), refused: false };
}

/** The faint outline of the square or cube pointed at, where a click would do nothing. */
export function cursorAt({ view, pick: { spot, course } }: Pointing): Marks['cursor'] {
  const z = course === undefined ? spot.z : view.board.rows[spot.y][spot.x].ground + course;
  return { ...spot, z, span: 1, cube: course !== undefined, refused: true };
}

export function refusal(pointing: Pointing, reason: string): Proposal {
  const { view, pick } = pointing;
  const cursor = pick.piece === undefined ? cursorAt(pointing) : null;
  return { card: { ...inspect(view, pick), warning: reason }, prompt: reason, marks: { cursor } };
}
