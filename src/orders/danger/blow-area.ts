import { handStrike } from '../../battle/combat/hand-strike';
import { canReachInMelee, isRoundCorner } from '../../battle/combat/reach';
import { isRefusal } from '../../battle/core/command';
import { type Vantage, vantageOf } from '../../battle/core/pieces';
import { budgetForSquares, DIAGONAL_COST, nodeAt, STRAIGHT_COST, spotOf } from '../../grid/nav-graph';
import { boxSteps, type Spot } from '../../grid/square';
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
  const { x, y } = soldier;
  const half = charge >> 1;
  const side = 2 * half + 1;
  // By offset from where he stands. The nearer squares come first, so a line is checked after all that is on it.
  const isEasy = new Uint8Array(side * side);
  const ends: Spot[] = [];
  for (let place = 1; place < nodes.length && costs[place] <= charge; place++) {
    const end = spotOf(nav, nodes[place]);
    const dx = end.x - x;
    const dy = end.y - y;
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    const diagonals = Math.min(Math.abs(dx), Math.abs(dy));
    if (costs[place] !== diagonals * DIAGONAL_COST + (steps - diagonals) * STRAIGHT_COST) continue;
    isEasy[(half + dy) * side + half + dx] = 1;
    let step = 1;
    while (
      step < steps &&
      isEasy[((half + (dy * step) / steps + 0.5) | 0) * side + ((half + (dx * step) / steps + 0.5) | 0)]
    )
      step++;
    if (step === steps && steps >= CHARGE.runUp) ends.push(end);
  }
  return ends;
}

/** Where a soldier could land a blow: as he stands, at the end of a charge, or after a move. */
export function addBlowArea(samples: DamageSamples, fighter: Fighter, add: AddDamage): void {
  const [{ nav, grounds, view }, { soldier, walk, charge }] = [samples, fighter];
  const [{ terrain }, row, { storeys, ...start }] = [nav, soldierRow(soldier), vantageOf(soldier)];
  const [long, short] = [weaponReach(row), weaponReach(row, meleeWeaponOf(row))];
  const [{ span }, { width, height }, far] = [start, terrain, Math.max(long.far, short.far)];
  const damageOf = samples.of(soldier, (from, kind) => askAbout(fighter, from, kind % APPROACHES));
  const done = new Uint8Array(nav.square.length);

  const strike = (from: Vantage, node: number, approach: number): void => {
    const x = nav.square[node] % width;
    const to = { x, y: (nav.square[node] - x) / width, z: nav.z[node], span: 1, storeys: 0 };
    const steps = boxSteps(from, to);
    const isLong = steps > short.far;
    // A charge stops as soon as he can strike.
    if (approach === Approach.Charges && (steps < long.far || boxSteps(start, to) < CHARGE.runUp + steps)) return;
    const isBelow = approach === Approach.Stands && steps === 1 && to.z < from.z;
    if (!isBelow && !canReachInMelee(terrain, isLong ? long : short, from, to)) return;
    const shape = isLong ? 1 : to.z < from.z - 1 ? 2 : isRoundCorner(terrain, from, to) ? 3 : 0;
    const kind = (shape * CASE_COUNT + caseOf(nav, grounds, from, node, isLong)) * APPROACHES + approach;
    const damage = damageOf(kind, node, from);
    if (damage === 0) return;
    done[node] = 1;
    add(node, damage);
  };
  const strikeFrom = (spot: Spot, approach: number): void => {
    const from = { x: spot.x, y: spot.y, z: spot.z, span, storeys: approach === Approach.Stands ? storeys : 0 };
    const right = Math.min(width, from.x + span + far);
    const bottom = Math.min(height, from.y + span + far);
    for (let y = Math.max(0, from.y - far); y < bottom; y++) {
      for (let x = Math.max(0, from.x - far); x < right; x++) {
        const node = nodeAt(nav, x, y, from.z);
        if (!done[node]) strike(from, node, approach);
      }
    }
  };

  strikeFrom(start, Approach.Stands);
  if (walk + charge === 0) return;
  const ends = moveEndsOf(view, soldier, Math.max(walk, charge));
  const walkTo = (least: number, most: number, approach: number): void =>
    ends.nodes.forEach((node, place) => {
      if (ends.costs[place] > least && ends.costs[place] <= most) strikeFrom(spotOf(ends.nav, node), approach);
    });
  const step = Math.min(walk, budgetForSquares(1));
  walkTo(0, step, Approach.Steps);
  if (charge > 0) for (const end of chargeEnds(fighter, ends)) strikeFrom(end, Approach.Charges);
  walkTo(step, walk, Approach.Walks);
}
