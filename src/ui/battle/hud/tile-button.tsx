import type { JSX } from 'preact';
import { Icon } from '../../icon';

interface Props {
  name: string;
  hotkey: string;
  icon: string;
  help: string;
  /** Why it cannot be used. It stays clickable, so that it can say so. */
  refusal?: string;
  pressed?: boolean;
  primary?: boolean;
  onClick: () => void;
}

export function TileButton({ name, hotkey, icon, help, refusal, pressed, primary, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? 'tile primary' : 'tile'}
      aria-label={name}
      aria-keyshortcuts={hotkey}
      aria-disabled={!!refusal}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <kbd>{hotkey.replace('Shift+', '⇧')}</kbd>
      <Icon path={icon} />
      {name}
      <span class="tip" role="tooltip">
        {help}
        {refusal && <strong>{refusal}</strong>}
      </span>
    </button>
  );
}
