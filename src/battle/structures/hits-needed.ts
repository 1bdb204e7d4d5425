import { cellAt } from '../../grid/board';
import type { Damage, Soak } from '../../rules/damage';
import { hitsToBreak, hitsToRaze, toughnessOf } from '../../rules/hits-to-break';
import type { Fabric } from '../../rules/structures';
import { defencesOf } from '../defences';
import type { Field } from '../state';
import type { Structure } from '../victim';

/** The mean number of ordinary hits to destroy a cube, or to break a gate or building. If that is broken, to destroy it. */
export function hitsToGiveWay(field: Field, structure: Structure, damage: Damage, soak?: Soak): number {
  const { fabric, hp, maxHp, broken } = defencesOf(field, structure);
  const until = structure.kind === 'cube' || broken ? 'destroyed' : 'broken';
  const toughness = toughnessOf(fabric as Fabric, maxHp, until);
  // A gate burst by a break check is broken at any hp.
  return hitsToBreak(damage, broken ? { ...toughness, hardness: toughness.brokenHardness } : toughness, hp, soak);
}

/** The mean number of ordinary hits that open a way through: for a wall, by razing the stack from the bottom. */
export function hitsToOpen(field: Field, structure: Structure, damage: Damage, soak?: Soak): number {
  const wall = structure.kind === 'cube' ? cellAt(field.board, structure.at)?.wall : undefined;
  return wall ? hitsToRaze(damage, wall, wall.cubes, soak) : hitsToGiveWay(field, structure, damage, soak);
}
