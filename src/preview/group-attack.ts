import { attackRoutine } from '../battle/combat/attack';
import { chargeAt } from '../battle/combat/charge';
import { type HandStrike, handStrike } from '../battle/combat/hand-strike';
import { isDeflected } from '../battle/combat/strike';
import { isRefusal, type Refusal } from '../battle/core/command';
import { navGraphFor, spanOf } from '../battle/core/pieces';
import type { Piece, PieceTarget, Soldier, View } from '../battle/core/state';
import { hasLineOfSight } from '../battle/sight/line-of-sight';
import { nodeOf } from '../grid/nav-graph';
import { terrainOf } from '../grid/terrain-grid';
import { chanceToTotal, harmOfStrike, meanOfHarms } from '../orders/danger/threat';
import { flowToSpot, leadsFrom } from '../orders/movement/flow-fields';
import { isShooter } from '../orders/roster';
import { closingMoveFinder, prefersFullAttack } from '../orders/tactics/attack-options';
import { PLAYER_SKILL } from '../orders/tactics/context';
import { hitChance } from '../rules/rolls/attack';
import { maxBy } from '../util/pick';
import { damageToDestroy } from './damage-to-destroy';
import type { ClickProblem } from './preview';

/** What one soldier of a group would do to their target in this turn. */
export interface GroupAttacker {
  soldier: Soldier;
  strikes: HandStrike[];
}

/** The odds of several strikes at one victim, taken together. */
export interface VolleyOdds {
  strikes: number;
  areShots: boolean;
  /** Whether they all have the same chance to hit. */
  areAlike: boolean;
  /** With misses counted. */
  meanDamage: number;
  fell: number;
}

/** Those who close in each take a square of their own. */
function closingAttackers(view: View, soldiers: readonly Soldier[], target: PieceTarget): GroupAttacker[] {
  const taken = new Set<number>();
  return soldiers.flatMap((soldier) => {
    const moves = closingMoveFinder(view, soldier, PLAYER_SKILL, (node) => !taken.has(node))(target);
    const command = maxBy(moves, ({ score }) => score)?.command;
    const charge = command?.type === 'charge' ? chargeAt(view, soldier, target) : null;
    if (charge && isRefusal(charge)) return [];
    const from = (command?.type === 'move' ? command.path : charge?.route.path)?.at(-1);
    if (!from) return [];
    taken.add(nodeOf(navGraphFor(view, soldier), from));
    const strike = charge?.strike ?? handStrike(view, soldier, target, { from });
    return isRefusal(strike) ? [] : { soldier, strikes: [strike] };
  });
}

/** All who can attack from where they stand, and those of `nearest` who can close in first, since each of these takes a search. */
export function groupAttackers(
  view: View,
  soldiers: readonly Soldier[],
  nearest: readonly Soldier[],
  target: PieceTarget,
): GroupAttacker[] {
  const standing = soldiers.flatMap((soldier) => {
    const strikes = attackRoutine(view, soldier, target, prefersFullAttack(view, soldier, target));
    return isRefusal(strikes) ? [] : { soldier, strikes };
  });
  const apart = nearest.filter((man) => !isShooter(man) && !standing.some(({ soldier }) => soldier === man));
  return [...standing, ...closingAttackers(view, apart, target)];
}

/** Null for a single strike, and where one may be knocked aside. */
export function volleyOdds(view: View, strikes: readonly HandStrike[]): VolleyOdds | null {
  const victim = strikes[0]?.victim;
  if (!victim || strikes.length < 2 || strikes.some(isDeflected)) return null;
  const harms = strikes.map(harmOfStrike);
  return {
    strikes: strikes.length,
    areShots: strikes.every(({ missile }) => missile),
    areAlike: new Set(strikes.map(({ attack }) => hitChance(attack))).size === 1,
    meanDamage: meanOfHarms(harms),
    fell: chanceToTotal(harms, Math.max(1, damageToDestroy(view, victim))),
  };
}

/** Why none of a group can go for an enemy. It is the reason of the first who has yet to act. */
export function whyNoneCanAttack(
  view: View,
  soldiers: readonly Soldier[],
  enemy: Piece,
  target: PieceTarget,
): ClickProblem | Refusal {
  const man = soldiers.find(({ actions, standardUsed }) => actions > 0 && !standardUsed);
  if (!man) return 'all-have-acted';
  const shot = isShooter(man) && attackRoutine(view, man, target, false);
  if (shot && isRefusal(shot)) return shot;
  if (!leadsFrom(flowToSpot(view, man, enemy), man)) return 'no-way';
  return hasLineOfSight(terrainOf(view.board), man, spanOf(man), enemy, spanOf(enemy))
    ? 'no-room-to-attack'
    : 'enemy-screened';
}
