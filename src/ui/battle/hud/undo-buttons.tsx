import undo from 'game-icon:anticlockwise-rotation';
import redo from 'game-icon:clockwise-rotation';
import type { JSX } from 'preact';
import { TileButton } from './tile-button';

interface Undoing {
  canUndo: boolean;
  canRedo: boolean;
  /** Why there is nothing to undo. */
  why: string;
  waiting?: string;
  on: { undo(): void; redo(): void };
}

export function UndoButtons({ canUndo, canRedo, why, waiting, on }: Undoing): JSX.Element {
  return (
    <>
      <TileButton
        name="Undo"
        hotkey="undo"
        icon={undo}
        help="Take back the last thing that you did."
        refusal={waiting ?? (canUndo ? undefined : why)}
        onClick={() => on.undo()}
      />
      <TileButton
        name="Redo"
        hotkey="redo"
        icon={redo}
        help="Do again what you took back."
        refusal={waiting ?? (canRedo ? undefined : 'You have taken nothing back.')}
        onClick={() => on.redo()}
      />
    </>
  );
}
