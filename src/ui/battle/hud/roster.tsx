import banner from 'game-icon:knight-banner';
import type { JSX } from 'preact';
import { hpLeft, isEngine, isSoldier, maxHpOf, menIn, piecesOf } from '../../../battle/pieces';
import type { Piece } from '../../../battle/state';
import { isSetDuel } from '../../../battle/state';
import { sum } from '../../../rules/dice';
import { engineRow } from '../../../rules/kinds';
import { iconOf } from '../../../scene/icons';
import { Key } from '../../access/key';
import { Fold, unfold } from '../../fold';
import { Icon } from '../../icon';
import { MUNITION_ICONS } from '../actions/crew-choices';
import { companiesOf, companyOf, nameOfAll } from '../companies';
import type { Hand } from '../hand';
import { statusOf } from '../status';
import type { Table } from '../table';
import { Coming } from './coming';

/** More rows than this are set smaller. */
const ROOMY = 9;

export function Roster({ table, hand }: { table: Table; hand: Hand }): JSX.Element {
  const view = table.view.value;
  const own = piecesOf(view, view.side);
  const selected = hand.selected.value;
  // A ladder or a bridge that has been dropped is no longer of the host, though it can be picked up.
  const companies = companiesOf(
    own.filter((piece) => menIn(piece) > 0 || (isEngine(piece) && engineRow(piece).speed !== null)),
  );
  const choose = (company: Piece[], adding: boolean): void => {
    unfold(null);
    hand.selectAndShow(
      company.map(({ id }) => id),
      adding,
    );
  };
  return (
    <>
      <Fold name="Host" icon={banner} />
      <nav class={companies.length > ROOMY ? 'panel roster crowded' : 'panel roster'} aria-label="Your host">
        <h2>Your {view.crowd || isSetDuel(view) ? 'side' : view.side === 'attacker' ? 'host' : 'garrison'}</h2>
        <ul>
          {companies.map((company) => {
            const [first] = company;
            const statuses = new Set(company.map((piece) => statusOf(view, piece, table.orders.value)));
            const health = sum(company.map((piece) => Math.max(0, hpLeft(piece)))) / sum(company.map(maxHpOf));
            const idle = table.idle.value.some(({ id }) => id === first.id);
            return (
              <li key={companyOf(first)} class={first.aboard ? 'carried' : ''}>
                <button
                  type="button"
                  class={idle ? 'idle' : ''}
                  data-count={company.length > 1 ? company.length : undefined}
                  aria-pressed={company.some((piece) => selected.includes(piece))}
                  onClick={(event) => choose(company, event.shiftKey)}
                >
                  <Icon path={iconOf(first.type)} />
                  <b>
                    {nameOfAll(company)}
                    {isEngine(first) && first.munition !== 'plain' && <Icon path={MUNITION_ICONS[first.munition]} />}
                  </b>
                  <small>{[...statuses].join(', ')}</small>
                  <span class="bar">
                    <i style={{ width: `${health * 100}%` }} />
                  </span>
                </button>
              </li>
            );
          })}
        </ul>
        <Coming view={view} />
        {own.filter(isSoldier).filter(menIn).length > 1 && (
          <button type="button" class="slim" onClick={() => hand.selectSoldiers()}>
            All <span>soldiers</span> <Key of="soldiers" />
          </button>
        )}
      </nav>
    </>
  );
}
