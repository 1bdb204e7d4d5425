import { addModifier, type Modifier } from '../rolls/check';
import type { RulebookTopic } from '../rulebook-topics';

/** The conditions that a dirty trick can inflict, besides shaken. The worst is first. */
export const TRICK_CONDITIONS = ['blinded', 'entangled', 'sickened', 'dazzled'] as const;
export type TrickCondition = (typeof TRICK_CONDITIONS)[number];
export type Condition = TrickCondition | 'shaken' | 'raging' | 'fatigued' | 'helpless';

/** Ability modifiers. */
export type Abilities = Record<'strength' | 'dexterity' | 'constitution', number>;

/** A `bodilySkill` is a skill check that goes by Strength or Dexterity, and a `check` is any other. */
export type StatKind = 'attack' | 'damage' | 'armorClass' | 'fortitude' | 'reflex' | 'will' | 'bodilySkill' | 'check';

/** A roll or a statistic that a condition can change. */
export interface Stat {
  kind: StatKind;
  /** What a creature's abilities add to it. */
  from: (abilities: Abilities) => number;
}

interface ConditionRow {
  topic: RulebookTopic;
  /** The ability modifiers that it changes. Each `Stat` works out what follows from them. */
  abilities?: (before: Abilities) => Partial<Abilities>;
  /** Flat modifiers, on top of those that follow from the abilities. */
  adds?: Partial<Record<StatKind, number>>;
  /** What it does, in plain words. */
  plain: string;
  /** What it does, in figures. */
  summary: string;
}

export const SHAKEN = -2;
/** The percentage of a blinded man's hits that miss. */
export const BLIND_MISS_CHANCE = 50;
/** To the modifiers of two abilities, to Will as a morale bonus, and to AC; and the hit points for each point of base attack. */
export const RAGE = { strength: 2, constitution: 2, will: 2, armorClass: -2, hp: 2 } as const;
/** To the modifiers of Strength and Dexterity. */
export const FATIGUED = -1;
/** The modifier of an ability of 0, and the bonus on blows at a man who cannot move. */
export const HELPLESS = { ability: -5, blows: 4 } as const;

const SHAKEN_PENALTIES = {
  attack: SHAKEN,
  fortitude: SHAKEN,
  reflex: SHAKEN,
  will: SHAKEN,
  bodilySkill: SHAKEN,
  check: SHAKEN,
};

// biome-ignore format: a table reads best with few lines to a row
export const CONDITIONS: Record<Condition, ConditionRow> = {
  shaken: { topic: 'fear', adds: SHAKEN_PENALTIES, plain: 'he does everything a little worse', summary: '−2 on attacks, saves and checks' },
  blinded: { topic: 'dirty-tricks', adds: { armorClass: -2, bodilySkill: -4 },
    plain: 'half his hits miss, he is easier to hit, and he has half his speed',
    summary: 'half his hits miss; −2 and no Dexterity to AC; −4 to Ride, Climb and Disable Device; half speed; no run, charge or attack out of turn' },
  entangled: { topic: 'dirty-tricks', abilities: ({ dexterity }) => ({ dexterity: dexterity - 2 }), adds: { attack: -2 },
    plain: 'he hits less often, is easier to hit, and has half his speed',
    summary: '−2 on attacks, and −2 on all that his Dexterity adds to; half speed; no run or charge' },
  sickened: { topic: 'dirty-tricks', adds: { ...SHAKEN_PENALTIES, damage: -2 }, 
    plain: 'he does everything a little worse, and deals less damage', summary: '−2 on attacks, damage, saves and checks' },
  dazzled: { topic: 'dirty-tricks', adds: { attack: -1 }, plain: 'he hits a little less often', summary: '−1 on attacks' },
  raging: { topic: 'rage', adds: { armorClass: RAGE.armorClass },
    abilities: ({ strength, constitution }) => ({ strength: strength + RAGE.strength, constitution: constitution + RAGE.constitution }),
    plain: 'he hits harder and more often, but is easier to hit',
    summary: '+2 on all that his Strength adds to, +2 on Fortitude and Will saves, and −2 AC' },
  fatigued: { topic: 'rage',
    abilities: ({ strength, dexterity }) => ({ strength: strength + FATIGUED, dexterity: dexterity + FATIGUED }),
    plain: 'he is weaker and clumsier, and cannot run, charge or rage',
    summary: '−1 on all that his Strength or his Dexterity adds to; no run, charge or rage' },
  helpless: { topic: 'spells', abilities: () => ({ strength: HELPLESS.ability, dexterity: HELPLESS.ability }),
    plain: 'he cannot move, and is easy to hit',
    summary: '−5 in place of his Strength and his Dexterity' },
};

/** A stat that adds one ability's whole modifier, or none. */
export function statOf(kind: StatKind, ability?: keyof Abilities): Stat {
  return { kind, from: (abilities) => (ability ? abilities[ability] : 0) };
}

export const SAVES = {
  fortitude: statOf('fortitude', 'constitution'),
  reflex: statOf('reflex', 'dexterity'),
  will: statOf('will'),
} as const;

/** One who is off his guard loses a Dexterity bonus, but keeps a penalty. */
export function dexterityToAc(dexterity: number, offGuard: boolean): number {
  return offGuard ? Math.min(0, dexterity) : dexterity;
}

/** What each of some conditions does to a stat. Only changes count, so Constitution starts from 0. */
export function conditionEffects(
  { strength, dexterity }: Omit<Abilities, 'constitution'>,
  conditions: readonly Condition[],
  stat: Stat,
): Modifier[] {
  const modifiers: Modifier[] = [];
  let before: Abilities = { strength, dexterity, constitution: 0 };
  for (const condition of conditions) {
    const { topic, abilities, adds } = CONDITIONS[condition];
    const after = { ...before, ...abilities?.(before) };
    addModifier(modifiers, condition, stat.from(after) - stat.from(before) + (adds?.[stat.kind] ?? 0), topic);
    before = after;
  }
  return modifiers;
}
