import massed from 'game-icon:cavalry';
import gallop from 'game-icon:cloaked-figure-on-horseback';
import weave from 'game-icon:dodge';
import grab from 'game-icon:grab';
import horse from 'game-icon:horse-head';
import type { ActionId, Soldier, View } from '../../../battle';
import {
  actionPlanAt,
  canAttackInPassing,
  isRefusal,
  isRider,
  moveBudget,
  refuse,
  usesSpringAttack,
  whyCannotGallop,
  whyNoMassedCharge,
} from '../../../battle';
import { targetsNear } from '../../../preview';
import { canMelee, MASSED_CHARGE, shoots, soldierRow, successChance, sumModifiers } from '../../../rules';
import { type OrAbsent, paragraph } from '../../../text';
import { clickWhere, joinPrompts } from '../../../util/prompts';
import { percent, signed } from '../../../util/words';
import { type ActionButton, type ButtonList, buttonMaker, refusalIn } from './action-button';
import { actionLabelOf, actionsInGroup, selfActionButton } from './action-labels';

// biome-ignore format: a table reads best with few lines to a row
export const cavalryButton = buttonMaker({
  gallop: { name: 'Gallop', key: 'M', icon: gallop,
    help: joinPrompts(clickWhere('where to ride'), 'He makes all his shots on the way, and hits less often if he goes further than one move.') },
  spring: { name: 'Ride by', key: 'M', icon: gallop,
    help: joinPrompts(clickWhere('where to end'), 'In one move he rides in, strikes, and rides on. His target gets no free blow.'), rule: 'Spring Attack.' },
  weave: { name: 'Weave', key: '6', icon: weave,
    help: 'Ride at half speed, and try to slip past enemies without their free blows.',
    rule: 'A Ride check against each enemy’s CMD spares him that attack of opportunity.' },
  horse: { name: 'Horse', key: '0', icon: horse,
    help: 'Have his horse strike, rear, leap, climb or weave. Or spur it, take cover or dismount.' },
  manoeuvres: { name: 'Trip, shove', key: '9', icon: grab,
    help: 'Trip an enemy, shove him back, overrun him, pull him from his horse, play a dirty trick or distract him.', rule: 'Combat manoeuvres.' },
  massed: { name: 'Massed charge', key: 'C', icon: massed,
    help: 'The riders charge as one. The more who end side by side, the surer and harder they all hit, and the enemy may lose heart.',
    rule: 'Each rider who ends beside another adds +1 to the attack and damage of all.' },
});

function targetedButtons(view: View, soldier: Soldier, group: 'horse' | 'manoeuvre'): ActionButton[] {
  return actionsInGroup(group).map((mode) => ({
    ...actionLabelOf(mode, soldier),
    mode,
    refusal: targetsNear(view, soldier, mode).length > 0 ? null : refuse('There is nothing near to do that to.'),
  }));
}

/** The button for an action that a soldier does to himself, with the odds of its Ride check. */
function buttonWithOdds(view: View, soldier: Soldier, action: ActionId): ActionButton {
  const plain = selfActionButton(view, soldier, action);
  const plan = actionPlanAt(view, soldier, action, { kind: 'piece', id: soldier.id });
  if (isRefusal(plan) || !plan.check) return plain;
  const roll = `Ride ${signed(sumModifiers(plan.check.modifiers))} against DC ${sumModifiers(plan.check.against)}.`;
  return { ...plain, name: `${plain.name} ${percent(successChance(plan.check))}`, rule: paragraph([plain.rule, roll]) };
}

function gallopButton(rider: Soldier): OrAbsent<ActionButton> {
  const springs = usesSpringAttack(rider);
  if (rider.mount?.panicked || !canAttackInPassing(rider)) return null;
  return cavalryButton(springs ? 'spring' : 'gallop', { mode: 'gallop', refusal: whyCannotGallop(rider) });
}

/** The buttons for riding and for manoeuvres, some of which a soldier on foot has too. */
export function riderButtons(view: View, soldier: Soldier): ButtonList {
  const ifPossible = (action: ActionId): ActionButton[] =>
    isRefusal(actionPlanAt(view, soldier, action, { kind: 'piece', id: soldier.id }))
      ? []
      : [buttonWithOdds(view, soldier, action)];
  const horseMenu = (): ActionButton[] => [
    ...targetedButtons(view, soldier, 'horse'),
    cavalryButton('weave', { mode: 'weave', refusal: refusalIn(moveBudget(soldier, 'weave')) }),
    ...ifPossible('patrol'),
    ...actionsInGroup('rider').map((action) => buttonWithOdds(view, soldier, action)),
  ];
  const manoeuvres = targetedButtons(view, soldier, 'manoeuvre');
  const canManoeuvre = canMelee(soldierRow(soldier).weapon) && manoeuvres.some(({ refusal }) => !refusal);
  return [
    ...actionsInGroup('self').flatMap(ifPossible),
    soldier.mount?.takingCover && buttonWithOdds(view, soldier, 'sit-up'),
    ...(isRider(soldier)
      ? [gallopButton(soldier), cavalryButton('horse', { choices: horseMenu() })]
      : ifPossible('patrol')),
    canManoeuvre && cavalryButton('manoeuvres', { choices: manoeuvres }),
  ];
}

export function massedChargeButton(soldiers: Soldier[]): OrAbsent<ActionButton> {
  const riders = soldiers.filter((rider) => isRider(rider) && !shoots(soldierRow(rider).weapon));
  const refusal = whyNoMassedCharge(riders);
  return riders.length >= MASSED_CHARGE.least && cavalryButton('massed', { mode: 'massed', refusal });
}
