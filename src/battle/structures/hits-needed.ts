import { cellAt } from '../../grid/board';
import type { Damage } from '../../rules/damage';
import { hitsToBreak, hitsToRaze, toughnessOf } from '../../rules/hits-to-break';
import type { Field } from '../state';
import { defencesOf, type Structure } from '../victim';

/** The mean number of ordinary hits to destroy a cube, or to break a gate or building. If that is broken, to destroy it. */
export function hitsToGiveWay(field: Field, structure: Structure, damage: Damage, halved: boolean = false): number {
  const { material, hp, maxHp, broken } = defencesOf(field, structure);
  const until = structure.kind === 'cube' || broken ? 'destroyed' : 'broken';
  const toughness = toughnessOf(material ?? 'wood', maxHp, until);
  // A gate burst by a break check is broken at any hp.
  return hitsToBreak(damage, broken ? { ...toughness, hardness: toughness.brokenHardness } : toughness, hp, halved);
}

/** The mean number of ordinary hits that open a way through: for a wall, by razing the stack from the bottom. */
export function hitsToOpen(field: Field, structure: Structure, damage: Damage): number {
  const wall = structure.kind === 'cube' ? cellAt(field.board, structure.at)?.wall : undefined;
  return wall ? hitsToRaze(damage, wall.material, wall.cubes) : hitsToGiveWay(field, structure, damage);
}
