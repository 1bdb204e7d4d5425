import undo from 'game-icon:anticlockwise-rotation';
import broom from 'game-icon:broom';
import redo from 'game-icon:clockwise-rotation';
import swords from 'game-icon:crossed-swords';
import roundBack from 'game-icon:fast-backward-button';
import advance from 'game-icon:fast-forward-button';
import more from 'game-icon:hamburger-menu';
import endTurn from 'game-icon:hourglass';
import laurels from 'game-icon:laurels';
import hint from 'game-icon:light-bulb';
import stepOn from 'game-icon:next-button';
import play from 'game-icon:play-button';
import stepBack from 'game-icon:previous-button';
import troops from 'game-icon:rally-the-troops';
import back from 'game-icon:return-arrow';
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentProps, JSX } from 'preact';
import { TileButton } from './tile-button';

// biome-ignore format: a table reads best with one line to a row
const TILES = {
  hint: { name: 'Hint', icon: hint, help: 'See what the AI would do with the selected piece, and why. With none selected, it picks one.' },
  advance: { name: 'Fast-forward', icon: advance, help: 'Play round after round on standing orders, until something needs you.' },
  endTurn: { name: 'End turn', icon: endTurn, primary: true, help: 'Carry out standing orders, then let the enemy move.' },
  undo: { name: 'Undo', icon: undo, help: 'Take back the last thing that you did.' },
  redo: { name: 'Redo', icon: redo, help: 'Do again what you took back.' },
  result: { name: 'Result', hotkey: '', icon: laurels, primary: true, help: 'See how it ended.' },
  more: { name: 'More', icon: more, help: 'The other actions, and why some cannot be done just now.' },
  cancel: { name: 'Back', icon: back, help: 'Leave it as it is.' },
  clear: { name: 'Clear', icon: broom, help: 'Sell everything, and start again.' },
  fill: { name: 'Sensible army', icon: troops, help: 'Spend what is left on an army to suit the ground. You can change it afterwards.' },
  begin: { name: 'End the muster', icon: swords, primary: true, help: 'End the muster.' },
  roundBack: { name: 'Last round', icon: roundBack, help: 'Go back a round.' },
  stepBack: { name: 'Step back', icon: stepBack, help: 'Go back one command.' },
  play: { name: 'Play', icon: play, primary: true, help: 'Play or pause.' },
  stepOn: { name: 'Step', icon: stepOn, help: 'Play one command.' },
  roundOn: { name: 'Next round', icon: advance, help: 'Go on a round.' },
  resume: { name: 'To the battle', hotkey: '', icon: back, help: 'Go back to where the battle stands.' },
  leave: { name: 'Leave', hotkey: '', icon: back, help: 'Go back to the menus.' },
  takeOver: { name: 'Take over', icon: swords, primary: true, help: 'Play on from this moment, as a battle of its own.' },
};

type Props = { id: keyof typeof TILES; onClick: () => void } & Partial<ComponentProps<typeof TileButton>>;

/** One of the fixed buttons of the battle, muster and replay screens. Its id is also that of its control. */
export function Tile(props: Props): JSX.Element {
  return <TileButton hotkey={props.id} {...TILES[props.id]} {...props} />;
}

interface UndoProps {
  on: { canUndo: ReadonlySignal<boolean>; canRedo: ReadonlySignal<boolean>; undo(): void; redo(): void };
  nothingToUndo?: string;
  waiting?: string;
}

export function UndoButtons({ on, nothingToUndo = 'There is nothing to take back.', waiting }: UndoProps): JSX.Element {
  const nothingToRedo = on.canRedo.value ? undefined : 'You have taken nothing back.';
  return (
    <>
      <Tile id="undo" refusal={waiting ?? (on.canUndo.value ? undefined : nothingToUndo)} onClick={() => on.undo()} />
      <Tile id="redo" refusal={waiting ?? nothingToRedo} onClick={() => on.redo()} />
    </>
  );
}
