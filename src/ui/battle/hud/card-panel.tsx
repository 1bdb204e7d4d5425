import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { inWords, labelOf } from '../../access/wording';
import type { Hand } from '../hand';
import { pieceCard } from '../preview/inspect';
import type { Table } from '../table';
import { CardFace } from './card-face';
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
