import { footwaysOf, isSoldier, pieceById, spanOf, waysFor } from '../../battle/pieces';
import type { Piece, Soldier, View } from '../../battle/state';
import { type Flood, UNREACHED } from '../../grid/flood';
import { indexOf, squareAt } from '../../grid/relief';
import { type Box, boxAt, boxSteps, lineTo, nearestSquare, type Square } from '../../grid/square';
import { nodeOf } from '../../grid/ways';
import { BOWSHOT } from '../../rules/weapons';
import { bowsCovering } from '../danger';
import { isShooter } from '../fighting';
import { flowOn, flowTo, MARCH } from '../flows';
import { baileyOf, hasWayIn, heartOf } from '../goal';
import type { Assault, Mission, Storm } from '../memory';
import type { Mind } from '../mind';
import type { Duty } from '../soldiering';
import { doorstepDuty } from './doorstep';
import { exposureOf } from './exposure';
import { isWithin } from './manning';
import { errandOf } from './staff';
import { roundsToGap } from './storm';

/** In half squares: how far from a breach the stormers wait, clear of stray stones, and how far from a ladder's post. */
const CLEAR_OF_SCATTER = 12;
const AT_HAND = 5;
const IN_THE_WAY = 30;
/** In half squares from a gap: how near its defenders are, and how far off the attacker's bows stay while they hold it. */
const AT_THE_GAP = 8;
const BEHIND_THE_BLADES = 14;

const anywhere = (): boolean => true;

/** The ground that an engine needs for its mission: its post, and the lane from there to the far side of its work. */
function groundNeeded(view: View, { mover, post, target, purpose }: Mission): Box[] {
  const engine = pieceById(view, mover);
  if (!engine || purpose === 'shoot') return [];
  const box = boxAt(post, spanOf(engine));
  const lane = purpose === 'scale' || purpose === 'bridge' ? lineTo(nearestSquare(box, boxAt(target)), target) : [];
  return [box, ...lane.slice(0, purpose === 'scale' ? -1 : undefined).map((square) => boxAt(square))];
}

/** Whether a piece with its top left on a square would be on ground that an engine is about to need. */
export function isInTheWay(view: View, { missions }: Assault, piece: Piece): (at: Square) => boolean {
  const needed = missions
    .filter(({ rounds, waits }) => rounds <= 3 && !waits)
    .flatMap((mission) => groundNeeded(view, mission));
  return (at) => needed.some((box) => boxSteps(box, boxAt(at, spanOf(piece))) === 0);
}

/** Where the stormers make for once inside: the objective, or in a fight to the finish the enemy in sight. */
function stormGoals(view: View, soldier: Soldier): number[] {
  const ways = footwaysOf(view);
  const { objective } = view;
  const heart = heartOf(view);
  if (objective.type === 'capture') return heart;
  const prize =
    objective.type === 'destroy' && objective.target.kind === 'piece' && pieceById(view, objective.target.index);
  const foes = prize
    ? [prize]
    : view.pieces.filter((foe) => foe.side !== soldier.side && (foe.kind === 'soldier' || foe.crew.length > 0));
  const toHeart = flowTo(ways, heart).cost;
  const reachable = foes.map((foe) => nodeOf(ways, foe)).filter((node) => toHeart[node] !== UNREACHED);
  if (reachable.length > 0) return reachable;
  // With nobody in sight, they search the castle, trying another corner every other round.
  const bailey = [...baileyOf(view).keys()].filter((node) => baileyOf(view)[node]);
  return view.round % 4 < 2 || bailey.length === 0 ? heart : [bailey[((view.round >> 2) * 7919) % bailey.length]];
}

function stormingDuty(view: View, soldier: Soldier, { press }: Assault): Duty {
  const [footways, ways] = [footwaysOf(view), waysFor(view, soldier)];
  const here = nodeOf(ways, soldier);
  const wanted = stormGoals(view, soldier);
  const goals = flowOn(ways, flowTo(footways, wanted)).cost[here] === UNREACHED ? heartOf(view) : wanted;
  // Those who are not yet at blows go round the press, if there is another way in.
  const flow = flowTo(footways, goals, press.includes(here) ? [] : press);
  // He turns aside to fight, but not back, and not at all when time is short.
  const left = flowOn(ways, flowTo(footways, goals)).cost;
  const slack = view.rounds - view.round <= left[here] / MARCH + 1 || left[here] === 0 ? 0 : 6;
  const { ladders } = ways.relief.dressing;
  // A bow cannot be drawn on a ladder, and would only hold up the blades.
  const dislike =
    isShooter(soldier) && ladders.size > 0 ? (node: number): number => (ladders.has(node) ? IN_THE_WAY : 0) : undefined;
  return {
    flow,
    standoff: 0,
    leash: (node) => left[node] <= left[here] + slack,
    dislike,
    hurried: true,
    why: 'The way in is open, and the battle is won inside.',
  };
}

