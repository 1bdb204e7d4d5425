import { footNavOf, navGraphFor, pieceById, spanOf } from '../../battle/core/pieces';
import type { Piece, Soldier, View } from '../../battle/core/state';
import { type DistanceField, UNREACHED } from '../../grid/distance-field';
import { nodeOf } from '../../grid/nav-graph';
import { type Box, boxAt, boxSteps, lineTo, nearestSquare, type Square } from '../../grid/square';
import { squareAt } from '../../grid/terrain-grid';
import { flowForSize, flowTo, flowToSquares, leadsFrom, ROUND_MARCH } from '../../orders/movement/flow-fields';
import { shooterCoverage } from '../../orders/movement/threats';
import { isMeleeSoldier, isShooter } from '../../orders/roster';
import type { Duty } from '../../orders/tactics/soldier-turn';
import { BOWSHOT } from '../../rules/soldiers/weapons';
import type { AiContext } from '../context';
import type { AssaultPlan, Mission, StormPlan } from '../memory';
import { baileyOf, flowToObjective, hasWayIn, objectiveNodes } from '../objective';
import { exposurePenalty } from './exposure';
import { keepAssaultDuty } from './keep-assault';
import { isInsideWalls } from './missions/crewing';
import { assignmentOf } from './missions/planner';
import { roundsToGap } from './storm';

/** In half squares: how far from a breach the stormers wait, clear of stray stones, and how far from a ladder's post. */
const BREACH_STANDOFF = 12;
const LADDER_STANDOFF = 5;
const BLOCKING_PENALTY = 30;
/** In half squares from a gap: how near a defender must be to hold it, and how far back shooters stay while he does. */
const GAP_HOLDING_DISTANCE = 8;
const SHOOTER_STANDOFF = 14;

/** The ground that an engine needs for its mission: its post, and the lane from there to the far side of its work. */
function groundNeeded(view: View, { mover, post, target, purpose }: Mission): Box[] {
  const engine = pieceById(view, mover);
  if (!engine || purpose === 'shoot') return [];
  const box = boxAt(post, spanOf(engine));
  const lane = purpose === 'scale' || purpose === 'bridge' ? lineTo(nearestSquare(box, boxAt(target)), target) : [];
  return [box, ...lane.slice(0, purpose === 'scale' ? -1 : undefined).map((square) => boxAt(square))];
}

/** Whether a piece with its top left on a square would be on ground that an engine is about to need. */
export function isInTheWay(view: View, { missions }: AssaultPlan, piece: Piece): (at: Square) => boolean {
  const needed = missions
    .filter(({ rounds, waits }) => rounds <= 3 && !waits)
    .flatMap((mission) => groundNeeded(view, mission));
  return (at) => needed.some((box) => boxSteps(box, boxAt(at, spanOf(piece))) === 0);
}

/** Where stormers go once inside: the objective or, in a fight to the finish, the enemies in sight. */
function stormGoals(view: View, soldier: Soldier): number[] {
  const nav = footNavOf(view);
  const { objective } = view;
  const goal = objectiveNodes(view);
  if (objective.type === 'capture') return goal;
  const target =
    objective.type === 'destroy' && objective.target.kind === 'piece' && pieceById(view, objective.target.index);
  const foes = target
    ? [target]
    : view.pieces.filter((foe) => foe.side !== soldier.side && (foe.kind === 'soldier' || foe.crew.length > 0));
  const reachable = foes.filter((foe) => leadsFrom(flowToObjective(view), foe)).map((foe) => nodeOf(nav, foe));
  if (reachable.length > 0) return reachable;
  // With nobody in sight, they search the castle, trying another corner every other round.
  const bailey = [...baileyOf(view).keys()].filter((node) => baileyOf(view)[node]);
  return view.round % 4 < 2 || bailey.length === 0 ? goal : [bailey[((view.round >> 2) * 7919) % bailey.length]];
}

function stormingDuty(view: View, soldier: Soldier, { congested }: AssaultPlan): Duty {
  const [footNav, nav] = [footNavOf(view), navGraphFor(view, soldier)];
  const here = nodeOf(nav, soldier);
  const wanted = stormGoals(view, soldier);
  const goals = flowForSize(nav, flowTo(footNav, wanted)).cost[here] === UNREACHED ? objectiveNodes(view) : wanted;
  // Those who are not yet in melee go round the congestion, if there is another way in.
  const flow = flowTo(footNav, goals, congested.includes(here) ? [] : congested);
  // He turns aside to fight, but not back, and not at all when time is short.
  const left = flowForSize(nav, flowTo(footNav, goals)).cost;
  const slack = view.rounds - view.round <= left[here] / ROUND_MARCH + 1 || left[here] === 0 ? 0 : 6;
  const { ladders } = nav.terrain.overlay;
  // A shooter cannot shoot from a ladder, and would only hold up the melee soldiers.
  const penalty =
    isShooter(soldier) && ladders.size > 0
      ? (node: number): number => (ladders.has(node) ? BLOCKING_PENALTY : 0)
      : undefined;
  return {
    flow,
    leash: (node) => left[node] <= left[here] + slack,
    penalty,
    hurried: true,
    why: 'The way in is open, and the battle is won inside.',
  };
}

