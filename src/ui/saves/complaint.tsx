import type { JSX } from 'preact';
import { CloseButton, Dialog } from '../dialog';
import { put } from '../put';
import type { SaveShelf } from './shelf';

/** Why a save could not be opened, imported or deleted. */
export function Complaint({ shelf: { complaint } }: { shelf: SaveShelf }): JSX.Element | null {
  const close = (): void => put(complaint, null);
  return (
    complaint.value && (
      <Dialog title={complaint.value.title} onClose={close}>
        <p class="wrapping">{complaint.value.text}</p>
        <CloseButton onClose={close} />
      </Dialog>
    )
  );
}
