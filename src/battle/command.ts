import type { Spot } from '../grid/square';
import type { Gait, SquareTarget, Target } from './state';

export type Blow = 'batter' | 'break';

export type Command =
  | { type: 'end-turn' }
  | { type: 'concede' }
  /** The path leaves out the square the piece starts on. */
  | { type: 'move'; piece: number; path: Spot[]; gait: Gait }
  | { type: 'attack'; piece: number; target: Target; full: boolean }
  | { type: 'charge'; piece: number; target: Target }
  | { type: 'ready'; piece: number }
  | { type: 'reload'; piece: number }
  | { type: 'stand'; piece: number }
  | { type: 'work-gate'; piece: number; gate: number }
  | { type: 'join'; piece: number; engine: number }
  | { type: 'abandon'; piece: number }
  | { type: 'load'; piece: number }
  | { type: 'aim'; piece: number; target: Target }
  | { type: 'fire'; piece: number; target: Target }
  | { type: 'ram'; piece: number; target: SquareTarget; blow: Blow };

export interface Refusal {
  refused: string;
}

export function refuse(reason: string): Refusal {
  return { refused: reason };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value;
}
