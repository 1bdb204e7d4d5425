import { counted } from '../util/words';
import { type EngineRow, isRanged } from './engines/engine-row';
import { ENGINE_TYPES, ENGINES, type EngineType, isEngineType } from './engines/engines';
import type { Noun } from './nouns';
import { SOLDIER_TYPES, SOLDIERS, type SoldierRow, type SoldierType } from './soldiers/soldiers';

/** The row of a type that a level defines. `type` is the shipped one that gives it its footprint, model and sounds. */
export type CustomSoldier = SoldierRow & {
  key: string;
  type: SoldierType;
  /** A shipped soldier with changed figures has none, and goes by his `key`. */
  noun?: Noun;
};
export type CustomEngine = EngineRow & { key: string; type: EngineType };
export type CustomType = CustomSoldier | CustomEngine;

/** What a piece is made from: a shipped type by its name, or a custom type by its row. */
export type SoldierKind = SoldierType | CustomSoldier;
export type EngineKind = EngineType | CustomEngine;
export type PieceKind = SoldierKind | EngineKind;

/** A soldier, crewman or placement. It carries its row only if its type is a custom one. */
export interface TypedSoldier {
  type: SoldierType;
  custom?: CustomSoldier;
}

export interface TypedEngine {
  type: EngineType;
  custom?: CustomEngine;
}

export function soldierRow(man: TypedSoldier): SoldierRow {
  return man.custom ?? SOLDIERS[man.type];
}

export function engineRow(engine: TypedEngine): EngineRow {
  return engine.custom ?? ENGINES[engine.type];
}

export function nounOf({ type, custom }: TypedSoldier | TypedEngine): Noun {
  if (!custom) return type;
  return isSoldierKind(custom) ? nounOfSoldierRow(custom) : { given: custom.name };
}

export function nounOfSoldierRow(row: SoldierRow | CustomSoldier): Noun {
  if ('key' in row) return row.noun ?? (row.key as SoldierType);
  return SOLDIER_TYPES.find((type) => SOLDIERS[type] === row) as SoldierType;
}

export function kindOf(thing: TypedSoldier): SoldierKind;
export function kindOf(thing: TypedEngine): EngineKind;
export function kindOf(thing: TypedSoldier | TypedEngine): PieceKind;
export function kindOf(thing: TypedSoldier | TypedEngine): PieceKind {
  return thing.custom ?? thing.type;
}

/** The fields that give a piece its kind. It is the inverse of `kindOf`. */
export function typeFields(kind: SoldierKind): TypedSoldier;
export function typeFields(kind: EngineKind): TypedEngine;
export function typeFields(kind: PieceKind): { type: SoldierType | EngineType; custom?: CustomType } {
  return typeof kind === 'string' ? { type: kind } : { type: kind.type, custom: kind };
}

export function typeOf(kind: SoldierKind): SoldierType;
export function typeOf(kind: EngineKind): EngineType;
export function typeOf(kind: PieceKind): SoldierType | EngineType;
export function typeOf(kind: PieceKind): SoldierType | EngineType {
  return typeof kind === 'string' ? kind : kind.type;
}

/** Its name in a level's file. Kinds are compared by this, since a saved battle has many copies of a row. */
export function kindKey(kind: PieceKind): string {
  return typeof kind === 'string' ? kind : kind.key;
}

export function isEngineKind(kind: PieceKind): kind is EngineKind {
  return isEngineType(typeOf(kind));
}

export function isSoldierKind(kind: PieceKind): kind is SoldierKind {
  return !isEngineKind(kind);
}

export function kindRow(kind: SoldierKind): SoldierRow;
export function kindRow(kind: EngineKind): EngineRow;
export function kindRow(kind: PieceKind): SoldierRow | EngineRow;
export function kindRow(kind: PieceKind): SoldierRow | EngineRow {
  return typeof kind !== 'string' ? kind : isEngineType(kind) ? ENGINES[kind] : SOLDIERS[kind];
}

/** "3 footmen, 1 knight" */
export function countedKinds(things: readonly (TypedSoldier | TypedEngine)[]): string {
  const kinds = things.map((thing) => kindOf(thing));
  return distinctKinds(kinds)
    .map((kind) => countedKind(countOfKind(kinds, kind), kind))
    .join(', ');
}

export function isSameKind(a: PieceKind, b: PieceKind): boolean {
  return kindKey(a) === kindKey(b);
}

export function countOfKind(kinds: readonly PieceKind[], kind: PieceKind): number {
  return kinds.filter((other) => isSameKind(other, kind)).length;
}

/** One of each, in the order that they first come. */
export function distinctKinds<One extends PieceKind>(kinds: readonly One[]): One[] {
  return [...new Map(kinds.map((kind) => [kindKey(kind), kind])).values()];
}

/** Every kind that a battle can have, custom ones first. A custom type hides a shipped one with the same key. */
export function availableKinds({ types = [] }: { types?: readonly CustomType[] }): PieceKind[] {
  return [...types, ...SOLDIER_TYPES.filter((type) => types.every(({ key }) => key !== type)), ...ENGINE_TYPES];
}

export const KIND_GROUPS = ['Soldiers', 'Artillery', 'Assault'] as const;

/** The heading that it is listed under. */
export function kindGroup(kind: PieceKind): (typeof KIND_GROUPS)[number] {
  return !isEngineKind(kind) ? 'Soldiers' : isRanged(kindRow(kind)) ? 'Artillery' : 'Assault';
}

/** "3 footmen" */
export function countedKind(count: number, kind: PieceKind): string {
  const row = kindRow(kind);
  return counted(count, row.name, 'plural' in row ? row.plural : undefined);
}
