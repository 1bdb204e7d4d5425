import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Icon } from './icon';

interface Props {
  name: string;
  icon: string;
  /** Whether it starts open. */
  open?: boolean;
  kind?: string;
}

/** One panel is open at a time, so that the board stays in view. */
const unfolded = signal<string | null>(null);

/** With no name, it folds whichever is open. */
export function unfold(name: string | null): void {
  unfolded.value = name;
}

/** In the compact layout, a button that shows and hides the element after it. Both must be children of a `.column`. */
export function Fold({ name, icon, open, kind = '' }: Props): JSX.Element {
  const isOpen = unfolded.value === name;
  useLayoutEffect(() => {
    if (open) unfold(name);
    return () => void (unfolded.peek() === name && unfold(null));
  }, [name, open]);
  return (
    <button type="button" class={`fold ${kind}`} aria-expanded={isOpen} onClick={() => unfold(isOpen ? null : name)}>
      <Icon path={icon} />
      {name}
    </button>
  );
}
