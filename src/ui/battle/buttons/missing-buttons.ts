import { type Piece, refuse, type View } from '../../../battle';
import { type MissingActionId, missingActions } from '../../../preview';
import { whyActionIsMissing } from '../../../text';
import type { ActionButton } from './action-button';
import { actionLabelOf } from './action-labels';
import { cavalryButton } from './cavalry';
import { engineButton } from './engines';
import { soldierButton } from './soldiers';

function labelOf(id: MissingActionId, piece: Piece): ActionButton {
  if (id === 'join' || id === 'gate') return soldierButton(id, {});
  if (id === 'manoeuvres') return cavalryButton(id, {});
  return id === 'move' ? engineButton(id, {}) : actionLabelOf(id, piece);
}

/** Greyed buttons for what the selection is not offered just now, each of which says why. */
export function missingButtons(view: View, selected: Piece[], offered: readonly string[]): ActionButton[] {
  return missingActions(view, selected, offered).map((missing) => ({
    ...labelOf(missing.id, selected[0]),
    refusal: refuse(whyActionIsMissing(missing)),
  }));
}
