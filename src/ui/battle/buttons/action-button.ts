import { type Command, isRefusal, type Refusal, type View, whyNotLegal } from '../../../battle';
import type { ClickMode, PlayerIntent } from '../../../preview';
import type { OrAbsent, ReadyShotDescription } from '../../../text';
import type { Prompt } from '../../../util/prompts';

/** A button on the action bar. It either changes what the next click means, or does something at once. */
export interface ActionButton extends ButtonLabel {
  /** Unique among the buttons that are shown together. */
  id: string;
  mode?: ClickMode;
  intent?: PlayerIntent;
  /** A submenu: the buttons that replace the bar's when this one is pressed. */
  choices?: ActionButton[];
  /** In a submenu, marks the current setting. */
  chosen?: boolean;
  /** The odds of the shot that it would fire. */
  shot?: ReadyShotDescription | null;
  /** Why the button cannot be used now. */
  refusal?: Refusal | null;
}

interface ButtonLabel {
  name: string;
  key: string;
  icon: string;
  /** In plain words. */
  help: Prompt;
  /** The same in the rules' own terms, shown while the details are open. */
  rule?: string;
}

export type UnkeyedButton = Omit<ActionButton, 'key'>;
export type ButtonList = OrAbsent<ActionButton>[];

export const refusalIn = (budget: number | Refusal): Refusal | null => (isRefusal(budget) ? budget : null);

/** Sends those of the commands that are legal, and is refused only if none is. */
export function sendsCommands(view: View, commands: Command[]): Pick<ActionButton, 'intent' | 'refusal'> {
  const legal = commands.filter((command) => !whyNotLegal(view, command));
  return { intent: { commands: legal }, refusal: legal.length > 0 ? null : whyNotLegal(view, commands[0]) };
}

export function withNumberKeys(choices: UnkeyedButton[]): ActionButton[] {
  return choices.map((choice, index) => ({ ...choice, key: String(index + 1) }));
}

/** Returns a function that makes a button from one of some labels and a behaviour. */
export function buttonMaker<Id extends string>(
  labels: Record<Id, ButtonLabel>,
): (id: Id, behaviour: Partial<ActionButton>) => ActionButton {
  return (id, behaviour) => ({ id, ...labels[id], ...behaviour });
}
