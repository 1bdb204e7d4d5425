import type { Command } from '../battle/command';
import { landingsFor } from '../battle/jobs/ferrying';
import { busyFault } from '../battle/jobs/jobs';
import { carrierOf, waysFor } from '../battle/pieces';
import { gangwaysOf } from '../battle/soldiers/gangways';
import type { Engine, Soldier, View } from '../battle/state';
import { type Flood, UNREACHED } from '../grid/flood';
import { spanOfType } from '../grid/footing';
import { least } from '../grid/pick';
import { distance } from '../grid/square';
import { nodeOf, type Ways } from '../grid/ways';

/** The ways that a soldier has on his own feet, even while he is carried. */
export function waysAfoot(view: View, soldier: Soldier): Ways {
  return waysFor(view, { ...soldier, aboard: null });
}

/**
 * A rider steps down where a flow over his own ways is nearest its goal. Null if no landing leads there.
 * If his gangway is the better way he waits his turn for it, and does not climb down to queue behind.
 */
export function alightAlong(view: View, rider: Soldier, { cost }: Flood): Command | null {
  const ways = waysAfoot(view, rider);
  const spot = least(landingsFor(view, rider), (landing) =>
    cost[nodeOf(ways, landing)] === UNREACHED ? Infinity : cost[nodeOf(ways, landing)],
  );
  if (!spot || busyFault(rider, 'alight')) return null;
  const heads = gangwaysOf(view, carrierOf(view, rider) as Engine).flatMap(({ lanes }) =>
    lanes.map(({ head }) => head),
  );
  const across = heads.some((head) => head.z === spot.z && distance(head, spot) <= spanOfType(rider.type) + 1);
  if (!across && heads.some((head) => cost[nodeOf(ways, head)] < cost[nodeOf(ways, spot)])) return null;
  return { type: 'work', piece: rider.id, job: 'alight', target: { kind: 'square', x: spot.x, y: spot.y } };
}
