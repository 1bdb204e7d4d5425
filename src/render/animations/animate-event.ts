import type { BattleEvent } from '../../battle/core/event';
import { ACTION_ANIMATIONS } from './actions';
import type { AnimationContext, AnimationTiming, EventAnimation, EventAnimations } from './animation-context';
import { ATTACK_ANIMATIONS } from './attacks';
import { BLAST_ANIMATIONS } from './blasts';
import { BREACH_ANIMATIONS } from './breach';
import { CONDITION_ANIMATIONS } from './conditions';
import { DAMAGE_ANIMATIONS } from './damage';
import { MOVE_ANIMATIONS } from './moves';
import { CAVALRY_ANIMATIONS } from './systems/cavalry';
import { CHAMPION_ANIMATIONS } from './systems/champions';
import { CROWD_ANIMATIONS } from './systems/crowd';
import { DUEL_ANIMATIONS } from './systems/duel';
import { FIREARM_ANIMATIONS } from './systems/firearms';
import { GAME_MASTER_ANIMATIONS } from './systems/game-master';

const ANIMATIONS: EventAnimations = {
  turn: (_context, _event, start) => ({ end: start, linger: 250 }),
  ...MOVE_ANIMATIONS,
  ...ATTACK_ANIMATIONS,
  ...BLAST_ANIMATIONS,
  ...DAMAGE_ANIMATIONS,
  ...BREACH_ANIMATIONS,
  ...CONDITION_ANIMATIONS,
  ...ACTION_ANIMATIONS,
  ...CAVALRY_ANIMATIONS,
  ...FIREARM_ANIMATIONS,
  ...CHAMPION_ANIMATIONS,
  ...DUEL_ANIMATIONS,
  ...CROWD_ANIMATIONS,
  ...GAME_MASTER_ANIMATIONS,
};

/** Schedules the whole animation of an event. One that has no animation takes no time. */
export function animateEvent(context: AnimationContext, event: BattleEvent, start: number): AnimationTiming {
  const animate = ANIMATIONS[event.type] as EventAnimation<BattleEvent['type']> | undefined;
  return animate?.(context, event, start) ?? { end: start };
}
