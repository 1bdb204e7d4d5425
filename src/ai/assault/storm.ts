import { footwaysOf, isSoldier, menOf, piecesOf } from '../../battle/pieces';
import { speedOf } from '../../battle/soldiers/speed';
import type { Soldier, View } from '../../battle/state';
import { isWallLine } from '../../grid/board';
import { flood, UNREACHED } from '../../grid/flood';
import { nodeOf, STRAIGHT, spotOf } from '../../grid/ways';
import { runMultiple } from '../../rules/arms';
import { soldierRow } from '../../rules/kinds';
import type { Care } from '../care';
import { isShooter } from '../fighting';
import { flowTo } from '../flows';
import { baileyOf, groundNear } from '../goal';
import type { Storm } from '../memory';
import { isScaling } from '../wall-watch';
import type { Breach } from './breach';
import { isWithin } from './manning';
import { FIGHT } from './timing';

/** A storm has been beaten off when it has lost this many men, over and above two for each that it has slain. */
const REPULSE = 3;
/** In rounds: the longest that the quick wait for the slow, and the time left at which nobody waits. */
const STRAGGLE = 2;
export const LAST_ROUNDS = 5;

/** The gaps in the walls from which men who have come from the camp can step into the bailey. */
export function gapsIn(view: View): number[] {
  const [ways, bailey] = [footwaysOf(view), baileyOf(view)];
  const camp = groundNear(ways.relief, view.camps.attacker);
  const leadsIn = (link: number): boolean => ways.cost[link] > 0 && bailey[ways.next[link]] === 1;
  return flood(ways, [camp], { toll: (node) => (bailey[node] ? Infinity : 0) }).reached.filter((node) => {
    const { x, y, z } = spotOf(ways, node);
    const cell = view.board.rows[y][x];
    return isWallLine(cell) && z <= cell.ground + 1 && [0, 2, 4, 6].some((way) => leadsIn(node * 8 + way));
  });
}

/** The rounds that a man needs before the one in which he can strike at a gap. A run is seldom quite straight. */
export function roundsToGap(view: View, man: Soldier, gaps: number[]): number {
  const ways = footwaysOf(view);
  const cost = flowTo(ways, gaps).cost[nodeOf(ways, man)];
  const move = speedOf(man) * STRAIGHT;
  return cost === UNREACHED ? Infinity : Math.ceil((cost - move) / (move * (runMultiple(soldierRow(man)) - 0.5)));
}

/**
 * How a breach is stormed, or null if there is none or the wall is being climbed as well.
 * A storm that is beaten off draws back, if there is time for the guns to make another way in.
 */
export function planStorm(view: View, breach: Breach, before: Storm | null, care: Care): Storm | null {
  const gaps = breach.open && !view.board.works.some(isScaling) ? gapsIn(view) : [];
  if (gaps.length === 0) return null;
  const blades = piecesOf(view, view.side)
    .filter(isSoldier)
    .filter((man) => !man.aboard && !isShooter(man));
  const now = { men: menOf(view, view.side), slain: view.slain };
  const began = before && !before.heldBack && before.gaps.length >= gaps.length ? before.began : now;
  const beaten = before?.heldBack
    ? gaps.length <= before.gaps.length
    : !care.careless && began.men - now.men >= REPULSE + 2 * (now.slain - began.slain);
  const left = view.rounds - view.round;
  const heldBack = beaten && breach.nextRounds + FIGHT <= left && !blades.some((man) => isWithin(view, man));
  const marches = care.marshals && left > LAST_ROUNDS ? blades.map((man) => roundsToGap(view, man, gaps)) : [];
  const soonest = Math.min(...marches);
  const arrival = soonest > 0 ? Math.min(Math.max(0, ...marches.filter(Number.isFinite)), soonest + STRAGGLE) : 0;
  return { gaps, began, heldBack, arrival };
}
