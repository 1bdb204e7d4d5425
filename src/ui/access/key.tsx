import type { JSX } from 'preact';
import { labelOf } from './wording';

/** The key or the gamepad button of a control, to go on a button that does the same. */
export function Key({ of }: { of: string }): JSX.Element | null {
  const label = labelOf(of);
  return label ? <kbd>{label.replace('Shift+', '⇧')}</kbd> : null;
}
