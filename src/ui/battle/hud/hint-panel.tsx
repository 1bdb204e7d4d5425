import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { KeyLabel } from '../../input/key-label';
import { ariaKeyOf } from '../../input/keyboard/key-presses';
import type { BattleInput } from '../battle-input';
import { CardBody } from './card-body';
import './hint.css';
import { inPlayerUnit } from '../../distance-unit';
import { focusBoard } from '../../input/focus';

/** Replaces the card panel while a hint is shown. */
export function HintPanel({ input }: { input: BattleInput }): JSX.Element | null {
  const hint = input.hints.shown.value;
  // The confirm key follows the hint only from the board.
  useEffect(() => void (hint && focusBoard()), [hint]);
  if (!hint) return null;
  const { name, text, why, notes, command, card } = hint;
  return (
    <aside class="panel card held advice" aria-label="Hint">
      <header aria-live="polite">
        <h2>{name ? `Hint · ${name}` : 'Hint'}</h2>
        <p class="hint-command">{inPlayerUnit(text)}</p>
        <p>{inPlayerUnit(why)}</p>
        {notes.length > 0 && <small>{notes.join(' ')}</small>}
      </header>
      <div class="answers">
        <button
          type="button"
          class="primary"
          aria-keyshortcuts={ariaKeyOf('confirm')}
          onClick={() => input.hints.follow()}
        >
          {command ? 'Do it' : 'Next piece'} <KeyLabel of="confirm" />
        </button>
        <button type="button" aria-keyshortcuts={ariaKeyOf('cancel')} onClick={() => input.cancel()}>
          Close <KeyLabel of="cancel" />
        </button>
      </div>
      {card && (
        <section>
          <CardBody card={text.startsWith(card.title) ? { ...card, title: '', subtitle: undefined } : card} />
        </section>
      )}
    </aside>
  );
}
