import type { BattleEvent, EventSubject } from '../../battle/core/event';
import type { View } from '../../battle/core/state';
import type { Board } from '../../grid/board';
import type { Spot } from '../../grid/square';
import type { DisplayState } from '../display/display-state';
import type { PieceSprite } from '../display/piece-sprite';
import type { VisualEffect } from '../overlay/effects/particles';
import type { Timeline } from './timeline';

/** What the animations of one step share. All times are in milliseconds on the timeline. */
export interface AnimationContext {
  timeline: Timeline;
  display: DisplayState;
  /** The board before the step, and the view after it. */
  boardBefore: Board;
  view: View;
  step: number;
  /** Where the step's latest shot left its engine. */
  muzzle?: Spot;
  /** The step's lobbed shot, which the camera may follow. */
  flight?: { from: Spot; to: Spot; release: number; end: number };
  /** What the camera may close in on, from some time until the step is over. */
  closeUp?: { point: Spot; start: number };
  /** When the riders of a massed charge start. */
  chargeStart?: number;
  /** How many times as long as usual the step's moves take. */
  moveSlowdown?: number;
  /** The last to begin a spell in this step, and the last to play to the crowd. */
  caster?: EventSubject;
  performer?: EventSubject;
  /** The counts that `countShown` keeps for this step. */
  shownCounts: Map<string, number>;
  show: (start: number, duration: number, effect: VisualEffect) => void;
  /** Shows rising text above all effects. Each `line` starts higher than the one before. */
  caption: (start: number, text: string, at: Spot, colour: string, size: number, line?: number) => void;
  shake: (start: number, strength: number) => void;
}

/** `end` is when the step's next event may start. `linger` is a pause after the step, to let the player take it in. */
export interface AnimationTiming {
  end: number;
  linger?: number;
}

export type AnimatedEvent<Type extends BattleEvent['type']> = BattleEvent & { type: Type };

/** Schedules what shows an event, from the time `start`. */
export type EventAnimation<Type extends BattleEvent['type']> = (
  context: AnimationContext,
  event: AnimatedEvent<Type>,
  start: number,
) => AnimationTiming;

export type EventAnimations = { [Type in BattleEvent['type']]?: EventAnimation<Type> };

/** Counts one more showing of something in this step, and returns how many came before it. */
export function countShown({ shownCounts }: AnimationContext, what: string): number {
  const before = shownCounts.get(what) ?? 0;
  shownCounts.set(what, before + 1);
  return before;
}

/** A point on a piece's sprite. It is filled in at `time`, because the sprite's pose is not known until then. */
export function pointOnSprite(
  { timeline, display }: AnimationContext,
  who: EventSubject,
  time: number,
  find: (sprite: PieceSprite) => Spot | null,
): Spot {
  const point = { ...who.at };
  timeline.at(time, () => {
    const sprite = who.id === undefined ? undefined : display.sprites.get(who.id);
    Object.assign(point, sprite && find(sprite));
  });
  return point;
}

/** Where a piece is drawn, which for a passenger or a climber differs from its position in the rules. */
export function drawnPointOf(context: AnimationContext, who: EventSubject, time: number): Spot {
  return pointOnSprite(context, who, time, ({ x, y, z, seat, climbing }) =>
    seat || climbing ? { x, y, z: z + 0.6 } : null,
  );
}

/** An event's points are at chest height. */
export function groundUnder(point: Spot): Spot {
  return { ...point, z: Math.floor(point.z) };
}
