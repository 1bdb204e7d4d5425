import type { ActionId } from '../../../battle/actions/action-table';
import { squareTarget } from '../../../battle/combat/targeting';
import type { Command } from '../../../battle/core/command';
import { footNavOf, isEngine, pieceById, spanOf } from '../../../battle/core/pieces';
import type { Engine, View } from '../../../battle/core/state';
import { carriedBy, isCarried, isOnGround, moverIdOf } from '../../../battle/transport/carried';
import { gangwaysOf } from '../../../battle/transport/gangways';
import { hasGangwayDown } from '../../../battle/transport/lower-gangway';
import { UNREACHED } from '../../../grid/distance-field';
import { spotOf } from '../../../grid/nav-graph';
import { boxAt, boxDistance, boxSteps, type Square, sameSquare } from '../../../grid/square';
import { squareAt } from '../../../grid/terrain-grid';
import { actionIfLegal, ifLegal, isPlacedFor } from '../../../orders/commands';
import { flowToSquares } from '../../../orders/movement/flow-fields';
import { MoveRange } from '../../../orders/movement/move-range';
import { walkAndAct } from '../../../orders/movement/walk-to-action';
import { isMeleeSoldier } from '../../../orders/roster';
import { nextRamCommand } from '../../../orders/tactics/engine-commands';
import { isOpenVehicle, isRam } from '../../../rules/engines/engine-row';
import { engineRow } from '../../../rules/kinds';
import type { AiContext } from '../../context';
import type { AssaultPlan, Mission } from '../../memory';
import { maintenanceCommand } from '../../units/engine-maintenance';
import { batteringTargets, footOf } from '../battering-targets';
import { BREACH_REASON } from '../bombardment';
import { exposurePenalty } from '../exposure';

/** In squares: how far from the bank an engine stays while its bridge is laid. */
const BANK_STANDOFF = 5;
/** In squares: how far from a breach a ram is left. */
const RAM_PARKING_DISTANCE = 3;

const MISSION_REASONS: Record<Mission['purpose'], string> = {
  scale: 'It is making for the part of the wall that it can reach soonest with fewest defenders on it.',
  bridge: 'The way in crosses water or a ditch there.',
  batter: BREACH_REASON,
  shoot: 'Its gun needs a place from which to shoot.',
  shelter: 'It takes men up to the wall under cover.',
  land: 'The men that it lands there have a way in.',
  ferry: 'Its men have to be put over the water.',
  fetch: 'There are men on the bank with no way across.',
};

/** The mission that moves an engine, whether the work is its own or a passenger's. */
export function missionMoving({ missions }: AssaultPlan, id: number): Mission | undefined {
  return missions.find(({ mover }) => mover === id);
}

/** The mover keeps out of bowshot while the mission waits, and stops short of any bank that is still to be bridged. */
function haulTowardsPost(view: View, mission: Mission): Command | null {
  const mover = pieceById(view, mission.mover);
  const range = mover && !mission.loading && !sameSquare(mover, mission.post) && MoveRange.of(view, mover);
  if (!mover || !range) return null;
  const span = spanOf(mover);
  const { cost } = flowToSquares(range.nav, [mission.post]);
  const [lane] = mission.purpose === 'bridge' ? [] : mission.crossings;
  const exposure = exposurePenalty(view, span);
  const shortOfBank = (node: number): number =>
    2 * Math.abs(boxDistance(boxAt(squareAt(view.board, node), span), boxAt(lane.at)) - BANK_STANDOFF);
  if (!lane && cost[range.here] === UNREACHED) return null;
  const left = lane ? shortOfBank : (node: number): number => cost[node];
  // One that is already in bowshot does not draw back, which would make it late.
  const early = (node: number): number => (left(node) > left(range.here) ? Infinity : exposure(node));
  return range.moveToBest((node) => left(node) + (mission.waits ? early(node) : 0));
}

/** A bomb is set down on the shortest fuse, to give the garrison the least time to pull it. */
function plantBomb(view: View, bomb: Engine, mission: Mission): Command | null {
  const target = footOf(mission.target);
  if (!isPlacedFor(view, bomb, 'plant', target)) return walkAndAct(view, bomb, 'plant', target);
  const lay: Command = { type: 'lay', piece: bomb.id, laying: { fuse: 1 } };
  return bomb.laying.fuse > 1 ? ifLegal(view, lay) : actionIfLegal(view, bomb, 'plant', squareTarget(mission.target));
}

