import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { field } from '../../level/fields';
import type { Path } from '../../level/source';
import { normalised } from '../../level/spelling';
import { isObject } from '../../level/write-level';
import { worded } from '../../rules/words';
import { depthOf, formsOf, type Shape, seedOf } from './shape';

/** What the forms need beyond the schema. */
export interface Binding {
  json: unknown;
  /** `typed` is for a value that comes a key at a time. */
  set(path: Path, value: unknown, typed?: boolean): void;
  /** Whether a field is to be shown. */
  applies(path: Path): boolean;
  /** The names that a field can take in this level, where the schema cannot know them. */
  choices(path: Path): unknown[] | undefined;
  /** What a field comes to if it is left out. */
  usual(path: Path): unknown;
  /** What is wrong with a field's value. */
  faultIn(path: Path): string | undefined;
  /** What the game calls a key or a value that is found at a path, if not just its words. */
  nameOf(path: Path, word: string): string | undefined;
}

interface Props {
  binding: Binding;
  shape: Shape;
  path: Path;
  label: string;
  required?: boolean;
}

const LONG_TEXT = 1000;

function shown(binding: Binding, path: Path, value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'object' || value === undefined) return '';
  return binding.nameOf(path, String(value)) ?? worded(String(value));
}

/** All that a field can be, if that is a short list. */
function optionsOf({ binding, shape, path }: Props): unknown[] | undefined {
  const forms = formsOf(shape);
  const listed = forms.flatMap((form): unknown[] => form.enum ?? (form.type === 'boolean' ? [true, false] : []));
  return binding.choices(path) ?? (listed.length > 0 ? listed : undefined);
}

function Picker({ binding, shape, path, label, required, options }: Props & { options: unknown[] }): JSX.Element {
  const value = field(binding.json, ...path);
  const place = options.findIndex((option) => normalised(String(option)) === normalised(String(value)));
  const usual = shown(binding, path, binding.usual(path) ?? shape.default);
  const odd = value !== undefined && place < 0;
  return (
    <select
      aria-label={label}
      value={odd ? 'odd' : place}
      onChange={({ currentTarget }) => binding.set(path, options[Number(currentTarget.value)])}
    >
      {odd && <option value="odd">{JSON.stringify(value)}</option>}
      {(!required || value === undefined) && <option value={-1}>{usual ? `(${usual})` : '–'}</option>}
      {options.map((option, index) => (
        <option key={String(option)} value={index}>
          {shown(binding, path, option)}
        </option>
      ))}
    </select>
  );
}

function Typed({ binding, shape, path, label }: Props): JSX.Element {
  const value = field(binding.json, ...path);
  const forms = formsOf(shape);
  const numeric = forms.find(({ type }) => type === 'integer' || type === 'number');
  const inList = typeof path.at(-1) === 'number';
  const onInput = ({ currentTarget: { value: text } }: { currentTarget: { value: string } }): void => {
    // One of a pair cannot be left out, so it keeps its number while it is empty.
    if (text !== '' || !inList)
      binding.set(path, text === '' ? undefined : numeric && /^-?\d+$/.test(text) ? Number(text) : text, true);
  };
  const common = {
    'aria-label': label,
    value: typeof value === 'object' ? JSON.stringify(value) : String(value ?? ''),
    placeholder: String(binding.usual(path) ?? shape.default ?? ''),
    onInput,
  };
  if ((shape.maxLength ?? 0) > LONG_TEXT) return <textarea rows={4} {...common} />;
  return numeric && !forms.some(({ type }) => type === 'string') ? (
    <input type="number" min={numeric.minimum} max={numeric.maximum} {...common} />
  ) : (
    <input type="text" {...common} />
  );
}

function Tick({ binding, shape, path, label }: Props): JSX.Element {
  const [value, usual] = [field(binding.json, ...path), (binding.usual(path) ?? shape.default) === true];
  const onChange = ({ currentTarget: { checked } }: { currentTarget: HTMLInputElement }): void =>
    binding.set(path, checked === usual ? undefined : checked);
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={value === undefined ? usual : normalised(String(value)) === 'true'}
      onChange={onChange}
    />
  );
}

function Tuple({ shape, path, label, ...rest }: Props): JSX.Element {
  const parts = shape.items as Shape[];
  return (
    <span class="tuple">
      {parts.map((part, place) => (
        <Control
          key={place}
          {...rest}
          shape={part}
          path={[...path, place]}
          label={`${label} ${part.items ? place + 1 : 'xy'[place]}`}
          required
        />
      ))}
    </span>
  );
}

function List(props: Props): JSX.Element {
  const { binding, shape, path, label } = props;
  const items = field(binding.json, ...path);
  const list = Array.isArray(items) ? items : [];
  const item = shape.items as Shape;
  const fresh = (): unknown =>
    list.at(-1) ?? optionsOf({ ...props, shape: item, path: [...path, 0] })?.[0] ?? seedOf(item);
  // One that is left out but comes to something, such as the feats of a type's base, starts from that.
  const usual = items === undefined && binding.usual(path);
  if (Array.isArray(usual) && usual.length > 0)
    return (
      <button type="button" class="slim" aria-label={`Change ${label}`} onClick={() => binding.set(path, usual)}>
        ({usual.map((each) => shown(binding, path, each)).join(', ')})
      </button>
    );
  return (
    <span class="list">
      {list.map((_, place) => (
        <span key={place}>
          <Control binding={binding} shape={item} path={[...path, place]} label={`${label} ${place + 1}`} required />
          <button
            type="button"
            class="slim"
            aria-label={`Remove ${label} ${place + 1}`}
            onClick={() => binding.set(path, list.length > 1 ? list.toSpliced(place, 1) : undefined)}
          >
            ×
          </button>
        </span>
      ))}
      <button
        type="button"
        class="slim"
        aria-label={`Add to ${label}`}
        onClick={() => binding.set(path, [...list, fresh()])}
      >
        Add
      </button>
    </span>
  );
}

