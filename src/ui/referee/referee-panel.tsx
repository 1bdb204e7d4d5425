import remove from 'game-icon:cancel';
import dice from 'game-icon:dice-twenty-faces-twenty';
import move from 'game-icon:grab';
import hp from 'game-icon:heart-plus';
import add from 'game-icon:meeple';
import type { JSX } from 'preact';
import type { Hand } from '../battle/hand';
import { TileButton } from '../battle/hud/tile-button';
import type { Table } from '../battle/table';
import { Fold } from '../fold';
import { put } from '../put';
import { settings, toggleDice } from '../settings';
import { AddDialog, HpDialog } from './decree-dialogs';
import { DiceDialog } from './dice-dialog';
import type { Gavel, Tool } from './gavel';
import './referee.css';

const TOOLS: { kind: Tool['kind']; name: string; icon: string; help: string }[] = [
  {
    kind: 'hp',
    name: 'Hp',
    icon: hp,
    help: 'Change the hit points of a piece, its crew, a wall, a gate or a building.',
  },
  { kind: 'add', name: 'Add', icon: add, help: 'Put a new soldier or engine on the table, for either side.' },
  { kind: 'move', name: 'Move', icon: move, help: 'Pick any piece up and set it down anywhere, at no cost to it.' },
  { kind: 'remove', name: 'Remove', icon: remove, help: 'Take a piece off the table. It does not count as a loss.' },
];

/** Each tool's key is Shift and its first letter. */
const keyFor = (kind: Tool['kind']): string => `Shift+${kind[0].toUpperCase()}`;

export function refereeKeys(hand: Hand): Record<string, () => void> {
  const tools = TOOLS.map(({ kind }) => [keyFor(kind), () => hand.takeUp(kind)]);
  return { ...Object.fromEntries(tools), 'Shift+D': toggleDice };
}

export function RefereePanel({ table, hand, gavel }: { table: Table; hand: Hand; gavel: Gavel }): JSX.Element {
  const [diceWanted, parts] = [table.diceWanted.value, gavel.editing.value];
  const stopChoosing = (): void => put(gavel.choosing, false);
  return (
    <>
      <Fold name="Master" icon={dice} />
      <section class="panel turn-buttons referee" aria-label="Game master">
        {TOOLS.map(({ kind, ...face }) => (
          <TileButton
            key={kind}
            {...face}
            hotkey={keyFor(kind)}
            pressed={gavel.tool.value?.kind === kind}
            refusal={table.view.value.result ? 'The battle is over. Undo goes back into it.' : undefined}
            onClick={() => hand.takeUp(kind)}
          />
        ))}
        <TileButton
          name="My dice"
          hotkey="Shift+D"
          icon={dice}
          help="Be asked for every roll, and type in what your own dice show."
          pressed={settings.dice.value === 'typed'}
          onClick={toggleDice}
        />
      </section>
      {diceWanted && <DiceDialog key={diceWanted} {...diceWanted} />}
      {parts && (
        <HpDialog
          parts={parts}
          onChange={(commands) => table.carryOut({ commands })}
          onClose={() => put(gavel.editing, null)}
        />
      )}
      {gavel.choosing.value && (
        <AddDialog
          view={table.view.value}
          onClose={stopChoosing}
          onChoose={(type, side) => {
            stopChoosing();
            gavel.tool.value = { kind: 'add', type, side };
          }}
        />
      )}
    </>
  );
}