function missionCommand(view: View, engine: Engine, mission: Mission): Command | null {
  const { purpose, post, target, crossings, waits } = mission;
  const haul = (): Command | null => haulTowardsPost(view, mission);
  const act = (action: ActionId): Command | null => actionIfLegal(view, engine, action, squareTarget(target));
  if (waits || (purpose !== 'bridge' && crossings.length > 0)) return haul();
  // A wide bridge or ladder covers what is before its party, so it has to be at the very post.
  if (purpose === 'scale' || purpose === 'bridge') return sameSquare(engine, post) ? act('raise') : haul();
  if (purpose !== 'batter') return haul();
  if (engineRow(engine).plantable) return plantBomb(view, engine, mission);
  if (engineRow(engine).roofed) return act('dig') ?? haul();
  return isCarried(engine) && !sameSquare(engine, post) ? haul() : nextRamCommand(view, engine, footOf(target));
}

/** Whether the crew of an engine with no mission would be more use as soldiers. */
function isNoLongerNeeded(view: View, engine: Engine, assault: AssaultPlan): boolean {
  const { open, storming, obstacles } = assault;
  const row = engineRow(engine);
  if (row.floats) return false;
  // Its gangway may be thrown off, and have to be dropped again.
  if (row.hooks) return open && !hasGangwayDown(view, engine);
  if (isOpenVehicle(row)) return open && !carriedBy(view, engine).some(isEngine);
  if (isRam(row)) return open || batteringTargets(view, obstacles).length === 0;
  if (row.raises === 'bridge') return open;
  if (!row.storeyed) return storming;
  // While melee soldiers wait to cross a corvus, the tower may have to be moved for them.
  const [gangway] = gangwaysOf(view, engine);
  const awaited = gangway?.hooked && carriedBy(view, engine).some(isMeleeSoldier);
  return gangway ? !awaited : storming;
}

/** A ram that has done its work is carried out of the mouth of the breach. */
function moveClearOfGaps(view: View, engine: Engine, { storm }: AssaultPlan): Command | null {
  const nav = footNavOf(view);
  const gaps =
    storm && isRam(engineRow(engine)) && isOnGround(engine) ? storm.gaps.map((node) => boxAt(spotOf(nav, node))) : [];
  const crowding = (at: Square): number =>
    Math.max(0, ...gaps.map((gap) => RAM_PARKING_DISTANCE - boxSteps(gap, boxAt(at, spanOf(engine)))));
  const range = crowding(engine) > 0 ? MoveRange.of(view, engine) : null;
  return range?.moveToBest((node) => crowding(spotOf(range.nav, node))) ?? null;
}

function missionReason({ purpose, waits, loading, crossings }: Mission): string {
  if (loading) return 'Men are still coming aboard.';
  if (waits) return 'It would be at the wall before the rest, so it keeps out of bowshot for now.';
  return purpose !== 'bridge' && crossings.length > 0 ? 'Its way has to be bridged first.' : MISSION_REASONS[purpose];
}

/** The next command for an engine that does not shoot. */
export function assaultEngineCommand(ai: AiContext, engine: Engine, assault: AssaultPlan): Command | null {
  const { view } = ai;
  const maintenance = maintenanceCommand(ai, engine);
  if (maintenance) return maintenance;
  const own = assault.missions.find(({ piece }) => piece === engine.id);
  const shared = own ?? missionMoving(assault, moverIdOf(engine));
  ai.why = shared ? missionReason(shared) : 'It has no part left in the plan.';
  if (own) return missionCommand(view, engine, own);
  if (!shared && !isNoLongerNeeded(view, engine, assault)) return null;
  if (!shared)
    return (
      ai.because('Left there, it would block the breach.', moveClearOfGaps(view, engine, assault)) ??
      ifLegal(view, { type: 'abandon', piece: engine.id })
    );
  if (isCarried(engine)) return null;
  // Sappers who push a ram's gallery dig beside it.
  const digging = shared.purpose === 'batter' && actionIfLegal(view, engine, 'dig', squareTarget(shared.target));
  return digging || haulTowardsPost(view, shared);
}
