import type { Layout } from '../level/read-level';
import type { PieceType } from '../rules/carrying';
import type { Kind } from '../rules/kinds';
import { type GROUPS, groupOf, keyOf, kindRow, kindsIn, typeOf } from '../rules/kinds';

/** Something that can be placed. `type` is as a level writes it, and `base` is the shipped type that it looks like. */
export interface Placeable {
  type: string;
  base: PieceType;
  kind: Kind;
  name: string;
  group: 'Your own' | (typeof GROUPS)[number];
}

export function typesIn(layout: Layout | null): Placeable[] {
  return kindsIn(layout?.site.draft ?? {}).map((kind) => ({
    type: keyOf(kind),
    base: typeOf(kind),
    kind,
    name: kindRow(kind).name,
    group: typeof kind === 'string' ? groupOf(kind) : 'Your own',
  }));
}
