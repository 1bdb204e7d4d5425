import { unarmouredAc } from '../../level/custom-types/custom-rows';
import { CHAMPION_FEATS } from '../../rules/champions/champions';
import { sumModifiers } from '../../rules/rolls/check';
import { diceName } from '../../rules/rolls/dice';
import { SOLDIER_TYPES, SOLDIERS, type SoldierRow } from '../../rules/soldiers/soldiers';
import { fullAttackPenalties, weaponAttackModifiers, weaponDamage } from '../../rules/soldiers/weapon-attacks';
import type { Weapon } from '../../rules/soldiers/weapons';
import { distanceText } from '../../util/distance';
import { capitalised, signed } from '../../util/words';
import { nounText } from '../names';
import { criticalName, gp } from './format';
import type { Columns } from './tables';

function describeAttack(row: SoldierRow, weapon: Weapon): string {
  const bonus = sumModifiers(weaponAttackModifiers(row, weapon));
  const full = fullAttackPenalties(row, weapon).map((penalty) => signed(bonus + penalty));
  const extra = sumModifiers(weaponDamage(row, weapon).modifiers);
  return [
    `${capitalised(nounText(weapon.noun))} ${signed(bonus)}${full.length > 1 ? ` (full ${full.join('/')})` : ''}`,
    `${diceName(weapon.damage)}${extra ? signed(extra) : ''}`,
    criticalName(weapon.critical),
    ...(weapon.increment ? [distanceText(weapon.increment)] : []),
  ].join(', ');
}

function skillCell(skill: number | null): string | false {
  return skill !== null && signed(skill);
}

export const COMBAT_COLUMNS: Columns<SoldierRow> = {
  Cost: ({ cost, weapon }) => `${gp(cost)}${weapon.gun ? ' and [his gun](gun-trade)' : ''}`,
  Size: ({ size }) => capitalised(size),
  'Hit points': ({ hp }) => hp,
  AC: (row) => unarmouredAc(row) + row.armor,
  Speed: ({ speed }) => distanceText(speed),
  Attack: (row) => describeAttack(row, row.weapon),
};

export const SIDEARM_COLUMNS: Columns<SoldierRow> = {
  Sidearm: (row) => row.sidearm && describeAttack(row, row.sidearm),
};

export const ABILITY_COLUMNS: Columns<SoldierRow> = {
  'Base attack': ({ baseAttack }) => signed(baseAttack),
  Strength: ({ strength }) => signed(strength),
  Dexterity: ({ dexterity }) => signed(dexterity),
  Intelligence: ({ intelligence }) => signed(intelligence),
  Reflex: ({ reflex }) => signed(reflex),
  Fortitude: ({ fortitude }) => signed(fortitude),
  Will: ({ will = 0 }) => signed(will),
};

export const TRAINING_COLUMNS: Columns<SoldierRow> = {
  Proficient: ({ proficiency }) =>
    proficiency && (proficiency === 'engines' ? 'All engines' : 'Guns and powder engines'),
  Engineering: ({ engineering }) => skillCell(engineering),
  Craft: ({ craft }) => skillCell(craft),
  'Disable Device': ({ disableDevice }) => skillCell(disableDevice),
  Feats: ({ feat, siegeGunner, siegeCommander }) =>
    [feat?.split('-').map(capitalised).join(' '), siegeGunner && 'Siege Gunner', siegeCommander && 'Siege Commander']
      .filter(Boolean)
      .join(', ') || null,
};

export const CHAMPION_COLUMNS: Columns<SoldierRow> = {
  Constitution: ({ champion }) => champion?.constitution ?? null,
  Wisdom: ({ champion }) => skillCell(champion?.wisdom ?? null),
  Charisma: ({ champion }) => skillCell(champion?.charisma ?? null),
  Perform: ({ champion }) => champion?.perform ?? null,
  Bluff: ({ champion }) => skillCell(champion?.bluff ?? null),
  Intimidate: ({ champion }) => skillCell(champion?.intimidate ?? null),
  'Sense Motive': ({ champion }) => skillCell(champion?.senseMotive ?? null),
  Diplomacy: ({ champion }) => skillCell(champion?.diplomacy ?? null),
  Feats: ({ champion }) => champion?.feats.map((feat) => CHAMPION_FEATS[feat].name).join(', ') ?? null,
};

export function soldierLink(row: SoldierRow): string {
  return `[${capitalised(row.name)}](soldier:${SOLDIER_TYPES.find((type) => SOLDIERS[type] === row)})`;
}
