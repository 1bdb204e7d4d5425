import type { JSX } from 'preact';
import { areDetailsOpen, toggleDetails } from '../../card-details';
import { ariaKeyOf } from '../../input/keyboard/key-presses';
import { controlLabel } from '../../input/prompts';
import './card.css';

/** Folds and unfolds the rules' own figures. It shows its key, since a mouse cannot reach a card that follows it. */
export function DetailsToggle(): JSX.Element {
  const key = controlLabel('details');
  return (
    <button
      type="button"
      class="details-toggle"
      aria-label="Details"
      aria-expanded={areDetailsOpen.value}
      aria-keyshortcuts={ariaKeyOf('details')}
      onClick={toggleDetails}
    >
      <span>Details</span>
      {key && <kbd>{key}</kbd>}
    </button>
  );
}
