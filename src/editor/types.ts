import type { Layout } from '../level/read-level';
import type { PieceType } from '../rules/carrying';
import { isRanged } from '../rules/engine-rows';
import { ENGINE_TYPES, ENGINES } from '../rules/engines';
import { SOLDIER_TYPES, SOLDIERS } from '../rules/soldiers';

/** Something that can be placed. `type` is as a level writes it, and `base` is the shipped type that it is or overrides. */
export interface Placeable {
  type: string;
  base: PieceType;
  name: string;
  group: 'Your own' | 'Soldiers' | 'Artillery' | 'Assault';
}

const SHIPPED: Placeable[] = [
  ...SOLDIER_TYPES.map((type): Placeable => ({ type, base: type, name: SOLDIERS[type].name, group: 'Soldiers' })),
  ...ENGINE_TYPES.map(
    (type): Placeable => ({
      type,
      base: type,
      name: ENGINES[type].name,
      group: isRanged(ENGINES[type]) ? 'Artillery' : 'Assault',
    }),
  ),
];

export function typesIn(_: Layout | null): Placeable[] {
  return SHIPPED;
}
