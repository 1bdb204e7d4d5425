import { pathTo } from '../../grid/flood';
import { best } from '../../grid/pick';
import { reliefOf } from '../../grid/relief';
import { boxAt, boxDistance, type Spot } from '../../grid/square';
import { allowance, spotOf } from '../../grid/ways';
import { FRIGHT, RIDE_DC } from '../../rules/riding';
import { march } from '../march';
import { piecesNear } from '../nearby';
import { reachOf } from '../paths';
import { boxOf, isBeast, isSoldier, menIn, partyOf, pieceInTheWay, spanOf, waysFor } from '../pieces';
import type { Resolution } from '../resolution';
import { viewOf } from '../sight/view';
import { busied } from '../soldiers/actions';
import { threatens } from '../soldiers/reach';
import { speedOf } from '../soldiers/speed';
import type { Piece, Soldier, View } from '../state';
import { isRider, isTrained, type Rider, rideCheckOf } from './steed';

function near(view: View, piece: Piece, squares: number): Piece[] {
  return piecesNear(view, boxOf(piece), squares).filter((other) => boxDistance(boxOf(other), boxOf(piece)) <= squares);
}

function isInMelee(view: View, man: Soldier): boolean {
  const relief = reliefOf(view.board);
  const strikesAt = (a: Soldier, b: Soldier): boolean => !isBeast(b) && threatens(relief, a, b, spanOf(b));
  return view.pieces.some(
    (foe) => isSoldier(foe) && foe.side !== man.side && (strikesAt(foe, man) || strikesAt(man, foe)),
  );
}

/** The way that a horse takes, at its own speed, to get as far as it can from the enemy's men. */
export function flightOf(view: View, soldier: Soldier): Spot[] {
  const ways = waysFor(view, soldier);
  const foes = view.pieces.filter((foe) => foe.side !== soldier.side && menIn(foe) > 0);
  const found = reachOf(view, soldier, allowance(speedOf(soldier)));
  const safety = (node: number): number => {
    const spot = spotOf(ways, node);
    if (pieceInTheWay(view, soldier, spot)) return -1;
    return Math.min(...foes.map((foe) => boxDistance(boxOf(foe), boxAt(spot, spanOf(soldier)))), ways.relief.width);
  };
  return pathTo(ways, found, best(found.reached, safety) as number);
}

/** An untrained mount that is near fighting, or has been shot at, costs its rider a move action and a check. */
function control(resolution: Resolution, rider: Rider): void {
  const view = viewOf(resolution.state, rider.side);
  const { shotAt, ...mount } = rider.mount;
  const calm = resolution.change<Soldier>(rider, { mount });
  if (!shotAt && !near(view, rider, FRIGHT).some((man) => isSoldier(man) && isInMelee(view, man))) return;
  if (resolution.tries(partyOf(rider), 'control his horse', rideCheckOf(rider, RIDE_DC.control)))
    resolution.change(calm, { actions: 1, ...busied(calm) });
  else {
    resolution.change(calm, { actions: 0, gait: 'walk', mount: { ...mount, panicked: true } });
    resolution.tell({ type: 'panicked', who: partyOf(rider) });
  }
}

/** What the horses of the side to move do by themselves as its turn begins. A loose one keeps away from the enemy. */
export function tendHorses(resolution: Resolution): void {
  const { active, pieces } = resolution.state;
  for (const listed of pieces) {
    if (listed.side !== active || !isSoldier(listed) || !(listed.mount || isBeast(listed))) continue;
    const [piece, view] = [resolution.current(listed), viewOf(resolution.state, active)];
    if (isRider(piece) && !isTrained(piece.mount)) control(resolution, piece);
    else if (piece && isBeast(piece) && near(view, piece, FRIGHT).some((foe) => foe.side !== active && menIn(foe) > 0))
      march(resolution, piece, flightOf(view, piece), 'withdraw');
  }
}
