import { handStrike } from '../../battle/combat/hand-strike';
import { canReachInMelee, isRoundCorner } from '../../battle/combat/reach';
import { isRefusal } from '../../battle/core/command';
import { spanOf, vantageOf } from '../../battle/core/pieces';
import { budgetForSquares, DIAGONAL_COST, nodeAt, STRAIGHT_COST, spotOf } from '../../grid/nav-graph';
import { boxAt, boxSteps, type Spot } from '../../grid/square';
import { CHARGE } from '../../rules/combat/modifiers';
import { soldierRow } from '../../rules/kinds';
import { meleeWeaponOf, weaponReach } from '../../rules/soldiers/weapon-attacks';
import { targetsOn } from '../tactics/scoring';
import type { AddDamage, AskRules, DamageSamples } from './damage-samples';
import { type MoveEnds, moveEndsOf } from './enemy-moves';
import type { Fighter } from './next-turn';
import { threatFromSpot } from './soldier-threats';
import { CASE_COUNT, caseOf } from './square-cases';
import { harmOfStrike, newThreat } from './threat';

const Approach = { Stands: 0, Steps: 1, Charges: 2, Walks: 3 } as const;
const APPROACHES = 4;

function askAbout(fighter: Fighter, from: Spot, approach: number): AskRules {
  return (view, target) => {
    if (approach !== Approach.Charges) return threatFromSpot(view, fighter, from, target, approach !== Approach.Walks);
    const strike = handStrike(view, fighter.soldier, targetsOn(target)[0], { from, charging: true });
    return isRefusal(strike) ? null : newThreat(fighter.soldier, 'blade', 'charges', [harmOfStrike(strike)]);
  };
}

/** The spots on which a charge could end: those with a straight line to them, over easy ground and free squares. */
function chargeEnds({ soldier, charge }: Fighter, { nav, nodes, costs }: MoveEnds): Spot[] {
  const { width } = nav.terrain;
  const easy = new Set<number>();
  const ends = nodes.flatMap((node, place) => {
    const spot = spotOf(nav, node);
    const [dx, dy] = [Math.abs(spot.x - soldier.x), Math.abs(spot.y - soldier.y)];
    const straight = Math.min(dx, dy) * DIAGONAL_COST + Math.abs(dx - dy) * STRAIGHT_COST;
    if (costs[place] !== straight || straight > charge) return [];
    easy.add(nav.square[node]);
    return Math.max(dx, dy) >= CHARGE.runUp ? spot : [];
  });
  return ends.filter(({ x, y }) => {
    const [dx, dy] = [x - soldier.x, y - soldier.y];
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    for (let step = 1; step < steps; step++)
      if (!easy.has(Math.round(soldier.y + (dy * step) / steps) * width + Math.round(soldier.x + (dx * step) / steps)))
        return false;
    return true;
  });
}

/** Where a soldier could land a blow: as he stands, at the end of a charge, or after a move. */
export function addBlowArea(samples: DamageSamples, fighter: Fighter, add: AddDamage): void {
  const [{ nav, grounds, view }, { soldier, walk, charge }] = [samples, fighter];
  const [{ terrain }, row, span] = [nav, soldierRow(soldier), spanOf(soldier)];
  const [long, short] = [weaponReach(row), weaponReach(row, meleeWeaponOf(row))];
  const damageOf = samples.of(soldier, (from, kind) => askAbout(fighter, from, kind % APPROACHES));
  const done = new Set<number>();

  const strikeFrom = (from: Spot, approach: number): void => {
    const vantage = approach === Approach.Stands ? vantageOf(soldier) : { x: from.x, y: from.y, z: from.z, span };
    const far = Math.max(long.far, short.far);
    const [right, bottom] = [
      Math.min(terrain.width, from.x + span + far),
      Math.min(terrain.height, from.y + span + far),
    ];
    for (let y = Math.max(0, from.y - far); y < bottom; y++) {
      for (let x = Math.max(0, from.x - far); x < right; x++) {
        const node = nodeAt(nav, x, y, from.z);
        if (done.has(node)) continue;
        const to = { x, y, z: nav.z[node], span: 1 };
        const steps = boxSteps(vantage, to);
        // A charge stops as soon as he can strike.
        const isPassed =
          approach === Approach.Charges &&
          (steps < long.far || boxSteps(boxAt(soldier, span), to) < CHARGE.runUp + steps);
        const isBelow = approach === Approach.Stands && steps === 1 && to.z < from.z;
        if (isPassed || !(isBelow || canReachInMelee(terrain, steps > short.far ? long : short, vantage, to))) continue;
        const shape = steps > short.far ? 1 : isRoundCorner(terrain, from, to) ? 2 : to.z < from.z - 1 ? 3 : 0;
        const kind = (shape * CASE_COUNT + caseOf(nav, grounds, from, node, steps > short.far)) * APPROACHES + approach;
        const damage = damageOf(kind, node, from);
        if (damage === 0) continue;
        done.add(node);
        add(node, damage);
      }
    }
  };

  strikeFrom(soldier, Approach.Stands);
  if (walk + charge === 0) return;
  const stands = moveEndsOf(view, soldier, Math.max(walk, charge));
  const walkTo = (least: number, most: number, approach: number): void =>
    stands.nodes.forEach((node, place) => {
      if (stands.costs[place] > least && stands.costs[place] <= most) strikeFrom(spotOf(stands.nav, node), approach);
    });
  const step = Math.min(walk, budgetForSquares(1));
  walkTo(0, step, Approach.Steps);
  if (charge > 0) for (const end of chargeEnds(fighter, stands)) strikeFrom(end, Approach.Charges);
  walkTo(step, walk, Approach.Walks);
}
