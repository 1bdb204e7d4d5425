import { soldiersInside } from '../battle/core/ending';
import type { BattleEvent } from '../battle/core/event';
import type { View } from '../battle/core/state';
import { nextLull } from '../battle/systems/lull/state';
import { isSail } from '../rules/nouns';
import type { Side } from '../rules/sides';
import { idleCrews } from './idle-crews';
import type { OrderNews, Orders } from './order';

/** Why Fast-forward should stop: something that has happened, or a notice from the standing orders. */
export type AdvanceAlert = OrderNews | { event: BattleEvent } | { warning: BattleWarning } | { idle: number };

export type BattleWarning = 'objective-entered' | 'last-rounds' | 'nightfall' | 'new-assault';

/** How urgently each kind of alert calls for the player. */
// biome-ignore format: a table
const PRIORITY = { defeat: 8, breach: 7, time: 6, attempt: 5, loss: 4, trouble: 3, orders: 2, fighting: 1, sighting: 0 } as const;

/** Fast-forward stops when this many rounds are left after the present one. */
const LAST_ROUNDS = 2;

/** How urgently an event calls for the player, or null if it does not. `known` holds the enemies seen before. */
function priorityOf(event: BattleEvent, side: Side, known: ReadonlySet<number>): number | null {
  switch (event.type) {
    case 'breach':
      return PRIORITY.breach;
    case 'raised':
    case 'felled':
      return PRIORITY.attempt;
    case 'hazard':
      return event.hazard.kind === 'bomb' && event.rounds > 0 ? PRIORITY.attempt : null;
    case 'harmed':
      return event.hp === 0 && event.who.side === side && isSail(event.who.noun) ? PRIORITY.attempt : null;
    case 'wrecked':
      return event.who.side === side ? PRIORITY.loss : PRIORITY.trouble;
    case 'arrived':
    case 'collapsed':
    case 'gate':
    case 'drawbridge':
    case 'exploded':
    case 'disabled':
      return PRIORITY.trouble;
    case 'ignited':
      return (event.who.side ?? 'defender') === side ? PRIORITY.trouble : null;
    case 'attack':
      if (event.result.outcome === 'mishap' && event.by.side === side) return PRIORITY.trouble;
      return event.missile || event.engine ? null : PRIORITY.fighting;
    case 'slain':
      return event.who.side === side ? PRIORITY.loss : null;
    case 'sighted':
    case 'moved':
      return event.piece.side === side || known.has(event.piece.id) ? null : PRIORITY.sighting;
    default:
      return null;
  }
}

/** Keeps every alert of a round. */
export class AlertTracker {
  private alerts: [alert: AdvanceAlert, priority: number][] = [];
  private readonly side: Side;
  /** The enemies that have been seen before, and so are no news. */
  private readonly known: Set<number>;

  constructor({ side, pieces }: View) {
    this.side = side;
    this.known = new Set(pieces.map(({ id }) => id));
  }

  raise(alert: AdvanceAlert, priority: number = PRIORITY.orders): void {
    this.alerts.push([alert, priority]);
  }

  note(events: readonly BattleEvent[]): void {
    for (const event of events) {
      const priority = priorityOf(event, this.side, this.known);
      if (priority !== null) this.raise({ event }, priority);
      if (event.type === 'sighted' || event.type === 'moved') this.known.add(event.piece.id);
    }
  }

  clear(): void {
    this.alerts = [];
  }

  /**
   * Why Fast-forward should stop, the gravest first. It is empty if the last round was quiet.
   * If orders have `paused` a turn that was ending, its warnings were given as it began.
   */
  reasonsToStop(view: View, orders: Orders, paused: OrderNews | null): AdvanceAlert[] {
    const all = [...this.alerts];
    if (isObjectiveEntered(view)) all.push([{ warning: 'objective-entered' }, PRIORITY.defeat]);
    if (paused) all.unshift([paused, PRIORITY.breach]);
    else all.push(...timeWarnings(view).map((warning): [AdvanceAlert, number] => [{ warning }, PRIORITY.time]));
    for (const { id } of idleCrews(view, orders)) if (id !== paused?.piece) all.push([{ idle: id }, PRIORITY.orders]);
    return all.sort(([, a], [, b]) => b - a).map(([alert]) => alert);
  }
}

function timeWarnings(view: View): BattleWarning[] {
  const warnings: (BattleWarning | false | undefined)[] = [
    view.rounds - view.round === LAST_ROUNDS && 'last-rounds',
    nextLull(view)?.after === view.round && 'nightfall',
    view.lulls?.some(({ after }) => after + 1 === view.round) && 'new-assault',
  ];
  return warnings.filter((warning) => !!warning);
}

/** Whether this side defends a place that the enemy has got into. */
export function isObjectiveEntered(view: View): boolean {
  const { objective, side } = view;
  return (
    side === 'defender' && objective.type === 'capture' && soldiersInside(view, objective.target.index, 'attacker') > 0
  );
}
