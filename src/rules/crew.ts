import type { EngineRow, RangedRow } from './engines';
import { SIZES } from './sizes';
import type { SoldierRow, SoldierType } from './soldiers';

/** What the engine rules need to know of a crew member. The first of a crew is its leader. */
export type Hand = Pick<
  SoldierRow,
  | 'size'
  | 'baseAttack'
  | 'strength'
  | 'dexterity'
  | 'intelligence'
  | 'engineering'
  | 'engineProficiency'
  | 'siegeEngineer'
>;

export function standardCrew(count: number): SoldierType[] {
  return Array.from({ length: count }, (_, place) => (place === 0 ? 'engineer' : 'crewman'));
}

/** The crew's worth in Medium creatures. */
export function crewWorth(crew: readonly Hand[]): number {
  let worth = 0;
  for (const hand of crew) worth += SIZES[hand.size].crewWorth;
  return worth;
}

export function isShort(row: EngineRow, crew: readonly Hand[]): boolean {
  return crewWorth(crew) < row.crew;
}

/** More hands than this cannot get at the engine. A ram has only its own handholds. */
export function crewRoom(row: EngineRow): number {
  return row.family === 'ram' ? row.crew : row.crew * 2;
}

/** The least crew that can move it. A ram is carried, and half a crew will do. */
export function crewToMove(row: EngineRow): number {
  return row.family === 'ram' ? Math.ceil(row.crew / 2) : row.crew;
}

/** The pool of actions a crew has each turn. */
export function crewActions(row: EngineRow, crew: readonly Hand[]): number {
  return crew.length === 0 ? 0 : Math.max(1, Math.min(row.crew * 2, Math.floor(crewWorth(crew))));
}

/** Actions to aim from scratch. A short crew takes twice as many. */
export function aimActions(row: RangedRow, crew: readonly Hand[]): number {
  return isShort(row, crew) ? row.aim * 2 : row.aim;
}
