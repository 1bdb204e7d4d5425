import type { Critical } from './attack';
import { add, type Modifier } from './check';
import type { Damage } from './damage';
import { type Dice, dice } from './dice';
import type { Size } from './sizes';

export interface Weapon {
  name: string;
  damage: Dice;
  critical: Critical;
  use: 'melee' | 'reach' | 'bow' | 'crossbow';
  /** The range increment in feet, for a bow or crossbow. */
  increment?: number;
  twoHanded?: boolean;
  /** Deals double damage when readied against a charge. */
  braces?: boolean;
}

export interface SoldierRow {
  name: string;
  plural: string;
  /** One line on what it is for. */
  role: string;
  size: Size;
  hp: number;
  /** In feet. */
  speed: number;
  baseAttack: number;
  strength: number;
  dexterity: number;
  intelligence: number;
  reflex: number;
  armor: number;
  shield: number;
  heavyArmor: boolean;
  weapon: Weapon;
  /** Drawn against an adjacent enemy by those whose weapon cannot strike one. */
  sidearm: Weapon | null;
  /** +1 to hit with the main weapon. */
  weaponFocus: boolean;
  /** One more shot in a full attack, with all shots at -2. */
  rapidShot: boolean;
  /** The Knowledge (engineering) modifier, or null if untrained. */
  engineering: number | null;
  engineProficiency: boolean;
  /** Has no mishap on a natural 1 as crew leader. */
  siegeEngineer: boolean;
}

const KEEN: Critical = { threat: 19, multiplier: 2 };
const HEAVY: Critical = { threat: 20, multiplier: 3 };

const LONGSWORD: Weapon = { name: 'longsword', damage: dice(1, 8), critical: KEEN, use: 'melee' };
const GREATSWORD: Weapon = { name: 'greatsword', damage: dice(2, 6), critical: KEEN, use: 'melee', twoHanded: true };
const SHORT_SWORD: Weapon = { name: 'short sword', damage: dice(1, 6), critical: KEEN, use: 'melee' };
const HANDAXE: Weapon = { name: 'handaxe', damage: dice(1, 6), critical: HEAVY, use: 'melee' };
const PIKE: Weapon = { name: 'pike', damage: dice(1, 8), critical: HEAVY, use: 'reach', twoHanded: true, braces: true };
const LONGBOW: Weapon = { name: 'longbow', damage: dice(1, 8), critical: HEAVY, use: 'bow', increment: 100 };
const CROSSBOW: Weapon = { name: 'crossbow', damage: dice(1, 10), critical: KEEN, use: 'crossbow', increment: 120 };

const COMMON = {
  size: 'medium',
  speed: 30,
  baseAttack: 2,
  strength: 2,
  dexterity: 1,
  intelligence: 0,
  reflex: 1,
  shield: 0,
  heavyArmor: false,
  sidearm: null,
  weaponFocus: false,
  rapidShot: false,
  engineering: null,
  engineProficiency: false,
  siegeEngineer: false,
} as const;
const CREW = { ...COMMON, hp: 10, armor: 2, weapon: HANDAXE, engineProficiency: true } as const;

const ROWS = {
  footman: {
    ...COMMON,
    name: 'footman',
    plural: 'footmen',
    role: 'Sword and shield. Storms a breach, or holds one.',
    hp: 12,
    strength: 3,
    armor: 4,
    shield: 2,
    weapon: LONGSWORD,
    weaponFocus: true,
  },
  pikeman: {
    ...COMMON,
    name: 'pikeman',
    plural: 'pikemen',
    role: 'Strikes from two squares away. Readied, deals double damage to a charge.',
    hp: 10,
    armor: 4,
    weapon: PIKE,
    sidearm: SHORT_SWORD,
    weaponFocus: true,
  },
  archer: {
    ...COMMON,
    name: 'archer',
    plural: 'archers',
    role: 'Looses two arrows a round when standing still.',
    hp: 8,
    baseAttack: 1,
    strength: 0,
    dexterity: 2,
    reflex: 2,
    armor: 2,
    weapon: LONGBOW,
    sidearm: SHORT_SWORD,
    rapidShot: true,
  },
  crossbowman: {
    ...COMMON,
    name: 'crossbowman',
    plural: 'crossbowmen',
    role: 'One hard, true bolt a round. Reloading takes a move action.',
    hp: 9,
    strength: 1,
    dexterity: 2,
    reflex: 2,
    armor: 3,
    weapon: CROSSBOW,
    sidearm: SHORT_SWORD,
    weaponFocus: true,
  },
  knight: {
    ...COMMON,
    name: 'knight',
    plural: 'knights',
    role: 'Slow in plate. Strikes twice in a full attack.',
    hp: 30,
    speed: 20,
    baseAttack: 6,
    strength: 3,
    reflex: 3,
    armor: 8,
    heavyArmor: true,
    weapon: GREATSWORD,
  },
  crewman: { ...CREW, name: 'crewman', plural: 'crewmen', role: 'Trained to work a ballista, catapult or trebuchet.' },
  engineer: {
    ...CREW,
    name: 'engineer',
    plural: 'engineers',
    role: 'Leads a crew, with engineering +7.',
    engineering: 7,
  },
  'siege-engineer': {
    ...CREW,
    name: 'siege engineer',
    plural: 'siege engineers',
    role: 'Leads a crew, with engineering +9, and never has a mishap.',
    engineering: 9,
    siegeEngineer: true,
  },
} satisfies Record<string, SoldierRow>;

export type SoldierType = keyof typeof ROWS;
export const SOLDIERS: Record<SoldierType, SoldierRow> = ROWS;
export const SOLDIER_TYPES = Object.keys(ROWS) as SoldierType[];

/** Bows and crossbows stop here, in squares, so that there is ground out of bowshot. */
export const BOWSHOT = 24;

export function shoots(weapon: Weapon): boolean {
  return weapon.use === 'bow' || weapon.use === 'crossbow';
}

/** A soldier's own part of an attack with one of his weapons. */
export function armsModifiers(row: SoldierRow, weapon: Weapon): Modifier[] {
  const modifiers: Modifier[] = [{ name: 'Base attack', value: row.baseAttack }];
  if (shoots(weapon)) add(modifiers, 'Dexterity', row.dexterity);
  else add(modifiers, 'Strength', row.strength);
  if (row.weaponFocus && weapon === row.weapon) add(modifiers, 'Weapon Focus', 1);
  return modifiers;
}

export function weaponDamage(row: SoldierRow, weapon: Weapon): Damage {
  const modifiers: Modifier[] = [];
  if (!shoots(weapon)) add(modifiers, 'Strength', weapon.twoHanded ? Math.floor(row.strength * 1.5) : row.strength);
  return { dice: weapon.damage, modifiers };
}

/** The penalty on each attack of a full attack. A single entry means that it gains nothing. */
export function fullAttackPenalties(row: SoldierRow, weapon: Weapon): number[] {
  if (weapon.use === 'crossbow') return [0];
  const penalties = [0];
  for (let step = 5; step < row.baseAttack; step += 5) penalties.push(-step);
  return weapon.use === 'bow' && row.rapidShot ? [0, ...penalties].map((penalty) => penalty - 2) : penalties;
}

/** How many times its speed it covers at a run. */
export function runMultiple(row: SoldierRow): number {
  return row.heavyArmor ? 3 : 4;
}
