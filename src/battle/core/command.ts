import type { Spot } from '../../grid/square';
import type { Munition } from '../../rules/engines/munitions';
import { wordDistances } from '../../util/distance';
import type { Prompt } from '../../util/prompts';
import { promptOn } from '../../util/prompts';
import type { ActionId } from '../actions/action-table';
import type { AutoAnswer, ReactionKind } from './question';
import type { SystemCommands } from './rule-system';
import type { Gait, Laying, SquareTarget, Target } from './state';
import type { TypedRolls } from './typed-dice';

export type RamBlowKind = 'batter' | 'break';

export interface AttackCommand {
  type: 'attack';
  piece: number;
  target: Target;
  full: boolean;
  /** He uses his missile weapon even on a neighbour. */
  shoot?: boolean;
}

export interface ReloadCommand {
  type: 'reload';
  piece: number;
}

type CommandBody =
  | { type: 'end-turn' }
  | { type: 'concede' }

  /** Picks one of a question's options by its index, or none. */
  | { type: 'answer'; option: number | null }
  | { type: 'auto-answer'; reaction: ReactionKind; setting: AutoAnswer }

  /** The path leaves out the square the piece starts on. */
  | { type: 'move'; piece: number; path: Spot[]; gait: Gait }
  | AttackCommand
  | { type: 'charge'; piece: number; target: Target }
  | { type: 'ready'; piece: number }
  | ReloadCommand
  | { type: 'stand'; piece: number }
  | { type: 'work-gate'; piece: number; gate: number }
  | { type: 'join'; piece: number; engine: number }
  | { type: 'abandon'; piece: number }
  /** Makes the crewman at index `place` the leader. */
  | { type: 'lead'; piece: number; place: number }
  /** Naming another munition than the one in the engine starts the loading again. */
  | { type: 'load'; piece: number; munition?: Munition }
  | { type: 'lay'; piece: number; laying: Partial<Laying> }
  | { type: 'aim'; piece: number; target: Target }
  | { type: 'fire'; piece: number; target: Target }
  | { type: 'ram'; piece: number; target: SquareTarget; blow: RamBlowKind }
  | { type: 'action'; piece: number; action: ActionId; target: Target }
  | SystemCommands[keyof SystemCommands];

/** Only a game master can give `typed` dice. */
export type Command = CommandBody & { typed?: TypedRolls };

export interface Refusal {
  /** The reason for a mouse, with distances in feet. */
  refused: string;
  /** The same reason for any device and unit, if it says where to point or gives a distance. Show `refusalPrompt` to a player. */
  prompt?: Prompt;
}

export function refuse(reason: Prompt): Refusal {
  const refused = wordDistances(promptOn('mouse', reason), 'feet');
  return refused === reason ? { refused } : { refused, prompt: reason };
}

export function refusalPrompt({ refused, prompt }: Refusal): Prompt {
  return prompt ?? refused;
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value;
}
