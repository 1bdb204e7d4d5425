import { isRefusal, type Refusal } from '../command';
import { march } from '../march';
import type { Deed, Resolution } from '../resolution';
import { chargeThrough, rideThrough } from '../riding/charge-through';
import type { Massed } from '../riding/edges';
import { lashOut } from '../riding/hooves';
import type { Field, Soldier, Target, View } from '../state';
import { deliver } from '../strike';
import { spend } from './actions';
import { type Charge, clearChargeAt } from './charge-lanes';
import type { HandStrike } from './hand-strike';

/** A charge by a clear lane, or else through one enemy. */
export function chargeAt(field: Field, soldier: Soldier, target: Target): Charge | Refusal {
  const charge = clearChargeAt(field, soldier, target);
  return (isRefusal(charge) && chargeThrough(field, soldier, target)) || charge;
}

/** The blow at the end of a charge. A trained mount that is within reach strikes too. */
export function strikeHard(
  resolution: Resolution,
  charger: Soldier,
  target: Target,
  strike: HandStrike,
  massed?: Massed,
): void {
  deliver(resolution, charger, strike, 'charge');
  if (charger.mount) lashOut(resolution, charger, target, 'charge', { charging: true, massed });
}

export function planCharge(view: View, soldier: Soldier, target: Target): Deed | Refusal {
  const charge = chargeAt(view, soldier, target);
  if (isRefusal(charge)) return charge;
  return (resolution) => {
    const { path } = charge.route;
    const start = spend(resolution, soldier, 'full-round', { gait: 'charge' });
    const arrived = charge.through
      ? rideThrough(resolution, start, path, charge.through)
      : march(resolution, start, path, 'charge') === path.length;
    const charger = resolution.current(soldier);
    if (charger && !charger.prone && arrived) strikeHard(resolution, charger, target, charge.strike);
  };
}
