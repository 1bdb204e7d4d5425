import type { JSX } from 'preact';
import { ConfirmDialog } from '../../components/dialog';
import { HelpDialog } from '../../menus/help-dialog';
import { ResultDialog } from '../../result/result-dialog';
import { SaveDialog } from '../../saves/save-dialog';
import type { BattleSession } from '../../session/battle-session';
import { SessionMenu } from '../../session/session-menu';
import type { BattleProps } from '../battle-input';
import { FullLogDialog } from '../log/log-panel';
import type { DialogId } from '../playback';
import { CompaniesDialog } from './companies-dialog';
import { IdleCrewsDialog } from './idle-crews-dialog';

export function BattleDialogs({
  session,
  battle,
  input,
}: BattleProps & { session: BattleSession }): JSX.Element | null {
  const dialog = battle.dialog.value;
  const switchTo = (next: DialogId) => (): void => {
    if (battle.dialog.value === dialog) battle.dialog.value = next;
  };
  const close = switchTo(null);
  const closeAnd = (then: () => void) => (): void => {
    close();
    then();
  };
  switch (dialog) {
    case 'idle-crews':
      return <IdleCrewsDialog battle={battle} onGiveOrders={closeAnd(() => input.selectNext())} onClose={close} />;
    case 'companies':
      return <CompaniesDialog battle={battle} input={input} onClose={close} />;
    case 'concede':
      return (
        <ConfirmDialog
          title="Concede?"
          answers={['Fight on', 'Give it up']}
          onConfirm={() => battle.submit({ commands: [{ type: 'concede' }] })}
          onClose={close}
        >
          The battle ends now, and the other side wins.
        </ConfirmDialog>
      );
    case 'menu':
      return (
        <SessionMenu session={session} over="battle" onClose={close} onSave={switchTo('save')}>
          {!battle.busy.value && (
            <button type="button" onClick={() => session.setWatching(true)}>
              Watch the replay
            </button>
          )}
          {battle.canAct.value && (
            <button type="button" onClick={switchTo('concede')}>
              Concede
            </button>
          )}
          <button type="button" onClick={switchTo('help')}>
            How to play
          </button>
        </SessionMenu>
      );
    case 'save':
      return <SaveDialog history={battle.history} onClose={close} />;
    case 'help':
      return <HelpDialog onClose={close} />;
    case 'log':
      return <FullLogDialog playback={battle} onClose={close} />;
    case 'result':
      return (
        <ResultDialog session={session} playback={battle} onWatch={() => session.setWatching(true)} onClose={close} />
      );
    default:
      return null;
  }
}
