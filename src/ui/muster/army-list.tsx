import type { JSX } from 'preact';
import { goldFor, hoursFor } from '../../battle/muster/bill';
import type { Improvement } from '../../battle/muster/book';
import { improvementPrice } from '../../battle/muster/improvements';
import { isEngine, rowOf } from '../../battle/pieces';
import type { Piece } from '../../battle/state';
import { sum } from '../../rules/dice';
import { isSameKind, isSoldierKind, kindOf, kindsIn } from '../../rules/kinds';
import { capitalised, goldPieces } from '../../rules/words';
import { iconOf } from '../../scene/icons';
import { Coming } from '../battle/hud/coming';
import { Icon } from '../icon';
import type { Desk } from './desk';
import { Stepper } from './fields';
import { WORKS } from './wares';

const IMPROVED: Record<Improvement['kind'], string> = {
  wall: 'Treated wall',
  gate: 'Treated gate',
  building: 'Treated building',
  lock: 'Arcane lock',
};

interface LineProps {
  icon: string;
  name: string;
  count: number;
  gold: number;
  hours?: number;
  onClick: () => void;
}

function Line({ icon, name, count, gold, hours = 0, onClick }: LineProps): JSX.Element {
  return (
    <li>
      <button type="button" class="line" onClick={onClick}>
        <Icon path={icon} />
        <span>
          {name}
          {count > 1 && ` ×${count}`}
        </span>
        {hours > 0 && <small>{hours} h</small>}
        {gold > 0 && <b>{goldPieces(gold)}</b>}
      </button>
    </li>
  );
}

/** One engine, or all the soldiers of a type. A click chooses the newest. */
export function PieceLine({ desk, pieces }: { desk: Desk; pieces: Piece[] }): JSX.Element {
  const [book, newest] = [desk.book.value, pieces[pieces.length - 1]];
  return (
    <Line
      icon={iconOf(newest.type)}
      name={capitalised(rowOf(newest).name)}
      count={pieces.length}
      gold={sum(pieces.map((piece) => goldFor(book, piece)))}
      hours={sum(pieces.map((piece) => hoursFor(book, piece)))}
      onClick={() => desk.select(newest.id)}
    />
  );
}

export function ArmyList({ desk }: { desk: Desk }): JSX.Element {
  const { army, oil, improvements } = desk.book.value;
  const { board } = desk.view.value;
  const groups = [
    ...army.filter(isEngine).map((engine) => [engine]),
    ...kindsIn(desk.view.value)
      .filter(isSoldierKind)
      .map((kind) => army.filter((piece) => isSameKind(kindOf(piece), kind))),
  ].filter(({ length }) => length > 0);
  return (
    <aside class="panel ledger" aria-label="Your army">
      <h2>Your army</h2>
      <div class="leaves">
        {army.length === 0 && (
          <p>
            Nobody yet. Choose from the shop and click in your zone, which is outlined on the ground. Or let{' '}
            <b>Sensible army</b> spend your gold, and change what you like.
          </p>
        )}
        <ul>
          {groups.map((pieces) => (
            <PieceLine key={pieces[0].id} desk={desk} pieces={pieces} />
          ))}
          {Object.entries(IMPROVED).map(([kind, name]) => {
            const made = improvements.filter((improvement) => improvement.kind === kind);
            const work = kind === 'lock' ? 'lock' : 'treat';
            const gold = sum(made.map((improvement) => improvementPrice(board, improvement)));
            return (
              made.length > 0 && (
                <Line
                  key={kind}
                  icon={WORKS[work].icon}
                  name={name}
                  count={made.length}
                  gold={gold}
                  onClick={() => desk.take(work)}
                />
              )
            );
          })}
        </ul>
        <Coming view={desk.view.value} />
        {oil > 0 && (
          <Stepper
            name="Pots of oil"
            each={WORKS.oil.gold}
            count={oil}
            onChange={(pots) => desk.change({ kind: 'oil', pots })}
          />
        )}
      </div>
    </aside>
  );
}
