import type { JSX } from 'preact';
import { Confirm } from '../../dialog';
import { Help } from '../../menus/help';
import { ResultSheet } from '../../result/result-sheet';
import { SaveDialog } from '../../saves/save-dialog';
import { Menu } from '../../sitting/menu';
import type { Sitting } from '../../sitting/sitting';
import type { Hand } from '../hand';
import type { Sheet } from '../screening';
import type { Table } from '../table';
import { FullLog } from './dispatches';
import { IdleCrews } from './idle-crews';

/** Whichever dialog is open over the battle. */
export function Sheets({ sitting, table, hand }: { sitting: Sitting; table: Table; hand: Hand }): JSX.Element | null {
  const sheet = table.sheet.value;
  const turnTo = (next: Sheet) => (): void => {
    if (table.sheet.value === sheet) table.sheet.value = next;
  };
  const close = turnTo(null);
  const closeAnd = (then: () => void) => (): void => {
    close();
    then();
  };
  switch (sheet) {
    case 'idle-crews':
      return <IdleCrews table={table} onGiveOrders={closeAnd(() => hand.selectNext())} onClose={close} />;
    case 'concede':
      return (
        <Confirm
          title="Concede?"
          answers={['Fight on', 'Give it up']}
          onConfirm={() => table.carryOut({ commands: [{ type: 'concede' }] })}
          onClose={close}
        >
          The battle ends now, and the other side wins.
        </Confirm>
      );
    case 'menu':
      return (
        <Menu sitting={sitting} over="battle" onClose={close} onSave={turnTo('save')}>
          {!table.busy.value && (
            <button type="button" onClick={() => sitting.watch(true)}>
              Watch the replay
            </button>
          )}
          {table.isOpen.value && (
            <button type="button" onClick={turnTo('concede')}>
              Concede
            </button>
          )}
          <button type="button" onClick={turnTo('help')}>
            How to play
          </button>
        </Menu>
      );
    case 'save':
      return <SaveDialog chronicle={table.chronicle} onClose={close} />;
    case 'help':
      return <Help onClose={close} />;
    case 'log':
      return <FullLog screening={table} onClose={close} />;
    case 'result':
      return <ResultSheet sitting={sitting} onWatch={() => sitting.watch(true)} onClose={close} />;
    default:
      return null;
  }
}
