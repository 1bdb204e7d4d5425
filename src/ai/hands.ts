import type { Soldier } from '../battle/state';
import { distance, type Square } from '../grid/square';

/** The blades who have not yet been given anything to do this turn. */
export class Hands {
  constructor(private free: Soldier[]) {}

  get count(): number {
    return this.free.length;
  }

  /** The nearest few to a place, of those within some squares of it who pass a test. */
  nearest(place: Square, few: number, within: number = Infinity, suits?: (man: Soldier) => boolean): Soldier[] {
    return this.free
      .filter((man) => distance(man, place) <= within && (!suits || suits(man)))
      .sort((a, b) => distance(a, place) - distance(b, place))
      .slice(0, Math.max(0, few));
  }

  /** Marks some men as spoken for, and returns their ids. */
  take(men: Soldier[]): number[] {
    this.free = this.free.filter((man) => !men.includes(man));
    return men.map(({ id }) => id);
  }
}
