import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { isRefusal } from '../../battle/command';
import { eventsFor } from '../../battle/event';
import type { Answer, Question } from '../../play/command-post';
import { listed, named } from '../../play/log-line';
import { logOf } from '../../play/narrate';
import { checkSum } from '../../play/sums';
import { dieNeeded } from '../../rules/check';
import { diceName } from '../../rules/dice';
import { capitalised, counted } from '../../rules/words';
import { WorkingOut } from '../battle/hud/working';
import { Dialog } from '../dialog';
import { put } from '../put';
import { facesIn } from './dice-entry';

const LINES_SO_FAR = 3;

export function DiceDialog({
  wanted,
  answer,
}: {
  wanted: Question;
  answer: (typed: Answer | null) => void;
}): JSX.Element {
  const { dice, who, what, check, soFar, given } = wanted;
  const text = useSignal('');
  const fault = useSignal<string | null>(null);
  const rollThese = (): void => answer({ faces: Array(dice.count).fill(null) });
  const submit = (event: Event): void => {
    event.preventDefault();
    const faces = facesIn(text.value, dice);
    if (text.value.trim() === '') rollThese();
    else if (isRefusal(faces)) fault.value = faces.refused;
    else answer({ faces });
  };
  const needed = check && check.kind !== 'discharge' ? dieNeeded(check) : null;
  return (
    <Dialog
      title={`Roll ${dice.count === 1 ? `a d${dice.sides}` : diceName(dice)}`}
      kind="dice"
      onClose={() => answer(null)}
    >
      <ol class="log">
        {logOf(eventsFor('all', soFar), 'all')
          .slice(-LINES_SO_FAR)
          .map((line, place) => (
            <li key={place} class="minor">
              {line.text}
            </li>
          ))}
      </ol>
      <p>
        <b>{capitalised(who ? `${named(who, 'all')}, ${what}.` : `${what}.`)}</b>
        {check && needed && (
          <small>
            {checkSum(check)}: {needed > 20 ? 'no die is enough' : `the die needs ${needed} or more`}.{' '}
            <WorkingOut parts={listed(check.modifiers)} />
          </small>
        )}
      </p>
      <form onSubmit={submit}>
        <label class="entry">
          {dice.count === 1 ? 'The die shows' : 'The dice show'}
          <input
            type="text"
            autofocus
            autocomplete="off"
            placeholder={dice.count === 1 ? `1 to ${dice.sides}` : 'each die, or a total to share out'}
            onInput={({ currentTarget }) => put(text, currentTarget.value)}
          />
        </label>
        <small class={fault.value ? 'fault' : ''} role="status">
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
