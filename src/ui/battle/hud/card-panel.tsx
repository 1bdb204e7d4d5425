import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pieceCard } from '../../../text';
import { controlLabel, promptText } from '../../input/prompts';
import { CardBody } from './card-body';
import './links.css';
import { hasDetails, withStall } from '../../../text';
import { areDetailsOpen } from '../../card-details';
import { usesCursor } from '../../input/device';
import { focusBoard } from '../../input/focus';
import { MarkKey } from '../../marks/mark-key';
import type { BattleProps } from '../battle-input';

interface Props extends BattleProps {
  /** The card moves aside while the pointer is under it. */
  isPointerUnder: ReadonlySignal<boolean>;
}

function PinNote({ pinned }: { pinned: boolean }): JSX.Element | null {
  const key = controlLabel('pin');
  if (pinned)
    return (
      <p class="hint">
        {promptText({
          mouse: 'Pinned. Press {cancel} or click the board to free it.',
          touch: 'Pinned. Tap Cancel or tap the board to free it.',
          keyboard: 'Pinned. Press {cancel} or press {confirm} on the board to free it.',
        })}
      </p>
    );
  return key ? (
    <p class="hint">
      The <kbd>{key}</kbd> key keeps this card, to click on it.
    </p>
  ) : null;
}

/** While the card is pinned its marks stay where they are, and the pointer can go over them. */
function PointedMarkKey({ input: { cursor, pointer, marks } }: Pick<BattleProps, 'input'>): JSX.Element {
  const [pick, pinned] = [pointer.underPointer.value, pointer.pinned.value];
  const pixel = usesCursor.value ? null : pointer.pixel.value;
  // The range of an engine that is pointed at goes when the pointer leaves it.
  const range = pick?.piece === marks.value.range?.engine ? marks.value.range : null;
  const previewed = pinned ? {} : { range, ...pointer.preview.value?.marks };
  return <MarkKey host={cursor.host} pointing={{ pick, pixel, previewed, explainsAll: pinned }} />;
}

export function CardPanel({ battle, input, isPointerUnder }: Props): JSX.Element | null {
  const panel = useRef<HTMLElement>(null);
  const pinned = input.pointer.pinned.value;
  // The focus goes with the pin, so that Tab walks the card's links.
  useLayoutEffect(() => {
    if (pinned) panel.current?.querySelector<HTMLElement>('a, button')?.focus();
    else if (panel.current?.contains(document.activeElement)) focusBoard();
  }, [pinned]);
  const selected = input.selection.pieces.value;
  const card =
    input.pointer.preview.value?.card ??
    (selected.length === 1
      ? withStall(pieceCard(battle.view.value, selected[0]), battle.stalls.value.get(selected[0].id))
      : null);
  if (!card || input.hints.shown.value) return null;
  // A card that does not follow the pointer stays in place, and can be clicked.
  const placement = pinned
    ? 'held pinned'
    : !input.pointer.preview.value
      ? 'held'
      : isPointerUnder.value
        ? 'aside'
        : '';
  const linked = areDetailsOpen.value && hasDetails(card);
  return (
    <aside ref={panel} class={`panel card ${placement}`} aria-label="Odds">
      <CardBody card={card} />
      <PointedMarkKey input={input} />
      {(linked || pinned) && <PinNote pinned={pinned} />}
    </aside>
  );
}
