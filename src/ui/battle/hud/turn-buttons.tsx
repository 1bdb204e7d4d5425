import undo from 'game-icon:anticlockwise-rotation';
import advance from 'game-icon:fast-forward-button';
import endTurn from 'game-icon:hourglass';
import result from 'game-icon:laurels';
import type { JSX } from 'preact';
import type { Table } from '../table';
import { TileButton } from './tile-button';

export function TurnButtons({ table }: { table: Table }): JSX.Element {
  const waiting = table.isOpen.value ? undefined : 'Wait for your turn.';
  const advancing = table.advancing.value;
  if (table.view.value.result && !table.busy.value) {
    return (
      <section class="panel turn-buttons">
        <TileButton
          name="Result"
          hotkey=""
          icon={result}
          help="See how it ended."
          primary
          onClick={() => Object.assign(table.sheet, { value: 'result' })}
        />
      </section>
    );
  }
  return (
    <section class="panel turn-buttons" aria-label="Turn">
      <TileButton
        name="Undo"
        hotkey="Z"
        icon={undo}
        help="Take back your last order."
        refusal={
          waiting ??
          (table.canUndo.value ? undefined : 'There is nothing to take back since the last roll or sighting.')
        }
        onClick={() => table.undo()}
      />
      <TileButton
        name={advancing ? 'Stop' : 'Advance'}
        hotkey="N"
        icon={advance}
        help="Play round after round on standing orders, until something needs you."
        refusal={advancing ? undefined : waiting}
        pressed={advancing}
        onClick={() => table.advance()}
      />
      <TileButton
        name="End turn"
        hotkey="E"
        icon={endTurn}
        help="Carry out standing orders, then let the enemy move."
        refusal={waiting}
        primary
        onClick={() => table.endTurn()}
      />
    </section>
  );
}
