import { type InputDevice, type Prompt, promptOn } from '../../util/prompts';
import { inPlayerUnit } from '../distance-unit';
import { CONTROLS } from './controls';
import { device, usesCursor } from './device';
import { focusedControlName } from './focus';
import { boundKey } from './keyboard/bindings';

/** The button on screen that a prompt names for a control with no key. */
const BUTTON_NAMES: Record<string, string> = {
  confirm: 'Confirm',
  cancel: 'Cancel',
  skip: 'Skip',
  nextPiece: 'Next',
  hint: 'Hint',
  part: 'Other part',
  A: 'Attack',
};

/** The key or gamepad button of a control on a device, or an empty string if it has none. */
export function controlLabel(id: string, on: InputDevice = device.value): string {
  return on === 'touch' ? '' : on === 'gamepad' ? (CONTROLS[id]?.pad ?? '') : boundKey(id);
}

/** A prompt as it reads on a device, with the player's own key bindings and unit of distance. */
export function promptText(prompt: Prompt | undefined, on: InputDevice = device.value): string {
  const nameKey = (slot: string, id: string): string =>
    Object.hasOwn(BUTTON_NAMES, id) ? controlLabel(id, on) || BUTTON_NAMES[id] : slot;
  return inPlayerUnit(promptOn(on, prompt ?? '')).replace(/\{(\w+)\}/g, nameKey);
}

/** A name longer than this is left out of a prompt. */
const MAX_NAME_LENGTH = 32;

/** While a panel has the focus, what the confirm key does there. Null while that key goes to the board. */
export function panelPromptText(): string | null {
  const name = usesCursor.value ? focusedControlName.value : null;
  if (name === null) return null;
  const what = name && name.length <= MAX_NAME_LENGTH ? `“${name}”` : 'what is outlined';
  const confirm = device.value === 'gamepad' ? controlLabel('confirm') : 'Enter';
  return `Press ${confirm} for ${what}, or ${promptText('{cancel}')} to go back to the board.`;
}

/** A prompt about the board. It never promises what the confirm key would not do. */
export function boardPromptText(prompt: Prompt): string {
  return (promptOn(device.value, prompt).includes('{confirm}') && panelPromptText()) || promptText(prompt);
}
