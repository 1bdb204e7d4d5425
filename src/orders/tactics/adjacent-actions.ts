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
import type { SystemActions } from '../../battle/core/rule-system';
import type { Piece, Soldier, Target, View } from '../../battle/core/state';
import { rangedRowOf } from '../../battle/engines/crew';
import { bombBlast } from '../../battle/hazards/bombs';
import { fuelOn, isAlight } from '../../battle/hazards/fire';
import { isCarried, isOnGround } from '../../battle/transport/carried';
import { nodeOf, spotOf } from '../../grid/nav-graph';
import { boxAt, boxSteps, type Square, squaresOf } from '../../grid/square';
import type { LitBomb } from '../../grid/works';
import type { ManoeuvreAction } from '../../rules/combat/manoeuvres';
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

/** A target for an action, scored from the rules' own plan of it. */
interface ActionOption {
  target: Target;
  score: (plan: ActionPlan) => number;
}

type AdjacentAction = ActionOption & { action: SoldierActionId };

/** A soldier who is `holding` takes no step and spends no oil. One who is `wanted-below` drops nothing. */
export type ActionLimits = 'free' | 'holding' | 'wanted-below';

/** A soldier, and what is within a step of him. */
interface SoldierSurroundings {
  view: View;
  soldier: Soldier;
  limits: ActionLimits;
  enemies: Piece[];
  isNear: (square: Square) => boolean;
}

const KILL_WEIGHT = 0.3;
/** In common soldiers. */
const DOUSING_SCORE = { square: 0.4, friend: 0.6 } as const;
/** Oil is kept for where it does this much more than a stone. */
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
function firefightingOptions({ view, soldier, isNear }: SoldierSurroundings): ActionOption[] {
  const flames = view.board.hazards.flatMap((flame): ActionOption[] => {
    if (!isNear(flame)) return [];
    const isOurs = flame.kind === 'fire' && isOurFire(view, flame);
    const score = flame.kind === 'bomb' ? scoreDefusing(view, flame) : isOurs ? DOUSING_SCORE.square : 0;
    return [{ target: squareTarget(flame), score: () => score }];
  });
  const friends = piecesNear(view, boxOf(soldier), ONE_STEP_REACH).filter(
    (friend) =>
      friend.side === soldier.side &&
      friend.id !== soldier.id &&
      isAlight(friend) &&
      (friend.kind === 'soldier' || friend.crew.length === 0 || !rangedRowOf(friend)),
  );
  const score = (): number => DOUSING_SCORE.friend;
  return [...flames, ...friends.map((friend) => ({ target: pieceTarget(friend), score }))];
}

function topplingOptions({ view, isNear }: SoldierSurroundings): ActionOption[] {
  return view.board.works.flatMap((work): ActionOption[] => {
    if (work.side === view.side || (work.kind !== 'ladder' && work.kind !== 'gangway')) return [];
    const head = headsOf(work).find(isNear);
    const score = ({ check }: ActionPlan): number => successChance(check as Check) * workValue(view, work);
    return head ? [{ target: squareTarget(head), score }] : [];
  });
}

function droppingOptions(
  { view, soldier, limits, enemies, isNear }: SoldierSurroundings,
  cost: number,
): ActionOption[] {
  if (limits === 'wanted-below') return [];
  const score = ({ blast }: ActionPlan): number => scoreBlast(view, blast as Blast, KILL_WEIGHT) - cost;
  return enemies
    .filter((enemy) => isOnGround(enemy) && enemy.z < soldier.z)
    .flatMap((enemy) => squaresOf(boxOf(enemy)).filter(isNear))
    .map((square) => ({ target: squareTarget(square), score }));
}

/** Disabling takes rounds, so a sapper leaves alone an engine that is on the move. */
function disablingOptions({ view, soldier, enemies }: SoldierSurroundings): ActionOption[] {
  if (soldierRow(soldier).disableDevice === null) return [];
  const rounds = meanDamage(plainDamage(DISABLING_ROUNDS), NO_SOAK);
  return enemies
    .filter((engine) => engine.kind === 'engine' && engine.moved === 0)
    .map((engine) => ({
      target: pieceTarget(engine),
      score: ({ check, turns }) =>
        (successChance(check as Check) * pieceValue(view, engine)) / (turns ? Math.min(turns, 2) : rounds),
    }));
}

/** The actions that a plan of attack or defence, a manoeuvre or a rule system's own tactics choose. The AI sabotages only in a night's raid. */
// biome-ignore format: a list
type ChosenElsewhere =
  | 'board' | 'alight' | 'postern' | 'drawbridge' | 'shore' | 'barricade' | 'sabotage' | 'patrol' | 'recover' | 'aid'
  | ManoeuvreAction | SystemActions[keyof SystemActions];

/** The actions that compete with a blow. The compiler asks for a new one here, unless it is chosen elsewhere. */
const OPTION_FINDERS: Record<Exclude<SoldierActionId, ChosenElsewhere>, (at: SoldierSurroundings) => ActionOption[]> = {
  douse: firefightingOptions,
  topple: topplingOptions,
  'drop-stone': (at) => droppingOptions(at, 0),
  'pour-oil': (at) => (at.limits === 'holding' ? [] : droppingOptions(at, OIL_COST)),
  disable: disablingOptions,
};
const ADJACENT_ACTIONS = Object.keys(OPTION_FINDERS) as (keyof typeof OPTION_FINDERS)[];

function scoreFrom(view: View, man: Soldier, { action, target, score }: AdjacentAction): number {
  const plan = whyCannotAffordAction(man, action) ? null : actionPlanAt(view, man, action, target);
  return plan && !isRefusal(plan) ? score(plan) : 0;
}

/** The best action that a soldier can do where he stands, or the step to one, unless a blow scores more. */
export function adjacentActionCommand(view: View, soldier: Soldier, limits: ActionLimits): Command | null {
  if (isCarried(soldier) || soldier.standardUsed) return null;
  const own = boxOf(soldier);
  const isNear = (square: Square): boolean => boxSteps(own, boxAt(square)) <= ONE_STEP_REACH;
  const enemies = piecesNear(view, own, ONE_STEP_REACH).filter((enemy) => enemy.side !== soldier.side);
  const surroundings = { view, soldier, limits, enemies, isNear };
  const actions = ADJACENT_ACTIONS.flatMap((action) =>
    OPTION_FINDERS[action](surroundings).map((option): AdjacentAction => ({ action, ...option })),
  );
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
