import type { ActionPlan } from '../../battle/actions/action';
import type { SoldierActionId } from '../../battle/actions/action-table';
import { actionPlanAt, actionRule, whyCannotAffordAction } from '../../battle/actions/action-table';
import { headsOf } from '../../battle/actions/topple';
import { type Blast, blastHitsOnStructures } from '../../battle/combat/blast/blast-victims';
import { squareTarget } from '../../battle/combat/targeting';
import { isStructure } from '../../battle/combat/victim';
import { type Command, isRefusal } from '../../battle/core/command';
import { piecesNear } from '../../battle/core/nearby';
import { boxOf, navGraphFor } from '../../battle/core/pieces';
import type { Piece, Soldier, Target, View } from '../../battle/core/state';
import { rangedRowOf } from '../../battle/engines/crew';
import { bombBlast } from '../../battle/hazards/bombs';
import { fuelOn, isAlight } from '../../battle/hazards/fire';
import { isCarried, isOnGround } from '../../battle/transport/carried';
import { nodeOf, spotOf } from '../../grid/nav-graph';
import { boxAt, boxSteps, type Square, squaresOf } from '../../grid/square';
import type { LitBomb } from '../../grid/works';
import { soldierRow } from '../../rules/kinds';
import { type Check, successChance } from '../../rules/rolls/check';
import { meanDamage, NO_SOAK, plainDamage } from '../../rules/rolls/damage';
import { DISABLING_ROUNDS } from '../../rules/siege-work';
import { maxBy } from '../../util/pick';
import { actionCommand, actionIfLegal, pieceTarget } from '../commands';
import { threatenedNodes } from '../movement/threats';
import { movedTo } from '../movement/walk-to-action';
import { isShooter } from '../roster';
import { attacksInPlace } from './attack-options';
import { fiveFootSteps } from './five-foot-step';
import { ownerOf, pieceValue, scoreBlast, valuationFor, workValue } from './scoring';

/** An action that a soldier might do from where he stands, scored from the rules' own plan of it. */
interface AdjacentAction {
  action: SoldierActionId;
  target: Target;
  score: (plan: ActionPlan) => number;
}

/** A soldier who is `holding` takes no step and spends no oil. One who is `wanted-below` drops nothing. */
export type ActionLimits = 'free' | 'holding' | 'wanted-below';

type SquareTest = (square: Square) => boolean;

const KILL_WEIGHT = 0.3;
/** In common soldiers. */
const DOUSING_SCORE = { square: 0.4, friend: 0.6 } as const;
const OIL_COST = 0.5;
/** A shooter's full attack, against the single shot that is scored. */
const FULL_ATTACK_FACTOR = 1.5;
/** In squares: adjacent after one step. */
const ONE_STEP_REACH = 2;

/** Men can get clear of a bomb, so they do not count. An attacker leaves one that will harm the defences. */
export function scoreDefusing(view: View, bomb: LitBomb): number {
  const blast = bombBlast(view, bomb);
  if (view.side === 'attacker' && blastHitsOnStructures(view, blast).some(({ victim }) => isStructure(victim)))
    return 0;
  const valuation = valuationFor(view);
  return -scoreBlast(view, blast, KILL_WEIGHT, (victim) => (victim.kind === 'soldier' ? 0 : valuation(victim)));
}

export function isOurFire(view: View, fire: Square): boolean {
  const fuel = fuelOn(view, fire);
  return fuel !== null && ownerOf(view, fuel) === view.side;
}

/** A ranged engine's crew has an action to spare for its own fire, so it gets no help. */
function firefightingOptions(view: View, soldier: Soldier, isNear: SquareTest): AdjacentAction[] {
  const flames = view.board.hazards.flatMap((flame): AdjacentAction[] => {
    if (!isNear(flame)) return [];
    const isOurs = flame.kind === 'fire' && isOurFire(view, flame);
    const score = flame.kind === 'bomb' ? scoreDefusing(view, flame) : isOurs ? DOUSING_SCORE.square : 0;
    return [{ action: 'douse', target: squareTarget(flame), score: () => score }];
  });
  const friends = piecesNear(view, boxOf(soldier), ONE_STEP_REACH).filter(
    (friend) =>
      friend.side === soldier.side &&
      friend.id !== soldier.id &&
      isAlight(friend) &&
      (friend.kind === 'soldier' || friend.crew.length === 0 || !rangedRowOf(friend)),
  );
  const score = (): number => DOUSING_SCORE.friend;
  return [...flames, ...friends.map((friend) => ({ action: 'douse' as const, target: pieceTarget(friend), score }))];
}

