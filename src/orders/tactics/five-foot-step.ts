import { whyCannotAfford } from '../../battle/actions/action-cost';
import { handStrike } from '../../battle/combat/hand-strike';
import { threatens } from '../../battle/combat/reach';
import { enemiesThreatening } from '../../battle/combat/reactions';
import { whyNotLegal } from '../../battle/core/apply';
import { type Command, isRefusal } from '../../battle/core/command';
import { piecesNear } from '../../battle/core/nearby';
import { boxOf, footNavOf, isSoldier, spanOf } from '../../battle/core/pieces';
import type { Piece, Soldier, View } from '../../battle/core/state';
import { speedOf } from '../../battle/movement/speed';
import { isCarried } from '../../battle/transport/carried';
import { UNREACHED } from '../../grid/distance-field';
import { nodeOf, STRAIGHT_COST, spotOf } from '../../grid/nav-graph';
import { distance, type Spot } from '../../grid/square';
import { maxBy, minBy } from '../../util/pick';
import { MoveRange } from '../movement/move-range';
import { dangerTest, enemiesNear } from '../movement/threats';
import type { ScoredCommand } from './attack-options';
import type { TacticsContext } from './context';
import { scoreStrike, targetsOn } from './scoring';

/** The nodes that a soldier may go to in order to fight. */
export type Leash = (node: number) => boolean;

/** A step must multiply a blow's score by this much. */
const STEP_MARGIN = 1.1;
/** In common soldiers, for each further enemy who then threatens him. */
const EXPOSURE_COST = 0.05;
/** What each of up to two friends adds to a blow, as a share. */
const BONUS_PER_FRIEND = 0.3;
/** In squares: a pike's reach, and the furthest from which anyone strikes. */
const PIKE_REACH = 2;
const GIANTS_REACH = 6;

/** The nodes that a 5-ft step can take a soldier to, which leaves him a whole turn for work. */
export function fiveFootSteps(view: View, soldier: Soldier): Map<number, Command> {
  const range = MoveRange.of(view, soldier, 'step');
  const steps = new Map<number, Command>();
  for (const node of range?.found.reached ?? []) {
    const step = range?.canStop(node) && range.moveTo(node);
    if (step && !whyNotLegal(view, step)) steps.set(node, step);
  }
  return steps;
}

/** How many enemies could strike a man on a spot without moving. */
export function countThreats(view: View, soldier: Soldier, spot: Spot = soldier): number {
  const { terrain } = footNavOf(view);
  return enemiesNear(view, { ...soldier, ...spot }, GIANTS_REACH).filter(
    (foe) => isSoldier(foe) && threatens(terrain, foe, spot),
  ).length;
}

function bestStrikeScoreFrom({ view, skill }: TacticsContext, soldier: Soldier, from: Spot): number {
  const blows = enemiesNear(view, { ...soldier, ...from }, PIKE_REACH).map((foe) => {
    const strike = handStrike(view, soldier, targetsOn(foe)[0], { from });
    return isRefusal(strike) ? 0 : scoreStrike(view, strike, skill.killWeight);
  });
  return Math.max(0, ...blows);
}

/** A blow scores more on an enemy whom friends can still strike this turn, since together they may fell him. */
export function withFocusBonus(
  { view, skill }: TacticsContext,
  soldier: Soldier,
  options: ScoredCommand[],
): ScoredCommand[] {
  if (!skill.usesSteps || options.length < 2) return options;
  const { terrain } = footNavOf(view);
  const canJoin = (friend: Piece, foe: Piece): boolean =>
    isSoldier(friend) &&
    friend.id !== soldier.id &&
    !whyCannotAfford(friend, 'standard') &&
    threatens(terrain, friend, foe, spanOf(foe));
  return options.map((option) => {
    const { foe, score } = option;
    const friends = foe ? enemiesNear(view, foe, PIKE_REACH).filter((friend) => canJoin(friend, foe)).length : 0;
    return { ...option, score: score * (1 + BONUS_PER_FRIEND * Math.min(2, friends)) };
  });
}

