import { pieceById } from '../../battle/core/pieces';
import type { View } from '../../battle/core/state';
import { onBoard } from '../../grid/board';
import { type DistanceField, distanceField, UNREACHED } from '../../grid/distance-field';
import { nodeOf, STRAIGHT_COST } from '../../grid/nav-graph';
import { spanOfType } from '../../grid/piece-footprint';
import { distance, isWithin, type Spot, squaresOf } from '../../grid/square';
import { flowToSpot, navGraphOnFoot, ROUND_MARCH } from '../movement/flow-fields';
import type { Orders } from '../order';
import type { SoldierPlace } from './places';

/** In half squares: a man finds his own way over this last stretch. Before it a group shares one search of the board. */
const OWN_WAY = 4 * ROUND_MARCH;
/** In half squares: how much longer than a straight line the way is expected to be, and how far he would go to keep off another's place. */
const USUAL_DETOUR = 8;
const ANOTHERS_PLACE = 10;
/** In squares: only this near his own place can he be kept waiting on another's. */
const NEAR_OWN_PLACE = 12;

/** The men who are on their way to a place in a formation. */
export function placesPromised(view: View, orders: Orders): SoldierPlace[] {
  const promised: SoldierPlace[] = [];
  for (const [id, order] of orders) {
    const place = order.kind === 'march' && order.place;
    const soldier = place && pieceById(view, id);
    if (soldier && soldier.kind === 'soldier') promised.push({ soldier, place });
  }
  return promised;
}

/** A search from his place that is no wider than it must be to reach `from`. Null if that is still far off. */
export function flowToOwnPlace(
  view: View,
  { soldier, place }: SoldierPlace,
  to: Spot,
  from: Spot,
): DistanceField | null {
  const [nav, shared] = [navGraphOnFoot(view, soldier), flowToSpot(view, soldier, to)];
  const [start, end] = [nodeOf(nav, from), nodeOf(nav, place)];
  if (shared.cost[end] === UNREACHED) return null;
  // A step over difficult ground may cost twice as much one way as the other.
  const [most, straight] = [OWN_WAY + 2 * shared.cost[end], distance(from, place) * STRAIGHT_COST];
  if (straight > most || shared.cost[start] - shared.cost[end] > most) return null;
  for (const budget of [Math.min(most, straight + USUAL_DETOUR), most]) {
    const flow = distanceField(nav, [end], { budget: budget + ANOTHERS_PLACE });
    if (flow.cost[start] <= budget) return flow;
  }
  return null;
}

/** The flow that takes a man to his place. He stops short on no other man's, or two could stand for ever on each other's. */
export function flowToPlace(view: View, his: SoldierPlace, to: Spot, orders: Orders): DistanceField {
  const { soldier } = his;
  const [nav, flow] = [navGraphOnFoot(view, soldier), flowToOwnPlace(view, his, to, soldier)];
  if (!flow) return flowToSpot(view, soldier, to);
  const inTheWay = new Set<number>();
  for (const { soldier: other, place } of placesPromised(view, orders)) {
    if (other.id === soldier.id || !isWithin(place, his.place, NEAR_OWN_PLACE)) continue;
    // These are the squares from which his own footprint would overlap the other's.
    const box = { x: place.x - nav.span + 1, y: place.y - nav.span + 1, span: spanOfType(other.type) + nav.span - 1 };
    for (const square of squaresOf(box))
      if (onBoard(view.board, square)) inTheWay.add(nodeOf(nav, { ...square, z: place.z }));
  }
  for (const node of inTheWay)
    if (flow.cost[node] > 0 && flow.cost[node] !== UNREACHED) flow.cost[node] += ANOTHERS_PLACE;
  return flow;
}
