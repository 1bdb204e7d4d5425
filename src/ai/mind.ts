import type { View } from '../battle/state';
import { best } from '../grid/pick';
import { type DiceState, SeededDice } from '../rules/dice';
import type { AiLevel, Memory } from './memory';

/** The levels are one AI, taking more or less care. */
export interface Care {
  /** Picks targets by weighted chance, and not always the best. */
  careless: boolean;
  /** Steps out from under aimed shots, keeps out of bowshot, and backs out of melee with a bow. */
  wary: boolean;
  /** How much a likely kill counts against mere damage, from 0 to 1. */
  finishing: number;
  /** How many squares it weighs for each enemy it might close with. */
  squaresWeighed: number;
  /** Readies weapons while it waits. */
  readies: boolean;
  /** How many rounds early its stormers set out, so as to be at the wall when it falls. */
  headStart: number;
  /** Sends every blade to the front, and leaves the objective empty until the enemy is inside the walls. */
  bold: boolean;
}

const NORMAL: Care = {
  careless: false,
  wary: true,
  finishing: 0.3,
  squaresWeighed: 2,
  readies: true,
  headStart: 0,
  bold: false,
};
/** The player's standing orders are carried out with all the care there is. */
export const PLAYERS_CARE: Care = { ...NORMAL, finishing: 0.6, squaresWeighed: 16, headStart: 2, bold: true };
const CARE: Partial<Record<AiLevel, Care>> = {
  easy: { ...NORMAL, careless: true, wary: false, finishing: 0, squaresWeighed: 1, readies: false },
  hard: PLAYERS_CARE,
};

export function careOf(level: AiLevel): Care {
  return CARE[level] ?? NORMAL;
}

/** What one decision is made from. */
export class Mind {
  readonly care: Care;
  private seeded: SeededDice | undefined;

  constructor(
    readonly view: View,
    public memory: Memory,
  ) {
    this.care = careOf(memory.level);
  }

  get dice(): SeededDice {
    this.seeded ??= new SeededDice(this.memory.dice);
    return this.seeded;
  }

  get diceState(): DiceState {
    return this.seeded?.state ?? this.memory.dice;
  }

  /** One of the options worth anything. */
  choose<Option extends { worth: number }>(options: readonly Option[]): Option | undefined {
    if (!this.care.careless) return best(options, ({ worth }) => worth, 0);
    const useful = options.filter(({ worth }) => worth > 0);
    return useful.length > 0 ? this.dice.choose(useful, ({ worth }) => Math.sqrt(worth)) : undefined;
  }
}
