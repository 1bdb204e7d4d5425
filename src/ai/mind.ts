import type { Command } from '../battle/command';
import type { View } from '../battle/state';
import { best } from '../grid/pick';
import { type DiceState, SeededDice } from '../rules/dice';
import { type Care, careOf } from './care';
import type { Memory } from './memory';

/** What one decision is made from. */
export class Mind {
  /** Why the latest command was given or, with none, why the piece stays as it is. */
  why: string | null = null;
  private seeded: SeededDice | undefined;

  constructor(
    readonly view: View,
    public memory: Memory,
    readonly care: Care = careOf(memory.level),
  ) {}

  get dice(): SeededDice {
    this.seeded ??= new SeededDice(this.memory.dice);
    return this.seeded;
  }

  get diceState(): DiceState {
    return this.seeded?.state ?? this.memory.dice;
  }

  /** Passes a command on, and notes the reason for it if there is one. */
  because(why: string | undefined, command: Command | null | undefined | false): Command | null {
    if (command) this.why = why ?? null;
    return command || null;
  }

  /** One of the options worth anything. */
  choose<Option extends { worth: number }>(options: readonly Option[]): Option | undefined {
    const { picks } = this.care;
    if (picks === 'best' || options.length < 2) return best(options, ({ worth }) => worth, 0);
    const useful = options.filter(({ worth }) => worth > 0);
    const weight = ({ worth }: Option): number => (picks === 'root' ? Math.sqrt(worth) : worth * worth);
    return useful.length > 0 ? this.dice.choose(useful, weight) : undefined;
  }
}
