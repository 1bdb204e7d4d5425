import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Chronicle } from '../../play/record/chronicle';
import { storageFault } from '../../play/saves/vault';
import { CloseButton, Dialog } from '../dialog';
import { put } from '../put';
import { defaultName, exportBattle, vault } from './storage';

const LONGEST_NAME = 80;

export function SaveDialog({ chronicle, onClose }: { chronicle: Chronicle; onClose: () => void }): JSX.Element {
  const typed = useSignal(defaultName(chronicle).slice(0, LONGEST_NAME));
  const stage = useSignal<'naming' | 'saving' | 'saved'>('naming');
  const fault = useSignal<string | null>(null);
  const name = typed.value.trim() || defaultName(chronicle);
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    stage.value = 'saving';
    fault.value = await vault.keep(chronicle, name).then(() => null, storageFault);
    stage.value = fault.value ? 'naming' : 'saved';
  };
  if (stage.value === 'saved')
    return (
      <Dialog key="saved" title="Saved" onClose={onClose}>
        <p class="wrapping">“{name}” is under Saves and replays, on the title screen. Playing on does not change it.</p>
        <CloseButton onClose={onClose} />
      </Dialog>
    );
  return (
    <Dialog title="Save the battle" onClose={onClose}>
      <form onSubmit={save}>
        <label class="entry">
          Name
          <input
            type="text"
            autofocus
            maxLength={LONGEST_NAME}
            value={typed}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => put(typed, currentTarget.value)}
          />
        </label>
        {fault.value && (
          <p class="fault" role="alert">
            It is not saved. {fault.value} Export it as a file instead.
          </p>
        )}
        <footer>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="button" onClick={() => exportBattle(chronicle, name)}>
            Export as a file
          </button>
          <button type="submit" class="primary" disabled={stage.value === 'saving'}>
            Save
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
