import type { Spot, Square } from '../grid/square';
import { type DiceState, seedDice } from '../rules/dice';
import type { Defence } from './defence-plan';

export const AI_LEVELS = ['easy', 'normal', 'hard', 'random', 'idle'] as const;
export type AiLevel = (typeof AI_LEVELS)[number];

/** The attacker's way in. */
export interface Assault {
  /** The walls and gates on the chosen route, outermost first. */
  obstacles: Square[];
  /** Where the route leaves open ground. */
  approach: Square;
  /** Once a way is open: the walls on the best other route, and the squares where the fighting blocks the first. */
  secondBreach: Square[];
  press: number[];
  storming: boolean;
}

/** All that the AI carries from one command to the next. It is plain JSON. */
export interface Memory {
  level: AiLevel;
  dice: DiceState;
  /** The turn that the rest was made for. */
  turn: number;
  /** The pieces that have yet to finish this turn. */
  queue: number[];
  /** Where enemy bows were seen at the start of the turn. */
  bows: Spot[];
  assault: Assault | null;
  defence: Defence | null;
}

export function freshMemory(level: AiLevel, seed: number): Memory {
  return { level, dice: seedDice(seed), turn: -1, queue: [], bows: [], assault: null, defence: null };
}
