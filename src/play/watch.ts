import type { BattleEvent } from '../battle/event';
import type { View } from '../battle/state';
import type { Side } from '../rules/sides';
import { alarmIn } from './alarms';

function gravityOf({ type }: BattleEvent): number {
  return type === 'breach'
    ? 3
    : ['raised', 'felled', 'hazard', 'harmed'].includes(type)
      ? 2
      : Number(type !== 'sighted' && type !== 'moved');
}

/** Keeps the gravest of a round's alarms, and the latest of the very grave, which is why Advance stops. */
export class Watch {
  alarm: string | null = null;
  private gravity = 0;
  private readonly side: Side;
  /** The enemies that have been seen before, and so are no news. */
  private readonly known: Set<number>;

  constructor({ side, pieces }: View) {
    this.side = side;
    this.known = new Set(pieces.map(({ id }) => id));
  }

  raise(text: string, gravity: number = 1): void {
    if (!this.alarm || gravity > this.gravity || (gravity === this.gravity && gravity > 1))
      [this.alarm, this.gravity] = [text, gravity];
  }

  note(events: readonly BattleEvent[]): void {
    for (const event of events) {
      const text = alarmIn(event, this.side, this.known);
      if (text) this.raise(text, gravityOf(event));
      if (event.type === 'sighted' || event.type === 'moved') this.known.add(event.piece.id);
    }
  }
}
