import { enemiesThreatening, isReadiedTriggered, readiedAgainst } from '../../battle/combat/reactions';
import { isRefusal } from '../../battle/core/command';
import { navGraphFor } from '../../battle/core/pieces';
import type { Gait, Piece, Soldier, View } from '../../battle/core/state';
import { turnLeftAfterMove } from '../../battle/movement/move';
import { type Route, reachableNodes, routeAlong, routeCost } from '../../battle/movement/routes';
import { type DistanceField, pathTo } from '../../grid/distance-field';
import { spotOf } from '../../grid/nav-graph';
import { type Spot, sameSquare } from '../../grid/square';
import { terrainOf } from '../../grid/terrain-grid';
import { getOrCreate } from '../../util/cache';

/** An enemy who would strike out of turn, or a fire. Each is met at most once, however many steps it covers. */
type Peril = Soldier | 'fire';

/** A route that is still beset after this many tries is left as it is. */
const MAX_DETOURS = 4;

/** Returns a function that gives the perils of a step. */
function perilsOfStep(view: View, piece: Piece): (from: Spot, to: Spot) => Peril[] {
  const [terrain, watchers] = [terrainOf(view.board), readiedAgainst(view, piece)];
  const fires = view.board.hazards.filter(({ kind }) => kind === 'fire');
  const [leaving, entering] = [new Map<number, Peril[]>(), new Map<number, Peril[]>()];
  const keyOf = ({ x, y, z }: Spot): number => (y * terrain.width + x) * 64 + z;
  const perilsOn = (spot: Spot): Peril[] => [
    ...watchers.filter((watcher) => isReadiedTriggered(terrain, watcher, piece, spot)),
    ...(fires.some((fire) => sameSquare(fire, spot)) ? ['fire' as const] : []),
  ];
  return (from, to) => [
    ...getOrCreate(leaving, keyOf(from), () => enemiesThreatening(view, piece, from)),
    ...getOrCreate(entering, keyOf(to), () => perilsOn(to)),
  ];
}

/**
 * The route to a node that a search has reached. It goes round fires, readied enemies and those who would have a blow at
 * him as he passes, where that takes no more actions.
 */
export function safeRoute(
  view: View,
  piece: Piece,
  gait: Gait,
  budget: number,
  found: DistanceField,
  node: number,
): Route | null {
  const nav = navGraphFor(view, piece);
  const routeBy = (search: DistanceField): Route | null => {
    const route = routeAlong(view, piece, pathTo(nav, search, node));
    return isRefusal(route) ? null : route;
  };
  const direct = routeBy(found);
  if (!direct) return null;
  const perilsOf = perilsOfStep(view, piece);
  const perilsAlong = ({ path }: Route): Set<Peril> =>
    new Set(path.flatMap((to, step) => perilsOf(path[step - 1] ?? piece, to)));
  const actionsAfter = (route: Route): number =>
    piece.kind === 'soldier' ? turnLeftAfterMove(piece, gait, routeCost(route)).actions : 0;

  // One peril at a time is ruled out, while he keeps clear of any that he does not already meet.
  let [best, met] = [direct, perilsAlong(direct)];
  const end = spotOf(nav, node);
  const unavoidable = perilsOf(piece, end);
  const avoidable = [...met].filter((peril) => !unavoidable.includes(peril));
  for (const peril of avoidable.sort((a, b) => Number(a === 'fire') - Number(b === 'fire')).slice(0, MAX_DETOURS)) {
    if (!met.has(peril)) continue;
    const avoids = (to: number, from: number): boolean =>
      perilsOf(spotOf(nav, from), spotOf(nav, to)).some((other) => other === peril || !met.has(other));
    const detour = routeBy(reachableNodes(view, piece, budget, { avoids }));
    if (detour && actionsAfter(detour) === actionsAfter(direct)) [best, met] = [detour, perilsAlong(detour)];
  }
  return best;
}
