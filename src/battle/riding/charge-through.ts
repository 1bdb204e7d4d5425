import { boxAt, boxSteps, lineTo, type Spot, sameSquare } from '../../grid/square';
import type { Check } from '../../rules/check';
import { isRefusal } from '../command';
import { march } from '../march';
import { piecesNear } from '../nearby';
import { altered, boxOf, isSoldier, pieceById, pieceInTheWay, spanOf, without } from '../pieces';
import type { Resolution } from '../resolution';
import { type Charge, chargingFault, clearChargeAt } from '../soldiers/charge-lanes';
import { speedOf } from '../soldiers/speed';
import type { Field, Soldier, Target } from '../state';
import { manoeuvreCheck, victimFault } from './contest';
import { contend } from './manoeuvres';
import { hasFeat } from './steed';

/** An overrun in the middle of a charge. It takes the steps of the lane `from` one and up `to` another. */
export interface Through {
  victim: Soldier;
  check: Check;
  from: number;
  to: number;
}

/** The charge that would be open to one with Charge Through, if a single enemy were out of its lane. */
export function chargeThrough(field: Field, soldier: Soldier, target: Target): Charge | null {
  const quarry = hasFeat(soldier, 'charge-through') && target.kind !== 'square' && pieceById(field, target.id);
  if (!quarry || chargingFault(soldier)) return null;
  const [span, line] = [spanOf(soldier), lineTo(soldier, quarry)];
  const between = piecesNear(field, boxOf(soldier), speedOf(soldier) * 2)
    .filter(isSoldier)
    .filter((other) => other !== quarry && !victimFault(soldier, 'overrun', other))
    .filter((other) => line.some((square) => boxSteps(boxAt(square, span), boxOf(other)) <= 1));
  for (const victim of between) {
    const charge = clearChargeAt(without(field, victim), soldier, target);
    if (isRefusal(charge)) continue;
    const { path } = charge.route;
    const isOver = (spot: Spot): boolean => pieceInTheWay(field, soldier, spot) === victim;
    const [from, to] = [path.findIndex(isOver), path.findLastIndex(isOver) + 2];
    const check = manoeuvreCheck(field, altered(soldier, path[from - 1]), 'overrun', victim, []);
    if (from >= 0 && to <= path.length && !isRefusal(check)) return { ...charge, through: { victim, check, from, to } };
  }
  return null;
}

/** Rides a lane with an overrun in it. Returns whether he gets to its end. */
export function rideThrough(resolution: Resolution, rider: Soldier, path: Spot[], through: Through): boolean {
  const { victim, check, from, to } = through;
  const standing = (steps: number): Soldier | undefined => {
    const now = resolution.current(rider);
    return now && !now.prone && sameSquare(now, path[steps - 1] ?? rider) ? now : undefined;
  };
  march(resolution, rider, path.slice(0, from), 'charge');
  const [before, onward] = [standing(from), path.slice(from, to)];
  // An enemy whom he had not seen may be standing behind.
  if (!before || onward.some((spot) => pieceInTheWay(without(resolution.state, victim), before, spot))) return false;
  contend(resolution, before, 'overrun', victim, check, onward);
  const beyond = standing(to);
  if (beyond) march(resolution, beyond, path.slice(to), 'charge');
  return !!beyond && !!standing(path.length);
}
