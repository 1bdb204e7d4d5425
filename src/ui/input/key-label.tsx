import type { JSX } from 'preact';
import { controlLabel } from './prompts';

/** Shows a control's key or gamepad button, on the button that does the same. */
export function KeyLabel({ of, after }: { of: string; after?: string }): JSX.Element | null {
  const label = controlLabel(of) && [after && controlLabel(after), controlLabel(of)].filter(Boolean).join(' ');
  return label ? <kbd>{label.replace('Shift+', '⇧')}</kbd> : null;
}
