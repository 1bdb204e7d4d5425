import { type Command, isRefusal, type Job } from '../../battle/command';
import { familyOf } from '../../battle/engines/crew';
import { taskAt } from '../../battle/jobs/jobs';
import { hasGangwayDown } from '../../battle/jobs/ramps';
import { footwaysOf, isEngine, isSoldier, pieceById, ridersOf, spanOf } from '../../battle/pieces';
import { gangwaysOf } from '../../battle/soldiers/gangways';
import type { Engine, View } from '../../battle/state';
import { UNREACHED } from '../../grid/flood';
import { indexOf, squareAt } from '../../grid/relief';
import type { Square } from '../../grid/square';
import { boxAt, boxDistance, boxSteps, sameSquare } from '../../grid/square';
import { spotOf } from '../../grid/ways';
import { WAY_IN } from '../battering';
import { ramDrill } from '../engine-drill';
import { isShooter } from '../fighting';
import { flowTo } from '../flows';
import { jobDrill } from '../job-drill';
import type { Assault, Mission } from '../memory';
import type { Mind } from '../mind';
import { ifLegal } from '../soldiering';
import { upkeepFor } from '../upkeep';
import { Range } from '../walking';
import { footOf } from './close-work';
import { exposureOf } from './exposure';
import { batteringList } from './targets';

/** In squares: how far from the bank an engine stays while its bridge is laid. */
const BEHIND_BRIDGERS = 5;
/** In squares: how far from a breach a ram is left. */
const CLEAR_OF_GAP = 3;

const PURPOSES: Record<Mission['purpose'], string> = {
  scale: 'It is making for the part of the wall that it can reach soonest with fewest defenders on it.',
  bridge: 'The way in crosses water or a ditch there.',
  batter: WAY_IN,
  shoot: 'Its gun needs a place from which to shoot.',
  shelter: 'It takes men up to the wall under cover.',
  land: 'The men that it lands there have a way in.',
  ferry: 'Its men have to be put over the water.',
  fetch: 'There are men on the bank with no way across.',
};

/** The mission that an engine is taken along on, whichever of it and its riders has the work to do. */
export function missionMoving({ missions }: Assault, id: number): Mission | undefined {
  return missions.find(({ mover }) => mover === id);
}

/** Takes a mission's mover towards its post: no nearer than bowshot while it waits, and short of any bank still to be bridged. */
function haul(view: View, mission: Mission): Command | null {
  const mover = pieceById(view, mission.mover);
  const range = mover && !mission.loading && !sameSquare(mover, mission.post) && Range.of(view, mover);
  if (!mover || !range) return null;
  const span = spanOf(mover);
  const { cost } = flowTo(range.ways, [indexOf(view.board, mission.post)]);
  const [lane] = mission.purpose === 'bridge' ? [] : mission.crossings;
  const exposure = exposureOf(view, span);
  const shortOfBank = (node: number): number =>
    2 * Math.abs(boxDistance(boxAt(squareAt(view.board, node), span), boxAt(lane.at)) - BEHIND_BRIDGERS);
  if (!lane && cost[range.here] === UNREACHED) return null;
  const left = lane ? shortOfBank : (node: number): number => cost[node];
  // One that is already in bowshot does not draw back, which would make it late.
  const early = (node: number): number => (left(node) > left(range.here) ? Infinity : exposure(node));
  return range.moveTo(range.bestBy((node) => left(node) + (mission.waits ? early(node) : 0)));
}

function work(view: View, engine: Engine, job: Job, { target }: Mission): Command | null {
  return ifLegal(view, { type: 'work', piece: engine.id, job, target: { kind: 'square', ...target } });
}

/** A bomb is set down on the shortest fuse, to give the garrison the least time to pull it. */
function plant(view: View, bomb: Engine, mission: Mission): Command | null {
  const target = footOf(mission.target);
  if (isRefusal(taskAt(view, bomb, 'plant', target))) return jobDrill(view, bomb, 'plant', target);
  const lay: Command = { type: 'lay', piece: bomb.id, laying: { fuse: 1 } };
  return bomb.laying.fuse > 1 ? ifLegal(view, lay) : work(view, bomb, 'plant', mission);
}

