import type { JSX } from 'preact';
import { paragraph } from '../../text';
import { formatGold, signed } from '../../util/words';
import { areDetailsOpen } from '../card-details';
import { inPlayerUnit } from '../distance-unit';

/** Fields are controlled by their props, so a refused change leaves a field as it was. */
interface FieldProps {
  name: string;
  /** In plain words. */
  help?: string;
  /** The same in the rules' own terms, added while the details are open. */
  rule?: string;
}

function tooltip({ help, rule }: Partial<FieldProps>): string | undefined {
  return help && inPlayerUnit(paragraph([help, areDetailsOpen.value && rule]));
}

export function Stepper({
  name,
  help,
  rule,
  each,
  count,
  onChange,
}: FieldProps & { each: number; count: number; onChange: (count: number) => void }): JSX.Element {
  return (
    <div class="field" title={tooltip({ help, rule })} data-repeats>
      <span>{name}</span>
      <small>{formatGold(each)}</small>
      <button
        type="button"
        aria-label={`${name}: one fewer`}
        disabled={count === 0}
        onClick={() => onChange(count - 1)}
      >
        −
      </button>
      <b class="count">{count}</b>
      <button type="button" aria-label={`${name}: one more`} onClick={() => onChange(count + 1)}>
        +
      </button>
    </div>
  );
}

export function PricedCheckbox({
  name,
  help,
  rule,
  cost,
  on,
  onChange,
}: FieldProps & { cost: string; on: boolean; onChange: (on: boolean) => void }): JSX.Element {
  return (
    <label class="field" title={tooltip({ help, rule })}>
      <span>{name}</span>
      <small>{cost}</small>
      <input
        type="checkbox"
        checked={on}
        onChange={({ currentTarget }) => {
          currentTarget.checked = on;
          onChange(!on);
        }}
      />
    </label>
  );
}

interface DropdownProps<Value> extends FieldProps {
  value: Value;
  options: [Value, string][];
  onChange: (value: Value) => void;
}

export function Dropdown<Value>({ name, help, rule, value, options, onChange }: DropdownProps<Value>): JSX.Element {
  const chosen = options.findIndex(([one]) => one === value);
  return (
    <label class="field" title={tooltip({ help, rule })}>
      <span>{name}</span>
      <select
        aria-label={name}
        value={chosen}
        onChange={({ currentTarget }) => {
          const [wanted] = options[currentTarget.selectedIndex];
          currentTarget.selectedIndex = chosen;
          onChange(wanted);
        }}
      >
        {options.map(([, label], index) => (
          <option key={label} value={index}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A grade of magic, which the details give as the bonus that it is. */
export function gradeName(bonus: number): string {
  return areDetailsOpen.value ? signed(bonus) : `Grade ${bonus}`;
}
