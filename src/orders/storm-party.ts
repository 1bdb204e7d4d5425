import { isRefusal } from '../battle/core/command';
import { footNavOf, spanOf } from '../battle/core/pieces';
import type { Gait, Soldier, View } from '../battle/core/state';
import { moveBudget } from '../battle/movement/move';
import { speedOf } from '../battle/movement/speed';
import { nextLull } from '../battle/systems/lull/state';
import { isCarried } from '../battle/transport/carried';
import { isWallLine } from '../grid/board';
import { type DistanceField, UNREACHED } from '../grid/distance-field';
import { nodeOf, STRAIGHT_COST } from '../grid/nav-graph';
import { type Spot, sameSquare } from '../grid/square';
import type { Gangway, Ladder, Work } from '../grid/works';
import { getOrCreate, memoizeByIdentity } from '../util/cache';
import { minBy } from '../util/pick';
import { costFrom, flowTo, ROUND_MARCH } from './movement/flow-fields';
import { MoveRange } from './movement/move-range';
import type { Order, Orders } from './order';
import { armourOf, groundSoldiersOf, isShooter } from './roster';
import { countThreats } from './tactics/five-foot-step';

/** What a man does among those who storm one place, and how far short of it he stops, in half squares. */
export interface StormRole {
  role: 'gathering' | 'covering' | 'storming';
  standoff: number;
}

interface StormParty {
  melee: StormRole;
  shooters: StormRole;
  /** Melee soldiers with less armour than this keep behind the leader, who is this far from the goal. */
  leader?: { armour: number; left: number };
}

/** In half squares from the way in: where melee soldiers gather, one move off. */
const RALLY_DISTANCE = 10;
/** In half squares: how far fast men may get ahead of the main body, and how far shooters keep behind the first man. */
const LONGEST_LEAD = 4;
const BEHIND_MELEE = 10;
/** In half squares: how far past the foremost man who is at blows the others may go, to join in. */
const DEPTH_OF_FIGHT = 8;
/** The share of the melee soldiers that is the main body. Nobody waits for the rest, nor for a man this far behind. */
const MAIN_BODY = 3 / 4;
const LEFT_BEHIND = 3 * ROUND_MARCH;
/** With fewer rounds than this to spare, nobody waits. */
const HURRY_ROUNDS = 3;
/** Armour that is within this of the best leads with it. */
const AS_WELL_ARMOURED = 1;

const ONWARD: StormRole = { role: 'storming', standoff: 0 };

function budgetOf(man: Soldier, gait: Gait): number {
  const budget = moveBudget(man, gait);
  return isRefusal(budget) ? 0 : budget;
}

function roundsToSpare(view: View): number {
  return (nextLull(view)?.after ?? view.rounds) - view.round - HURRY_ROUNDS;
}

/** Whether there is no time to keep together: a ladder may be thrown down, night is near, or the castle is at stake. */
function isUrgent(view: View): boolean {
  return view.side === 'defender' || view.board.works.some(isAttackersWayUp) || roundsToSpare(view) < 0;
}

function isFighting(view: View, man: Soldier): boolean {
  return (man.standardUsed && !man.readied) || countThreats(view, man) > 0;
}

/** Whether a man who has not moved finds every square ahead of him full. To wait for him would be to wait for ever. */
function isQueueing(view: View, man: Soldier, flow: DistanceField, standoff: number): boolean {
  const range = man.gait === null && man.actions === 2 && MoveRange.of(view, man);
  const isAhead = (node: number): boolean => flow.cost[node] < costFrom(flow, man) && flow.cost[node] >= standoff;
  return !!range && !range.found.reached.some((node) => isAhead(node) && range.canStop(node));
}

/** How far from the goal a man's way crosses the line of the walls, if he has yet to get there. */
function wallAhead(view: View, man: Soldier, { cost, from }: DistanceField): number | undefined {
  const [nav, { rows, width }] = [footNavOf(view), view.board];
  const isWall = (node: number): boolean =>
    isWallLine(rows[Math.floor(nav.square[node] / width)][nav.square[node] % width]);
  const start = nodeOf(nav, man);
  let node = start;
  while (cost[node] > 0 && !isWall(node)) node = from[node];
  return node === start || cost[node] === 0 ? undefined : cost[node];
}

