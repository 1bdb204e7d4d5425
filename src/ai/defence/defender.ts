import type { SoldierActionId } from '../../battle/actions/action-table';
import type { Command } from '../../battle/core/command';
import { isBeingTaken } from '../../battle/core/ending';
import { footNavOf, pieceOnNode, spanOf } from '../../battle/core/pieces';
import type { Engine, Soldier, View } from '../../battle/core/state';
import { rangedRowOf } from '../../battle/engines/crew';
import { isCarried } from '../../battle/transport/carried';
import { type DistanceField, UNREACHED } from '../../grid/distance-field';
import { nodeOf, spotOf } from '../../grid/nav-graph';
import { spanOfType } from '../../grid/piece-footprint';
import { ifLegal } from '../../orders/commands';
import { alightAlong } from '../../orders/movement/alighting';
import { flowTo, flowToSpot, leadsFrom } from '../../orders/movement/flow-fields';
import { MoveRange } from '../../orders/movement/move-range';
import { dangerTest, shooterCoverage } from '../../orders/movement/threats';
import { isShooter } from '../../orders/roster';
import { type Duty, soldierCommand } from '../../orders/tactics/soldier-turn';
import { engineRow, soldierRow } from '../../rules/kinds';
import { lazy } from '../../util/cache';
import type { AiContext } from '../context';
import { baileyOf, flowToObjective, objectiveNodes } from '../objective';
import { supportCommand } from '../units/crew-and-gates';
import { maintenanceCommand, repairCommand } from '../units/engine-maintenance';
import { shootAtTroops } from '../units/gunnery';
import { type DefencePlan, hasSlits } from './defence-plan';
import { defendedGround, workCommand, workPosts } from './defender-assignments';
import { lastStandDuty } from './last-stand';
import { returnByPostern, sallyCommand } from './sally';
import type { WallGuard } from './wall-guards';

/** In half squares. */
const FAILING_WALL_STANDOFF = 7;
const SECOND_RANK_STANDOFF = 2;
const OUTSIDE_PENALTY = 20;
const DOOR_GUARD_DISTANCE = 16;
const LONGEST_WALK_TO_SLIT = 36;
const ASSIGNMENT_REASONS: Partial<Record<SoldierActionId, string>> = {
  douse: 'He is the nearest free man to a fire or a fuse.',
  drawbridge: 'While the drawbridge is down, the enemy can cross the moat.',
  barricade: 'There is time to barricade the breach before the enemy is in it.',
  shore: 'Shoring up what is being battered makes it stand longer.',
};

/** A creature too big for the goals makes for the nearest place where he can stand. */
function flowAfoot(view: View, soldier: Soldier, goals: number[]): DistanceField {
  const nav = footNavOf(view);
  const fits = spanOfType(soldier.type) === 1 || goals.length === 0;
  return fits ? flowTo(nav, goals) : flowToSpot(view, soldier, spotOf(nav, goals[0]));
}

function wallGuardOf({ wallGuards }: DefencePlan, { id }: Soldier): WallGuard | undefined {
  return wallGuards.find(({ men }) => men.includes(id));
}

function freeSlits(view: View, soldier: Soldier, { slits }: DefencePlan): number[] {
  return slits.filter((node) => (pieceOnNode(view, node) ?? soldier).id === soldier.id);
}

/** A shooter takes a free arrow slit that overlooks the enemy, if one is near, and otherwise any post that does. */
function shooterFlow(view: View, soldier: Soldier, defence: DefencePlan): DistanceField {
  const free = freeSlits(view, soldier, defence);
  const toSlit = free.length > 0 ? flowAfoot(view, soldier, free) : null;
  const near = toSlit && toSlit.cost[nodeOf(footNavOf(view), soldier)] <= LONGEST_WALK_TO_SLIT;
  return near ? toSlit : flowAfoot(view, soldier, defence.posts);
}

/** A slit that is one move away is worth going to before he shoots. */
function moveToSlit(view: View, soldier: Soldier, defence: DefencePlan): Command | null {
  const free = isShooter(soldier) && soldier.actions === 2 && !soldier.gait ? freeSlits(view, soldier, defence) : [];
  const range = free.length > 0 && !hasSlits(view, soldier) ? MoveRange.of(view, soldier, 'walk', 1) : null;
  const isDangerous = dangerTest(view);
  const slit = range?.found.reached.find(
    (node) => free.includes(node) && !range.provokes(node) && !isDangerous(spotOf(range.nav, node)),
  );
  return range?.moveTo(slit) ?? null;
}

