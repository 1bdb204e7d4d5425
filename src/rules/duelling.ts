import { armsModifiers, closeArms } from './arms';
import { type Attack, dieToHit } from './attack';
import { hasHeroicFeat, heroicsOf } from './champions';
import { add, type Check, chanceOf, type Modifier, modifier, total } from './check';
import type { SoldierRow } from './soldiers';
import { shoots, type Weapon } from './weapons';

export const ARMS_KINDS = ['melee', 'ranged', 'firearms', 'magic'] as const;
export type ArmsKind = (typeof ARMS_KINDS)[number];
export const DUEL_ENDS = ['first-blood', 'hits', 'knockout', 'death', 'staged', 'joust'] as const;
export const DUEL_STARTS = ['initiative', 'stare-down'] as const;

/** What is agreed before a duel. */
export interface DuelTerms {
  weapons: readonly ArmsKind[];
  until: (typeof DUEL_ENDS)[number];
  /** How many win it, if it is to a number of hits, staged or a joust. */
  hits: number;
  /** The yard makes all damage nonlethal. */
  safe: boolean;
  start: (typeof DUEL_STARTS)[number];
  /** In gold pieces. */
  stake: number;
}

export const USUAL_TERMS: DuelTerms = {
  weapons: ARMS_KINDS,
  until: 'knockout',
  hits: 3,
  safe: false,
  start: 'initiative',
  stake: 0,
};

/** The hits that win, or null if they do not. */
export function hitsToWin({ until, hits }: DuelTerms): number | null {
  return until === 'first-blood' ? 1 : until === 'knockout' || until === 'death' ? null : hits;
}

export function armsKindOf(weapon: Weapon): ArmsKind {
  return weapon.use === 'gun' ? 'firearms' : shoots(weapon) ? 'ranged' : 'melee';
}

/** All that a soldier could fight with. */
export function armsKindsOf({ weapon, sidearm, champion }: SoldierRow): ArmsKind[] {
  const arms = [weapon, sidearm, weapon.blade].flatMap((one) => (one ? armsKindOf(one) : []));
  return champion?.caster ? [...arms, 'magic'] : arms;
}

export const DODGE = { bonus: 4, after: -2 } as const;
export const PARRY = { penalty: -5, unarmed: -2 } as const;
export const NONLETHAL_BLOW = -4;
export const STAGED_BLOW = -6;
export const FEINT_DC = 10;
export const IMPROVED_INITIATIVE = 4;
/** To Strength's modifier, to saves but Reflex, and to AC; and the hit points for each point of base attack. */
export const RAGE = { strength: 2, save: 2, armorClass: -2, hp: 2 } as const;
export const FATIGUED = -1;
/** A challenge in a siege: how far it carries and how wide the ring is, in squares, and the rounds that it may last. */
export const CHALLENGE = { reach: 16, ring: 6, apart: 3, rounds: 5 } as const;
/** The rounds for which an army is heartened or shaken by its champion. */
export const MORALE = { bonus: 1, won: 3, lost: 2, refused: 1 } as const;
/** Aiming at the helm in a joust: on the attack, the points for a hit, and on the DC to keep the saddle. */
export const HELM = { attack: -4, points: 2, seat: 5 } as const;

/** The roll that has to match an attack's. One with no blade parries as if unarmed. */
export function parryModifiers(row: SoldierRow): Modifier[] {
  const arms = closeArms(row);
  const modifiers = armsModifiers(row, shoots(arms) ? { ...arms, use: 'melee' } : arms);
  add(modifiers, 'Parry', PARRY.penalty, 'parry');
  if (shoots(arms)) add(modifiers, 'Unarmed', PARRY.unarmed, 'parry');
  return modifiers;
}

export function parryCheck(modifiers: Modifier[], attackTotal: number): Check {
  return { kind: 'skill', modifiers, against: [modifier('The attack roll', attackTotal, 'parry')] };
}

/** The exact chance that an attack hits one who parries. A threat always does. */
export function chanceDespiteParry(attack: Attack, modifiers: Modifier[]): number {
  let chance = 0;
  for (let die = dieToHit(attack); die <= 20; die++) {
    const threat = attack.critical !== null && die >= attack.critical.threat;
    chance += threat ? 1 : 1 - chanceOf(parryCheck(modifiers, die + total(attack.check.modifiers)));
  }
  return (chance * (100 - attack.missChance)) / 2000;
}

export function feintCheck(row: SoldierRow, victim: SoldierRow): Check {
  const { wisdom, senseMotive } = heroicsOf(victim);
  const against = [modifier('Base', FEINT_DC, 'feint')];
  if (senseMotive > victim.baseAttack + wisdom) add(against, 'Sense Motive', senseMotive, 'feint');
  else {
    add(against, 'Base attack', victim.baseAttack, 'feint');
    add(against, 'Wisdom', wisdom, 'feint');
  }
  return { kind: 'skill', modifiers: [modifier('Bluff', heroicsOf(row).bluff, 'feint')], against };
}

/** To shake a man with a glare. His base attack stands for his hit dice. */
export function intimidateCheck(row: SoldierRow, victim: SoldierRow): Check {
  const against = [modifier('Base', FEINT_DC, 'performance-feats')];
  add(against, 'Hit dice', victim.baseAttack, 'performance-feats');
  add(against, 'Wisdom', heroicsOf(victim).wisdom, 'performance-feats');
  return {
    kind: 'skill',
    modifiers: [modifier('Intimidate', heroicsOf(row).intimidate, 'performance-feats')],
    against,
  };
}

/** The ways to go first: one for initiative, and the three skills of a stare-down. */
export function openingsOf(row: SoldierRow, start: DuelTerms['start']): Modifier[][] {
  const { bluff, intimidate, senseMotive } = heroicsOf(row);
  if (start === 'stare-down')
    return Object.entries({ Bluff: bluff, Intimidate: intimidate, 'Sense Motive': senseMotive }).map(
      ([name, value]) => [modifier(name, value, 'duels')],
    );
  const modifiers = [modifier('Dexterity', row.dexterity, 'duels')];
  if (hasHeroicFeat(row, 'improved-initiative')) add(modifiers, 'Improved Initiative', IMPROVED_INITIATIVE, 'duels');
  return [modifiers];
}

/** The chance that a d20 with one bonus comes to at least as much as a d20 with another. */
export function chanceToMatch(bonus: number, other: number): number {
  let ways = 0;
  for (let die = 1; die <= 20; die++) ways += Math.max(0, Math.min(20, die + bonus - other));
  return ways / 400;
}
