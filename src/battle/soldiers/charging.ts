import { onBoard } from '../../grid/board';
import { reliefOf } from '../../grid/relief';
import { boxAt, boxDistance, boxSteps, distance, grown, type Square, squaresOf } from '../../grid/square';
import { allowance } from '../../grid/ways';
import { CHARGE } from '../../rules/combat';
import { soldierRow } from '../../rules/kinds';
import { shoots } from '../../rules/weapons';
import { isRefusal, type Refusal, refuse } from '../command';
import { march } from '../march';
import { chargeLane, type Route } from '../paths';
import { boxOf, pieceById, spanOf } from '../pieces';
import type { Deed } from '../resolution';
import { hasLine } from '../sight/sight';
import type { Field, Soldier, Target, View } from '../state';
import { deliver } from '../strike';
import { afford, spend } from './actions';
import { type HandStrike, handStrike } from './hand-strike';
import { speedOf } from './moving';
import { reachOfSoldier } from './reach';

export interface Charge {
  route: Route;
  strike: HandStrike;
}

/** Why a soldier cannot charge anything just now, or null if he can. */
export function chargingFault(soldier: Soldier): Refusal | null {
  if (shoots(soldierRow(soldier).weapon)) return refuse('He carries no weapon to charge with.');
  if (soldier.prone) return refuse('He must stand up first.');
  if (soldier.aboard) return refuse('He must step down first.');
  return afford(soldier, 'full-round') ?? (soldier.gait && refuse('He has already moved this turn.'));
}

/** A charge goes straight to the nearest square that he can strike from. */
export function chargeAt(field: Field, soldier: Soldier, target: Target): Charge | Refusal {
  const fault = chargingFault(soldier);
  if (fault) return fault;
  const quarry = target.kind === 'square' ? undefined : pieceById(field, target.id);
  if (!quarry) return refuse('A charge needs an enemy piece as its target.');

  const box = boxOf(quarry);
  const [reach, most, span] = [reachOfSoldier(soldier).far, speedOf(soldier) * 2, spanOf(soldier)];
  if (boxDistance(boxOf(soldier), box) > most + reach + 1) return refuse('That is too far to charge.');
  if (!hasLine(reliefOf(field.board), soldier, span, quarry, box.span)) return refuse('He cannot see it to charge it.');
  const ends = squaresOf(grown(box, reach + span - 1)).filter(
    (end) => onBoard(field.board, end) && boxSteps(boxAt(end, span), box) === reach,
  );
  const nearest = Math.min(...ends.map((end) => distance(soldier, end)));
  if (nearest < CHARGE.runUp) return refuse('A charge needs at least 10 ft of run-up.');
  const crowFlies = (end: Square): number => Math.hypot(end.x - soldier.x, end.y - soldier.y);
  const closest = ends.filter((end) => distance(soldier, end) === nearest);
  for (const end of closest.sort((a, b) => crowFlies(a) - crowFlies(b))) {
    const route = chargeLane(field, soldier, end, allowance(most));
    if (!route) continue;
    const strike = handStrike(field, soldier, target, { from: route.path.at(-1), charging: true });
    if (!isRefusal(strike)) return { route, strike };
  }
  return refuse(
    nearest > most ? 'That is too far to charge.' : 'A charge needs a straight, clear lane over easy ground.',
  );
}

export function planCharge(view: View, soldier: Soldier, target: Target): Deed | Refusal {
  const charge = chargeAt(view, soldier, target);
  if (isRefusal(charge)) return charge;
  return (resolution) => {
    const { path } = charge.route;
    const steps = march(resolution, spend(resolution, soldier, 'full-round', { gait: 'charge' }), path, 'charge');
    const charger = resolution.current(soldier);
    if (charger && !charger.prone && steps === path.length) deliver(resolution, charger, charge.strike, 'charge');
  };
}
