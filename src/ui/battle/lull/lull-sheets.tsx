import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { eventsFor } from '../../../battle/event';
import { dayOf } from '../../../battle/lull/night';
import { logOf } from '../../../play/narrate';
import { tells } from '../../../play/record/chronicle';
import { Dialog } from '../../dialog';
import { put } from '../../put';
import type { Table } from '../table';
import { NightSheet } from './night-sheet';
import './lull.css';

/** What came of the lull, in the first round after it. Every roll is in the log. */
function DawnSheet({ table: { chronicle, eye, view } }: { table: Table }): JSX.Element | null {
  const open = useSignal(true);
  const close = (): void => put(open, false);
  if (!open.value) return null;
  const reports = chronicle.entries.slice(0, chronicle.length).findLast((entry) => tells(entry, 'dawn'))?.reports ?? [];
  const news = logOf(eventsFor(eye.value, reports), eye.value).filter(
    ({ weight }) => weight === 'plain' || weight === 'major',
  );
  return (
    <Dialog title={`Dawn of day ${dayOf(view.value)}`} kind="night" onClose={close}>
      {/* It takes the focus, or a Space meant to skip the enemy's turn would close it unread. */}
      <ol class="log" tabIndex={-1} autofocus>
        {news.map(({ text, weight }, place) => (
          <li key={place} class={weight}>
            {text}
          </li>
        ))}
        {news.length === 0 && <li>The lull passed quietly.</li>}
      </ol>
      <footer>
        <button type="button" class="primary" onClick={close}>
          To arms
        </button>
      </footer>
    </Dialog>
  );
}

export function LullSheets({ table }: { table: Table }): JSX.Element | null {
  const view = table.view.value;
  const told = useRef(false);
  const isFirstRound = !view.result && !!view.lulls?.some(({ after }) => after + 1 === view.round);
  // Once it is up it stays mounted for the round, so that it is not shown again after each command.
  told.current = isFirstRound && (told.current || !table.busy.value);
  if (view.night && !view.result && !table.busy.value)
    return (
      <NightSheet
        key={view.side}
        view={view}
        lull={view.night}
        onChoose={(chores) => table.carryOut({ commands: [{ type: 'chores', chores }] })}
      />
    );
  return told.current ? <DawnSheet table={table} /> : null;
}