function missionCommand(view: View, engine: Engine, mission: Mission): Command | null {
  const { purpose, target, crossings, waits } = mission;
  if (waits || (purpose !== 'bridge' && crossings.length > 0)) return haul(view, mission);
  if (purpose === 'scale' || purpose === 'bridge') {
    // A wide bridge or ladder covers what is before its party, so it has to be at the very post.
    return sameSquare(engine, mission.post) ? work(view, engine, 'raise', mission) : haul(view, mission);
  }
  if (purpose !== 'batter') return haul(view, mission);
  if (familyOf(engine) === 'bomb') return plant(view, engine, mission);
  if (familyOf(engine) === 'gallery') return work(view, engine, 'dig', mission) ?? haul(view, mission);
  if (engine.aboard && !sameSquare(engine, mission.post)) return haul(view, mission);
  return ramDrill(view, engine, footOf(target));
}

/** Whether the crew of an engine with no mission are more use with their axes. */
function isSpent(view: View, engine: Engine, assault: Assault): boolean {
  const { open, storming, obstacles } = assault;
  switch (familyOf(engine)) {
    case 'barge':
      return false;
    case 'corvus':
      // It may be thrown off, and have to be dropped again.
      return open && !hasGangwayDown(view, engine);
    case 'wagon':
      return open && !ridersOf(view, engine).some(isEngine);
    case 'ram':
      return open || batteringList(view, obstacles).length === 0;
    case 'bridge':
      return open;
    case 'tower': {
      // While blades wait to cross a corvus, the tower may have to be moved for them.
      const [gangway] = gangwaysOf(view, engine);
      const awaited = gangway?.hooked && ridersOf(view, engine).some((rider) => isSoldier(rider) && !isShooter(rider));
      return gangway ? !awaited : storming;
    }
    default:
      return storming;
  }
}

/** A ram that has done its work is carried out of the mouth of the breach. */
function clearOfGaps(view: View, engine: Engine, { storm }: Assault): Command | null {
  const ways = footwaysOf(view);
  const gaps =
    storm && familyOf(engine) === 'ram' && !engine.aboard ? storm.gaps.map((node) => boxAt(spotOf(ways, node))) : [];
  const crowding = (at: Square): number =>
    Math.max(0, ...gaps.map((gap) => CLEAR_OF_GAP - boxSteps(gap, boxAt(at, spanOf(engine)))));
  const range = crowding(engine) > 0 ? Range.of(view, engine) : null;
  return range?.moveTo(range.bestBy((node) => crowding(spotOf(range.ways, node)))) ?? null;
}

function reasonFor({ purpose, waits, loading, crossings }: Mission): string {
  if (loading) return 'Men are still coming aboard.';
  if (waits) return 'It would be at the wall before the rest, so it keeps out of bowshot for now.';
  return purpose !== 'bridge' && crossings.length > 0 ? 'Its way has to be bridged first.' : PURPOSES[purpose];
}

/** The next command for an engine that does not shoot. */
export function gearCommand(mind: Mind, engine: Engine, assault: Assault): Command | null {
  const { view } = mind;
  const chore = upkeepFor(mind, engine);
  if (chore) return chore;
  const own = assault.missions.find(({ piece }) => piece === engine.id);
  const shared = own ?? missionMoving(assault, (engine.aboard ?? engine).id);
  mind.why = shared ? reasonFor(shared) : 'It has no part left in the plan.';
  if (own) return missionCommand(view, engine, own);
  if (!shared && !isSpent(view, engine, assault)) return null;
  if (!shared)
    return (
      mind.because('Left there, it would block the breach.', clearOfGaps(view, engine, assault)) ??
      ifLegal(view, { type: 'abandon', piece: engine.id })
    );
  if (engine.aboard) return null;
  // Sappers who push a ram's gallery dig beside it.
  return (shared.purpose === 'batter' ? work(view, engine, 'dig', shared) : null) ?? haul(view, shared);
}
