import { soldiersInside } from '../battle/core/ending';
import type { BattleEvent } from '../battle/core/event';
import { rowOf } from '../battle/core/pieces';
import type { View } from '../battle/core/state';
import { nextLull } from '../battle/systems/lull/state';
import { isSail } from '../rules/nouns';
import type { Side } from '../rules/sides';
import { idleCrews } from './idle-crews';
import type { OrderNotice, Orders } from './order';

/** Why Fast-forward should stop: something that has happened, or a notice from the standing orders. */
export type AdvanceAlert = OrderNotice | { event: BattleEvent };

/** Fast-forward stops when this many rounds are left after the present one. */
const LAST_ROUNDS = 2;

/** How urgently an event calls for the player, or null if it does not. `known` holds the enemies seen before. */
function priorityOf(event: BattleEvent, side: Side, known: ReadonlySet<number>): number | null {
  switch (event.type) {
    case 'breach':
      return 3;
    case 'raised':
    case 'felled':
      return 2;
    case 'hazard':
      return event.hazard.kind === 'bomb' && event.rounds > 0 ? 2 : null;
    case 'harmed':
      return event.hp === 0 && event.who.side === side && isSail(event.who.noun) ? 2 : null;
    case 'arrived':
    case 'collapsed':
    case 'wrecked':
    case 'gate':
    case 'drawbridge':
    case 'exploded':
    case 'disabled':
      return 1;
    case 'ignited':
      return (event.who.side ?? 'defender') === side ? 1 : null;
    case 'attack':
      return (event.result.outcome === 'mishap' && event.by.side === side) || !(event.missile || event.engine)
        ? 1
        : null;
    case 'slain':
      return event.who.side === side ? 1 : null;
    case 'sighted':
    case 'moved':
      return event.piece.side === side || known.has(event.piece.id) ? null : 0;
    default:
      return null;
  }
}

/** Keeps a round's most urgent alert. Of equals it keeps the first or, above priority 1, the latest. */
export class AlertTracker {
  private alert: AdvanceAlert | null = null;
  private priority = 0;
  private readonly side: Side;
  /** The enemies that have been seen before, and so are no news. */
  private readonly known: Set<number>;

  constructor({ side, pieces }: View) {
    this.side = side;
    this.known = new Set(pieces.map(({ id }) => id));
  }

  raise(alert: AdvanceAlert, priority: number = 1): void {
    if (!this.alert || priority > this.priority || (priority === this.priority && priority > 1))
      [this.alert, this.priority] = [alert, priority];
  }

  note(events: readonly BattleEvent[]): void {
    for (const event of events) {
      const priority = priorityOf(event, this.side, this.known);
      if (priority !== null) this.raise({ event }, priority);
      if (event.type === 'sighted' || event.type === 'moved') this.known.add(event.piece.id);
    }
  }

  clear(): void {
    this.alert = null;
  }

  /** Why Fast-forward should stop at the start of this turn, or null if the last round was quiet. */
  reasonToStop(view: View, orders: Orders): AdvanceAlert | null {
    const warning = objectiveWarning(view);
    if (warning) return { text: warning };
    if (this.alert) return this.alert;
    const [idle] = idleCrews(view, orders);
    if (idle) return { text: `Your ${rowOf(idle).name} needs orders.`, piece: idle.id };
    if (nextLull(view)?.after === view.round) return { text: 'Night falls when this round ends.' };
    if (view.lulls?.some(({ after }) => after + 1 === view.round)) return { text: 'A new assault begins.' };
    return view.rounds - view.round === LAST_ROUNDS ? { text: 'Only three rounds remain.' } : null;
  }
}

/** The warning for a defender whose objective has been entered. */
export function objectiveWarning(view: View): string | null {
  const { objective, side } = view;
  if (side !== 'defender' || objective.type !== 'capture') return null;
  if (soldiersInside(view, objective.target.index, 'attacker') === 0) return null;
  return `The enemy is inside the ${objective.target.name}! It is lost if you end a turn with nobody in it.`;
}