function topplingOptions(view: View, isNear: SquareTest): AdjacentAction[] {
  return view.board.works.flatMap((work): AdjacentAction[] => {
    if (work.side === view.side || (work.kind !== 'ladder' && work.kind !== 'gangway')) return [];
    const head = headsOf(work).find(isNear);
    const score = ({ check }: ActionPlan): number => successChance(check as Check) * workValue(view, work);
    return head ? [{ action: 'topple', target: squareTarget(head), score }] : [];
  });
}

/** Oil is kept for where it does much more than a stone. */
function droppingOptions(view: View, soldier: Soldier, enemies: Piece[], isNear: SquareTest): AdjacentAction[] {
  const harm = ({ blast }: ActionPlan): number => scoreBlast(view, blast as Blast, KILL_WEIGHT);
  return enemies
    .filter((enemy) => isOnGround(enemy) && enemy.z < soldier.z)
    .flatMap((enemy) => squaresOf(boxOf(enemy)).filter(isNear))
    .flatMap((square): AdjacentAction[] => [
      { action: 'drop-stone', target: squareTarget(square), score: harm },
      { action: 'pour-oil', target: squareTarget(square), score: (plan) => harm(plan) - OIL_COST },
    ]);
}

/** Disabling takes rounds, so a sapper leaves alone an engine that is on the move. */
function disablingOptions(view: View, soldier: Soldier, enemies: Piece[]): AdjacentAction[] {
  if (soldierRow(soldier).disableDevice === null) return [];
  const rounds = meanDamage(plainDamage(DISABLING_ROUNDS), NO_SOAK);
  return enemies
    .filter((engine) => engine.kind === 'engine' && engine.moved === 0)
    .map((engine) => ({
      action: 'disable',
      target: pieceTarget(engine),
      score: ({ check, turns }) =>
        (successChance(check as Check) * pieceValue(view, engine)) / (turns ? Math.min(turns, 2) : rounds),
    }));
}

function scoreFrom(view: View, man: Soldier, { action, target, score }: AdjacentAction): number {
  const plan = whyCannotAffordAction(man, action) ? null : actionPlanAt(view, man, action, target);
  return plan && !isRefusal(plan) ? score(plan) : 0;
}

/** The best action that a soldier can do where he stands, or the step to one, unless a blow scores more. */
export function adjacentActionCommand(view: View, soldier: Soldier, limits: ActionLimits): Command | null {
  if (isCarried(soldier) || soldier.standardUsed) return null;
  const own = boxOf(soldier);
  const isNear: SquareTest = (square) => boxSteps(own, boxAt(square)) <= ONE_STEP_REACH;
  const enemies = piecesNear(view, own, ONE_STEP_REACH).filter((enemy) => enemy.side !== soldier.side);
  const actions = [
    ...firefightingOptions(view, soldier, isNear),
    ...topplingOptions(view, isNear),
    ...(limits === 'wanted-below' ? [] : droppingOptions(view, soldier, enemies, isNear)),
    ...disablingOptions(view, soldier, enemies),
  ].filter(({ action }) => limits !== 'holding' || action !== 'pour-oil');
  if (actions.length === 0) return null;

  const nav = navGraphFor(view, soldier);
  const threatened = threatenedNodes(view, soldier, 1);
  const blow = Math.max(0, ...attacksInPlace(view, soldier, KILL_WEIGHT).map(({ score }) => score));
  const floor = blow * (isShooter(soldier) ? FULL_ATTACK_FACTOR : 1);
  const bestFrom = (man: Soldier): AdjacentAction | undefined => {
    const open = threatened.has(nodeOf(nav, man))
      ? actions.filter(({ action }) => !actionRule(action).provokes)
      : actions;
    return maxBy(open, (work) => scoreFrom(view, man, work), floor);
  };
  const here = bestFrom(soldier);
  if (here) return actionCommand(soldier, here.action, here.target);
  for (const [node, step] of limits === 'holding' ? [] : fiveFootSteps(view, soldier))
    if (bestFrom(movedTo(view, soldier, spotOf(nav, node)))) return step;
  return null;
}

/** A man who is on fire rolls on the ground. */
export function douseSelfCommand(view: View, soldier: Soldier): Command | null {
  return isAlight(soldier) ? actionIfLegal(view, soldier, 'douse') : null;
}
