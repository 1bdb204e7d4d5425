import type { Order } from '../ai/orders';
import { soldiersInside } from '../battle/ending';
import { actionsLeft } from '../battle/engines/crew';
import type { BattleEvent } from '../battle/event';
import { isEngine, piecesOf, rowOf } from '../battle/pieces';
import type { Engine, View } from '../battle/state';
import type { Side } from '../rules/sides';
import { narrate } from './narrate';

/** Whether a crew has actions left that an order could use this turn. */
export function isIdle(engine: Engine): boolean {
  return actionsLeft(engine) > 0 && !engine.fired && !engine.aimedThisTurn && engine.ammo !== 0;
}

export function idleCrews(view: View, orders: ReadonlyMap<number, Order>): Engine[] {
  return piecesOf(view, view.side)
    .filter(isEngine)
    .filter((engine) => !orders.has(engine.id) && isIdle(engine));
}

/** The warning for a defender whose objective has been entered. */
export function perilIn(view: View): string | null {
  const { objective, side } = view;
  if (
    side !== 'defender' ||
    objective.type !== 'capture' ||
    soldiersInside(view, objective.target.index, 'attacker') === 0
  )
    return null;
  return `The enemy is inside the ${objective.target.name}! It is lost if you end a turn with nobody in it.`;
}

/** Why an event means that the round was not a quiet one, or null. `known` holds the enemies seen before. */
export function alarmIn(event: BattleEvent, side: Side, known: ReadonlySet<number>): string | null {
  const told = (): string | null => narrate(event, side)?.text ?? null;
  switch (event.type) {
    case 'breach':
    case 'collapsed':
    case 'wrecked':
    case 'gate':
      return told();
    case 'slain':
      return event.who.side === side ? told() : null;
    case 'attack':
      return event.missile === null && event.engine === null ? 'There is fighting hand to hand.' : null;
    case 'sighted':
    case 'moved':
      return event.piece.side === side || known.has(event.piece.id)
        ? null
        : `An enemy ${rowOf(event.piece).name} has come into sight.`;
    default:
      return null;
  }
}
