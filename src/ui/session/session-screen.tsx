import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { sceneGeneration } from '../../render';
import { BattleScreen } from '../battle/battle-screen';
import { ErrorBoundary } from '../crash/crash-dialog';
import { MusterScreen } from '../muster/muster-screen';
import { ReplayScreen } from '../replay/replay-screen';
import { SaveWarning } from '../saves/save-warning';
import type { BattleSession } from './battle-session';
import { HandoffScreen } from './handoff';
import './session.css';
import { isAtGameMastersTable } from '../card-details';
import { setSignal } from '../set-signal';

export { BattleSession } from './battle-session';

function CurrentScreen({ session }: { session: BattleSession }): JSX.Element {
  const holder = session.sideAtScreen.value;
  switch (session.phase.value) {
    case 'handoff':
      return <HandoffScreen session={session} />;
    case 'muster':
      return <MusterScreen key={holder} session={session} />;
    case 'battle':
      return <BattleScreen key={holder} session={session} />;
    case 'replay':
      return <ReplayScreen session={session} />;
    case 'waiting':
      return (
        <main class="mustering">
          <h1>{session.playing ? 'The enemy is mustering…' : 'The armies are mustering…'}</h1>
        </main>
      );
  }
}

/** Shows the screen for the session's phase: muster, battle, handoff or replay. */
export function SessionScreen({ session }: { session: BattleSession }): JSX.Element {
  const { hooks } = session;
  useLayoutEffect(() => () => session.match.dispose(), [session]);
  useLayoutEffect(() => {
    isAtGameMastersTable.value = !!session.match.seating.hasGameMaster;
    return () => setSignal(isAtGameMastersTable, false);
  }, [session]);
  return (
    <>
      <ErrorBoundary key={sceneGeneration.value}>
        <CurrentScreen session={session} />
      </ErrorBoundary>
      {hooks.isPlaytest && (
        <button type="button" class="slim back-to-editor" data-back onClick={() => hooks.onLeave()}>
          ← Back to the editor
        </button>
      )}
      <SaveWarning session={session} />
    </>
  );
}
