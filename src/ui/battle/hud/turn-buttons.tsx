import type { JSX } from 'preact';
import { setSignal } from '../../set-signal';
import type { BattleProps } from '../battle-input';
import { Tile, UndoButtons } from './tiles';

export function TurnButtons({ battle, input }: BattleProps): JSX.Element {
  const waiting = battle.busy.value
    ? 'Wait for your turn.'
    : battle.question.value
      ? 'Answer first.'
      : battle.view.value.night && 'Choose the night’s work first.';
  const advancing = battle.turn.advancing.value;
  const { result: ended, hasGameMaster } = battle.view.value;
  const over = ended && !waiting;
  const why = hasGameMaster ? undefined : 'There is nothing to take back since the last roll or sighting.';
  return (
    <section class="panel turn-buttons" aria-label="Turn">
      {(!over || hasGameMaster) && <UndoButtons on={battle} nothingToUndo={why} waiting={waiting} />}
      {!over && (
        <Tile id="hint" refusal={waiting} pressed={!!input.hints.shown.value} onClick={() => input.hints.ask()} />
      )}
      {!over && battle.turn.canAdvance && (
        <Tile
          id="advance"
          name={advancing ? 'Stop' : 'Fast-forward'}
          refusal={advancing ? undefined : waiting}
          pressed={advancing}
          onClick={() => battle.turn.advance()}
        />
      )}
      {over ? (
        <Tile id="result" onClick={() => setSignal(battle.dialog, 'result')} />
      ) : (
        <Tile id="endTurn" refusal={waiting} onClick={() => battle.turn.end()} />
      )}
    </section>
  );
}
