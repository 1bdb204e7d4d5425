import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { SettingRow } from '../settings/row';
import { bindings, changedKeys, keyOf, RESERVED, rebind, rivalsFor, USUAL } from './bindings';
import { chordOf, isModified } from './keyboard';
import { CONTROLS, GROUPS } from './keymap';
import './key-settings.css';

const INVITATION = 'Choose a key to change it, then press the new one.';

/** Binds a key, and says what came of it. */
function bind(id: string, key: string): string {
  const rivals = rivalsFor(bindings.value, id, key);
  rebind(id, key);
  const now = (each: string): string =>
    `“${CONTROLS[each].name}” ${keyOf(each) ? `is now ${keyOf(each)}` : 'now has no key'}.`;
  return [id, ...rivals].map(now).join(' ');
}

/** The section of the settings in which keys are changed. */
export function KeySettings(): JSX.Element {
  const changing = useSignal<string | null>(null);
  const said = useSignal(INVITATION);
  const stop = (words: string): void => {
    changing.value = null;
    said.value = words;
  };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const [id, key] = [changing.value, chordOf(event)];
      if (!id || /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Unidentified)$/.test(event.key)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.repeat) return;
      if (key === 'Esc' && USUAL[id] !== 'Esc') stop(INVITATION);
      else if (isModified(event)) said.value = 'Ctrl, Alt and Meta are left to the browser. Press another key.';
      else if (RESERVED.includes(key)) said.value = `${key} has a use that cannot change. Press another key.`;
      else stop(bind(id, key));
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);
  const begin = (id: string): void => {
    changing.value = id;
    said.value = `Press the new key for “${CONTROLS[id].name}”, or Esc to keep ${USUAL[id] === 'Esc' ? 'to the usual one' : 'the old one'}.`;
  };
  const reset = (): void => {
    changedKeys.value = {};
    stop('Every key is back to its usual use.');
  };
  return (
    <div class="key-settings">
      <header>
        <p role="status">{said}</p>
        <button type="button" onClick={reset}>
          Reset all keys
        </button>
      </header>
      {GROUPS.map(([group, controls]) => (
        <section key={group}>
          <h3>{group}</h3>
          {controls.map(([id, { name }]) => (
            <SettingRow key={id} name={name}>
              <button
                type="button"
                class={!keyOf(id) ? 'fault' : keyOf(id) === USUAL[id] ? '' : 'changed'}
                aria-label={`${name}: ${keyOf(id) || 'no key'}`}
                aria-pressed={changing.value === id}
                onClick={() => begin(id)}
                onBlur={() => changing.value === id && stop(INVITATION)}
              >
                {changing.value === id ? 'Press…' : keyOf(id) || 'None'}
              </button>
            </SettingRow>
          ))}
        </section>
      ))}
    </div>
  );
}
