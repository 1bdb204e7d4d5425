import { onBoard } from '../../grid/board';
import { budgetForSquares } from '../../grid/nav-graph';
import type { Box, Spot } from '../../grid/square';
import { boxAt, boxDistance, boxSteps, distance, growBox, type Square, squaresOf } from '../../grid/square';
import { terrainOf } from '../../grid/terrain-grid';
import { CHARGE } from '../../rules/combat/modifiers';
import { soldierRow } from '../../rules/kinds';
import { canMelee } from '../../rules/soldiers/weapons';
import { distanceText } from '../../util/distance';
import { whyCannotAfford } from '../actions/action-cost';
import { isRefusal, type Refusal, refuse } from '../core/command';
import { boxOf, targetedPiece } from '../core/pieces';
import type { Battlefield, Piece, Soldier, Target } from '../core/state';
import { chargeLane, type Route } from '../movement/routes';
import { speedOf } from '../movement/speed';
import { hasLineOfSight } from '../sight/line-of-sight';
import { isCarried } from '../transport/carried';
import { isHobbled } from './conditions';
import type { ChargeOverrun } from './feats/charge-through';
import { type HandStrike, handStrike } from './hand-strike';
import { HANGING_IN_COVER } from './mounts';
import { isWithinReach, reachOfSoldier } from './reach';

export interface Charge {
  route: Route;
  strike: HandStrike;
  /** With Charge Through, the enemy in his lane whom he has to overrun. */
  through?: ChargeOverrun;
}

export function whyCannotCharge(soldier: Soldier): Refusal | null {
  if (!canMelee(soldierRow(soldier).weapon)) return refuse('He carries no weapon to charge with.');
  if (soldier.prone) return refuse('He must stand up first.');
  if (isHobbled(soldier) || soldier.effects?.fatigued) return refuse('He cannot charge as he is.');
  if (soldier.mount?.takingCover) return HANGING_IN_COVER;
  if (soldier.mount?.busy && soldier.actions === 2) return refuse('He has used an action, and has no time to charge.');
  if (isCarried(soldier)) return refuse('He must step down first.');
  return whyCannotAfford(soldier, 'full-round') ?? (soldier.gait && refuse('He has already moved this turn.'));
}

/** The lane to the nearest square that is `reach` from an enemy and passes `canStrikeFrom`. */
export function findChargeLane(
  field: Battlefield,
  soldier: Soldier,
  enemy: Piece,
  reach: number,
  canStrikeFrom: (end: Spot) => boolean,
): Route | Refusal {
  const [start, box, most] = [boxOf(soldier), boxOf(enemy), speedOf(soldier) * 2];
  const { span } = start;
  if (boxDistance(start, box) > most + reach + 1) return refuse('That is too far to charge.');
  if (!hasLineOfSight(terrainOf(field.board), soldier, span, enemy, box.span))
    return refuse('He cannot see it to charge it.');
  const isAtReach = (end: Box): boolean =>
    isWithinReach(end, box, reach) && (reach > 2 || boxSteps(end, box) === reach);
  let nearest = Infinity;
  let closest: Square[] = [];
  for (const end of squaresOf(growBox(box, reach + span - 1))) {
    const away = distance(start, end);
    if (away > nearest || !onBoard(field.board, end) || !isAtReach(boxAt(end, span))) continue;
    if (away < nearest) closest = [];
    nearest = away;
    closest.push(end);
  }
  if (nearest < CHARGE.runUp) return refuse(`A charge needs at least ${distanceText(10)} of run-up.`);
  const straightDistance = (end: Square): number => Math.hypot(end.x - start.x, end.y - start.y);
  for (const end of closest.sort((a, b) => straightDistance(a) - straightDistance(b))) {
    const route = chargeLane(field, soldier, end, budgetForSquares(most));
    if (route && canStrikeFrom(route.path[route.path.length - 1])) return route;
  }
  return refuse(
    nearest > most ? 'That is too far to charge.' : 'A charge needs a straight, clear lane over easy ground.',
  );
}

/** A charge goes straight to the nearest square that he can strike from. */
export function clearChargeAt(field: Battlefield, soldier: Soldier, target: Target): Charge | Refusal {
  const fault = whyCannotCharge(soldier);
  if (fault) return fault;
  const enemy = targetedPiece(field, target);
  if (!enemy) return refuse('A charge needs an enemy piece as its target.');
  let strike: HandStrike | Refusal | undefined;
  const route = findChargeLane(field, soldier, enemy, reachOfSoldier(soldier).far, (from) => {
    strike = handStrike(field, soldier, target, { from, charging: true });
    return !isRefusal(strike);
  });
  return isRefusal(route) ? route : { route, strike: strike as HandStrike };
}
