import type { Command } from '../battle/command';
import { familyOf, liftingFault } from '../battle/engines/crew';
import { carrierOf, isEngine, isSoldier, pieceAt, pieceById, piecesOf, ridersOf } from '../battle/pieces';
import { gangwaysOf } from '../battle/soldiers/gangways';
import type { Engine, Soldier, View } from '../battle/state';
import { type Flood, trail, UNREACHED } from '../grid/flood';
import { least } from '../grid/pick';
import { distance, type Spot } from '../grid/square';
import { nodeOf } from '../grid/ways';
import { soldierRow } from '../rules/kinds';
import { jobDrill } from './job-drill';
import type { Mind } from './mind';
import type { Orders } from './orders';
import { waysAfoot } from './riding';
import { flowFor } from './shared-orders';
import { ifLegal, soldierCommand } from './soldiering';
import { partIn } from './storm-party';

/** How far stormers keep behind the ladder or tower that they follow, in half squares. */
const BEHIND = 8;

/** The tower or ladder that is still to be brought up, if it is that. */
function isComing(view: View, engine: Engine): boolean {
  return (
    ['tower', 'ladder'].includes(familyOf(engine)) && !liftingFault(engine) && gangwaysOf(view, engine).length === 0
  );
}

/** Whether a soldier who is told to storm has to wait: for any way in, or as a rider for his own tower to get there. */
export function mustWait(view: View, soldier: Soldier, to: Spot): boolean {
  const carrier = carrierOf(view, soldier);
  if (carrier) return view.breachedIn === null && isComing(view, carrier);
  return flowFor(view, soldier, to).cost[nodeOf(waysAfoot(view, soldier), soldier)] === UNREACHED;
}

/** The cheapest of the riders takes over a corvus that has lost its crew. */
export function manCorvus(view: View, rider: Soldier): Command | null {
  const aboard = ridersOf(view, carrierOf(view, rider) as Engine);
  const corvus = aboard.filter(isEngine).find(({ type, crew }) => type === 'corvus' && crew.length === 0);
  const volunteer = corvus && least(aboard.filter(isSoldier), (man) => soldierRow(man).cost);
  return corvus && volunteer?.id === rider.id
    ? ifLegal(view, { type: 'join', piece: rider.id, engine: corvus.id })
    : null;
}

/** When enemies hold the end of the gangway that is on his way, he goes aboard, from where he can fight them. */
function boardToFight(view: View, soldier: Soldier, flow: Flood): Command | null {
  const ways = waysAfoot(view, soldier);
  for (const work of view.board.works) {
    if (work.kind !== 'gangway' || work.side !== soldier.side) continue;
    const held = work.lanes.every(({ head }) => (pieceAt(view, head)?.side ?? soldier.side) !== soldier.side);
    const onHisWay =
      held &&
      trail(flow, nodeOf(ways, soldier)).some((node, step, nodes) =>
        work.lanes.some(
          ({ foot, head }) =>
            foot && node === nodeOf(ways, { ...foot, z: 0 }) && nodes[step + 1] === nodeOf(ways, head),
        ),
      );
    if (onHisWay && pieceById(view, work.piece))
      return jobDrill(view, soldier, 'board', { kind: 'piece', id: work.piece });
  }
  return null;
}

/** He makes for a place and fights whoever is in the way. With no way there yet he follows the nearest ladder or tower, if any. */
export function stormOn(mind: Mind, soldier: Soldier, to: Spot, orders: Orders): Command | null {
  const { view } = mind;
  if (mustWait(view, soldier, to)) {
    const gear = piecesOf(view, soldier.side)
      .filter(isEngine)
      .filter((engine) => isComing(view, engine));
    const guide = least(gear, (engine) => distance(engine, soldier) + (familyOf(engine) === 'tower' ? BEHIND : 0));
    const flow = guide && flowFor(view, soldier, guide);
    const lags = flow && flow.cost[nodeOf(waysAfoot(view, soldier), soldier)] > BEHIND;
    return flow && lags ? soldierCommand(mind, soldier, { flow, standoff: BEHIND, leash: () => true }) : null;
  }
  const flow = flowFor(view, soldier, to);
  const left = flow.cost[nodeOf(waysAfoot(view, soldier), soldier)];
  const part = partIn(view, soldier, to, orders);
  // Nobody walks back to his place.
  const standoff = Math.min(left, part.standoff);
  // One who is gathering does not charge in alone.
  const nearest = part.role === 'gathering' ? standoff : 0;
  const leash = (node: number): boolean => flow.cost[node] >= nearest && flow.cost[node] <= Math.max(left + 4, 8);
  return boardToFight(view, soldier, flow) ?? soldierCommand(mind, soldier, { flow, standoff, leash, hurried: true });
}
