import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { tabHistory } from '../navigation/current-address';

interface Props {
  title: string;
  onClose: () => void;
  kind?: string;
  /** The dialog is in the address, so the router closes it. Any other dialog gets its own entry for Back. */
  isRouted?: boolean;
  children: ComponentChildren;
}

/** A dialog's footer. Any children are buttons that come before Close. */
export function CloseButton({
  onClose,
  children,
}: Pick<Props, 'onClose'> & Partial<Pick<Props, 'children'>>): JSX.Element {
  return (
    <footer>
      {children}
      <button type="button" class="primary" autofocus onClick={onClose}>
        Close
      </button>
    </footer>
  );
}

export function Dialog({ title, onClose, kind = '', isRouted, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // The first of a row of choices would take the focus, and look as if it were chosen too.
    document.activeElement?.closest('fieldset')?.querySelector<HTMLElement>('[type=radio]:checked')?.focus();
    // WebKit undoes a selection that a field makes as it takes the focus.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
    return isRouted ? undefined : tabHistory.holdDialog(() => dialog.current?.close());
  }, []);
  // The close event is asynchronous, so the dialog may have been opened again by then.
  const closed = (): void => void (dialog.current?.open || onClose());
  return (
    <dialog ref={dialog} class={`panel ${kind}`} aria-label={title} onClose={closed}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

interface ConfirmProps extends Props {
  /** The words for backing out, and for going ahead. */
  answers?: [string, string];
  onConfirm: () => void;
}

/** Asks before something is deleted, or given up. */
export function ConfirmDialog({
  title,
  answers = ['Keep it', 'Delete it'],
  onConfirm,
  onClose,
  children,
}: ConfirmProps): JSX.Element {
  const goAhead = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="break-words">{children}</p>
      <footer>
        <button type="button" autofocus onClick={onClose}>
          {answers[0]}
        </button>
        <button type="button" class="primary" onClick={goAhead}>
          {answers[1]}
        </button>
      </footer>
    </Dialog>
  );
}

export function MessageDialog({ title, onClose, children }: Props): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="break-words">{children}</p>
      <CloseButton onClose={onClose} />
    </Dialog>
  );
}
