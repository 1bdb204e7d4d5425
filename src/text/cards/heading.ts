import { defencesOf } from '../../battle/combat/defences';
import { isStructure, type Victim } from '../../battle/combat/victim';
import { subjectOfVictim } from '../../battle/core/event-subjects';
import type { View } from '../../battle/core/state';
import { cellAt, cubesOf } from '../../grid/board';
import { sumModifiers } from '../../rules/rolls/check';
import { brokenAt } from '../../rules/structures/structures';
import { capitalised } from '../../util/words';
import { nounText } from '../names';
import type { CardPart, CardRow, InfoCard, OrAbsent } from './card';

function courseName(course: number, cubes: number): string {
  if (cubes === 1) return 'last block';
  return course === 0 ? 'bottom block' : course === cubes - 1 ? 'top block' : `block ${course + 1} of ${cubes}`;
}

/** The health of something that can be hit. For a thing `onSale`, only its full health. */
export function victimSubtitle(view: View, victim: Victim, onSale: boolean = false): string {
  const { hp, maxHp, broken, fabric } = defencesOf(view, victim);
  const nonlethalDamage = victim.kind === 'soldier' && !victim.isMount && victim.soldier.effects?.nonlethalDamage;
  const facts = [
    isStructure(victim) && victim.kind !== 'cube' && capitalised(fabric?.material ?? ''),
    broken && (victim.kind !== 'gate' ? 'Damaged' : hp > brokenAt(maxHp) ? 'Burst open' : 'Breached'),
    onSale ? `${maxHp} health` : `${hp} of ${maxHp} health`,
    nonlethalDamage && `${nonlethalDamage} in bruises`,
    victim.kind === 'gate' && !broken && `breached at ${brokenAt(maxHp)}`,
  ];
  return facts.filter(Boolean).join(' · ');
}

export function hardnessRow(view: View, victim: Victim): OrAbsent<CardRow> {
  const { hardness, broken, fabric } = defencesOf(view, victim);
  return (
    hardness > 0 && {
      name: 'Hardness',
      value: `${hardness}${broken && fabric ? ' (halved)' : ''}`,
      topic: 'structures',
    }
  );
}

export function victimTitle(view: View, victim: Victim): string {
  const { noun, side } = subjectOfVictim(view, victim);
  const owner = !side ? '' : view.neutral || view.hasGameMaster ? `${side}’s ` : side === view.side ? '' : 'enemy ';
  return capitalised(`${owner}${nounText(noun)}`);
}

export function victimHeading(view: View, victim: Victim): InfoCard {
  const part = victim.kind === 'cube' ? `, ${courseName(victim.course, cubesOf(cellAt(view.board, victim.at)))}` : '';
  return { title: victimTitle(view, victim) + part, subtitle: victimSubtitle(view, victim) };
}

/** The heading, the armour class and the hardness, with which every card of a piece or a structure begins. */
export function victimCard(view: View, victim: Victim): CardPart {
  const value = String(sumModifiers(defencesOf(view, victim).armorClass));
  return {
    ...victimHeading(view, victim),
    rows: [{ name: 'Armour class', value, topic: 'armor-class' }, hardnessRow(view, victim)],
  };
}