/** Nobody gets far ahead of the main body, and all halt before the wall until it can go in as one. */
function keepingTogether(view: View, awaited: Soldier[], first: Soldier, flow: DistanceField): StormRole {
  if (awaited.length === 0) return ONWARD;
  /** How near a man can get in what is left of this turn. */
  const after = (man: Soldier, gait: Gait): number => costFrom(flow, man) - budgetOf(man, gait);
  const lastOfBody = (gait: Gait): { man: Soldier; left: number } =>
    awaited.map((man) => ({ man, left: after(man, gait) })).sort((a, b) => a.left - b.left)[
      Math.ceil(awaited.length * MAIN_BODY) - 1
    ];
  const [last, wall] = [lastOfBody('walk'), wallAhead(view, first, flow)];
  const pace = Math.min(last.left, lastOfBody('run').left) - LONGEST_LEAD;
  // A run needs a clear straight line, so the last rush does not count on one.
  const part: StormRole =
    wall !== undefined && last.left > wall
      ? { role: 'gathering', standoff: Math.max(wall + RALLY_DISTANCE, pace) }
      : { role: 'storming', standoff: Math.max(0, pace) };
  const isBehind = costFrom(flow, last.man) > part.standoff + LONGEST_LEAD;
  return part.standoff > 0 && isBehind && isQueueing(view, last.man, flow, part.standoff) ? ONWARD : part;
}

/** The foremost of the best armoured men who can get there in good time. */
function leaderAmong(view: View, awaited: Soldier[], flow: DistanceField, standoff: number): StormParty['leader'] {
  const left = (man: Soldier): number => costFrom(flow, man);
  const inTime = awaited.filter((man) => left(man) <= roundsToSpare(view) * 2 * speedOf(man) * STRAIGHT_COST);
  const armour = Math.max(...inTime.map(armourOf)) - AS_WELL_ARMOURED;
  const leader = minBy(inTime, (man) => (armourOf(man) >= armour ? left(man) : Infinity));
  if (!leader || left(leader) <= DEPTH_OF_FIGHT) return undefined;
  const isStuck =
    left(leader) > standoff + LONGEST_LEAD && !isFighting(view, leader) && isQueueing(view, leader, flow, standoff);
  return isStuck ? undefined : { armour, left: left(leader) };
}

/** Shooters keep behind the melee soldiers and out of their way, until one of those has arrived. */
function planParty(view: View, to: Spot, orders: Orders): StormParty {
  const nav = footNavOf(view);
  const flow = flowTo(nav, [nodeOf(nav, to)]);
  const left = (man: Soldier): number => costFrom(flow, man);
  const isSent = (order: Order | undefined): boolean => order?.kind === 'storm' && sameSquare(order.to, to);
  const melee = groundSoldiersOf(view).filter(
    (man) => isSent(orders.get(man.id)) && !isShooter(man) && left(man) !== UNREACHED,
  );
  const first = minBy(melee, left);
  if (!first || left(first) === 0) return { melee: ONWARD, shooters: ONWARD };
  const shooters: StormRole = { role: 'covering', standoff: left(first) + BEHIND_MELEE };
  if (melee.length < 2 || isUrgent(view)) return { melee: ONWARD, shooters };
  // A big creature may never get through the congestion, so he is not waited for.
  const awaited = melee.filter((man) => spanOf(man) === 1 && left(man) <= left(first) + LEFT_BEHIND);
  const fighter = minBy(melee, (man) => (isFighting(view, man) ? left(man) : Infinity));
  const fight = fighter ? Math.max(0, left(fighter) - DEPTH_OF_FIGHT) : Infinity;
  const together = keepingTogether(view, awaited, first, flow);
  const leader = leaderAmong(view, awaited, flow, together.standoff);
  return {
    melee: fight < together.standoff ? { role: 'storming', standoff: fight } : together,
    shooters,
    leader: leader && { ...leader, left: Math.min(leader.left, fight) },
  };
}

/** The roster asks about every man, so each party is planned once for a view. */
const partyCache = memoizeByIdentity((_: View) => memoizeByIdentity((_: Orders) => new Map<string, StormParty>()));

export function stormRoleOf(view: View, soldier: Soldier, to: Spot, orders: Orders): StormRole {
  if (isCarried(soldier)) return ONWARD;
  const key = `${to.x} ${to.y} ${to.z}`;
  const { melee, shooters, leader } = getOrCreate(partyCache(view)(orders), key, () => planParty(view, to, orders));
  if (isShooter(soldier)) return shooters;
  if (!leader || armourOf(soldier) >= leader.armour) return melee;
  const nav = footNavOf(view);
  const isAhead = costFrom(flowTo(nav, [nodeOf(nav, to)]), soldier) < leader.left;
  return { role: isAhead ? 'gathering' : melee.role, standoff: Math.max(melee.standoff, leader.left + STRAIGHT_COST) };
}

export function isAttackersWayUp(work: Work): work is Ladder | Gangway {
  return work.side === 'attacker' && (work.kind === 'ladder' || work.kind === 'gangway');
}
