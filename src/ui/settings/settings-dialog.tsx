import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { bindChoice, Choice } from '../components/choice';
import { CloseButton, Dialog } from '../components/dialog';
import { KeySettings } from '../input/keyboard/key-settings';
import { setSignal } from '../set-signal';
import { SoundSettings } from '../sound/sound-settings';
import { DisplaySection } from './display';
import { MouseSection } from './mouse';
import './settings.css';
import { WordsSection } from './words';

/** Each is a tab, made of `SettingRow`s. */
const SECTIONS: Record<string, () => JSX.Element> = {
  Display: DisplaySection,
  Words: WordsSection,
  Keys: KeySettings,
  Mouse: MouseSection,
  Sound: SoundSettings,
};

function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const tab = useSignal('Display');
  const Section = SECTIONS[tab.value];
  return (
    <Dialog title="Settings" kind="tabbed settings-dialog" onClose={onClose}>
      <Choice label="Section" kind="choice tabs" of={Object.keys(SECTIONS)} {...bindChoice(tab)}>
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
      <button type="button" onClick={() => setSignal(isOpen, true)}>
        Settings
      </button>
      {isOpen.value && <SettingsDialog onClose={() => setSignal(isOpen, false)} />}
    </>
  );
}
