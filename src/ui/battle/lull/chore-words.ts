import search from 'game-icon:all-seeing-eye';
import wall from 'game-icon:broken-wall';
import gate from 'game-icon:gate';
import nurse from 'game-icon:health-potion';
import house from 'game-icon:house';
import stakes from 'game-icon:stakes-fence';
import { defencesOf } from '../../../battle/defences';
import { handsIn, type Offer } from '../../../battle/lull/chores';
import { searchCheck } from '../../../battle/lull/dawn';
import { victimParty } from '../../../battle/parties';
import { rowOf } from '../../../battle/pieces';
import type { View } from '../../../battle/state';
import { type Check, chanceOf } from '../../../rules/check';
import { sum } from '../../../rules/dice';
import { disableCheck } from '../../../rules/fieldwork';
import { soldierRow } from '../../../rules/kinds';
import { canTakeTen, gangCheck, NURSING } from '../../../rules/lull';
import { counted, percent, signed } from '../../../rules/words';
import { iconOf } from '../../../scene/icons';

export interface ChoreWords {
  icon: string;
  name: string;
  does: string;
}

const STRUCTURE_ICONS = { cube: wall, gate, building: house };

export function hoursName(hours: number): string {
  return hours > 0 && hours < 1 ? `${Math.round(hours * 60)} min` : `${Math.floor(hours)} h`;
}

function repairWords(view: View, { patches }: Extract<Offer, { patches: unknown }>): ChoreWords {
  const [{ victim }] = patches;
  const all = patches.map((patch) => defencesOf(view, patch.victim));
  const [has, most, gained] = [all.map(({ hp }) => hp), all.map(({ maxHp }) => maxHp), patches.map(({ hp }) => hp)].map(
    sum,
  );
  const check = gangCheck(handsIn(view));
  const where = victim.kind === 'cube' ? ` at ${victim.at.x}, ${victim.at.y}` : '';
  return {
    icon: victim.kind === 'engine' ? iconOf(victim.engine.type) : STRUCTURE_ICONS[victim.kind],
    name: `Repair the ${victimParty(view, victim).name}${where}`,
    does: `${gained > 0 ? `From ${has} to ${has + gained} of ${most} hp` : 'It will work again'}${canTakeTen(check) ? '' : `, with a chance of ${percent(chanceOf(check))}`}`,
  };
}

export function wordsFor(view: View, offer: Offer): ChoreWords {
  switch (offer.job) {
    case 'assemble':
      return {
        icon: iconOf(offer.engine.type),
        name: `Assemble the ${rowOf(offer.engine).name}`,
        does: 'It joins the battle at dawn',
      };
    case 'barricade':
      return { icon: stakes, name: 'Barricade the breaches', does: counted(offer.squares.length, 'square') };
    case 'raid':
      return {
        icon: iconOf(offer.sapper.type),
        name: `Send a ${rowOf(offer.sapper).name} on a night raid`,
        does: `${percent(chanceOf(disableCheck(soldierRow(offer.sapper)) as Check))} to sabotage their dearest engine`,
      };
    case 'watch':
      return {
        icon: search,
        name: 'Keep watch on the engines',
        does: `${percent(chanceOf(searchCheck(view)))} to undo each sabotage`,
      };
    case 'nurse':
      return {
        icon: nurse,
        name: 'Nurse the sick and wounded',
        does: [
          offer.wounded > 0 && `${offer.wounded} wounded heal twice as fast`,
          offer.sick > 0 && `${offer.sick} exposed to fever save at ${signed(NURSING.save)}`,
        ]
          .filter(Boolean)
          .join('; '),
      };
    default:
      return repairWords(view, offer);
  }
}
