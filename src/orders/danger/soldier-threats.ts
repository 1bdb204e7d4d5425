import type { ActionPlan } from '../../battle/actions/action';
import { actionPlanAt } from '../../battle/actions/action-table';
import { attackRoutine } from '../../battle/combat/attack';
import { chargeAt } from '../../battle/combat/charge';
import type { HandStrike } from '../../battle/combat/hand-strike';
import { canReachInMelee } from '../../battle/combat/reach';
import { squareTarget } from '../../battle/combat/targeting';
import { isRefusal, type Refusal } from '../../battle/core/command';
import { boxOf, spanOf, vantageOf } from '../../battle/core/pieces';
import type { Piece, PieceTarget, Soldier, View } from '../../battle/core/state';
import { hasLineOfSight } from '../../battle/sight/line-of-sight';
import { isCarried } from '../../battle/transport/carried';
import { budgetForSquares, spotOf } from '../../grid/nav-graph';
import { boxAt, boxDistance, boxSteps, nearestSquare, type Spot } from '../../grid/square';
import { SPELLS } from '../../rules/champions/spells';
import { soldierRow } from '../../rules/kinds';
import { meanOverDamage, NO_SOAK } from '../../rules/rolls/damage';
import { fullAttackPenalties, meleeWeaponOf, weaponReach } from '../../rules/soldiers/weapon-attacks';
import { targetsOn } from '../tactics/scoring';
import { moveEndsOf } from './enemy-moves';
import { harmOfBlasts } from './engine-threats';
import type { Fighter } from './next-turn';
import { type Harm, harmOfStrike, newThreat, type Threat, worstThreat } from './threat';

/** How many of the squares that he could attack from are tried, the nearest first. */
const STANDS_WEIGHED = { blow: 8, shot: 2 };

/** A threat, and the spot that it is made from. */
export interface PlacedThreat extends Threat {
  from: Spot;
}

/** Attacks the first part of a piece that can be attacked: a man, or an engine's crew before the engine. */
function strikesThreat(
  soldier: Soldier,
  target: Piece,
  approach: Threat['approach'],
  strikesAt: (part: PieceTarget) => HandStrike[] | Refusal,
): Threat | null {
  for (const part of targetsOn(target)) {
    const strikes = strikesAt(part);
    if (isRefusal(strikes)) continue;
    const weapon = strikes[0].gunshot ? 'gun' : strikes[0].missile ? 'bow' : 'blade';
    return newThreat(soldier, weapon, approach, strikes.map(harmOfStrike));
  }
  return null;
}

function harmsOfPlan(view: View, plan: ActionPlan | Refusal, target: Piece): Harm[] {
  if (isRefusal(plan)) return [];
  const { strikes, blows, blast } = plan;
  if (blast) return harmOfBlasts(view, target, [{ blast, chance: 1 }]);
  if (!blows) return strikes?.map(harmOfStrike) ?? [];
  return [{ victim: blows.victim, mean: (measure) => meanOverDamage(blows.damage, 1, NO_SOAK, measure) }];
}

/** What he could let fall on a piece at the foot of his wall. Nobody knows how much oil the enemy has, so he is given a pot. */
export function dropThreat(
  view: View,
  soldier: Soldier,
  target: Piece,
  action: 'drop-stone' | 'pour-oil',
): Threat | null {
  if (soldier.actions < 2 || soldier.z <= target.z || boxSteps(boxOf(soldier), boxOf(target)) > 2) return null;
  const theirs = { ...view, side: soldier.side, oil: 1 };
  const below = squareTarget(
    nearestSquare({ x: soldier.x - 1, y: soldier.y - 1, span: 3 }, boxAt(nearestSquare(boxOf(target), boxOf(soldier)))),
  );
  const harms = harmsOfPlan(view, actionPlanAt(theirs, soldier, action, below), target);
  return harms.length > 0 ? newThreat(soldier, 'stone', 'stands', harms) : null;
}

