import { type ReadonlySignal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { listed } from '../../../play/log-line';
import { inWords, labelOf } from '../../access/wording';
import { RuleLink } from '../../rulebook/rule-link';
import type { Hand } from '../hand';
import { pieceCard } from '../preview/inspect';
import type { Card } from '../preview/proposal';
import type { Table } from '../table';
import { WorkingOut } from './working';
import './links.css';

interface Props {
  table: Table;
  hand: Hand;
  /** Whether the pointer is where the card would be, so that it has to stand aside. */
  aside: ReadonlySignal<boolean>;
}

function PinNote({ pinned }: { pinned: boolean }): JSX.Element | null {
  const key = labelOf('pin');
  if (pinned) return <p class="hint">{inWords('Pinned. Press Esc or click the board to free it.')}</p>;
  return key ? (
    <p class="hint">
      <kbd>{key}</kbd> {key === '.' && 'Full stop '}pins this, to look up its rules.
    </p>
  ) : null;
}

/** In the compact layout a card gives only its figures, until its working is asked for. */
const isWorkingShown = signal(false);

export function CardFace({ card }: { card: Card }): JSX.Element {
  const { title, subtitle, figures, rows, sums, notes, warning } = card;
  return (
    <>
      {(rows || !!sums?.length || !!notes?.length) && (
        <button
          type="button"
          class="more"
          aria-label="The working"
          aria-expanded={isWorkingShown.value}
          onClick={() => Object.assign(isWorkingShown, { value: !isWorkingShown.value })}
        />
      )}
      {title && <h2>{title}</h2>}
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
      {warning && <p class="warning">{inWords(warning)}</p>}
      {rows && (
        <dl>
          {rows.map(({ name, value, total, topic }, place) => (
            <div key={place} class={total ? 'total' : ''}>
              <dt>{topic ? <RuleLink to={topic}>{name}</RuleLink> : name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {sums && sums.length > 0 && (
        <div class="notes">
          {sums.map(({ lead, parts }) => (
            <p key={lead}>
              <WorkingOut parts={[`${lead} `, ...listed(parts)]} />
            </p>
          ))}
        </div>
      )}
      {notes && notes.length > 0 && <p class="notes">{inWords(notes.join(' '))}</p>}
    </>
  );
}

export function CardPanel({ table, hand, aside }: Props): JSX.Element | null {
  const panel = useRef<HTMLElement>(null);
  const pinned = hand.pinned.value;
  // The focus goes with the pin, so that Tab walks the card's links.
  useEffect(() => panel.current?.querySelector('a')?.[pinned ? 'focus' : 'blur'](), [pinned]);
  const selected = hand.selected.value;
  const card = hand.proposal.value?.card ?? (selected.length === 1 ? pieceCard(table.view.value, selected[0]) : null);
  if (!card || hand.hint.value) return null;
  const { rows, sums } = card;
  // One that does not follow the pointer holds still, and can be clicked.
  const stance = pinned ? 'held pinned' : !hand.proposal.value ? 'held' : aside.value ? 'aside' : '';
  const linked = rows?.some(({ topic }) => topic) || !!sums?.length;
  return (
    <aside ref={panel} class={`panel card ${stance}`} aria-label="Odds">
      <CardFace card={card} />
      {(linked || pinned) && <PinNote pinned={pinned} />}
    </aside>
  );
}
