import { refusalOf } from '../battle/apply';
import { type Command, isRefusal } from '../battle/command';
import { piecesNear } from '../battle/nearby';
import { boxOf, footwaysOf, isSoldier, spanOf } from '../battle/pieces';
import { afford } from '../battle/soldiers/actions';
import { handStrike } from '../battle/soldiers/hand-strike';
import { threatens } from '../battle/soldiers/reach';
import { opportunists } from '../battle/soldiers/reactions';
import { speedOf } from '../battle/soldiers/speed';
import type { Piece, Soldier, View } from '../battle/state';
import { UNREACHED } from '../grid/flood';
import { best, least } from '../grid/pick';
import { distance, type Spot } from '../grid/square';
import { nodeOf, STRAIGHT, spotOf } from '../grid/ways';
import { aimedSquares, enemiesNear } from './danger';
import type { Option } from './fighting';
import type { Mind } from './mind';
import { Range } from './walking';
import { strikeWorth, targetsOn } from './worth';

/** The nodes that a soldier may go to in order to fight. */
export type Leash = (node: number) => boolean;

/** A step has to better a blow by this much, and each blade more that it lays him open to costs this, in common soldiers. */
const WORTH_A_STEP = 1.1;
const LAID_OPEN = 0.05;
/** What each of up to two friends adds to a blow, as a share. */
const GANGING_UP = 0.3;
/** In squares: a pike's reach, and the furthest from which anyone strikes. */
const REACH = 2;
const GIANTS_REACH = 6;

/** The nodes that a 5-ft step can take a soldier to, which leaves him a whole turn for work. */
export function stepsFor(view: View, soldier: Soldier): Map<number, Command> {
  const range = Range.of(view, soldier, 'step');
  const steps = new Map<number, Command>();
  for (const node of range?.found.reached ?? []) {
    const step = range?.canStop(node) && range.moveTo(node, 'step');
    if (step && !refusalOf(view, step)) steps.set(node, step);
  }
  return steps;
}

/** How many enemy blades could strike a man on a spot without moving. */
export function bladesOn(view: View, soldier: Soldier, spot: Spot = soldier): number {
  const { relief } = footwaysOf(view);
  return enemiesNear(view, { ...soldier, ...spot }, GIANTS_REACH).filter(
    (foe) => isSoldier(foe) && threatens(relief, foe, spot),
  ).length;
}

/** The worth of the best blow that a soldier could strike from a spot. */
function blowFrom({ view, care }: Mind, soldier: Soldier, from: Spot): number {
  const blows = enemiesNear(view, { ...soldier, ...from }, REACH).map((foe) => {
    const strike = handStrike(view, soldier, targetsOn(foe)[0], { from });
    return isRefusal(strike) ? 0 : strikeWorth(view, strike, care.finishing);
  });
  return Math.max(0, ...blows);
}

/** A blow is worth more on an enemy whom friends can still strike this turn, since together they may fell him. */
export function inConcert({ view, care }: Mind, soldier: Soldier, options: Option[]): Option[] {
  if (!care.footwork || options.length < 2) return options;
  const { relief } = footwaysOf(view);
  const canJoin = (friend: Piece, foe: Piece): boolean =>
    isSoldier(friend) &&
    friend.id !== soldier.id &&
    !afford(friend, 'standard') &&
    threatens(relief, friend, foe, spanOf(foe));
  return options.map((option) => {
    const { foe, worth } = option;
    const friends = foe ? enemiesNear(view, foe, REACH).filter((friend) => canJoin(friend, foe)).length : 0;
    return { ...option, worth: worth * (1 + GANGING_UP * Math.min(2, friends)) };
  });
}

function safeSteps(view: View, soldier: Soldier, leash: Leash): { spot: Spot; step: Command }[] {
  const [ways, isAimedAt] = [footwaysOf(view), aimedSquares(view)];
  return [...stepsFor(view, soldier)]
    .filter(([node]) => leash(node))
    .map(([node, step]) => ({ spot: spotOf(ways, node), step }))
    .filter(({ spot }) => !isAimedAt(spot));
}

/** The 5-ft step to a better blow than the one worth `inPlace`. It leaves him a full attack, and provokes nobody. */
export function stepToStrike(mind: Mind, soldier: Soldier, inPlace: number, leash: Leash): Command | null {
  const { view } = mind;
  if (soldier.gait || soldier.standardUsed || spanOf(soldier) > 1) return null;
  if (enemiesNear(view, soldier, REACH + 1).length === 0) return null;
  const blades = bladesOn(view, soldier);
  const worth = ({ spot }: { spot: Spot }): number => {
    const blow = blowFrom(mind, soldier, spot);
    return blow && blow - LAID_OPEN * (bladesOn(view, soldier, spot) - blades);
  };
  return best(safeSteps(view, soldier, leash), worth, inPlace * WORTH_A_STEP)?.step ?? null;
}

/** The way off his square, if he can leave it without a blow: a 5-ft step, or a walk once his enemies have had their chance. */
function giveWay(view: View, man: Soldier, leash: Leash): Command | null {
  const exit = least(safeSteps(view, man, leash), ({ spot }) => bladesOn(view, man, spot));
  const range = exit || opportunists(view, man, man).length > 0 ? null : Range.of(view, man);
  return exit?.step ?? (range && nearestFree(range, leash));
}

function nearestFree(range: Range, suits: Leash): Command | null {
  const { here, found } = range;
  const free = found.reached.find(
    (node) => node !== here && range.canStop(node) && suits(node) && !range.provokes(node),
  );
  return free === undefined ? null : range.moveTo(free);
}

/**
 * The next move by which a man who can reach nobody takes the square of a friend who has struck, and strikes from it too.
 * It is that friend's move, or his own if he stands where his friend has to step. The most hurt give way first, and none to a weaker man.
 */
export function takeTurns(mind: Mind, soldier: Soldier, leash: Leash): Command | null {
  const { view } = mind;
  if (soldier.standardUsed || soldier.actions === 0 || spanOf(soldier) > 1) return null;
  const hasStruck = (friend: Piece): friend is Soldier =>
    friend.side === soldier.side &&
    isSoldier(friend) &&
    friend.standardUsed &&
    !(friend.readied || friend.toil || friend.prone || friend.aboard) &&
    spanOf(friend) === 1;
  const spent = piecesNear(view, boxOf(soldier), speedOf(soldier)).filter(hasStruck);
  const range = spent.length > 0 ? Range.of(view, soldier, 'walk', soldier.actions - 1) : null;
  if (!range) return null;
  const canTake = (node: number): boolean =>
    range.found.cost[node] !== UNREACHED && leash(node) && !range.provokes(node);
  const ahead = spent
    .filter((friend) => canTake(nodeOf(range.ways, friend)) && !aimedSquares(view)(friend))
    .filter(({ x, y, z }) => blowFrom(mind, soldier, { x, y, z }) > 0)
    .filter((friend) => friend.hp <= soldier.hp)
    .sort((a, b) => a.hp - b.hp);
  for (const friend of ahead) {
    const exit = giveWay(view, friend, leash);
    if (exit) return exit;
  }
  if (soldier.gait || !ahead.some((friend) => !friend.gait && distance(friend, soldier) === 1)) return null;
  const isAside = (node: number): boolean =>
    range.found.cost[node] <= STRAIGHT * 2 && leash(node) && !range.isThreatened(node);
  return nearestFree(range, isAside);
}
