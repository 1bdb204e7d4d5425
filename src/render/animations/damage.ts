import type { EventSubject } from '../../battle/core/event';
import { DANGER, FAINT, PALE } from '../art/palette';
import { fallingDebris } from '../overlay/effects/debris';
import { dazedStars } from '../overlay/effects/duel';
import { chipBurst, spatter } from '../overlay/effects/particles';
import { type AnimationContext, countShown, drawnPointOf, type EventAnimations } from './animation-context';
import { animateFall } from './falls';
import { animateDeath } from './systems/cavalry';
import { animateDuelDefeat } from './systems/duel';

const TUMBLE_MS = 1900;

/** Shows falling blocks and dust. `size` is about the radius of the dust, in squares. */
export function animateCrumble(
  context: AnimationContext,
  { at, substance }: Pick<EventSubject, 'at' | 'substance'>,
  start: number,
  size: number,
): void {
  context.show(start, 1000 + size * 330, chipBurst(at, substance, size));
  context.show(
    start,
    TUMBLE_MS,
    fallingDebris(context.view.board, at, substance, Math.round(size * size * 2.2) + 2, size / 2.2),
  );
}

export const DAMAGE_ANIMATIONS: EventAnimations = {
  harmed(context, { who, dealt, soak, blunted }, start) {
    const at = drawnPointOf(context, who, start);
    if (blunted) context.show(start, 500, blunted === 'staged' ? spatter(at, 0xffffff, 0.5) : dazedStars(at));
    else if (who.substance === 'flesh') context.show(start, 500, chipBurst(at, 'flesh', 0.35));
    // Damage captions on one crew or wall stack are staggered, so that each can be read.
    const turn = (): number => start + Math.min(4, countShown(context, `${who.id ?? [who.at.x, who.at.y]}`)) * 260;
    if (dealt > 0 && blunted)
      context.caption(turn(), blunted === 'staged' ? 'A touch!' : `−${dealt} nonlethal`, at, PALE, 18);
    else if (dealt > 0) context.caption(turn(), `−${dealt}`, at, '#fff', 20);
    else if (soak.halvings === 0 && countShown(context, 'no damage') === 0)
      context.caption(turn(), 'no damage', at, FAINT, 14);
    return { end: start };
  },

  slain(context, event, start) {
    if (event.crew) context.caption(start, 'crewman down', event.who.at, DANGER, 14, 1);
    return event.crew ? { end: start } : animateDuelDefeat(context, event, animateDeath(context, event.who, start));
  },

  prone(context, { who }, start) {
    return { end: animateFall(context, who, start) };
  },

  wrecked(context, { who }, start) {
    animateCrumble(context, { ...who, substance: 'wood' }, start, 1.8);
    return { end: animateFall(context, who, start), linger: 400 };
  },

  'cube-fell'(context, { who, left }, start) {
    animateCrumble(context, who, start, left === 0 ? 2.6 : 2.2);
    context.shake(start + 300, 6);
    return { end: start, linger: 800 };
  },

  collapsed(context, { who }, start) {
    animateCrumble(context, who, start, 4);
    context.shake(start, 9);
    return { end: start + 200, linger: 1000 };
  },
};
