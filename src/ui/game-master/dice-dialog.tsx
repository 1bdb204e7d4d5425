import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { eventsFor, isRefusal } from '../../battle';
import type { DiceReply, DiceRequest } from '../../orders';
import { diceName, dieNeeded } from '../../rules';
import { checkFormula, describeRollReason, listModifiers, narrateEvents, subjectName } from '../../text';
import { capitalised, counted } from '../../util/words';
import { BreakdownText } from '../battle/hud/breakdown-text';
import { Dialog } from '../components/dialog';
import { inPlayerUnit } from '../distance-unit';
import { setSignal } from '../set-signal';
import { parseTypedDice } from './dice-entry';

const LINES_SO_FAR = 3;

export function DiceDialog({
  wanted,
  answer,
}: {
  wanted: DiceRequest;
  answer: (typed: DiceReply | null) => void;
}): JSX.Element {
  const { dice, who, check, soFar, given } = wanted;
  const what = describeRollReason(wanted.what);
  const text = useSignal('');
  const fault = useSignal<string | null>(null);
  const rollThese = (): void => answer({ faces: Array(dice.count).fill(null) });
  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = parseTypedDice(text.value, dice);
    if (text.value.trim() === '') rollThese();
    else if (isRefusal(typed)) fault.value = typed.refused;
    else answer(typed);
  };
  const needed = check && check.kind !== 'discharge' ? dieNeeded(check) : null;
  return (
    <Dialog
      title={`Roll ${dice.count === 1 ? `a d${dice.sides}` : diceName(dice)}`}
      kind="dice"
      onClose={() => answer(null)}
    >
      <ol class="log">
        {narrateEvents(eventsFor('all', soFar), 'all')
          .slice(-LINES_SO_FAR)
          .map((line, place) => (
            <li key={place} class="minor">
              {inPlayerUnit(line.text)}
            </li>
          ))}
      </ol>
      <p>
        <b>{capitalised(who ? `${subjectName(who, 'all')}, ${what}.` : `${what}.`)}</b>
        {check && needed && (
          <small>
            {checkFormula(check)}: {needed > 20 ? 'no die is enough' : `the die needs ${needed} or more`}.{' '}
            <BreakdownText parts={listModifiers(check.modifiers)} />
          </small>
        )}
      </p>
      <form onSubmit={submit}>
        <label class="text-field">
          {dice.count === 1 ? 'The die shows' : 'The dice show'}
          <input
            type="text"
            autofocus
            autocomplete="off"
            placeholder={dice.count === 1 ? `1 to ${dice.sides}` : 'each die, or their total'}
            onInput={({ currentTarget }) => setSignal(text, currentTarget.value)}
          />
        </label>
        <small class={fault.value ? 'error' : ''} role="status">
          {fault.value ?? 'Leave out the modifiers. With nothing typed, Enter has the game roll.'}
        </small>
        <footer>
          <button type="submit" class="primary">
            Use my roll
          </button>
          <button type="button" onClick={rollThese}>
            Roll it for me
          </button>
          <button
            type="button"
            title="All that is left of this order, or of this turn’s standing orders."
            onClick={() => answer({ faces: [], thenRoll: true })}
          >
            Roll the rest
          </button>
          <button type="button" disabled={given === 0} onClick={() => answer('back')}>
            Take back a roll
          </button>
          <button type="button" onClick={() => answer(null)}>
            Stop
          </button>
        </footer>
        <small>
          Stop drops this whole action{given > 0 && `, with its ${counted(given, 'roll')} so far`}. Earlier actions
          stand.
        </small>
      </form>
    </Dialog>
  );
}
