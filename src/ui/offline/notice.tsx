import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { copy, install, installer, lookForUpdate, update } from './copy';
import './notice.css';

const NEWS = {
  ready: 'Ready to play offline',
  outdated: 'A new version is ready',
  shared: 'Close the game’s other tabs, then update',
  updating: 'Updating…',
};

/** For the title screen, where a reload interrupts nothing. */
export function OfflineNotice(): JSX.Element | null {
  useEffect(() => {
    lookForUpdate();
    addEventListener('focus', lookForUpdate);
    return () => removeEventListener('focus', lookForUpdate);
  }, []);
  const now = copy.value;
  if (now === 'none') return null;
  return (
    <div class={`panel offline ${now}`}>
      <span aria-live="polite">{NEWS[now]}</span>
      {(now === 'outdated' || now === 'shared') && (
        <button type="button" class="primary" onClick={update}>
          Update
        </button>
      )}
      {now === 'ready' && installer.value && (
        <button type="button" onClick={install}>
          Install
        </button>
      )}
    </div>
  );
}
