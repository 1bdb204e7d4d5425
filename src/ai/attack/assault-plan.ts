import { footNavOf, isClimbing, isSoldier, menInPiece, piecesOf } from '../../battle/core/pieces';
import type { Piece, View } from '../../battle/core/state';
import { isGroundSoldier } from '../../battle/transport/carried';
import { cellAt } from '../../grid/board';
import { nodeOf } from '../../grid/nav-graph';
import { distance, type Spot } from '../../grid/square';
import { squareIndex } from '../../grid/terrain-grid';
import { enemiesNear } from '../../orders/movement/threats';
import { soldiersOf } from '../../orders/roster';
import type { Difficulty } from '../difficulty';
import type { AssaultPlan, StormPlan } from '../memory';
import { baileyOf } from '../objective';
import { planAttackerAssignments } from './attacker-assignments';
import { batteringTargets } from './battering-targets';
import { type BreachPlan, HOPELESS_ROUNDS, planBreach } from './breach';
import { planKeepAssault } from './keep-assault';
import { isBreachFutile, planMissions } from './missions/plan-missions';
import { MissionPlanner } from './missions/planner';
import { LAST_ROUNDS, planStorm } from './storm';
import { FIGHT_ROUNDS, isTooLateToStorm, timeAssault } from './timing';

/** A gun turns from the wall to an enemy engine only with this many rounds to spare. */
const SPARE_ROUNDS = 2;
/** Fewer men than this may simply have failed to find the garrison. */
const LEAST_SEARCHERS = 3;

/** The nodes of all soldiers who are in melee or on ladders. */
function congestedNodes(view: View): number[] {
  const nav = footNavOf(view);
  return view.pieces
    .filter(isGroundSoldier)
    .filter(
      (man) =>
        isClimbing(nav.terrain, man) ||
        enemiesNear(view, man, 2).some((foe) => isGroundSoldier(foe) && foe.z === man.z && distance(foe, man) <= 2),
    )
    .map((man) => nodeOf(nav, man));
}

/** Whether stormers are inside the walls and see nobody in the open, which leaves the guns no target. */
function isGarrisonIndoors(view: View): boolean {
  const bailey = baileyOf(view);
  const isOutdoors = (foe: Piece): boolean => menInPiece(foe) > 0 && cellAt(view.board, foe)?.building === undefined;
  const within = piecesOf(view, view.side).filter((man) => isSoldier(man) && bailey[squareIndex(view.board, man)]);
  return within.length >= LEAST_SEARCHERS && !piecesOf(view, 'defender').some(isOutdoors);
}

/** With the way open and nothing to batter, crews join the storm when time, soldiers or targets run out. */
function needsEveryMan(view: View, breach: BreachPlan, storm: StormPlan | null): boolean {
  const left = view.rounds - view.round;
  if (!breach.open || storm?.heldBack || left < 2 || batteringTargets(view, breach.obstacles).length > 0) return false;
  const soldiers = soldiersOf(view, view.side).length;
  if (isGarrisonIndoors(view)) return true;
  return left <= LAST_ROUNDS || (breach.secondBreach.length === 0 && soldiers <= view.mustered.defender - view.slain);
}

/** The attacker's plan for a turn: where to breach, what each engine and soldier is sent to do, and when to storm. */
export function planAssault(view: View, before: AssaultPlan | null, shooters: Spot[], skill: Difficulty): AssaultPlan {
  const breach = planBreach(view, before, shooters);
  const planner = new MissionPlanner(view, before);
  planMissions(planner, breach);
  const { missions, assignments } = planner;
  const timing = timeAssault(view, missions, breach, before, skill);
  if (!before?.storming && timing.rallies.length === 0 && isTooLateToStorm(view, breach)) timing.storming = false;
  const { obstacles, approach, beachhead, secondBreach, open, battering } = breach;
  const storm = planStorm(view, breach, before?.storm ?? null, skill);
  const stalled = breach.rounds >= HOPELESS_ROUNDS && timing.rallies.length === 0;
  planAttackerAssignments(planner, obstacles.length > 0 || breach.crossings.length > 0, timing.storming || stalled);
  const keepAssault =
    skill.coordinates && open && isGarrisonIndoors(view) && planKeepAssault(view, before?.keepAssault);
  return {
    ...timing,
    ...(keepAssault && { keepAssault }),
    obstacles,
    approach,
    beachhead,
    secondBreach,
    open,
    futile: isBreachFutile(planner, breach),
    congested: open ? congestedNodes(view) : [],
    missions,
    assignments,
    battering,
    storm,
    unhurried: view.rounds - view.round - breach.rounds > FIGHT_ROUNDS + SPARE_ROUNDS,
    allOut: (open && before?.allOut) || needsEveryMan(view, breach, storm),
  };
}
