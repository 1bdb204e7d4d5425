import { isEngine, isSoldier } from '../battle/core/pieces';
import type { Engine, Piece, Soldier, View } from '../battle/core/state';
import { isOnGround } from '../battle/transport/carried';
import { soldierRow } from '../rules/kinds';
import type { Side } from '../rules/sides';
import { shoots } from '../rules/soldiers/weapons';

export function soldiersOf({ pieces }: View, side: Side): Soldier[] {
  return pieces.filter((piece): piece is Soldier => piece.side === side && isSoldier(piece));
}

export function enginesOf({ pieces }: View, side: Side): Engine[] {
  return pieces.filter((piece): piece is Engine => piece.side === side && isEngine(piece));
}

/** The side's own soldiers who are not being carried. */
export function groundSoldiersOf(view: View): Soldier[] {
  return soldiersOf(view, view.side).filter(isOnGround);
}

export function isShooter(piece: Piece): boolean {
  return isSoldier(piece) && shoots(soldierRow(piece).weapon);
}

/** What his armour and shield add to his AC. */
export function armourOf(soldier: Soldier): number {
  const { armor, shield } = soldierRow(soldier);
  return armor + shield;
}

export function isMeleeSoldier(piece: Piece): boolean {
  return isSoldier(piece) && !isShooter(piece);
}
