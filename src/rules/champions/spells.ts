import { distanceText } from '../../util/distance';
import { MAX_PROTECTION } from '../combat/modifiers';
import { type Check, type Modifier, modifier, skillCheck } from '../rolls/check';
import type { Damage } from '../rolls/damage';
import { type Dice, dice } from '../rolls/dice';

export interface SpellRow {
  name: string;
  /** One line on what it is for. */
  /** What it does, in plain words. */
  role: string;
  /** The rest, in the rules' own terms. */
  rule?: string;
  level: number;
  school: 'abjuration' | 'conjuration' | 'enchantment' | 'evocation' | 'transmutation';
  /** Close is 25 ft and 5 more for two levels, medium 100 ft and 10 a level, long 400 ft and 40 a level. */
  range: 'touch' | 'close' | 'medium' | 'long' | 'line';
  on: 'enemy' | 'friend' | 'anyone' | 'engine' | 'square';
  /** The damage that it deals or heals, at a caster level. */
  amount?: (level: number) => [rolled: Dice, plus: number];
  /** It deals energy damage in plain view, which pleases a crowd. */
  flashy?: boolean;
}

const missiles = (level: number): number => Math.min(5, Math.ceil(level / 2));

// biome-ignore format: a table reads best with few lines to a row
const ROWS = {
  'magic-missile': { name: 'magic missile', level: 1, school: 'evocation', range: 'medium', on: 'enemy', flashy: true,
    amount: (level) => [dice(missiles(level), 4), missiles(level)], role: 'Darts of force that cannot miss.' },
  'scorching-ray': { name: 'scorching ray', level: 2, school: 'evocation', range: 'close', on: 'enemy', flashy: true,
    amount: () => [dice(4, 6), 0], role: 'A ray of fire, which ignores armour.' },
  'fireball': { name: 'fireball', level: 3, school: 'evocation', range: 'long', on: 'square', flashy: true,
    amount: (level) => [dice(Math.min(10, level), 6), 0], role: `Bursts over ${distanceText(20)}, and may set wood alight. A quick man takes half.`, rule: 'A Reflex save halves it.' },
  'hold-person': { name: 'hold person', level: 3, school: 'enchantment', range: 'medium', on: 'enemy',
    role: 'Holds a man fast, unless he resists. Each turn he tries again to break free.', rule: 'Each try is a Will save, and takes his turn.' },
  'cure-wounds': { name: 'cure wounds', level: 2, school: 'conjuration', range: 'touch', on: 'friend',
    amount: (level) => [dice(2, 8), Math.min(10, level)], role: 'Heals the caster, or a friend beside him.' },
  'dispel-magic': { name: 'dispel magic', level: 3, school: 'abjuration', range: 'medium', on: 'anyone',
    role: 'Frees a friend who is held, or counters any spell as it is cast.' },
  'make-whole': { name: 'make whole', level: 2, school: 'transmutation', range: 'close', on: 'engine',
    amount: (level) => [dice(Math.min(5, level), 6), 0], role: 'Mends an engine, and undoes a mishap or a sapper’s work.' },
  'fog-cloud': { name: 'fog cloud', level: 2, school: 'conjuration', range: 'medium', on: 'square',
    role: `Mist that blocks sight over ${distanceText(20)}, as smoke does.` },
  'gust-of-wind': { name: 'gust of wind', level: 2, school: 'evocation', range: 'line', on: 'square',
    role: `A line of wind, ${distanceText(60)} long, that clears smoke and mist, and blows out fires.` },
  'shield-of-faith': { name: 'shield of faith', level: 1, school: 'abjuration', range: 'touch', on: 'friend',
    role: 'Magical protection for the caster or a friend. It works even against a bullet or a ray.', rule: 'It adds to AC and to touch AC.' },
} satisfies Record<string, SpellRow>;

export type Spell = keyof typeof ROWS;
export const SPELLS: Record<Spell, SpellRow> = ROWS;
export const SPELL_NAMES = Object.keys(ROWS) as Spell[];