/** The flow to where a soldier waits for his way in: a barge's landing, one of the ways up, or the breach. */
function gatheringFlow(view: View, soldier: Soldier, assault: AssaultPlan): { flow: DistanceField; standoff: number } {
  const [footNav, nav] = [footNavOf(view), navGraphFor(view, soldier)];
  const flowToward = (square: Square): DistanceField => flowToSquares(footNav, [square]);
  const leads = (flow: DistanceField): boolean => leadsFrom(flowForSize(nav, flow), soldier);
  const { rallies, beachhead, approach, missions } = assault;
  const ferry = missions.find(
    ({ purpose, mover }) => purpose === 'fetch' && mover === assignmentOf(assault, soldier.id)?.on,
  );
  const nearby = ferry ? [ferry.target] : spanOf(soldier) === 1 ? rallies : [];
  const flows = nearby.map(flowToward).filter(leads);
  if (flows.length > 0) return { flow: flows[soldier.id % flows.length], standoff: LADDER_STANDOFF };
  return { flow: [flowToward(beachhead)].find(leads) ?? flowToward(approach), standoff: BREACH_STANDOFF };
}

/** He waits just out of bowshot, as near to the end of a flow as that lets him. */
function shelteredDuty({ view, memory, skill }: AiContext, soldier: Soldier, flow: DistanceField, why: string): Duty {
  const { terrain, square } = footNavOf(view);
  const exposure = exposurePenalty(view, spanOf(soldier), skill.wary ? BOWSHOT : BOWSHOT - 4);
  const covered = shooterCoverage(memory.shooters)(terrain);
  const penalty = (node: number): number =>
    exposure(square[node]) && exposure(square[node]) + covered[square[node]] * 4;
  return { flow, penalty, why };
}

function waitingDuty(ai: AiContext, soldier: Soldier, assault: AssaultPlan): Duty {
  const { flow, standoff } = gatheringFlow(ai.view, soldier, assault);
  const ramAfoot = assault.missions.some(({ purpose, crossings }) => purpose === 'batter' && crossings.length === 0);
  if (isShooter(soldier) && (assault.storming || ramAfoot))
    return { flow, standoff: BREACH_STANDOFF * 2, why: 'The men going forward need bows to cover them.' };
  if (assault.storming || assignmentOf(assault, soldier.id)?.task === 'board')
    return { flow, standoff, why: 'A way in is about to open, and he should be at hand when it does.' };
  return shelteredDuty(ai, soldier, flow, 'There is no way in yet, so his place is just out of bowshot.');
}

/** The duty that keeps a man from going straight in at a breach, if there is one. */
function dutyOutside(ai: AiContext, soldier: Soldier, { gaps, heldBack, arrival }: StormPlan): Duty | null {
  const { view } = ai;
  const [nav, bailey] = [footNavOf(view), baileyOf(view)];
  if (isInsideWalls(view, soldier)) return null;
  const flow = flowTo(nav, gaps);
  if (heldBack)
    return shelteredDuty(ai, soldier, flow, 'The storm has been beaten off. The guns are making another way in.');
  if (!isShooter(soldier)) {
    const early = !soldier.gait && roundsToGap(view, soldier, gaps) < arrival;
    return early
      ? shelteredDuty(ai, soldier, flow, 'He would get to the breach before the slower men, and fight alone.')
      : null;
  }
  const holds = (foe: Piece): boolean =>
    foe.side !== view.side && isMeleeSoldier(foe) && flow.cost[nodeOf(nav, foe)] <= GAP_HOLDING_DISTANCE;
  if (ai.skill.careless || view.rounds - view.round < 3 || !view.pieces.some(holds)) return null;
  const why = 'The breach is held, and a bow in it would be in the way of the blades.';
  return { flow, standoff: SHOOTER_STANDOFF, penalty: (node) => (bailey[node] ? BLOCKING_PENALTY : 0), why };
}

export function attackingDuty(ai: AiContext, soldier: Soldier, assault: AssaultPlan): Duty {
  const { view } = ai;
  const { keepAssault } = assault;
  if (keepAssault && !keepAssault.over && hasWayIn(view, soldier)) return keepAssaultDuty(view, soldier, keepAssault);
  const duty = hasWayIn(view, soldier)
    ? ((assault.storm && dutyOutside(ai, soldier, assault.storm)) ?? stormingDuty(view, soldier, assault))
    : waitingDuty(ai, soldier, assault);
  if (assault.missions.length === 0) return duty;
  const { square } = footNavOf(view);
  const blocks = isInTheWay(view, assault, soldier);
  const penalty = (node: number): number =>
    (duty.penalty?.(node) ?? 0) + (blocks(squareAt(view.board, square[node])) ? BLOCKING_PENALTY : 0);
  return { ...duty, penalty };
}
