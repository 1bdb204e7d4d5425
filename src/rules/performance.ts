import { type HeroicFeat, heroicsOf } from './champions';
import { add, type Check, type CheckRoll, type Modifier, marginOf, modifier, skillCheck } from './check';
import type { SoldierRow } from './soldiers';
import type { Weapon } from './weapons';
import { capitalised } from './words';

/** From the lowest regard to the highest. */
export const ATTITUDES = ['hostile', 'unfriendly', 'indifferent', 'friendly', 'helpful'] as const;
export type Attitude = (typeof ATTITUDES)[number];

/** The DC to better each, and what it adds to a side's attacks, saves and checks. */
export const REGARD: Record<Attitude, { dc: number; favour: number }> = {
  hostile: { dc: 20, favour: -2 },
  unfriendly: { dc: 15, favour: -1 },
  indifferent: { dc: 10, favour: 0 },
  friendly: { dc: 15, favour: 1 },
  helpful: { dc: 20, favour: 2 },
};

export function stepped(attitude: Attitude, steps: number): Attitude {
  return ATTITUDES[ATTITUDES.indexOf(attitude) + steps] ?? attitude;
}

// biome-ignore format: a table reads best with a row to a line
export const CROWD_SIZES = [
  { name: 'small crowd',  most: 25,       dc: 0, perception: 8,  diplomacy: 15, bribe: 25 },
  { name: 'medium crowd', most: 100,      dc: 2, perception: 12, diplomacy: 20, bribe: 250 },
  { name: 'large crowd',  most: 300,      dc: 3, perception: 16, diplomacy: 25, bribe: 750 },
  { name: 'massive mob',  most: Infinity, dc: 4, perception: 20, diplomacy: 30, bribe: 2000 },
] as const;
export type CrowdSize = (typeof CROWD_SIZES)[number];

export function crowdSizeOf(people: number): CrowdSize {
  return CROWD_SIZES.find(({ most }) => people <= most) as CrowdSize;
}

/** How a crowd stands towards one side. */
export interface Standing {
  attitude: Attitude;
  points: number;
  /** The times that it has been seen to cheat. */
  cheats: number;
  /** On its DC: for an unfair advantage, and for a bribe. */
  advantage: number;
  bribed: number;
  /** The gold that it has for a bribe. */
  purse: number;
  /** It has failed badly before a hostile crowd, and cannot win it now. */
  booed: boolean;
}

export const CHEATING = 2;
export const MOST_ADVANTAGE = 6;
export const SHOWY_WEAPON = 2;
/** A check that fails by this much lowers the crowd's regard. */
export const FLOP = 5;
/** A crowd that waits for a goal thinks less of a side after this many rounds with nothing to cheer. */
export const PATIENCE = 3;
export const DISPLAY = { check: 2, attack: 2, reach: 30 } as const;
export const DISPLAYS = ['dramatic-display', 'savage-display', 'heros-display'] as const satisfies HeroicFeat[];

// biome-ignore format: a table reads best with a row to a line
export const TRIGGERS = {
  charge:     { action: 'swift',     words: 'a hit on the charge' },
  manoeuvre:  { action: 'swift',     words: 'a manoeuvre' },
  maximum:    { action: 'swift',     words: 'the most damage' },
  energy:     { action: 'swift',     words: 'a show of energy' },
  feint:      { action: 'swift',     words: 'a feint' },
  prone:      { action: 'swift',     words: 'a knockdown' },
  multiple:   { action: 'swift',     words: 'several hits' },
  critical:   { action: 'free',      words: 'a critical hit' },
  blood:      { action: 'free',      words: 'first blood' },
  rage:       { action: 'free',      words: 'his rage' },
  vanquish:   { action: 'free',      words: 'a fallen foe' },
  reaction:   { action: 'free',      words: 'a duelling dodge, counter or resolve' },
  battering:  { action: 'free',      words: 'a hit on the walls' },
  display:    { action: 'free',      words: 'a riding display' },
  healing:    { action: 'mandatory', words: 'magical healing' },
  fumble:     { action: 'mandatory', words: 'a natural 1' },
  withdrawal: { action: 'mandatory', words: 'a withdrawal' },
} as const;
export type Trigger = keyof typeof TRIGGERS;

