import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { eventsFor, siegeDay } from '../../../battle';
import { hasEvent } from '../../../match';
import { storyInBrief } from '../../../text';
import { Dialog } from '../../components/dialog';
import { setSignal } from '../../set-signal';
import type { BattleController } from '../battle-controller';
import { NightDialog } from './night-dialog';
import './lull.css';
import { inPlayerUnit } from '../../distance-unit';

/** Summarises the lull in the first round after it. The log has every roll. */
function DawnDialog({ battle: { history, viewer, view } }: { battle: BattleController }): JSX.Element | null {
  const open = useSignal(true);
  const close = (): void => setSignal(open, false);
  if (!open.value) return null;
  const events = history.entries.slice(0, history.length).findLast((entry) => hasEvent(entry, 'dawn'))?.events ?? [];
  const news = storyInBrief([eventsFor(viewer.value, events)], viewer.value).told;
  return (
    <Dialog title={`Dawn of day ${siegeDay(view.value)}`} kind="night" onClose={close}>
      {/* It takes the focus, or a Space meant to skip the enemy's turn would close it unread. */}
      <ol class="log" tabIndex={-1} autofocus>
        {news.map((text, place) => (
          <li key={place}>{inPlayerUnit(text)}</li>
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

export function LullDialogs({ battle }: { battle: BattleController }): JSX.Element | null {
  const view = battle.view.value;
  const shown = useRef(false);
  const isFirstRound = !view.result && !!view.lulls?.some(({ after }) => after + 1 === view.round);
  // Once it is up it stays mounted for the round, so that it is not shown again after each command.
  shown.current = isFirstRound && (shown.current || !battle.busy.value);
  if (view.night && !view.result && !battle.busy.value)
    return (
      <NightDialog
        key={view.side}
        view={view}
        lull={view.night}
        onChoose={(tasks) => battle.submit({ commands: [{ type: 'lull-work', tasks }] })}
      />
    );
  return shown.current ? <DawnDialog battle={battle} /> : null;
}