function safeSteps(view: View, soldier: Soldier, leash: Leash): { spot: Spot; step: Command }[] {
  const [nav, isDangerous] = [footNavOf(view), dangerTest(view)];
  return [...fiveFootSteps(view, soldier)]
    .filter(([node]) => leash(node))
    .map(([node, step]) => ({ spot: spotOf(nav, node), step }))
    .filter(({ spot }) => !isDangerous(spot));
}

/** The 5-ft step to a blow that beats the score `inPlace`. It leaves him a full attack, and provokes nobody. */
export function stepToStrike(tactics: TacticsContext, soldier: Soldier, inPlace: number, leash: Leash): Command | null {
  const { view } = tactics;
  if (soldier.gait || soldier.standardUsed || spanOf(soldier) > 1) return null;
  if (enemiesNear(view, soldier, PIKE_REACH + 1).length === 0) return null;
  const threats = countThreats(view, soldier);
  const score = ({ spot }: { spot: Spot }): number => {
    const blow = bestStrikeScoreFrom(tactics, soldier, spot);
    return blow && blow - EXPOSURE_COST * (countThreats(view, soldier, spot) - threats);
  };
  return maxBy(safeSteps(view, soldier, leash), score, inPlace * STEP_MARGIN)?.step ?? null;
}

/** A move off his square that provokes nobody: a 5-ft step, or a walk once his enemies have used their reactions. */
function vacateSquare(view: View, man: Soldier, leash: Leash): Command | null {
  const exit = minBy(safeSteps(view, man, leash), ({ spot }) => countThreats(view, man, spot));
  const range = exit || enemiesThreatening(view, man, man).length > 0 ? null : MoveRange.of(view, man);
  return exit?.step ?? (range && moveToNearestFree(range, leash));
}

function moveToNearestFree(range: MoveRange, suits: Leash): Command | null {
  return range.moveToNearest(
    (node) => node !== range.here && range.canStop(node) && suits(node) && !range.provokes(node),
  );
}

/**
 * A man who can reach nobody takes the square of a friend who has struck, and strikes from it too. The command is that
 * friend's move, or his own if he stands where the friend must step. The most hurt give way first, and none to a weaker
 * man.
 */
export function swapWithSpentFriend(tactics: TacticsContext, soldier: Soldier, leash: Leash): Command | null {
  const { view } = tactics;
  if (soldier.standardUsed || soldier.actions === 0 || spanOf(soldier) > 1) return null;
  const hasStruck = (friend: Piece): friend is Soldier =>
    friend.side === soldier.side &&
    isSoldier(friend) &&
    friend.standardUsed &&
    !(friend.readied || friend.progress || friend.prone || isCarried(friend)) &&
    spanOf(friend) === 1;
  const spent = piecesNear(view, boxOf(soldier), speedOf(soldier)).filter(hasStruck);
  const range = spent.length > 0 ? MoveRange.of(view, soldier, 'walk', soldier.actions - 1) : null;
  if (!range) return null;
  const canTake = (node: number): boolean =>
    range.found.cost[node] !== UNREACHED && leash(node) && !range.provokes(node);
  const ahead = spent
    .filter((friend) => canTake(nodeOf(range.nav, friend)) && !dangerTest(view)(friend))
    .filter(({ x, y, z }) => bestStrikeScoreFrom(tactics, soldier, { x, y, z }) > 0)
    .filter((friend) => friend.hp <= soldier.hp)
    .sort((a, b) => a.hp - b.hp);
  for (const friend of ahead) {
    const exit = vacateSquare(view, friend, leash);
    if (exit) return exit;
  }
  if (soldier.gait || !ahead.some((friend) => !friend.gait && distance(friend, soldier) === 1)) return null;
  const isAside = (node: number): boolean =>
    range.found.cost[node] <= STRAIGHT_COST * 2 && leash(node) && !range.isThreatened(node);
  return moveToNearestFree(range, isAside);
}
