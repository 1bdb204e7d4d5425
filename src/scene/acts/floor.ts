import type { BattleEvent, Party } from '../../battle/event';
import type { View } from '../../battle/state';
import type { Spot } from '../../grid/square';
import type { Figure } from '../figure';
import { caption, type Effect } from '../overlay/effects';
import type { Timeline } from '../timeline';
import type { Troupe } from '../troupe';

/** What the choreography of one step may use. Times are on the timeline. */
export interface Floor {
  timeline: Timeline;
  troupe: Troupe;
  /** As the step leaves it. */
  view: View;
  step: number;
  /** Where the step's latest shot left its engine. */
  muzzle?: Spot;
  /** The step's lobbed shot, which the camera may follow. */
  flight?: { from: Spot; to: Spot; release: number; end: number };
  /** When the riders of a massed charge set off. */
  setOff?: number;
  /** How many times as long as usual the step's moves take. */
  slowness?: number;
  /** Who has last begun a spell in this step, and who has last played to the crowd. */
  caster?: Party;
  performer?: Party;
  /** How often each thing has been said in this step. */
  said: Map<string, number>;
  show: (start: number, duration: number, effect: Effect) => void;
  /** The same, over all that `show` draws. */
  write: Floor['show'];
  shake: (start: number, strength: number) => void;
}

/** When the next event of the step may start, and how long the battle should then pause to let it sink in. */
export interface Beat {
  end: number;
  linger?: number;
}

export type Of<Type extends BattleEvent['type']> = BattleEvent & { type: Type };

export const FAINT = '#d8dbe2';
export const GOOD = '#a6e57a';
export const PALE = '#fff3c4';
const CAPTION_MS = 1100;

export function say(
  floor: Floor,
  start: number,
  text: string,
  at: Spot,
  colour: string,
  size: number,
  line?: number,
): void {
  floor.write(start, CAPTION_MS * (size > 24 ? 1.7 : 1), caption(text, at, colour, size, line));
}

/** Counts one more saying of something, and returns how many came before it. */
export function repeats({ said }: Floor, what: string): number {
  const before = said.get(what) ?? 0;
  said.set(what, before + 1);
  return before;
}

/** A point on a party's figure. It is filled in at a time, because only then is it known how the figure stands. */
export function pointOn(
  { timeline, troupe }: Floor,
  who: Party,
  time: number,
  find: (figure: Figure) => Spot | null,
): Spot {
  const point = { ...who.at };
  timeline.at(time, () => {
    const figure = who.id === undefined ? undefined : troupe.figures.get(who.id);
    Object.assign(point, figure && find(figure));
  });
  return point;
}

/** Where a party is drawn, which for a rider or a climber is not where the rules have him. */
export function whereIs(floor: Floor, who: Party, time: number): Spot {
  return pointOn(floor, who, time, ({ x, y, z, seat, climbing }) => (seat || climbing ? { x, y, z: z + 0.6 } : null));
}
