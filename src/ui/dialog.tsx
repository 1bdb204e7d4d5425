import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  title: string;
  onClose: () => void;
  kind?: string;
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

export function Dialog({ title, onClose, kind = '', children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // The event comes a moment after the closing, by when it may have been opened again.
  const closed = (): void => void (dialog.current?.open || onClose());
  return (
    <dialog ref={dialog} class={`panel ${kind}`} aria-label={title} onClose={closed}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

/** Asks before something is deleted. */
export function Confirm({ title, onDelete, onClose, children }: Props & { onDelete: () => void }): JSX.Element {
  const remove = (): void => {
    onClose();
    onDelete();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="wrapping">{children}</p>
      <footer>
        <button type="button" autofocus onClick={onClose}>
          Keep it
        </button>
        <button type="button" class="primary" onClick={remove}>
          Delete it
        </button>
      </footer>
    </Dialog>
  );
}
