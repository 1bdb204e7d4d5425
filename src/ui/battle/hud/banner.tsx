import type { JSX } from 'preact';
import { surrenderAt } from '../../../battle/ending';
import { menOf } from '../../../battle/pieces';
import { enemyOf, type Side } from '../../../rules/sides';
import { WINDS } from '../../../rules/wind';
import { aimOf, termsOf } from '../../aims';
import type { Table } from '../table';

function Strength({
  side,
  name,
  men,
  mustered,
}: {
  side: Side;
  name: string;
  men: number;
  mustered: number;
}): JSX.Element {
  return (
    <span
      class={`strength ${side}`}
      title={`${name}: ${men} men of ${mustered}, as far as you know. They surrender at ${surrenderAt(mustered)}.`}
    >
      {name} {men}
      <span class="bar quartered">
        <i style={{ width: `${(100 * men) / Math.max(1, mustered)}%` }} />
      </span>
    </span>
  );
}

export function Banner({ table }: { table: Table }): JSX.Element {
  const view = table.view.value;
  const { side, active, mustered, objective, result } = view;
  const enemy = enemyOf(side);
  const conditions = [view.rules === 'classic' && 'Classic', view.wind !== 'calm' && WINDS[view.wind].name].filter(
    Boolean,
  );
  return (
    <header class="panel banner">
      <h1>
        Round {view.round} of {view.rounds}
      </h1>
      <span class={`whose ${active}`}>{result ? 'Battle over' : active === side ? 'Your turn' : 'Enemy’s turn'}</span>
      <span class="aim" title={termsOf(objective)}>
        ★ {aimOf(objective, side)}
      </span>
      {conditions.length > 0 && <small>{conditions.join(' · ')}</small>}
      <Strength side={side} name="Yours" men={menOf(view, side)} mustered={mustered[side]} />
      <Strength side={enemy} name="Theirs" men={mustered[enemy] - view.slain} mustered={mustered[enemy]} />
      <button type="button" class="slim" onClick={() => Object.assign(table.sheet, { value: 'menu' })}>
        Menu
      </button>
    </header>
  );
}
