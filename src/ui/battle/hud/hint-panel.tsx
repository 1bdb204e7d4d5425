import type { JSX } from 'preact';
import { Key } from '../../access/key';
import { ariaKeyOf } from '../../access/keyboard';
import type { Hand } from '../hand';
import { CardFace } from './card-face';
import './hint.css';

/** It takes the place of the card that follows the pointer. */
export function HintPanel({ hand }: { hand: Hand }): JSX.Element | null {
  const hint = hand.hint.value;
  if (!hint) return null;
  const { name, words, why, notes, command, card } = hint;
  return (
    <aside class="panel card held advice" aria-label="Hint">
      <header aria-live="polite">
        <h2>{name ? `Hint · ${name}` : 'Hint'}</h2>
        <p class="deed">{words}</p>
        <p>{why}</p>
        {notes.length > 0 && <small>{notes.join(' ')}</small>}
      </header>
      <div class="answers">
        <button
          type="button"
          class="primary"
          aria-keyshortcuts={ariaKeyOf('confirm')}
          onClick={() => hand.followHint()}
        >
          {command ? 'Do it' : 'Next piece'} <Key of="confirm" />
        </button>
        <button type="button" aria-keyshortcuts={ariaKeyOf('cancel')} onClick={() => hand.cancel()}>
          Close <Key of="cancel" />
        </button>
      </div>
      {card && (
        <section>
          <CardFace card={words.startsWith(card.title) ? { ...card, title: '', subtitle: undefined } : card} />
        </section>
      )}
    </aside>
  );
}
