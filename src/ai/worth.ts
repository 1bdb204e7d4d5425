import { rowOf } from '../battle/pieces';
import type { Piece, PieceTarget, View } from '../battle/state';
import type { Strike } from '../battle/strike';
import { cellAt } from '../grid/board';
import { expectedOf } from '../rules/attack';
import { SOLDIERS } from '../rules/soldiers';

const CREWMAN = 1.2;
const ENGINE = 4;
/** An enemy in the building that decides the battle, or the one who is the objective. */
const DECISIVE = 3;

function isDecisive({ objective, board }: View, piece: Piece): boolean {
  if (!('target' in objective)) return false;
  const { kind, index } = objective.target;
  return kind === 'piece'
    ? piece.id === index
    : objective.type === 'capture' && cellAt(board, piece)?.building === index;
}

/** What putting a piece out of the battle is worth, in common soldiers. */
export function pieceWorth(view: View, piece: Piece): number {
  const worth =
    piece.kind === 'soldier' ? Math.max(1, SOLDIERS[piece.type].hp / 15) : piece.crew.length > 0 ? ENGINE : 0;
  return isDecisive(view, piece) ? Math.max(1, worth) * DECISIVE : worth;
}

/** The expected worth of one attack on a piece, from its exact odds. `finishing` favours kills over wounds. */
export function strikeWorth(view: View, { victim, attack, soak }: Strike, finishing: number): number {
  if (victim?.kind !== 'soldier' && victim?.kind !== 'engine' && victim?.kind !== 'crewman') return 0;
  const piece = victim.kind === 'soldier' ? victim.soldier : victim.engine;
  const man = victim.kind === 'crewman' ? victim.engine.crew[victim.place] : null;
  const hp = man?.hp ?? piece.hp;
  const maxHp = man ? SOLDIERS[man.type].hp : rowOf(piece).hp;
  const share = expectedOf(
    attack,
    soak,
    (dealt) => (dealt >= hp ? finishing : 0) + ((1 - finishing) * Math.min(dealt, hp)) / maxHp,
  );
  return share * (man ? CREWMAN : pieceWorth(view, piece));
}

/** The ways to attack a piece: an engine offers itself and its crew. */
export function targetsOn(piece: Piece): PieceTarget[] {
  const itself: PieceTarget = { kind: 'piece', id: piece.id };
  return piece.kind === 'engine' && piece.crew.length > 0 ? [{ kind: 'crew', id: piece.id }, itself] : [itself];
}
