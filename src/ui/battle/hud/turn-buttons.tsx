import advance from 'game-icon:fast-forward-button';
import endTurn from 'game-icon:hourglass';
import hint from 'game-icon:light-bulb';
import type { JSX } from 'preact';
import type { Hand } from '../hand';
import type { Table } from '../table';
import { ResultButton } from './result-button';
import { TileButton } from './tile-button';
import { UndoButtons } from './undo-buttons';

export function TurnButtons({ table, hand }: { table: Table; hand: Hand }): JSX.Element {
  const waiting = table.busy.value
    ? 'Wait for your turn.'
    : table.question.value
      ? 'Answer first.'
      : table.view.value.night && 'Choose the night’s work first.';
  const advancing = table.advancing.value;
  const { result: ended, refereed } = table.view.value;
  const over = ended && !waiting;
  const why = refereed
    ? 'There is nothing to take back.'
    : 'There is nothing to take back since the last roll or sighting.';
  return (
    <section class="panel turn-buttons" aria-label="Turn">
      {(!over || refereed) && (
        <UndoButtons
          canUndo={table.canUndo.value}
          canRedo={table.canRedo.value}
          why={why}
          waiting={waiting}
          on={table}
        />
      )}
      {!over && (
        <TileButton
          name="Hint"
          hotkey="hint"
          icon={hint}
          help="See what the AI would do with the selected piece, and why. With none selected, it picks one."
          refusal={waiting}
          pressed={!!hand.hint.value}
          onClick={() => hand.askHint()}
        />
      )}
      {!over && table.canAdvance && (
        <TileButton
          name={advancing ? 'Stop' : 'Advance'}
          hotkey="advance"
          icon={advance}
          help="Play round after round on standing orders, until something needs you."
          refusal={advancing ? undefined : waiting}
          pressed={advancing}
          onClick={() => table.advance()}
        />
      )}
      {over ? (
        <ResultButton screening={table} />
      ) : (
        <TileButton
          name="End turn"
          hotkey="endTurn"
          icon={endTurn}
          help="Carry out standing orders, then let the enemy move."
          refusal={waiting}
          primary
          onClick={() => table.endTurn()}
        />
      )}
    </section>
  );
}