/** The flow to where a soldier waits for his way in: a barge's landing, one of the ways up, or the breach. */
function gatheringFlow(view: View, soldier: Soldier, assault: Assault): { flow: Flood; standoff: number } {
  const [footways, ways] = [footwaysOf(view), waysFor(view, soldier)];
  const flowToward = (square: Square): Flood => flowTo(footways, [indexOf(view.board, square)]);
  const leads = (flow: Flood): boolean => flowOn(ways, flow).cost[nodeOf(ways, soldier)] !== UNREACHED;
  const { rallies, beachhead, approach, missions } = assault;
  const ferry = missions.find(
    ({ purpose, mover }) => purpose === 'fetch' && mover === errandOf(assault, soldier.id)?.on,
  );
  const nearby = ferry ? [ferry.target] : spanOf(soldier) === 1 ? rallies : [];
  const flows = nearby.map(flowToward).filter(leads);
  if (flows.length > 0) return { flow: flows[soldier.id % flows.length], standoff: AT_HAND };
  return { flow: [flowToward(beachhead)].find(leads) ?? flowToward(approach), standoff: CLEAR_OF_SCATTER };
}

/** He waits just out of bowshot, as near to the end of a flow as that lets him. */
function shelteredDuty({ view, memory, care }: Mind, soldier: Soldier, flow: Flood, why: string): Duty {
  const { relief, square } = footwaysOf(view);
  const exposure = exposureOf(view, spanOf(soldier), care.wary ? BOWSHOT : BOWSHOT - 4);
  const covered = bowsCovering(memory.bows)(relief);
  const dislike = (node: number): number =>
    exposure(square[node]) && exposure(square[node]) + covered[square[node]] * 4;
  return { flow, standoff: 0, leash: anywhere, dislike, why };
}

function waitingDuty(mind: Mind, soldier: Soldier, assault: Assault): Duty {
  const { flow, standoff } = gatheringFlow(mind.view, soldier, assault);
  const ramAfoot = assault.missions.some(({ purpose, crossings }) => purpose === 'batter' && crossings.length === 0);
  if (isShooter(soldier) && (assault.storming || ramAfoot))
    return {
      flow,
      standoff: CLEAR_OF_SCATTER * 2,
      leash: anywhere,
      why: 'The men going forward need bows to cover them.',
    };
  if (assault.storming || errandOf(assault, soldier.id)?.job === 'board')
    return {
      flow,
      standoff,
      leash: anywhere,
      why: 'A way in is about to open, and he should be at hand when it does.',
    };
  return shelteredDuty(mind, soldier, flow, 'There is no way in yet, so his place is just out of bowshot.');
}

/** What keeps a man from going straight in at a breach, if anything does. */
function dutyOutside(mind: Mind, soldier: Soldier, { gaps, heldBack, arrival }: Storm): Duty | null {
  const { view } = mind;
  const [ways, bailey] = [footwaysOf(view), baileyOf(view)];
  if (isWithin(view, soldier)) return null;
  const flow = flowTo(ways, gaps);
  if (heldBack)
    return shelteredDuty(mind, soldier, flow, 'The storm has been beaten off. The guns are making another way in.');
  if (!isShooter(soldier)) {
    const early = !soldier.gait && roundsToGap(view, soldier, gaps) < arrival;
    return early
      ? shelteredDuty(mind, soldier, flow, 'He would get to the breach before the slower men, and fight alone.')
      : null;
  }
  const holds = (foe: Piece): boolean =>
    foe.side !== view.side && isSoldier(foe) && !isShooter(foe) && flow.cost[nodeOf(ways, foe)] <= AT_THE_GAP;
  if (mind.care.careless || view.rounds - view.round < 3 || !view.pieces.some(holds)) return null;
  const dislike = (node: number): number => (bailey[node] ? IN_THE_WAY : 0);
  return {
    flow,
    standoff: BEHIND_THE_BLADES,
    leash: anywhere,
    dislike,
    why: 'The breach is held, and a bow in it would be in the way of the blades.',
  };
}

export function attackingDuty(mind: Mind, soldier: Soldier, assault: Assault): Duty {
  const { view } = mind;
  const { doorstep } = assault;
  if (doorstep && !doorstep.over && hasWayIn(view, soldier)) return doorstepDuty(view, soldier, doorstep);
  const duty = hasWayIn(view, soldier)
    ? ((assault.storm && dutyOutside(mind, soldier, assault.storm)) ?? stormingDuty(view, soldier, assault))
    : waitingDuty(mind, soldier, assault);
  if (assault.missions.length === 0) return duty;
  const { square } = footwaysOf(view);
  const blocks = isInTheWay(view, assault, soldier);
  const dislike = (node: number): number =>
    (duty.dislike?.(node) ?? 0) + (blocks(squareAt(view.board, square[node])) ? IN_THE_WAY : 0);
  return { ...duty, dislike };
}
