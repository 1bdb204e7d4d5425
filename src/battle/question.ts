import { best } from '../grid/pick';
import type { Check, Modifier } from '../rules/check';
import type { Trigger } from '../rules/performance';
import type { Side } from '../rules/sides';
import type { Spell } from '../rules/spells';
import type { Command } from './command';
import type { Party } from './event';
import type { BattleState } from './state';

/** What a player can have done for him without being asked, or never. */
export const HABITS = ['dodge', 'parry', 'counter', 'resolve', 'perform', 'heckle'] as const;
export type Habit = (typeof HABITS)[number];
export const STANCES = ['ask', 'always', 'never'] as const;
export type Stance = (typeof STANCES)[number];
export type Stances = Partial<Record<Habit, Stance>>;

export interface Option {
  /** A `flourish` is a performance with its feats, and to `buy` one is to spend a victory point on its success. */
  act: Habit | 'flourish' | 'buy' | 'open' | 'bribe' | 'accept';
  /** The exact chance that things then go his way, and that they get worse than they are. */
  good: number;
  bad?: number;
  check?: Check;
  /** For a roll that is opposed, and so has no DC yet. */
  modifiers?: Modifier[];
  spell?: Spell;
  cost?: 'immediate' | 'swift' | 'point' | 'gold';
}

/** What a Fortitude or Will save can be against, besides a spell. */
export type Peril = 'fear' | 'knockdown' | 'death';

/** What has come up. An unknown spell is null. */
export type Matter =
  | { kind: 'strike'; by: Party; weapon: string; mean: number; deadly: number }
  | { kind: 'manoeuvre'; by: Party; to: string }
  | { kind: 'spell'; by: Party; spell: Spell | null }
  | { kind: 'wound'; hp: number }
  | { kind: 'save'; spell: Spell }
  | { kind: 'save'; peril: Peril }
  | { kind: 'trigger' | 'heckle'; trigger: Trigger }
  | { kind: 'challenge'; by: Party }
  | { kind: 'bribe'; gold: number }
  | { kind: 'opening' };

/** A choice that a side has to make before a command can go on. */
export interface Question {
  side: Side;
  who: Party;
  matter: Matter;
  options: Option[];
  /** The chance that things go his way if he does nothing. */
  otherwise: number;
}

/** How far a command has got. It goes on by starting again, with the same dice and answers. */
export interface Progress {
  faces: number[];
  /** The place of the option that was taken at each question, or null for none. */
  answers: (number | null)[];
  /** How many of its events have been told. */
  told: number;
}

export interface Paused extends Progress {
  command: Command;
  /** The fields that it has changed, as they were. */
  before: Partial<BattleState>;
}

/** Stops a command until a question is answered. */
export class Pause extends Error {
  constructor(readonly question: Question) {
    super('A question is waiting.');
  }
}

export function habitOf({ act }: Option): Habit | undefined {
  return act === 'flourish' || act === 'buy' ? 'perform' : HABITS.find((habit) => habit === act);
}

/** The answer that some stances give: an option's place, null for none, or undefined if he has to be asked. */
export function habitualAnswer({ options }: Question, stances: Stances = {}): number | null | undefined {
  const stanceOn = (option: Option): Stance => stances[habitOf(option) as Habit] ?? 'ask';
  // Victory points are spent on a performance only by hand.
  const thrifty = (option: Option): boolean => option.cost !== 'point' || option.act === 'heckle';
  const usual = best(
    options.filter((option) => stanceOn(option) === 'always' && thrifty(option)),
    ({ good }) => good,
  );
  if (usual) return options.indexOf(usual);
  return options.some((option) => stanceOn(option) === 'ask') ? undefined : null;
}

/** The fields in which one state differs from another, as the first has them. The dice are never wound back. */
export function fieldsBefore(before: BattleState, after: BattleState): Partial<BattleState> {
  const fields = Object.keys(after) as (keyof BattleState)[];
  return Object.fromEntries(
    fields.flatMap((field) =>
      field === 'dice' || before[field] === after[field] ? [] : [[field, before[field] ?? null]],
    ),
  );
}
