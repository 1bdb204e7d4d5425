import type { Square } from '../../grid/square';
import type { Layout } from '../../level/read-level';
import type { Plan } from './plan';
import type { Reference, Thing } from './things';

/** A press of the button, or the one that would begin where the pointer is. */
export interface Stroke {
  layout: Layout;
  trail: Square[];
  /** The piece whose figure it began on. */
  on?: Thing;
  pressed: boolean;
}

/** What a stroke would do. With no `apply`, the words say why it cannot. */
export interface Intent {
  squares: Square[];
  words: string;
  /** Returns whatever it has added that is then to be selected. */
  apply?: (plan: Plan) => Reference[] | undefined;
}

export function endOf({ trail }: Stroke): Square {
  return trail[trail.length - 1];
}