export const TRIGGER_BONUS = { light: -4, heavy: 2, eachHit: 2, criticalFeat: 2, withdrawal: -5 } as const;

/** A base attack bonus or some ranks are worth 1 for each 5 or part of 5. */
const tierOf = (figure: number): number => Math.min(4, Math.ceil(figure / 5));

/** A rider's ranks in Ride stand for Perform while he is mounted. */
export function performanceBonus(row: SoldierRow): Modifier[] {
  const { charisma, perform } = heroicsOf(row);
  const ride = row.mounted ? (row.riding?.ranks ?? 0) : 0;
  const modifiers = [modifier('Charisma', charisma, 'performance')];
  add(modifiers, 'Base attack', tierOf(row.baseAttack), 'performance');
  add(modifiers, ride > perform ? 'Ranks in Ride' : 'Ranks in Perform', tierOf(Math.max(ride, perform)), 'performance');
  if (row.weapon.showy) add(modifiers, 'Performance weapon', SHOWY_WEAPON, 'performance');
  return modifiers;
}

/** What a weapon adds to the check for dealing its most. Guns and engines are exotic. */
export function heftOf(weapon: Weapon | 'engine'): Modifier[] {
  const modifiers: Modifier[] = [];
  if (weapon !== 'engine' && weapon.light) add(modifiers, 'Light weapon', TRIGGER_BONUS.light, 'triggers');
  else if (weapon === 'engine' || weapon.twoHanded || weapon.gun)
    add(modifiers, 'Two-handed or exotic weapon', TRIGGER_BONUS.heavy, 'triggers');
  return modifiers;
}

/** `own` and `theirs` count the combatants of each side. */
export function performanceDc(people: number, standing: Standing, own: number, theirs: number): Modifier[] {
  const { attitude, cheats, advantage, bribed } = standing;
  const { name, dc } = crowdSizeOf(people);
  const parts = [modifier(capitalised(attitude), REGARD[attitude].dc, 'crowds')];
  add(parts, capitalised(name), dc, 'performance');
  add(parts, `${own + theirs} combatants`, own + theirs > 16 ? 8 : own + theirs > 8 ? 4 : 0, 'performance');
  if (theirs > 0) add(parts, 'The larger side', own >= theirs * 2 ? 6 : own > theirs ? 2 : 0, 'performance');
  add(parts, 'Unfair advantage', advantage, 'performance');
  add(parts, 'Cheating', cheats * CHEATING, 'cheating');
  add(parts, 'Bribe', bribed, 'cheating');
  return parts;
}

/** The steps by which a roll moves the crowd. A step up from helpful is a victory point. */
export function swayOf(roll: CheckRoll, trigger: Trigger): -1 | 0 | 1 {
  if (TRIGGERS[trigger].action === 'mandatory') return roll.success ? 0 : -1;
  return roll.success ? 1 : trigger !== 'critical' && marginOf(roll) <= -FLOP ? -1 : 0;
}

export function bribeCheck(row: SoldierRow, people: number): Check {
  return skillCheck('Diplomacy', heroicsOf(row).diplomacy, crowdSizeOf(people).diplomacy, 'cheating');
}

/** What a bribe that is taken does to the DC. */
export function bribeWorth(roll: CheckRoll): number {
  return -2 - Math.floor(marginOf(roll) / 5);
}

/** How the crowd greets a side in the next bout of a series. */
export function attitudeAfter({ points, booed }: Pick<Standing, 'points' | 'booed'>, members: number): Attitude {
  return booed ? 'unfriendly' : points >= members * 3 ? 'helpful' : points >= members ? 'friendly' : 'indifferent';
}

/** A team's points shared out, the first members taking what is over. */
export function splitPoints(points: number, members: number): number[] {
  return Array.from({ length: members }, (_, place) => Math.floor((points + members - 1 - place) / members));
}

/** Above 0 if the first has won the crowd, below if the second has, and 0 for a tie. */
export function compareStandings(a: Standing, b: Standing): number {
  const rank = ({ attitude, booed }: Standing): number => (booed ? -1 : ATTITUDES.indexOf(attitude));
  return rank(a) - rank(b) || a.points - b.points;
}
