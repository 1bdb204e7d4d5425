import { total } from './check';
import { type Damage, expectation, type Soak } from './damage';
import { cubeHp, type Fabric, hardnessOf, isBroken, stackWithout } from './structures';

export interface Toughness {
  maxHp: number;
  hardness: number;
  brokenHardness: number;
  /** The job is done at this many hit points or fewer. */
  givesAt: number;
}

/** A gate or building gives way once broken. A wall cube has to be destroyed. */
export function toughnessOf(fabric: Fabric, maxHp: number, until: 'broken' | 'destroyed'): Toughness {
  return {
    maxHp,
    hardness: hardnessOf(fabric, false),
    brokenHardness: hardnessOf(fabric, true),
    givesAt: until === 'broken' ? Math.floor(maxHp / 2) : 0,
  };
}

const tables = new Map<string, Float64Array>();

/** `first` is what soaks the first hit, if that is not hardness alone. One that meets no hardness never will. */
function hitsByHp(damage: Damage, toughness: Toughness, first?: Soak): Float64Array {
  const { maxHp, givesAt } = toughness;
  const { hardness, brokenHardness } = first?.hardness === 0 ? { hardness: 0, brokenHardness: 0 } : toughness;
  const halvings = first?.halvings ?? 0;
  const { count, sides } = damage.dice;
  const key = [
    count,
    sides,
    total(damage.modifiers),
    damage.extra?.value,
    halvings,
    maxHp,
    hardness,
    brokenHardness,
    givesAt,
  ].join();
  const known = tables.get(key);
  if (known) return known;

  const hits = new Float64Array(maxHp + 1);
  for (let hp = givesAt + 1; hp <= maxHp; hp++) {
    const soak = { halvings, hardness: isBroken(hp, maxHp) ? brokenHardness : hardness };
    // A hit that does not get through leaves the same job, hence the division.
    const bites = expectation(damage, 1, soak, (dealt) => (dealt > 0 ? 1 : 0));
    const after = expectation(damage, 1, soak, (dealt) => (dealt > 0 && dealt < hp ? hits[hp - dealt] : 0));
    hits[hp] = (1 + after) / bites;
  }
  tables.set(key, hits);
  return hits;
}

/** The exact mean number of ordinary hits to do the job from `hp`. Infinity if they cannot. */
export function hitsToBreak(damage: Damage, toughness: Toughness, hp: number, soak?: Soak): number {
  return hitsByHp(damage, toughness, soak)[hp];
}

/** The exact mean number of ordinary hits on the bottom cube that bring a whole stack down. */
export function hitsToRaze(damage: Damage, fabric: Fabric, cubes: readonly number[], soak?: Soak): number {
  const table = hitsByHp(damage, toughnessOf(fabric, cubeHp(fabric), 'destroyed'), soak);
  let hits = 0;
  for (let stack = cubes; stack.length > 0; stack = stackWithout(stack, 0)) hits += table[stack[0]];
  return hits;
}
