import search from 'game-icon:all-seeing-eye';
import wall from 'game-icon:broken-wall';
import gate from 'game-icon:gate';
import nurse from 'game-icon:health-potion';
import house from 'game-icon:house';
import stakes from 'game-icon:stakes-fence';
import { defencesOf, type LullOffer, lullWorkers, rowOf, sabotageSearchCheck, type View } from '../../../battle';
import { pieceIcon } from '../../../render';
import {
  type Check,
  canTakeTen,
  disableCheck,
  gangCheck,
  NURSING,
  soldierRow,
  successChance,
  sum,
} from '../../../rules';
import { nameOfVictim } from '../../../text';
import { counted, percent, signed } from '../../../util/words';

export interface LullTaskText {
  icon: string;
  name: string;
  does: string;
}

const STRUCTURE_ICONS = { cube: wall, gate, building: house };

export function formatHours(hours: number): string {
  return hours > 0 && hours < 1 ? `${Math.round(hours * 60)} min` : `${Math.floor(hours)} h`;
}

function repairText(view: View, { repairs }: Extract<LullOffer, { repairs: unknown }>): LullTaskText {
  const [{ victim }] = repairs;
  const all = repairs.map((repair) => defencesOf(view, repair.victim));
  const [has, most, gained] = [all.map(({ hp }) => hp), all.map(({ maxHp }) => maxHp), repairs.map(({ hp }) => hp)].map(
    sum,
  );
  const check = gangCheck(lullWorkers(view));
  const where = victim.kind === 'cube' ? ` at ${victim.at.x}, ${victim.at.y}` : '';
  return {
    icon: victim.kind === 'engine' ? pieceIcon(victim.engine.type) : STRUCTURE_ICONS[victim.kind],
    name: `Repair the ${nameOfVictim(view, victim)}${where}`,
    does: `${gained > 0 ? `From ${has} to ${has + gained} of ${most} health` : 'It will work again'}${canTakeTen(check) ? '' : `, with a chance of ${percent(successChance(check))}`}`,
  };
}

export function lullTaskText(view: View, offer: LullOffer, withRule: boolean = false): LullTaskText {
  switch (offer.kind) {
    case 'assemble':
      return {
        icon: pieceIcon(offer.engine.type),
        name: `Assemble the ${rowOf(offer.engine).name}`,
        does: 'It joins the battle at dawn',
      };
    case 'barricade':
      return { icon: stakes, name: 'Barricade the breaches', does: counted(offer.squares.length, 'square') };
    case 'raid':
      return {
        icon: pieceIcon(offer.sapper.type),
        name: `Send a ${rowOf(offer.sapper).name} on a night raid`,
        does: `${percent(successChance(disableCheck(soldierRow(offer.sapper)) as Check))} to sabotage their dearest engine`,
      };
    case 'watch':
      return {
        icon: search,
        name: 'Keep watch on the engines',
        does: `${percent(successChance(sabotageSearchCheck(view)))} to undo each sabotage`,
      };
    case 'nurse':
      return {
        icon: nurse,
        name: 'Nurse the sick and wounded',
        does: [
          offer.wounded > 0 && `${offer.wounded} wounded heal twice as fast`,
          offer.sick > 0 &&
            `${offer.sick} exposed to fever are likelier to shake it off${withRule ? ` (${signed(NURSING.save)} to save)` : ''}`,
        ]
          .filter(Boolean)
          .join('; '),
      };
    default:
      return repairText(view, offer);
  }
}
