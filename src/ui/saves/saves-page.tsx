import autosaved from 'game-icon:crossed-swords';
import finished from 'game-icon:laurels';
import named from 'game-icon:scroll-unfurled';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { SaveListing } from '../../storage';
import { DATE_TIME_FORMAT, describeSavePlayers, describeSaveStatus } from '../../text';
import { ConfirmDialog } from '../components/dialog';
import { FileButton } from '../components/file-button';
import { Icon } from '../components/icon';
import { setSignal } from '../set-signal';
import { BackupBar } from './backup-bar';
import './saves.css';
import { saveList } from './save-list';

function labelOf({ summary }: SaveListing): string {
  return summary ? (summary.name ?? summary.title) : 'A damaged save';
}

function SaveRow({ listing, onDelete }: { listing: SaveListing; onDelete: () => void }): JSX.Element {
  const { id, summary } = listing;
  const playable = !summary || (!summary.winner && summary.people > 0);
  const facts = summary
    ? [summary.name === null ? 'Autosave' : summary.title, describeSavePlayers(summary)]
    : ['It may still open.'];
  return (
    <li aria-label={labelOf(listing)}>
      <Icon path={summary?.name !== null ? named : summary.winner ? finished : autosaved} />
      <div>
        <h2>{labelOf(listing)}</h2>
        <small>{facts.join(' · ')}</small>
      </div>
      <div>
        <b class={summary?.winner ? `side-label ${summary.winner}` : ''}>{summary && describeSaveStatus(summary)}</b>
        <small>{summary && DATE_TIME_FORMAT.format(summary.savedAt)}</small>
      </div>
      <footer>
        {playable && (
          <button type="button" class="primary" onClick={() => saveList.open(id)}>
            {summary?.name === null ? 'Continue' : 'Load'}
          </button>
        )}
        {(!playable || !!summary?.round) && (
          <button type="button" class={playable ? '' : 'primary'} onClick={() => saveList.open(id, true)}>
            Watch
          </button>
        )}
        <button type="button" onClick={() => saveList.export(listing)}>
          Export
        </button>
        <button type="button" onClick={onDelete}>
          Delete
        </button>
      </footer>
    </li>
  );
}

export function SavesPage({ onBack }: { onBack: () => void }): JSX.Element {
  const toDelete = useSignal<SaveListing | null>(null);
  const [listings, error, pending] = [saveList.listings.value, saveList.error.value, toDelete.value];
  const importing = saveList.importing.value;
  const confirmDelete = (value: SaveListing | null) => (): void => setSignal(toDelete, value);
  return (
    <section class="page saves">
      <h1>Saves and replays</h1>
      <div class="panel">
        {error && (
          <p class="error" role="alert">
            {error} No save can be read or kept here, but you can still import and export files.
          </p>
        )}
        {importing && (
          <p class="break-words" role="status">
            Reading {importing}…
          </p>
        )}
        {listings?.length === 0 && !error && !importing && (
          <p>Nothing yet. Every battle that you begin is kept here, to go on with or to watch again.</p>
        )}
        <ul>
          {listings?.map((listing) => (
            <SaveRow key={listing.id} listing={listing} onDelete={confirmDelete(listing)} />
          ))}
        </ul>
      </div>
      <BackupBar />
      <footer>
        <button type="button" data-back onClick={onBack}>
          Back
        </button>
        <FileButton onFile={(file) => saveList.import(file)}>Import a battle…</FileButton>
      </footer>
      {pending && (
        <ConfirmDialog
          title="Delete this save?"
          onConfirm={() => saveList.remove(pending.id)}
          onClose={confirmDelete(null)}
        >
          “{labelOf(pending)}” and its replay will be gone for good.
        </ConfirmDialog>
      )}
    </section>
  );
}
