import type { JSX } from 'preact';
import { rowOf } from '../../../battle/pieces';
import { Dialog } from '../../dialog';
import { Help } from '../../menus/help';
import { ResultSheet } from '../../result/result-sheet';
import { SaveDialog } from '../../saves/save-dialog';
import { Menu } from '../../sitting/menu';
import type { Sitting } from '../../sitting/sitting';
import type { Hand } from '../hand';
import type { Sheet } from '../screening';
import type { Table } from '../table';
import { FullLog } from './dispatches';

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
      return (
        <Dialog key={sheet} title="Crews stand idle" onClose={close}>
          <p>
            Waiting for orders: your {table.idle.value.map((engine) => rowOf(engine).name).join(', ')}. Order an engine
            to Hold, and you will not be asked again.
          </p>
          <footer>
            <button type="button" onClick={() => table.goOnAnyway()}>
              Go on anyway
            </button>
            <button type="button" class="primary" autofocus onClick={closeAnd(() => hand.selectNext())}>
              Give orders
            </button>
          </footer>
        </Dialog>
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
            <button type="button" onClick={closeAnd(() => table.carryOut({ commands: [{ type: 'concede' }] }))}>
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