function spellThreats(
  view: View,
  { spells }: Fighter,
  mage: Soldier,
  target: Piece,
  approach: Threat['approach'],
): Threat[] {
  return spells.map(({ spell }) => {
    const aim =
      SPELLS[spell].on === 'square' ? squareTarget(nearestSquare(boxOf(target), boxOf(mage))) : targetsOn(target)[0];
    const plan = actionPlanAt({ ...view, side: mage.side }, mage, spell, aim);
    return newThreat(mage, 'spell', approach, harmsOfPlan(view, plan, target));
  });
}

/** His worst attack from a spot. With `hasTime` he has not walked there, and can make a full attack. */
export function threatFromSpot(
  view: View,
  fighter: Fighter,
  { x, y, z }: Spot,
  target: Piece,
  hasTime: boolean,
): Threat | null {
  const { soldier } = fighter;
  const approach = x === soldier.x && y === soldier.y ? 'stands' : 'moves';
  const [row, there] = [soldierRow(soldier), { ...soldier, x, y, z }];
  const attack = (full: boolean): Threat | null =>
    strikesThreat(there, target, approach, (part) => attackRoutine(view, there, part, full));
  const single = attack(false);
  return worstThreat(
    single,
    single && hasTime && fullAttackPenalties(row, row.weapon).length > 1 ? attack(true) : null,
    approach === 'stands' ? dropThreat(view, there, target, 'drop-stone') : null,
    ...spellThreats(view, fighter, there, target, approach),
  );
}

function chargeThreat(view: View, { soldier }: Fighter, target: Piece): PlacedThreat | null {
  let from: Spot = soldier;
  const threat = strikesThreat(soldier, target, 'charges', (part) => {
    const charge = chargeAt(view, soldier, part);
    if (isRefusal(charge)) return charge;
    from = charge.route.path[charge.route.path.length - 1];
    return [charge.strike];
  });
  return threat && { ...threat, from };
}

function threatsAfterMoving(
  view: View,
  fighter: Fighter,
  target: Piece,
  isFree: (spot: Spot) => boolean,
): PlacedThreat[] {
  const { soldier, walk, range } = fighter;
  const [row, span, box] = [soldierRow(soldier), spanOf(soldier), vantageOf(target)];
  if (walk === 0 || boxDistance(boxOf(soldier), box) > (walk >> 1) + Math.max(range, 2 * span + 1)) return [];
  const { nav, nodes, costs } = moveEndsOf(view, soldier, walk);
  const reaches = [weaponReach(row), weaponReach(row, meleeWeaponOf(row))];
  const bears = (spot: Spot): boolean =>
    range > 0
      ? hasLineOfSight(nav.terrain, spot, span, box, box.span, range)
      : reaches.some((reach) => canReachInMelee(nav.terrain, reach, { x: spot.x, y: spot.y, z: spot.z, span }, box));
  const threats: PlacedThreat[] = [];
  let left = STANDS_WEIGHED[range > 0 ? 'shot' : 'blow'];
  for (let place = 1; place < nodes.length && left > 0; place++) {
    const from = spotOf(nav, nodes[place]);
    if (!bears(from) || !isFree(from)) continue;
    left--;
    const threat = threatFromSpot(view, fighter, from, target, costs[place] <= budgetForSquares(1));
    if (threat) threats.push({ ...threat, from });
  }
  return threats;
}

/**
 * The worst that a soldier can do to a piece of the view in his next turn, by the rules' own strikes. One who can attack
 * from where he stands does so, and else he charges if he can. `isFree` says where there is still room for him.
 */
export function soldierThreat(
  view: View,
  fighter: Fighter,
  target: Piece,
  isFree: (spot: Spot) => boolean = () => true,
): PlacedThreat | null {
  const { soldier } = fighter;
  if (boxDistance(boxOf(soldier), boxOf(target)) > fighter.radius && !isCarried(soldier)) return null;
  const standing = threatFromSpot(view, fighter, soldier, target, true);
  if (standing) return { ...standing, from: soldier };
  const charge = fighter.charge > 0 ? chargeThreat(view, fighter, target) : null;
  if (charge && isFree(charge.from)) return charge;
  return worstThreat(...threatsAfterMoving(view, fighter, target, isFree)) as PlacedThreat | null;
}