function defendingDuty({ view, memory, skill }: AiContext, soldier: Soldier, defence: DefencePlan): Duty {
  const nav = footNavOf(view);
  const bailey = baileyOf(view);
  const toObjective = flowToObjective(view);
  const isOurs = defendedGround(view);
  const keepIn = (node: number): number => (isOurs(node) ? 0 : OUTSIDE_PENALTY);

  if (defence.lastStand && spanOf(soldier) === 1) return lastStandDuty(view);
  if (defence.garrison.includes(soldier.id))
    return {
      flow: toObjective,
      leash: (node) => toObjective.cost[node] === 0,
      why: 'The objective cannot be taken while a defender is in it.',
    };
  if (isShooter(soldier))
    return {
      flow: shooterFlow(view, soldier, defence),
      leash: isOurs,
      penalty: keepIn,
      why: 'A bow belongs on the part of the wall that overlooks the enemy.',
    };

  const front = defence.fronts[soldier.id % defence.fronts.length];
  const mouth = front?.mouth ?? objectiveNodes(view);
  // Enemies who have got past the front are hunted down. When they near the objective, everyone falls back.
  const fromMouth = lazy(() => flowTo(nav, mouth).cost);
  const strays = defence.intruders.filter((node) => fromMouth()[node] > 4);
  const lost = strays.some((node) => toObjective.cost[node] <= DOOR_GUARD_DISTANCE);
  const wallGuard = lost ? undefined : wallGuardOf(defence, soldier);
  const rank = soldierRow(soldier).weapon.use === 'reach' ? SECOND_RANK_STANDOFF : 0;
  if (wallGuard) {
    const flow = flowTo(nav, wallGuard.tops);
    const left = Math.max(flow.cost[nodeOf(nav, soldier)], DOOR_GUARD_DISTANCE / 2);
    return {
      flow,
      leash: (node) => isOurs(node) && flow.cost[node] <= left,
      penalty: keepIn,
      why: 'The enemy is coming to that part of the wall, and has to be met on top of it.',
    };
  }
  if (strays.length > 0 && (lost || !front?.open || soldier.id % 2 === 0))
    return {
      flow: flowAfoot(view, soldier, strays),
      leash: isOurs,
      penalty: keepIn,
      why: lost
        ? 'The enemy is at the objective, so everyone falls back on it.'
        : 'Men who have got past the front must be hunted down.',
    };

  const covered = shooterCoverage(memory.shooters)(nav.terrain);
  const penalty = (node: number): number =>
    bailey[node] ? (skill.wary && !front?.open ? Math.min(3, covered[nav.square[node]]) : 0) : OUTSIDE_PENALTY;
  const flow = flowAfoot(view, soldier, mouth);
  const cutOff = flow.cost[nodeOf(nav, soldier)] === UNREACHED;
  return {
    flow,
    standoff: front?.open || front?.beset ? rank : FAILING_WALL_STANDOFF + rank,
    leash: (node) => cutOff || isOurs(node),
    penalty: cutOff ? undefined : penalty,
    why: front?.open
      ? 'Just inside a breach, several can strike at each man who comes through.'
      : 'That part of the wall is likeliest to fall, so the line forms behind it.',
  };
}

/** The next command of a sally or an assignment: null if he can do no more for it, and undefined if he has none. */
function detachedCommand(
  ai: AiContext,
  soldier: Soldier,
  { sally, assignments }: DefencePlan,
): Command | null | undefined {
  const { view } = ai;
  const sallying = sally?.men.includes(soldier.id) ? sallyCommand(ai, soldier, sally) : undefined;
  if (sallying !== undefined) return sallying;

  if (!leadsFrom(flowToObjective(view), soldier)) return returnByPostern(ai, soldier);
  const assignment = assignments.find(({ men }) => men.includes(soldier.id));
  const posts = assignment ? workPosts(view, soldier, assignment) : [];
  if (!assignment || posts.length === 0) return undefined;
  ai.why = ASSIGNMENT_REASONS[assignment.action] ?? null;
  return workCommand(ai, soldier, assignment, posts);
}

/** If only the enemy is in the building to be captured, the first man who can get into it does. */
function denyCapture(view: View, soldier: Soldier): Command | null {
  const { objective } = view;
  if (objective.type !== 'capture' || !isBeingTaken(view, objective.target.index)) return null;
  const range = MoveRange.of(view, soldier);
  const goal = objectiveNodes(view);
  return range?.moveToNearest((node) => goal.includes(node) && range.canStop(node)) ?? null;
}

/** A shooter shoots from his carrier, and a melee soldier gets down from it. */
export function defendingSoldierCommand(ai: AiContext, soldier: Soldier, defence: DefencePlan): Command | null {
  const { view } = ai;
  const wanted = !isShooter(soldier) && !wallGuardOf(defence, soldier) && defence.fronts.some(({ open }) => open);
  const denial = ai.because(
    'The battle is lost unless a defender is in the objective when this turn ends.',
    denyCapture(view, soldier),
  );
  if (denial) return denial;
  // Once there is a breach, the garrison needs every melee soldier.
  const crewPolicy = view.breachedIn === null ? 'own' : 'none';
  const support = supportCommand(ai, soldier, crewPolicy, wanted ? 'wanted-below' : 'free');
  const detached = support ?? (soldier.prone || isCarried(soldier) ? undefined : detachedCommand(ai, soldier, defence));
  if (detached !== undefined) return detached;
  const duty = defendingDuty(ai, soldier, defence);
  const alighting = isCarried(soldier) && !isShooter(soldier) ? alightAlong(view, soldier, duty.flow) : null;
  return (
    ai.because('A blade is more use on his feet.', alighting) ??
    ai.because('An arrow slit is the best cover on the wall.', moveToSlit(view, soldier, defence)) ??
    soldierCommand(ai, soldier, duty)
  );
}

/** The garrison has no use for a ram or a ladder, so the crew leave it and fight. */
export function defendingEngineCommand(ai: AiContext, engine: Engine): Command | null {
  const { view } = ai;
  const maintenance = maintenanceCommand(ai, engine);
  if (maintenance) return maintenance;
  if (rangedRowOf(engine)) return shootAtTroops(ai, engine) ?? (engine.aim ? null : repairCommand(view, engine, true));
  ai.why = 'The garrison has no use for it.';
  return engineRow(engine).floats ? null : ifLegal(view, { type: 'abandon', piece: engine.id });
}
