import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { KeySettings } from '../access/key-settings';
import { bound, Choice } from '../choice';
import { CloseButton, Dialog } from '../dialog';
import { put } from '../put';
import { SoundSection } from '../sound/sound-section';
import { DisplaySection } from './display';
import { MouseSection } from './mouse';
import './settings.css';

/** Each is a tab, made of `SettingRow`s. */
const SECTIONS: Record<string, () => JSX.Element> = {
  Display: DisplaySection,
  Keys: KeySettings,
  Mouse: MouseSection,
  Sound: SoundSection,
};

function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const tab = useSignal('Display');
  const Section = SECTIONS[tab.value];
  return (
    <Dialog title="Settings" kind="tabbed preferences" onClose={onClose}>
      <Choice label="Section" kind="choice tabs" of={Object.keys(SECTIONS)} {...bound(tab)}>
        {(name) => name}
      </Choice>
      <section aria-label={tab.value}>
        <Section />
      </section>
      <CloseButton onClose={onClose} />
    </Dialog>
  );
}

/** Opens the settings over whatever holds the button. */
export function SettingsButton(): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <>
      <button type="button" onClick={() => put(isOpen, true)}>
        Settings
      </button>
      {isOpen.value && <SettingsDialog onClose={() => put(isOpen, false)} />}
    </>
  );
}
