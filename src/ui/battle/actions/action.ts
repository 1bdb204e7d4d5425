import type { Order } from '../../../ai/orders';
import { refusalOf } from '../../../battle/apply';
import { type Command, isRefusal, type Refusal } from '../../../battle/command';
import type { Piece, View } from '../../../battle/state';
import { distance, type Square } from '../../../grid/square';
import type { Mode, Proposal } from '../preview/proposal';

/** A button on the action bar. It either changes what the next click means, or does something at once. */
export interface Action {
  name: string;
  key: string;
  icon: string;
  help: string;
  mode?: Mode;
  deed?: Proposal['deed'];
  /** The buttons that take the bar's place when it is pressed. */
  choices?: Action[];
  /** Among such choices, the one in force. */
  chosen?: boolean;
  /** Why it cannot be used just now. */
  refusal?: Refusal | null;
}

export const faultIn = (budget: number | Refusal): Refusal | null => (isRefusal(budget) ? budget : null);

export function commanded(view: View, commands: Command[]): Pick<Action, 'deed' | 'refusal'> {
  const legal = commands.filter((command) => !refusalOf(view, command));
  return { deed: { commands: legal }, refusal: legal.length > 0 ? null : refusalOf(view, commands[0]) };
}

export function ordered(order: Order, pieces: Piece[]): Pick<Action, 'deed'> {
  return { deed: { order, pieces } };
}

export function nearestTo<Kind extends Piece>(place: Square, pieces: readonly Kind[]): Kind[] {
  return pieces.toSorted((a, b) => distance(a, place) - distance(b, place));
}
