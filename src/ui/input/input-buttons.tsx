import type { JSX } from 'preact';
import { piecesOf } from '../../battle';
import { settings } from '../../storage';
import type { BattleProps } from '../battle/battle-input';
import type { MusterController } from '../muster/muster-controller';
import { setSignal } from '../set-signal';
import { STEPPING_CONTROLS } from './controls';
import type { Cursor } from './cursor';
import { device, usesCursor } from './device';
import { KeyLabel } from './key-label';
import { ariaKeyOf } from './keyboard/key-presses';

interface InputButton {
  name: string;
  /** The id of the control that does the same. */
  control?: string;
  help?: string;
  pressed?: boolean;
  primary?: boolean;
  disabled?: boolean;
  onPress(): void;
}

/** Buttons for what otherwise takes a key or the right button. With a keyboard or a gamepad, they show what to press. */
function InputButtons({ of }: { of: (InputButton | false | null)[] }): JSX.Element | null {
  // On a touch screen disabled buttons stay in place, so that a second tap cannot hit a button that the first one moved
  // there.
  const buttons = of.filter((button) => !!button).filter(({ disabled }) => !disabled || device.value === 'touch');
  const isWanted = device.value !== 'mouse' || settings.mouseAids.value || settings.clicksTwice.value;
  if (buttons.length === 0 || !isWanted) return null;
  return (
    <section class="input-buttons" aria-label="Pointing">
      {buttons.map(({ name, control, help, pressed, primary, disabled, onPress }) => (
        <button
          key={name}
          type="button"
          class={primary ? 'slim primary' : 'slim'}
          title={help}
          data-control={control}
          disabled={disabled}
          aria-pressed={pressed}
          aria-keyshortcuts={control && ariaKeyOf(control)}
          data-repeats={STEPPING_CONTROLS.includes(control ?? '') || undefined}
          onClick={onPress}
        >
          {name} {control && <KeyLabel of={control} />}
        </button>
      ))}
    </section>
  );
}

function cursorButtons(cursor: Cursor, hasSelection: boolean, acts: boolean): (InputButton | false)[] {
  const { nextTarget, panels, lists } = cursor.controls(() => {});
  return [
    usesCursor.value && { name: 'Target', control: 'nextTarget', onPress: nextTarget },
    usesCursor.value && { name: 'Buttons', control: 'panels', onPress: panels },
    device.value === 'keyboard' && { name: 'Lists', control: 'lists', onPress: lists },
    hasSelection && {
      name: 'Confirm',
      control: 'confirm',
      primary: true,
      disabled: !acts || !cursor.pick.value,
      onPress: () => cursor.confirm(),
    },
  ];
}

const cancelButton = (onPress: () => void): InputButton => ({ name: 'Cancel', control: 'cancel', onPress });

export function BattleInputButtons({ battle, input }: BattleProps): JSX.Element | null {
  const { cursor } = input;
  const [on, preview, hasSelection] = [
    device.value,
    input.pointer.preview.value,
    input.selection.pieces.value.length > 0,
  ];
  if (!battle.canAct.value) {
    const playing = battle.busy.value && !!battle.boardView.value && !battle.diceWanted.value && on === 'touch';
    const stop = playing && battle.turn.advancing.value && cancelButton(() => battle.turn.advance());
    return <InputButtons of={[playing && { name: 'Skip', onPress: () => battle.skip() }, stop]} />;
  }
  const hasOthers = piecesOf(battle.view.value, battle.view.value.side).length > 1;
  const held = !!cursor.pick.value && !!preview;
  const hasWaypoint = held && !!input.waypoints.next;
  const buttons: (InputButton | false)[] = [
    on !== 'mouse' && {
      name: 'Next',
      control: 'nextPiece',
      help: 'Select the next piece.',
      onPress: () => input.selectNext(),
    },
    ...(input.hints.shown.value
      ? []
      : cursorButtons(cursor, hasSelection || !!input.gmTools?.tool.value, !!preview?.intent)),
    hasSelection && {
      name: preview?.marks?.formation ? 'Facing' : 'Other part',
      control: 'part',
      disabled: !held || !input.pointer.hasVariants,
      onPress: () => input.nextVariant(),
    },
    // A tap already pins the card, so only the mouse needs this.
    held &&
      on === 'mouse' && {
        name: 'Pin',
        control: 'pin',
        pressed: input.pointer.pinned.value,
        onPress: () => input.pointer.togglePin(),
      },
    // It takes the place of Several, so that a finger finds the other buttons where they were.
    hasWaypoint && {
      name: 'Waypoint',
      control: on === 'gamepad' ? 'add' : 'waypoint',
      help: 'Go by way of this square.',
      onPress: () => input.waypoints.add(),
    },
    hasSelection &&
      hasOthers &&
      !hasWaypoint &&
      !usesCursor.value && {
        name: 'Several',
        help: 'Each click adds a piece to the selection, as it does with Shift held.',
        pressed: cursor.adding.value,
        onPress: () => setSignal(cursor.adding, !cursor.adding.value),
      },
    (hasSelection || !!input.gmTools?.tool.value || !!input.hints.shown.value) && cancelButton(() => cursor.cancel()),
  ];
  return <InputButtons of={buttons} />;
}

export function MusterInputButtons({ muster }: { muster: MusterController }): JSX.Element | null {
  const { cursor } = muster;
  const hasSelection = !!(muster.heldItem.value ?? muster.selected.value);
  return (
    <InputButtons
      of={[
        ...cursorButtons(cursor, hasSelection, !!muster.preview.value?.change),
        hasSelection && cancelButton(() => cursor.cancel()),
      ]}
    />
  );
}
