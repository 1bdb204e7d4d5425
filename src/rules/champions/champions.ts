import { distanceText } from '../../util/distance';
import { gunWeapon } from '../firearms/guns';
import { PLAIN_CRITICAL } from '../rolls/attack';
import { dice } from '../rolls/dice';
import { BASE_SOLDIER } from '../soldiers/foot-soldiers';
import type { SoldierRow } from '../soldiers/soldiers';
import { LANCE, LONGSWORD, type Weapon } from '../soldiers/weapons';
import type { Caster } from './spells';

// biome-ignore format: a table reads best with a row to a line
export const CHAMPION_FEATS = {
  'improved-initiative':     { name: 'Improved Initiative',     does: '+4 on initiative.' },
  'improved-feint':          { name: 'Improved Feint',          does: 'A feint is a move action.' },
  'parry':                   { name: 'Parry',                   does: 'One duelling parry a round costs no immediate action.' },
  'gun-training':            { name: 'Dead Eye',                does: 'His Dexterity adds to the damage of his gun.' },
  'sickening-critical':      { name: 'Sickening Critical',      does: 'A critical hit sickens, and has +2 with the crowd.' },
  'stage-combatant':         { name: 'Stage Combatant',         does: 'No penalty for a staged or a nonlethal blow.' },
  'master-combat-performer': { name: 'Master Combat Performer', does: 'His performance checks cost no swift action.' },
  'dramatic-display':        { name: 'Dramatic Display',        does: '+2 on a flourish, and +2 on attacks until his next turn ends.' },
  'savage-display':          { name: 'Savage Display',          does: '+2 on a flourish, and +1d6 damage until his next turn ends.' },
  'heros-display':           { name: 'Hero’s Display',          does: `+2 on a flourish, and an Intimidate check to shake each enemy within ${distanceText(30)}.` },
} as const;
export type ChampionFeat = keyof typeof CHAMPION_FEATS;

/** The statistics that only duels, crowds and spells use. */
export interface ChampionStats {
  /** The score, which is how far below 0 he dies. The rest are modifiers. */
  constitution: number;
  wisdom: number;
  charisma: number;
  /** His ranks in acting, comedy or dance. */
  perform: number;
  bluff: number;
  intimidate: number;
  senseMotive: number;
  diplomacy: number;
  feats: readonly ChampionFeat[];
  /** Precision damage, which is added against a victim who is off his guard. */
  precision?: number;
  /** The rounds that he can rage for. */
  rage?: number;
  caster?: Caster;
}

export const NON_CHAMPION_STATS: ChampionStats = {
  constitution: 12,
  wisdom: 0,
  charisma: 0,
  perform: 0,
  bluff: 0,
  intimidate: 0,
  senseMotive: 0,
  diplomacy: 0,
  feats: [],
};

export function championStatsOf({ champion }: SoldierRow): ChampionStats {
  return champion ?? NON_CHAMPION_STATS;
}

export function hasChampionFeat(row: SoldierRow, feat: ChampionFeat): boolean {
  return championStatsOf(row).feats.includes(feat);
}

// biome-ignore format: a table reads best with a row to a line
export const CHAMPION_WEAPONS = {
  rapier:   { noun: 'rapier',   use: 'melee', damage: dice(1, 6),  critical: { threat: 18, multiplier: 2 }, finesse: true },
  greataxe: { noun: 'greataxe', use: 'melee', damage: dice(1, 12), critical: { threat: 20, multiplier: 3 }, twoHanded: true },
  staff:    { noun: 'staff',    use: 'melee', damage: dice(1, 6),  critical: PLAIN_CRITICAL, twoHanded: true },
  gladius:  { noun: 'gladius',  use: 'melee', damage: dice(1, 6),  critical: { threat: 19, multiplier: 2 }, light: true, showy: true },
} satisfies Record<string, Weapon>;

const HERO = { ...BASE_SOLDIER, baseAttack: 7, weaponFocus: true } as const;

// biome-ignore format: a stat block
const KNIGHT = {
  ...HERO, hp: 52, strength: 4, dexterity: 0, reflex: 2, fortitude: 7, will: 5, armor: 9, shield: 2, heavyArmor: true,
  champion: { constitution: 14, wisdom: 1, charisma: 2, perform: 1, bluff: 2, intimidate: 9, senseMotive: 8, diplomacy: 12,
    feats: ['stage-combatant', 'heros-display'] },
} as const;

