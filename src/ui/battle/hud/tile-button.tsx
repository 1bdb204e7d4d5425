import type { JSX } from 'preact';
import type { Prompt } from '../../../util/prompts';
import { areDetailsOpen } from '../../card-details';
import { Icon } from '../../components/icon';
import { STEPPING_CONTROLS } from '../../input/controls';
import { KeyLabel } from '../../input/key-label';
import { ariaKeyOf } from '../../input/keyboard/key-presses';
import { promptText } from '../../input/prompts';
import { placeTip } from './place-tip';

interface Props {
  /** Lets the tutorial find the button. It is the hotkey's id unless given. */
  id?: string;
  name: string;
  /** The id of the control that does the same. */
  hotkey: string;
  /** The id of a control whose key has to be pressed first. */
  after?: string;
  icon: string;
  help: Prompt;
  /** Shown while the details are open. */
  rule?: string;
  /** Why it cannot be used. It stays clickable, so that it can say so. */
  refusal?: Prompt;
  pressed?: boolean;
  primary?: boolean;
  /** Its odds, which follow its name. */
  figure?: string;
  /** The pointer or the focus has come onto it, or left it. */
  onPoint?: (isOn: boolean) => void;
  onClick: () => void;
}

export function TileButton({
  id,
  name,
  hotkey,
  after,
  icon,
  help,
  rule,
  refusal,
  pressed,
  primary,
  figure,
  onPoint,
  onClick,
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? 'tile primary' : 'tile'}
      data-button={id ?? hotkey}
      aria-label={name}
      aria-keyshortcuts={after ? undefined : ariaKeyOf(hotkey)}
      aria-disabled={!!refusal}
      aria-pressed={pressed}
      data-repeats={STEPPING_CONTROLS.includes(hotkey) || undefined}
      onClick={onClick}
      onMouseEnter={() => onPoint?.(true)}
      onMouseLeave={() => onPoint?.(false)}
      onFocusIn={() => onPoint?.(true)}
      onFocusOut={() => onPoint?.(false)}
    >
      <KeyLabel of={hotkey} after={after} />
      <Icon path={icon} />
      {figure ? `${name} ${figure}` : name}
      <span class="tip" role="tooltip" data-name={name} ref={placeTip}>
        {promptText(help)}
        {rule && areDetailsOpen.value && <small>{promptText(rule)}</small>}
        {refusal && <strong>{promptText(refusal)}</strong>}
      </span>
    </button>
  );
}
