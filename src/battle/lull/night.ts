import type { Spot } from '../../grid/square';
import type { Lull } from '../../rules/lull';
import type { Side } from '../../rules/sides';
import type { Berth, Common, Piece } from '../state';

/** A job for a lull. `on` is a piece's id, a gate's or building's index, or a square's index in the board. */
export interface Chore {
  job: 'engine' | 'gate' | 'building' | 'wall' | 'barricade' | 'assemble' | 'raid' | 'watch' | 'nurse';
  on: number;
}

/** A lull that is in progress, and the work of each side that has chosen it. */
export interface Night extends Lull {
  chores: Partial<Record<Side, Chore[]>>;
}

/** Where a piece began, to which it goes back in a lull. */
export interface Post extends Spot {
  id: number;
  side: Side;
  aboard: Berth | null;
}

export function postsOf(pieces: readonly Piece[]): Post[] {
  return pieces.map(({ id, side, x, y, z, aboard }) => ({ id, side, x, y, z, aboard }));
}

/** The lull that ends the assault in hand, unless it is the last. */
export function nextLull({ lulls, round }: Pick<Common, 'lulls' | 'round'>): Lull | undefined {
  return lulls?.find(({ after }) => after >= round);
}

/** The day of the siege, counted from 1. */
export function dayOf({ lulls = [], round }: Pick<Common, 'lulls' | 'round'>): number {
  return lulls.reduce((day, { after, days }) => day + (after < round ? days : 0), 1);
}
