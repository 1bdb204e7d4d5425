import { isRefusal } from '../battle/command';
import { nextLull } from '../battle/lull/night';
import { footwaysOf, isSoldier, piecesOf, spanOf } from '../battle/pieces';
import { moveBudget } from '../battle/soldiers/moving';
import type { Gait, Soldier, View } from '../battle/state';
import { isWallLine } from '../grid/board';
import { cachedByIdentity, cachedLately, remembered } from '../grid/cache';
import { type Flood, trail, UNREACHED } from '../grid/flood';
import { least } from '../grid/pick';
import { type Spot, sameSquare } from '../grid/square';
import { nodeOf, spotOf } from '../grid/ways';
import { isShooter } from './fighting';
import { flowTo, MARCH } from './flows';
import { bladesOn } from './footwork';
import type { Order, Orders } from './orders';
import { isScaling } from './wall-watch';

/** What a man does among those who storm one place, and how far short of it he stops, in half squares. */
export interface Part {
  role: 'gathering' | 'covering' | 'storming';
  standoff: number;
}

type Party = Record<'blades' | 'bows', Part>;

/** In half squares from the way in: where the blades gather, which is one move off, and how near is as good as there. */
const RALLY = 10;
const AT_THE_GAP = 6;
/** In half squares: how far the quick may get ahead of the main body, and how far the bows keep behind the first blade. */
const AHEAD = 4;
const BEHIND_THE_BLADES = 10;
/** The share of the blades that is the main body. Nobody waits for the rest, nor for a man who is this far behind. */
const MAIN_BODY = 3 / 4;
const LEFT_BEHIND = 3 * MARCH;
/** With fewer rounds than this to come, nobody waits. */
const HASTE = 3;

const ONWARD: Part = { role: 'storming', standoff: 0 };

function budgetOf(man: Soldier, gait: Gait): number {
  const budget = moveBudget(man, gait);
  return isRefusal(budget) ? 0 : budget;
}

/** Whether there is no time to gather: a ladder may be thrown down, night is near, or the fight has begun. */
function isUrgent(view: View, blades: Soldier[]): boolean {
  return (
    view.side === 'defender' ||
    view.board.works.some(isScaling) ||
    (nextLull(view)?.after ?? view.rounds) - view.round < HASTE ||
    blades.some((man) => bladesOn(view, man) > 0)
  );
}

/** Blades keep together, and halt before the wall until they can go in as one. */
function bladesPart(view: View, blades: Soldier[], first: Soldier, flow: Flood): Part {
  const ways = footwaysOf(view);
  const left = (man: Soldier): number => flow.cost[nodeOf(ways, man)];
  const gap = trail(flow, nodeOf(ways, first)).find((node) => {
    const { x, y } = spotOf(ways, node);
    return isWallLine(view.board.rows[y][x]);
  });
  // A big creature may never get through the press, so he is not waited for.
  const awaited = blades.filter((man) => spanOf(man) === 1 && left(man) <= left(first) + LEFT_BEHIND);
  if (gap === undefined || gap === nodeOf(ways, first) || blades.length < 2 || awaited.length === 0) return ONWARD;
  const last = Math.ceil(awaited.length * MAIN_BODY) - 1;
  /** How near the main body can get in what is left of this turn. */
  const bodyAfter = (gait: Gait): number =>
    awaited.map((man) => left(man) - budgetOf(man, gait)).sort((a, b) => a - b)[last];
  const walked = bodyAfter('walk');
  // A run needs a clear straight line, so the last rush does not count on one.
  if (walked <= flow.cost[gap] + AT_THE_GAP || isUrgent(view, blades)) return ONWARD;
  return { role: 'gathering', standoff: Math.max(flow.cost[gap] + RALLY, Math.min(walked, bodyAfter('run')) - AHEAD) };
}

/** Bows keep behind the blades and out of their way, until one of those has arrived. */
function planParty(view: View, to: Spot, orders: Orders): Party {
  const ways = footwaysOf(view);
  const flow = flowTo(ways, [nodeOf(ways, to)]);
  const left = (man: Soldier): number => flow.cost[nodeOf(ways, man)];
  const isSent = (order: Order | undefined): boolean => order?.kind === 'storm' && sameSquare(order.to, to);
  const blades = piecesOf(view, view.side)
    .filter(isSoldier)
    .filter((man) => isSent(orders.get(man.id)) && !isShooter(man) && !man.aboard && left(man) !== UNREACHED);
  const first = least(blades, left);
  if (!first || left(first) === 0) return { blades: ONWARD, bows: ONWARD };
  return {
    blades: bladesPart(view, blades, first, flow),
    bows: { role: 'covering', standoff: left(first) + BEHIND_THE_BLADES },
  };
}

/** The roster asks about every man, so each party is planned once for a view. */
const partiesIn = cachedLately((_: View) => cachedByIdentity((_: Orders) => new Map<string, Party>()));

export function partIn(view: View, soldier: Soldier, to: Spot, orders: Orders): Part {
  const party = remembered(partiesIn(view)(orders), `${to.x} ${to.y} ${to.z}`, () => planParty(view, to, orders));
  return soldier.aboard ? ONWARD : party[isShooter(soldier) ? 'bows' : 'blades'];
}
