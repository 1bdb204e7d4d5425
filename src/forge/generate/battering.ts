import { type Damage, plainDamage } from '../../rules/damage';
import { sum } from '../../rules/dice';
import type { RangedRow } from '../../rules/engine-rows';
import { hitsToBreak, hitsToRaze, toughnessOf } from '../../rules/hits-to-break';
import { RANGED_ENGINES } from '../../rules/ranged-engines';
import { cubeHp, type Fabric, gateHp } from '../../rules/structures';
import type { GateKind } from './fabric';
import type { Walling } from './plot';
import type { Recruit } from './troops';

/** The share of shots that land on the mark, over a whole bombardment. */
const ACCURACY = 0.65;

export function rangedRowFor({ type }: Recruit): RangedRow | undefined {
  return (RANGED_ENGINES as Record<string, RangedRow>)[type];
}

/** The rounds that a siege train takes over a job. Engines with fire to throw spend it on the garrison instead. */
function roundsOver(train: Recruit[], hitsNeeded: (damage: Damage) => number): number {
  const shares = train.map((engine) => {
    const row = rangedRowFor(engine);
    if (!row || row.spray || engine.shot) return 0;
    const hands = Array.isArray(engine.crew) ? engine.crew.length : (engine.crew ?? row.crew);
    return (Math.min(1, hands / (row.load + 1)) * ACCURACY) / hitsNeeded(plainDamage(row.damage));
  });
  return 1 / sum(shares);
}

export function roundsToRaze(train: Recruit[], { wall, height }: Walling): number {
  const fabric = { material: wall };
  return roundsOver(train, (damage) => hitsToRaze(damage, fabric, Array(height).fill(cubeHp(fabric))));
}

export function roundsToBurst(train: Recruit[], gate: GateKind): number {
  return roundsToWreck(train, gate, gateHp(gate), 'broken');
}

export function roundsToWreck(train: Recruit[], fabric: Fabric, hp: number, until: 'broken' | 'destroyed'): number {
  return roundsOver(train, (damage) => hitsToBreak(damage, toughnessOf(fabric, hp, until), hp));
}