// biome-ignore format: as above
const MAGE = {
  ...HERO, hp: 34, baseAttack: 4, strength: 1, dexterity: 3, intelligence: 4, reflex: 5, fortitude: 5, will: 6, armor: 4, weaponFocus: false, weapon: CHAMPION_WEAPONS.staff,
  champion: { constitution: 14, wisdom: 1, charisma: 1, perform: 3, bluff: 4, intimidate: 4, senseMotive: 9, diplomacy: 8,
    feats: ['dramatic-display'],
    caster: { level: 6, ability: 4, spellcraft: 13, concentration: 14, spells: {
      'magic-missile': 3, 'scorching-ray': 2, fireball: 1, 'hold-person': 1, 'cure-wounds': 1, 'dispel-magic': 1, 'make-whole': 1, 'fog-cloud': 1, 'gust-of-wind': 1, 'shield-of-faith': 1 } } },
} as const;

const SADDLED = { mounted: true, speed: 50 } as const;
const WARHORSE = { horse: 'warhorse', saddle: 'military', banner: 0, feats: [] } as const;

// biome-ignore format: as above
export const CHAMPIONS = {
  'champion-knight': { ...KNIGHT, name: 'champion knight', plural: 'champion knights', cost: 1100, speed: 20, weapon: LONGSWORD,
    role: 'Plate, shield and a steady sword. Hard to hit, unless with a bullet or a spell.' },
  'fencer': { ...HERO, name: 'fencer', plural: 'fencers', cost: 1000,
    role: 'Feints, then thrusts where it hurts. Parries once a round for nothing.',
    hp: 52, strength: 2, dexterity: 5, reflex: 10, fortitude: 3, will: 4, armor: 3, shield: 1, weapon: CHAMPION_WEAPONS.rapier,
    champion: { constitution: 12, wisdom: 0, charisma: 3, perform: 7, bluff: 13, intimidate: 4, senseMotive: 7, diplomacy: 10, precision: 12,
      feats: ['improved-initiative', 'improved-feint', 'parry', 'sickening-critical', 'stage-combatant', 'dramatic-display'] } },
  'pistol-duellist': { ...HERO, name: 'pistol duellist', plural: 'pistol duellists', cost: 1000,
    role: 'Six barrels that ignore armour at a few paces, and that nobody can parry.',
    hp: 50, strength: 1, dexterity: 4, reflex: 9, fortitude: 5, will: 3, armor: 3, weapon: gunWeapon('pepperbox-pistol'), sidearm: CHAMPION_WEAPONS.rapier,
    weaponFocus: false, rapidReload: true, gunTraining: true, proficiency: 'firearms',
    champion: { constitution: 12, wisdom: 2, charisma: 1, perform: 3, bluff: 10, intimidate: 11, senseMotive: 6, diplomacy: 4,
      feats: ['gun-training', 'dramatic-display'] } },
  'berserker': { ...HERO, name: 'berserker', plural: 'berserkers', cost: 1000,
    role: 'Rages, and swings a greataxe. He is easy to hit, and takes a lot of hitting.',
    hp: 50, speed: 40, baseAttack: 6, strength: 3, dexterity: 1, reflex: 3, fortitude: 8, will: 2, armor: 3, weaponFocus: false, weapon: CHAMPION_WEAPONS.greataxe,
    champion: { constitution: 16, wisdom: 0, charisma: 1, perform: 1, bluff: 1, intimidate: 12, senseMotive: 0, diplomacy: 0, rage: 8,
      feats: ['savage-display'] } },
  'battle-mage': { ...MAGE, name: 'battle mage', plural: 'battle mages', cost: 1500,
    role: 'Burns, holds, heals and counters. In a siege he mends engines, and brings mist or wind.' },
  'mounted-mage': { ...MAGE, ...SADDLED, name: 'mounted mage', plural: 'mounted mages', cost: 1700,
    role: 'A battle mage who casts from the saddle.', riding: { ...WARHORSE, ride: 8, ranks: 4 } },
  'jouster': { ...KNIGHT, ...SADDLED, name: 'jouster', plural: 'jousters', cost: 1400, weapon: LANCE, sidearm: LONGSWORD,
    role: 'A champion knight with a horse and a lance.', riding: { ...WARHORSE, ride: 11, ranks: 7 } },
  'gladiator': { ...HERO, name: 'gladiator', plural: 'gladiators', cost: 450,
    role: 'No match for the other champions, but the crowd loves him and his gladius.',
    hp: 26, baseAttack: 4, strength: 3, dexterity: 2, reflex: 3, fortitude: 5, will: 1, armor: 3, shield: 2, weapon: CHAMPION_WEAPONS.gladius,
    champion: { constitution: 13, wisdom: 0, charisma: 2, perform: 4, bluff: 6, intimidate: 6, senseMotive: 2, diplomacy: 3,
      feats: ['stage-combatant', 'master-combat-performer', 'dramatic-display'] } },
} satisfies Record<string, SoldierRow>;

/** The five styles, which are an even match on foot. */
export const DUELLISTS = ['champion-knight', 'fencer', 'pistol-duellist', 'berserker', 'battle-mage'] as const;
