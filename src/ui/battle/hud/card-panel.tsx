import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Hand } from '../hand';
import { pieceCard } from '../preview/inspect';
import type { Table } from '../table';

interface Props {
  table: Table;
  hand: Hand;
  /** Whether the pointer is where the card would be, so that it has to stand aside. */
  aside: ReadonlySignal<boolean>;
}

export function CardPanel({ table, hand, aside }: Props): JSX.Element | null {
  const selected = hand.selected.value;
  const card = hand.proposal.value?.card ?? (selected.length === 1 ? pieceCard(table.view.value, selected[0]) : null);
  if (!card) return null;
  const { title, subtitle, figures, rows, notes, warning } = card;
  return (
    <aside class={aside.value ? 'panel card aside' : 'panel card'} aria-label="Odds">
      <h2>{title}</h2>
      {subtitle && <p class="subtitle">{subtitle}</p>}
      {figures && (
        <div class="figures">
          {figures.map(({ value, label }) => (
            <p key={label}>
              <b>{value}</b> {label}
            </p>
          ))}
        </div>
      )}
      {warning && <p class="warning">{warning}</p>}
      {rows && (
        <dl>
          {rows.map(({ name, value, total }) => (
            <div key={name} class={total ? 'total' : ''}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {notes && notes.length > 0 && <p class="notes">{notes.join(' ')}</p>}
    </aside>
  );
}
