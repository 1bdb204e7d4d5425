import { soldiersInside } from '../battle/core/ending';
import { menInPiece, piecesOf } from '../battle/core/pieces';
import type { View } from '../battle/core/state';
import type { Order, Orders } from './order';
import { groundSoldiersOf, soldiersOf } from './roster';
import { isAttackersWayUp } from './storm-party';
import { countThreats } from './tactics/five-foot-step';

/** How far a battle has got, from one side's view and the orders of its living pieces. */
export interface BattleStage {
  orders: Order[];
  hasSoldiers: boolean;
  breached: boolean;
  /** There is a breach, or an attacker's ladder or gangway is up. */
  wayIsOpen: boolean;
  /** Some soldier of the side is within reach of an enemy's blade. */
  fighting: boolean;
  /** Attackers are in the place that is to be captured. */
  inObjective: boolean;
  /** The side attacks and has a way in, but has sent no man to it. */
  awaitsStorm: boolean;
}

export function hasWalls({ board }: View): boolean {
  return board.rows.some((row) => row.some(({ wall }) => wall));
}

export function isWayInOpen(view: View): boolean {
  return view.breachedIn !== null || view.board.works.some(isAttackersWayUp);
}

export function battleStageOf(view: View, all: Orders): BattleStage {
  const { objective, side } = view;
  const soldiers = soldiersOf(view, side).filter(menInPiece);
  const fighting = groundSoldiersOf(view).some((man) => countThreats(view, man) > 0);
  const inObjective = objective.type === 'capture' && soldiersInside(view, objective.target.index, 'attacker') > 0;
  const isSent = soldiers.some(({ id }) => ['storm', 'march', 'attack'].includes(all.get(id)?.kind ?? ''));
  const [hasSoldiers, wayIsOpen] = [soldiers.length > 0, isWayInOpen(view)];
  return {
    orders: piecesOf(view, side).flatMap(({ id }) => all.get(id) ?? []),
    hasSoldiers,
    breached: view.breachedIn !== null,
    wayIsOpen,
    fighting,
    inObjective,
    awaitsStorm: side === 'attacker' && wayIsOpen && hasSoldiers && !isSent && !fighting && !inObjective,
  };
}
