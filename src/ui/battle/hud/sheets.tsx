import type { JSX } from 'preact';
import { menOf, rowOf } from '../../../battle/pieces';
import { manOf, menAsVictims } from '../../../battle/victim';
import { verdict } from '../../../play/verdict';
import { enemyOf } from '../../../rules/sides';
import { CloseButton, Dialog } from '../../dialog';
import { Help } from '../../menus/help';
import { openRulebook } from '../../rulebook/bookmark';
import type { Hand } from '../hand';
import type { Sheet, Table } from '../table';
import { LogLines } from './dispatches';

export interface Exits {
  onAgain: () => void;
  onLeave: () => void;
}

type Props = Exits & { table: Table; hand: Hand };

function ResultSheet({ table, onAgain, onLeave, onClose }: Props & { onClose: () => void }): JSX.Element | null {
  const view = table.view.value;
  const { result, side, objective, mustered } = view;
  if (!result) return null;
  const won = result.winner === side;
  const fevered = view.pieces.flatMap(menAsVictims).filter((man) => manOf(man).exposed).length;
  const figures = [
    [view.round, 'rounds'],
    [view.breachedIn ?? '–', 'round of the breach'],
    [`${mustered[side] - menOf(view, side)}/${mustered[side]}`, 'your losses'],
    [`${view.slain}/${mustered[enemyOf(side)]}`, 'seen to fall'],
    ...(fevered > 0 ? [[fevered, 'exposed to fever']] : []),
  ];
  return (
    <Dialog title={won ? 'Victory' : 'Defeat'} kind={`result ${won ? 'won' : 'lost'}`} onClose={onClose}>
      {/* It takes the focus, or a Space meant to skip the last blow would press a button. */}
      <p tabIndex={-1} autofocus>
        {verdict(result, side, 'target' in objective ? objective.target.name : 'walls')}
      </p>
      <div class="figures">
        {figures.map(([value, label]) => (
          <p key={label}>
            <b>{value}</b> {label}
          </p>
        ))}
      </div>
      <footer>
        <button type="button" onClick={onClose}>
          View the field
        </button>
        <button type="button" onClick={onAgain}>
          Fight again
        </button>
        <button type="button" class="primary" onClick={onLeave}>
          Choose a siege
        </button>
      </footer>
    </Dialog>
  );
}

/** Whichever dialog is open over the battle. */
export function Sheets(props: Props): JSX.Element | null {
  const { table, hand, onLeave } = props;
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
        <Dialog key={sheet} title="Menu" kind="menu" onClose={close}>
          <button type="button" class="primary" onClick={close}>
            Back to the battle
          </button>
          <button type="button" onClick={turnTo('help')}>
            How to play
          </button>
          <button type="button" aria-keyshortcuts="F1" onClick={closeAnd(() => openRulebook())}>
            Rulebook
          </button>
          {table.isOpen.value && (
            <button type="button" onClick={closeAnd(() => table.carryOut({ commands: [{ type: 'concede' }] }))}>
              Concede
            </button>
          )}

          <button type="button" onClick={onLeave}>
            Leave, and lose this battle
          </button>
        </Dialog>
      );
    case 'help':
      return <Help onClose={close} />;
    case 'log':
      return (
        <Dialog key={sheet} title="Every roll" kind="wide" onClose={close}>
          <LogLines lines={table.log.value} first={0} working />
          <CloseButton onClose={close} />
        </Dialog>
      );
    case 'result':
      return <ResultSheet {...props} onClose={close} />;
    default:
      return null;
  }
}
