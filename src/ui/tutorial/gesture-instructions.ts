import { clickOn, clickTo, type InputDevice, type Prompt, pointAt, promptOn } from '../../util/prompts';
import { SCREEN_DIRECTIONS } from '../input/controls';
import { controlLabel, panelPromptText } from '../input/prompts';
import type { Gesture } from './next-step';

function pointerInstruction(gesture: Gesture, touch: boolean): Prompt {
  switch (gesture.kind) {
    case 'press':
      return clickOn(gesture.name);
    case 'select':
      return clickOn(gesture.mark.name);
    case 'point':
      return pointAt(gesture.mark.name);
    case 'commit':
      return touch ? `Tap it again to ${gesture.verb}.` : clickTo(gesture.verb);
    case 'cancel':
      return touch ? 'Tap Cancel.' : 'Right-click to step back.';
  }
}

function cursorInstruction(gesture: Gesture, on: InputDevice): string {
  /** A control that has no key is reached among the buttons. */
  const press = (control: string | undefined, button: string, purpose: string = `for ${button}`): string => {
    const inPanel = control === 'confirm' && panelPromptText();
    if (inPanel) return inPanel;
    const label = control && controlLabel(control, on);
    return label
      ? `Press ${label} ${purpose}.`
      : `Press ${controlLabel('panels', on)} for the buttons, and choose ${button}.`;
  };
  const steps = Object.keys(SCREEN_DIRECTIONS)
    .map((id) => controlLabel(id, on))
    .join(' ');
  const goTo = (name: string): string => press('nextTarget', 'Target', `(or ${steps}) to reach ${name}`);
  switch (gesture.kind) {
    case 'press':
      // That button takes the focus when it appears.
      if (gesture.button === 'startAgain') return `Press ${on === 'gamepad' ? 'A' : 'Enter'} to start again.`;
      if (!gesture.isAfterMore) return press(gesture.control, gesture.name);
      return press('more', gesture.name, `and then ${controlLabel(gesture.control ?? '', on)} for ${gesture.name}`);
    case 'select': {
      const purpose = `to select ${gesture.mark.name}`;
      if (gesture.under && controlLabel('confirm', on)) return press('confirm', 'Confirm', purpose);
      return gesture.next ? press('nextPiece', 'Next', purpose) : goTo(gesture.mark.name);
    }
    case 'point':
      return goTo(gesture.mark.name);
    case 'commit':
      return press('confirm', 'Confirm', `to ${gesture.verb}`);
    case 'cancel':
      return press('cancel', 'Cancel', 'to step back');
  }
}

/** Tells the player how to make a gesture, with the current device and bindings. */
export function gestureInstruction(gesture: Gesture, on: InputDevice): string {
  return on === 'mouse' || on === 'touch'
    ? promptOn(on, pointerInstruction(gesture, on === 'touch'))
    : cursorInstruction(gesture, on);
}
