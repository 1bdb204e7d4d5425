import book from 'game-icon:spell-book';
import {
  actionSite,
  casterOf,
  castingsLeft,
  isChampionOrDuellist,
  isDuellist,
  isRefusal,
  isThreatened,
  type Soldier,
  type View,
  whyCannotAffordAction,
  whyCannotCast,
  whyTermsForbid,
} from '../../../battle';
import type { ChampionActionId } from '../../../preview';
import { canMelee, SPELL_NAMES, soldierRow } from '../../../rules';
import type { ActionButton, ButtonList } from './action-button';
import { actionLabelOf, selfActionButton } from './action-labels';

function selfButton(view: View, soldier: Soldier, action: ChampionActionId): ActionButton | false {
  const open = !isRefusal(actionSite(view, soldier, action, { kind: 'piece', id: soldier.id }));
  return open && selfActionButton(view, soldier, action);
}

/** The button is shown only if some piece is a possible target. */
function targetedButton(view: View, soldier: Soldier, action: ChampionActionId): ActionButton | false {
  const open = view.pieces.some(({ id }) => !isRefusal(actionSite(view, soldier, action, { kind: 'piece', id })));
  return open && { ...actionLabelOf(action, soldier), mode: action, refusal: whyCannotAffordAction(soldier, action) };
}

function spellsButton(view: View, soldier: Soldier): ActionButton | false {
  const known = SPELL_NAMES.filter((spell) => casterOf(soldier)?.spells[spell]);
  const spells = known.map((spell): ActionButton => {
    const [label, left] = [actionLabelOf(spell, soldier), castingsLeft(soldier, spell)];
    const refusal = whyCannotCast(view, soldier, spell);
    return { ...label, name: `${label.name} ×${left}`, mode: spell, refusal };
  });
  const castsOpenly = soldier.champion?.castsOpenly;
  const openly = (castsOpenly || isThreatened(view, soldier)) && selfButton(view, soldier, 'cast-openly');
  const options = [
    selfButton(view, soldier, 'ready-counter'),
    openly && { ...openly, name: castsOpenly ? 'Cast warily' : 'Cast openly' },
    selfButton(view, soldier, 'ride-on'),
  ];
  const choices = [...spells, ...options.filter((action) => action !== false)];
  const allowed = known.length > 0 && !whyTermsForbid(view, soldier, 'self-magic');
  const help = 'Choose a spell, and then what to cast it on.';
  return allowed && { id: 'spells', name: 'Spells', key: 'B', icon: book, help, choices };
}

/** In a joust there is nothing else to do. */
export function joustButtons(view: View, rider: Soldier): ButtonList {
  return [
    targetedButton(view, rider, 'tilt'),
    targetedButton(view, rider, 'tilt-high'),
    selfButton(view, rider, 'display'),
    selfButton(view, rider, 'yield'),
  ];
}

export function championButtons(view: View, soldier: Soldier): ButtonList {
  if (!isChampionOrDuellist(view, soldier)) return [];
  const terms = isDuellist(view, soldier) ? view.duel?.terms : undefined;
  const harmless = terms?.safe || terms?.until === 'staged';
  const blade = canMelee(soldierRow(soldier).weapon) && !whyTermsForbid(view, soldier, 'melee');
  const mercy = blade && !harmless && selfButton(view, soldier, 'mercy');
  const display = selfButton(view, soldier, 'display');
  return [
    spellsButton(view, soldier),
    selfButton(view, soldier, 'rage'),
    targetedButton(view, soldier, 'feint'),
    mercy && { ...mercy, name: soldier.champion?.strikesNonlethally ? 'Wound' : 'Knock out' },
    display && { ...display, key: 'J' },
    targetedButton(view, soldier, 'hidden-pistol'),
    targetedButton(view, soldier, 'challenge'),
    selfButton(view, soldier, 'break-terms'),
    selfButton(view, soldier, 'yield'),
  ];
}
