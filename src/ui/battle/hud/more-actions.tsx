import type { JSX } from 'preact';
import { refusalPrompt } from '../../../battle';
import { Icon } from '../../components/icon';
import { KeyLabel } from '../../input/key-label';
import { ariaKeyOf } from '../../input/keyboard/key-presses';
import { promptText } from '../../input/prompts';
import type { BattleInput } from '../battle-input';
import type { ActionButton } from '../buttons/action-button';
import './more-actions.css';
import { joinPrompts } from '../../../util/prompts';
import { areDetailsOpen } from '../../card-details';

function ActionRow({ button, input }: { button: ActionButton; input: BattleInput }): JSX.Element {
  const { id, name, key, icon, help, rule, refusal } = button;
  const words = refusal ? refusalPrompt(refusal) : joinPrompts(help, areDetailsOpen.value && rule);
  return (
    <button
      type="button"
      data-button={id}
      aria-label={name}
      aria-describedby={`more-${id}`}
      aria-keyshortcuts={refusal ? undefined : ariaKeyOf(key)}
      aria-disabled={!!refusal}
      onClick={() => input.press(button)}
    >
      <Icon path={icon} />
      <span>
        <b>{name}</b> <span id={`more-${id}`}>{promptText(words)}</span>
      </span>
      {!refusal && <KeyLabel of={key} />}
    </button>
  );
}

/** The actions that are not on the bar, each with its help, and then those that cannot be done, each with why. */
export function MoreActions({ input }: { input: BattleInput }): JSX.Element {
  const { folded, missing } = input.bar;
  const usable = folded.value.filter(({ refusal }) => !refusal);
  const greyed = [...folded.value.filter(({ refusal }) => refusal), ...missing.value];
  const rows = (buttons: ActionButton[]): JSX.Element[] =>
    buttons.map((button) => <ActionRow key={button.id} button={button} input={input} />);
  return (
    <section class="panel more-actions" aria-label="More actions">
      {rows(usable)}
      {greyed.length > 0 && <h3>Not now</h3>}
      {rows(greyed)}
    </section>
  );
}
