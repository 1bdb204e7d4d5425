import banner from 'game-icon:knight-banner';
import type { JSX } from 'preact';
import {
  hpLeft,
  isCarried,
  isEngine,
  isSetDuel,
  isSoldier,
  maxHpOf,
  menInPiece,
  type Piece,
  piecesOf,
} from '../../../battle';
import { pieceIcon } from '../../../render';
import { engineRow, sum } from '../../../rules';
import { Icon } from '../../components/icon';
import { openPanel, PanelToggle } from '../../components/panel-toggle';
import { KeyLabel } from '../../input/key-label';
import type { BattleProps } from '../battle-input';
import { MUNITION_ICONS } from '../buttons/engine-settings';
import { groupName, rosterGroups } from '../roster-groups';
import { Reinforcements } from './reinforcements';
import './companies.css';
import './roster-status.css';
import { isUrgentStall } from '../../../orders';
import { groupStatus, STALL_WORDS } from '../../../text';
import { ariaKeyOf } from '../../input/keyboard/key-presses';
import { KEYED_COMPANIES } from '../company-controller';

const MAX_FULL_SIZE_ROWS = 9;

export function Roster({ battle, input }: BattleProps): JSX.Element {
  const view = battle.view.value;
  const own = piecesOf(view, view.side);
  const selected = input.selection.pieces.value;
  // A ladder or bridge with no crew is left off the roster, though it can be picked up again.
  const groups = rosterGroups(
    own.filter((piece) => menInPiece(piece) > 0 || (isEngine(piece) && engineRow(piece).speed !== null)),
    input.companies.fielded.value,
  );
  const choose = (group: Piece[], adding: boolean): void => {
    openPanel(null);
    input.selectAndShow(
      group.map(({ id }) => id),
      adding,
    );
  };
  return (
    <>
      <PanelToggle name="Army" icon={banner} />
      <nav class={groups.length > MAX_FULL_SIZE_ROWS ? 'panel roster crowded' : 'panel roster'} aria-label="Your army">
        <h2>Your {view.crowd || isSetDuel(view) ? 'side' : view.side === 'attacker' ? 'army' : 'garrison'}</h2>
        <ul>
          {groups.map(({ key, pieces: group, company }) => {
            const [first] = group;
            const statuses = group.map((piece) => battle.statusOf(piece));
            const stalls = group.map(({ id }) => battle.stalls.value.get(id));
            const stall = stalls.find(isUrgentStall);
            const health = sum(group.map((piece) => Math.max(0, hpLeft(piece)))) / sum(group.map(maxHpOf));
            const idle = !company && battle.idleCrews.value.some(({ id }) => id === first.id);
            return (
              <li key={key} class={!company && isCarried(first) ? 'carried' : ''}>
                <button
                  type="button"
                  class={idle ? 'idle' : stall ? 'stalled' : ''}
                  data-count={group.length > 1 ? group.length : undefined}
                  data-company={company?.number}
                  aria-keyshortcuts={
                    company && company.number <= KEYED_COMPANIES ? ariaKeyOf(String(company.number)) : undefined
                  }
                  aria-pressed={group.some((piece) => selected.includes(piece))}
                  onClick={(event) => choose(group, event.shiftKey)}
                >
                  <Icon path={pieceIcon(first.type)} />
                  <b>
                    {groupName(group, company)}
                    {!company && isEngine(first) && first.munition !== 'plain' && (
                      <Icon path={MUNITION_ICONS[first.munition]} />
                    )}
                  </b>
                  <small>
                    {groupStatus(statuses, stall && statuses[stalls.indexOf(stall)])}
                    {stall && <em> {STALL_WORDS[stall].mend}</em>}
                  </small>
                  <span class="bar">
                    <i style={{ width: `${health * 100}%` }} />
                  </span>
                </button>
              </li>
            );
          })}
        </ul>
        <Reinforcements view={view} />
        <div class="roster-buttons">
          {own.filter(isSoldier).filter(menInPiece).length > 1 && (
            <button type="button" class="slim" data-button="soldiers" onClick={() => input.selection.selectSoldiers()}>
              All <span>soldiers</span> <KeyLabel of="soldiers" />
            </button>
          )}
          {own.filter(menInPiece).length > 1 && (
            <button type="button" class="slim" data-button="companies" onClick={() => input.companies.openDialog()}>
              <span>Companies</span> <KeyLabel of="companies" />
            </button>
          )}
        </div>
      </nav>
    </>
  );
}
