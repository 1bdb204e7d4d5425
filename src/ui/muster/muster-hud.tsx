import hourglass from 'game-icon:hourglass';
import troops from 'game-icon:rally-the-troops';
import coins from 'game-icon:two-coins';
import type { JSX } from 'preact';
import { menOnSide, rowOf } from '../../battle';
import { cellAt } from '../../grid';
import { isDefenceItem, pointedPiece } from '../../preview';
import { kindRow } from '../../rules';
import { describeObjective, inspectCard, musterPrompt, objectiveLabel, shopItemCard } from '../../text';
import { clickOn, clickTo, clickWhere, joinPrompts, type Prompt } from '../../util/prompts';
import { capitalised, counted, formatGold } from '../../util/words';
import { FiguresPanel } from '../battle/hud/card-body';
import { measureBanner } from '../battle/hud/measure-banner';
import { Tile, UndoButtons } from '../battle/hud/tiles';
import { Icon } from '../components/icon';
import { PanelToggle } from '../components/panel-toggle';
import { MusterInputButtons } from '../input/input-buttons';
import { boardPromptText } from '../input/prompts';
import { MarkKey } from '../marks/mark-key';
import { ArmyPanel } from './army-panel';
import type { MusterController } from './muster-controller';
import { PiecePanel } from './piece-panel';

export function MusterBanner({ muster, onMenu }: { muster: MusterController; onMenu: () => void }): JSX.Element {
  const [view, armyList, purse] = [muster.view.value, muster.armyList.value, muster.purse.value];
  const left = (name: string, icon: string, label: string, share: number): JSX.Element => (
    <span class="purse">
      <Icon path={icon} />
      <span>
        <output aria-label={name}>{label}</output>
        <span class="bar">
          <i style={{ width: `${100 * (share || 0)}%` }} />
        </span>
      </span>
    </span>
  );
  return (
    <header class="panel banner" ref={measureBanner}>
      <div class="state">
        <h1>Muster</h1>
        {muster.isShared && <span class="side-label">{capitalised(view.side)}</span>}
        <span class="aim" title={describeObjective(view.objective)}>
          ★ {objectiveLabel(view.objective, view.side)}
        </span>
      </div>
      {left('Gold left', coins, formatGold(purse.gold), purse.gold / armyList.gold)}
      {left('Hours left', hourglass, counted(purse.hours, 'hour'), purse.hours / armyList.hours)}
      <span>{counted(menOnSide(view, view.side), 'man', 'men')}</span>
      <button type="button" class="slim" onClick={onMenu}>
        Menu
      </button>
    </header>
  );
}

function promptOf(muster: MusterController): Prompt {
  const [view, held, selected] = [muster.view.value, muster.heldItem.value, muster.selected.value];
  const [preview, pick] = [muster.preview.value, muster.pick.value];
  const pointed = pick && pointedPiece({ view, pick });
  if (preview) return musterPrompt(view, preview);
  if (held && isDefenceItem(held))
    return joinPrompts(clickOn(`${held === 'lock' ? 'a gate' : 'a wall, a gate or a building'}`), '{cancel} stops.');
  if (held) return joinPrompts(clickWhere(`in your zone to place each ${kindRow(held).name}`), '{cancel} stops.');
  if (pointed?.side === view.side && pointed !== selected) return clickTo(`choose the ${rowOf(pointed).name}`);
  if (selected) return joinPrompts(clickWhere('in your zone to move it there'), '{cancel} lets it go.');
  return {
    mouse: 'Choose something from the shop, or click a piece to move, sell or fit it out.',
    touch: 'Choose something from the shop, or tap a piece to move, sell or fit it out.',
    keyboard: 'Choose something from the shop, or press {confirm} on a piece to move, sell or fit it out.',
  };
}

/** The siege's own gold is spent first, and only gold that the campaign brought can be kept. */
function leftoverGoldNote(left: number, savedGold: number): string {
  if (savedGold === 0) return 'Gold that is left buys nothing later.';
  return `You keep ${formatGold(Math.min(left, savedGold))} of the ${formatGold(savedGold)} that you brought, for later sieges.`;
}

/** `savedGold` is the part of the purse that a campaign brought. */
export function MusterBar({ muster, savedGold = 0 }: { muster: MusterController; savedGold?: number }): JSX.Element {
  const notice = muster.notice.value;
  return (
    <div class="orders">
      <p class={notice ? 'notice' : 'prompt'} role="status">
        {boardPromptText(notice ?? promptOf(muster))}
      </p>
      <MusterInputButtons muster={muster} />
      <section class="panel action-bar" aria-label="Muster">
        <div class="tiles">
          <UndoButtons on={muster} />
          <Tile id="clear" onClick={() => muster.clear()} />
          <Tile id="fill" onClick={() => muster.buySensibleArmy()} />
          <Tile
            id="begin"
            name={muster.isLast ? 'Begin the battle' : 'End the muster'}
            help={`End the muster. ${leftoverGoldNote(muster.purse.value.gold, savedGold)}`}
            refusal={muster.whyCannotBegin}
            onClick={() => muster.begin()}
          />
        </div>
      </section>
    </div>
  );
}

/** Shows a shop item's card, the selected piece, or else the whole army. */
export function MusterSidePanel({ muster }: { muster: MusterController }): JSX.Element {
  const item = muster.hoveredItem.value ?? muster.heldItem.value;
  const [selected, pick] = [muster.selected.value, muster.pick.value];
  if (!item && selected) return <PiecePanel muster={muster} piece={selected} />;
  const cell = pick && cellAt(muster.view.value.board, pick.spot);
  const notable = pick && (pick.piece ?? cell?.wall ?? cell?.gate ?? cell?.building) !== undefined;
  const card = item
    ? shopItemCard(muster.view.value, item, muster.buildsInCamp.value)
    : notable && inspectCard(muster.displayView.value, pick);
  return (
    <>
      <PanelToggle name="Army" icon={troops} />
      {card ? (
        <FiguresPanel card={card}>
          <MarkKey host={muster.cursor.host} pointing={{ pick, pixel: null, previewed: muster.marks.value }} />
        </FiguresPanel>
      ) : (
        <ArmyPanel muster={muster} />
      )}
    </>
  );
}