/** A value that is either a count or a list, such as a crew. */
function CountOrList(props: Props & { list: Shape }): JSX.Element {
  const { binding, path, label, list } = props;
  if (Array.isArray(field(binding.json, ...path))) return <List {...props} shape={list} />;
  return (
    <span class="tuple">
      <Typed {...props} />
      <button
        type="button"
        class="slim"
        aria-label={`${label} by name`}
        onClick={() => binding.set(path, binding.usual([...path, 'list']) ?? [])}
      >
        By name
      </button>
    </span>
  );
}

function Control(props: Props): JSX.Element {
  const { shape } = props;
  const list = formsOf(shape).find(({ type }) => type === 'array');
  if (list)
    return list !== shape ? (
      <CountOrList {...props} list={list} />
    ) : Array.isArray(shape.items) ? (
      <Tuple {...props} />
    ) : (
      <List {...props} />
    );
  if (shape.properties)
    return (
      <fieldset aria-label={props.label}>
        <Fields {...props} />
      </fieldset>
    );
  if (shape.type === 'boolean') return <Tick {...props} />;
  const options = optionsOf(props);
  return options ? <Picker {...props} options={options} /> : <Typed {...props} />;
}

/** Entries under names of the author's choosing. */
function Entries({ binding, shape, path, label }: Props): JSX.Element {
  const name = useSignal('');
  const entries = field(binding.json, ...path);
  const keys = isObject(entries) ? Object.keys(entries) : [];
  const item = shape.additionalProperties as Shape;
  const key = normalised(name.value);
  const [form, added] = [useRef<HTMLFormElement>(null), useRef('')];
  useLayoutEffect(() => {
    if (!keys.includes(added.current)) return;
    const groups = form.current?.parentElement?.querySelectorAll(':scope > fieldset');
    groups?.[keys.indexOf(added.current)].scrollIntoView({ block: 'start' });
    added.current = '';
  });
  const add = (event: Event): void => {
    event.preventDefault();
    added.current = key;
    binding.set([...path, key], {
      ...(seedOf(item) as object),
      ...(item.properties?.name && { name: name.value.trim() }),
    });
    name.value = '';
  };
  return (
    <>
      {keys.map((each) => (
        <Field key={each} binding={binding} shape={item} path={[...path, each]} label={shown(binding, path, each)} />
      ))}
      <form class="tuple" ref={form} onSubmit={add}>
        <input
          type="text"
          aria-label={`${label}: a new name`}
          placeholder="A new name"
          value={name}
          onInput={({ currentTarget }) => Object.assign(name, { value: currentTarget.value })}
        />
        <button type="submit" class="slim" disabled={key === '' || key in Object.prototype || keys.includes(key)}>
          Add
        </button>
      </form>
    </>
  );
}

function Field(props: Props): JSX.Element {
  const { binding, shape, path, label, required } = props;
  const group = formsOf(shape).find(({ type }) => type === 'object');
  if (!group) {
    const hasFields = (shape.items as Shape | undefined)?.properties;
    const tall = (shape.maxLength ?? 0) > LONG_TEXT || hasFields;
    const fault = !hasFields && binding.faultIn(path);
    return (
      <div class={tall ? 'row tall' : 'row'} title={shape.description}>
        <span>{label}</span>
        <Control {...props} />
        {fault && <p class="fault">{fault}</p>}
        {shape.description && <small>{shape.description}</small>}
      </div>
    );
  }
  const present = field(binding.json, ...path) !== undefined;
  // One that is left out but comes to something, such as the weapon of a type's base, shows what it comes to.
  const inherited = !present && isObject(binding.usual(path));
  const open = present || required || inherited || !group.properties;
  return (
    <fieldset aria-label={label}>
      <legend title={shape.description}>
        {label}
        {!required && !inherited && group.properties && (
          <button
            type="button"
            class="slim"
            aria-label={`${present ? 'Remove' : 'Add'} ${label}`}
            onClick={() => binding.set(path, present ? undefined : (binding.usual([...path, 'new']) ?? seedOf(group)))}
          >
            {present ? 'Remove' : 'Add'}
          </button>
        )}
      </legend>
      {!group.properties && shape.description && <small>{shape.description}</small>}
      {open &&
        (group.properties ? (
          <Fields binding={binding} shape={group} path={path} />
        ) : (
          <Entries {...props} shape={group} />
        ))}
    </fieldset>
  );
}

/** A form for one object of a level, with its simplest fields first. */
export function Fields({ binding, shape, path }: Omit<Props, 'label'>): JSX.Element {
  const fields = Object.entries(shape.properties ?? {}).filter(([key]) => binding.applies([...path, key]));
  return (
    <>
      {fields
        .sort((a, b) => depthOf(a[1]) - depthOf(b[1]))
        .map(([key, part]) => (
          <Field
            key={key}
            binding={binding}
            shape={part}
            path={[...path, key]}
            label={shown(binding, path, key)}
            required={shape.required?.includes(key) && part.default === undefined}
          />
        ))}
    </>
  );
}
