import type { Command } from '../battle/core/command';
import { isEngine, isSoldier, pieceAt, pieceById } from '../battle/core/pieces';
import type { Engine, Soldier, View } from '../battle/core/state';
import { whyCrewCannotMove } from '../battle/engines/crew';
import { carriedBy, carrierOf } from '../battle/transport/carried';
import { gangwaysOf } from '../battle/transport/gangways';
import { type DistanceField, pathBack } from '../grid/distance-field';
import { nodeOf } from '../grid/nav-graph';
import { distance, type Spot } from '../grid/square';
import { climbHeight } from '../rules/engines/engine-row';
import { engineRow, soldierRow } from '../rules/kinds';
import { minBy } from '../util/pick';
import { ifLegal } from './commands';
import { costFrom, flowToSpot, leadsFrom, navGraphOnFoot } from './movement/flow-fields';
import { walkAndAct } from './movement/walk-to-action';
import type { Orders } from './order';
import { enginesOf } from './roster';
import { stormRoleOf } from './storm-party';
import type { TacticsContext } from './tactics/context';
import { soldierCommand } from './tactics/soldier-turn';

/** How far stormers keep behind the ladder or tower that they follow, in half squares. */
const FOLLOWING_DISTANCE = 8;
/** How far ahead of his place a stormer goes for a blow, in half squares. It brings a follower level with his leader. */
const STEP_TO_STRIKE = 2;
/** How much worse it is to stand ahead of his place than as far behind it. */
const AHEAD_OF_PLACE = 3;

/** Whether an engine is a tower or a ladder that is still to be brought up to the wall. */
function isStillAdvancing(view: View, engine: Engine): boolean {
  return climbHeight(engineRow(engine)) > 0 && !whyCrewCannotMove(engine) && gangwaysOf(view, engine).length === 0;
}

/** A stormer waits for any way in to open or, as a passenger, for his own tower to arrive. */
export function mustWaitToStorm(view: View, soldier: Soldier, to: Spot): boolean {
  const carrier = carrierOf(view, soldier);
  if (carrier) return view.breachedIn === null && isStillAdvancing(view, carrier);
  return !leadsFrom(flowToSpot(view, soldier, to), soldier);
}

/** The cheapest of the passengers takes over a corvus that has lost its crew. */
export function takeOverCorvus(view: View, passenger: Soldier): Command | null {
  const cargo = carriedBy(view, carrierOf(view, passenger) as Engine);
  const corvus = cargo.filter(isEngine).find((engine) => engineRow(engine).hooks && engine.crew.length === 0);
  const volunteer = corvus && minBy(cargo.filter(isSoldier), (man) => soldierRow(man).cost);
  return corvus && volunteer?.id === passenger.id
    ? ifLegal(view, { type: 'join', piece: passenger.id, engine: corvus.id })
    : null;
}

/** When enemies hold the end of the gangway that is on his way, he goes aboard, from where he can fight them. */
function boardToFight(view: View, soldier: Soldier, flow: DistanceField): Command | null {
  const nav = navGraphOnFoot(view, soldier);
  for (const work of view.board.works) {
    if (work.kind !== 'gangway' || work.side !== soldier.side) continue;
    const held = work.lanes.every(({ head }) => (pieceAt(view, head)?.side ?? soldier.side) !== soldier.side);
    const onHisWay =
      held &&
      pathBack(flow, nodeOf(nav, soldier)).some((node, step, nodes) =>
        work.lanes.some(
          ({ foot, head }) => foot && node === nodeOf(nav, { ...foot, z: 0 }) && nodes[step + 1] === nodeOf(nav, head),
        ),
      );
    if (onHisWay && pieceById(view, work.piece))
      return walkAndAct(view, soldier, 'board', { kind: 'piece', id: work.piece });
  }
  return null;
}

/** He makes for a place and fights whoever is in the way. With no way there yet he follows the nearest ladder or tower, if any. */
export function followStormOrder(tactics: TacticsContext, soldier: Soldier, to: Spot, orders: Orders): Command | null {
  const { view } = tactics;
  if (mustWaitToStorm(view, soldier, to)) {
    const gear = enginesOf(view, soldier.side).filter((engine) => isStillAdvancing(view, engine));
    const guide = minBy(gear, (one) => distance(one, soldier) + (engineRow(one).storeyed ? FOLLOWING_DISTANCE : 0));
    const flow = guide && flowToSpot(view, soldier, guide);
    const lags = flow && costFrom(flow, soldier) > FOLLOWING_DISTANCE;
    return flow && lags ? soldierCommand(tactics, soldier, { flow, standoff: FOLLOWING_DISTANCE }) : null;
  }
  const flow = flowToSpot(view, soldier, to);
  const left = costFrom(flow, soldier);
  const part = stormRoleOf(view, soldier, to, orders);
  // A man who is ahead of his place does not walk back to it.
  const standoff = Math.min(left, part.standoff);
  // He does not charge in alone, though once he is going in he may step out of his place to strike.
  const nearest = { gathering: standoff, storming: standoff - STEP_TO_STRIKE, covering: 0 }[part.role];
  // When his own rank is full, he stands behind it and not before it.
  const penalty = (node: number): number => AHEAD_OF_PLACE * Math.max(0, standoff - flow.cost[node]);
  const leash = (node: number): boolean => flow.cost[node] >= nearest && flow.cost[node] <= Math.max(left + 4, 8);
  return (
    boardToFight(view, soldier, flow) ??
    soldierCommand(tactics, soldier, { flow, standoff, leash, penalty, hurried: true })
  );
}
