import dying from 'game-icon:bleeding-heart';
import offGuard from 'game-icon:broken-shield';
import unwell from 'game-icon:death-skull';
import raging from 'game-icon:enrage';
import flame from 'game-icon:fireball';
import flag from 'game-icon:flying-flag';
import staggered from 'game-icon:knocked-out-stars';
import countering from 'game-icon:magic-shield';
import held from 'game-icon:manacles';
import stalled from 'game-icon:pause-button';
import heartened from 'game-icon:rally-the-troops';
import working from 'game-icon:sands-of-time';
import fatigued from 'game-icon:sleepy';
import bomb from 'game-icon:time-bomb';
import type { MarkKind } from '../../preview/mark-kinds/mark-kinds';
import type { BadgeMark } from '../../preview/mark-kinds/piece-marks';
import { ARCANE, ARCANE_LOCK, cssColour, DANGER, GOLD, GOOD } from './palette';

export interface MarkSign {
  icon: string;
  colour: string;
  /** Whether its name is written under the piece. That of a badge which a whole army can show is not. */
  named?: boolean;
}

export const BADGE_SIGNS: Record<BadgeMark | 'stalled', MarkSign> = {
  stalled: { icon: stalled, colour: '#ffd24a', named: true },
  working: { icon: working, colour: GOLD },
  unwell: { icon: unwell, colour: '#b6e04a' },
  dying: { icon: dying, colour: DANGER, named: true },
  held: { icon: held, colour: cssColour(ARCANE_LOCK), named: true },
  resisting: { icon: held, colour: GOLD, named: true },
  staggered: { icon: staggered, colour: GOLD, named: true },
  'off-guard': { icon: offGuard, colour: '#ffb98a', named: true },
  raging: { icon: raging, colour: '#ff7a5c', named: true },
  fatigued: { icon: fatigued, colour: '#c3c9d6', named: true },
  'counter-ready': { icon: countering, colour: cssColour(ARCANE), named: true },
  heartened: { icon: heartened, colour: GOOD },
};

const SIGNS: Partial<Record<MarkKind, MarkSign>> = {
  ...BADGE_SIGNS,
  fire: { icon: flame, colour: '#ff9a3c' },
  burning: { icon: flame, colour: '#ff9a3c' },
  bomb: { icon: bomb, colour: DANGER },
  'crowd-flags': { icon: flag, colour: GOLD },
};

/** The icon that stands for a mark, if one does. */
export function markSign(kind: MarkKind): MarkSign | undefined {
  return SIGNS[kind];
}