export function isSpell(name: string): name is Spell {
  return Object.hasOwn(SPELLS, name);
}

export interface Caster {
  level: number;
  /** The modifier of the ability that he casts by. */
  ability: number;
  spellcraft: number;
  /** The whole bonus on a concentration check. */
  concentration: number;
  /** How many of each he has prepared. */
  spells: Partial<Record<Spell, number>>;
}

/** In feet. */
export const FIREBALL_RADIUS = 20;
export const GUST_LENGTH = 60;
/** By the book a fog cloud outlasts a battle, so here it lasts as long as a smoke shot. */
export const FOG_CLOUD = { kind: 'smoke', radius: 20, rounds: dice(1, 4), plus: 4 } as const;
export const SPELL_DC = { save: 10, identify: 15, counter: 15, dispel: 11 } as const;
export const CONCENTRATION_DC = { defensive: 15, moving: 10, running: 15, wounded: 10 } as const;
export const COUNTERING = { otherSchool: -2, sameSchool: 2, sameSpell: 10, failed: -2 } as const;

/** In feet. */
export function spellRange(spell: Spell, level: number): number {
  const close = 25 + 5 * Math.floor(level / 2);
  return { touch: 5, close, medium: 100 + 10 * level, long: 400 + 40 * level, line: GUST_LENGTH }[SPELLS[spell].range];
}

export function spellAmount(spell: Spell, { level }: Caster): Damage {
  const [rolled, plus] = SPELLS[spell].amount?.(level) ?? [dice(0, 1), 0];
  return { dice: rolled, modifiers: plus > 0 ? [modifier('caster-level', plus, 'spells')] : [] };
}

/** The deflection bonus of a shield of faith. */
export function shieldBonus({ level }: Caster): number {
  return Math.min(MAX_PROTECTION, 2 + Math.floor(level / 6));
}

export function spellSaveDc(spell: Spell, { ability }: Caster): number {
  return SPELL_DC.save + SPELLS[spell].level + ability;
}

export function identifyCheck({ spellcraft }: Caster, spell: Spell): Check {
  return skillCheck('spellcraft', spellcraft, SPELL_DC.identify + SPELLS[spell].level, 'counterspells');
}

export function concentrationCheck(
  caster: Caster,
  spell: Spell,
  why: keyof typeof CONCENTRATION_DC,
  damage: number = 0,
): Check {
  const dc = CONCENTRATION_DC[why] + damage + SPELLS[spell].level * (why === 'defensive' ? 2 : 1);
  return skillCheck('concentration', caster.concentration, dc, 'spells');
}

export function dispelCheck({ level }: Caster, theirLevel: number): Check {
  return skillCheck('caster-level', level, SPELL_DC.dispel + theirLevel, 'counterspells');
}

function similarityModifier(spent: Spell, cast: Spell): Modifier {
  if (spent === cast) return modifier('the-same-spell', COUNTERING.sameSpell, 'counterspells');
  return SPELLS[spent].school === SPELLS[cast].school
    ? modifier('the-same-school', COUNTERING.sameSchool, 'counterspells')
    : modifier('another-school', COUNTERING.otherSchool, 'counterspells');
}

/** A duelling counter, or null if the spell that would be spent is of too low a level. */
export function counterCheck(caster: Caster, spent: Spell, cast: Spell, theirLevel: number): Check | null {
  if (spent === 'dispel-magic') return dispelCheck(caster, theirLevel);
  const above = SPELLS[spent].level - SPELLS[cast].level;
  if (above < 0) return null;
  const check = skillCheck('caster-level', caster.level, SPELL_DC.counter + theirLevel, 'counterspells');
  const higher = above > 0 ? [modifier('a-higher-level', above, 'counterspells')] : [];
  return { ...check, modifiers: [...check.modifiers, similarityModifier(spent, cast), ...higher] };
}
