import type { ActionId } from '../battle/actions/action-table';
import type { Command, RamBlowKind } from '../battle/core/command';
import type { Piece, PieceTarget, SquareTarget, Target } from '../battle/core/state';
import type { Spot } from '../grid/square';
import type { Prompt } from '../util/prompts';
import { isShooter } from './roster';

/** A bombardment or a ramming ends when its target is `broken`, `gone` or `vacated`, or the crew is `told`. */
export type OrderEndCondition = 'broken' | 'gone' | 'vacated' | 'told';

/** A standing order: the player's wish, carried out turn after turn with ordinary commands. */
export type Order =
  | { kind: 'hold' }
  | { kind: 'at-will' }
  /** A group shares one `to`, and each man of it has his own `place` in the formation there. */
  | { kind: 'march' | 'storm'; to: Spot; place?: Spot }
  | { kind: 'attack'; target: PieceTarget }
  /** A bombardment that began `risky` to friends, or with a `broken` engine, is not stopped for that reason. */
  | { kind: 'bombard'; target: Target; until: OrderEndCondition; risky: boolean; broken?: boolean }
  | { kind: 'ram'; target: SquareTarget; until: OrderEndCondition; blow: RamBlowKind | null }
  | { kind: 'gate'; gate: number; open: boolean }
  | { kind: 'join'; engine: number }
  /**
   * With `once` it ends when the action has been done once. `raising` is the way that a drawbridge is to go. A repair
   * `resumes` the order before it.
   */
  | { kind: 'action'; action: ActionId; target: Target; once?: boolean; raising?: boolean; resumes?: Order };

/** A side's standing orders, by piece. */
export type Orders = ReadonlyMap<number, Order>;

/** An order has ended, or cannot go on just now. `stop` is the reason, if the player should hear of it. */
export interface OrderStop {
  stop: string | null;
  /** The reason will pass, so the order stands, and is tried again. */
  waits?: true;
}

/** What an order does next: a command, a stop, or null for nothing more in this turn. */
export type OrderStep = Command | OrderStop | null;

/** The order of a piece that has been given none. An engine has no default. */
export function defaultOrder(piece: Piece): Order | null {
  return piece.kind === 'engine' ? null : { kind: isShooter(piece) ? 'at-will' : 'hold' };
}

/** An order as it is given to one piece of a group, which may have a place for him. */
export function withPlace(order: Order, place: Spot | undefined): Order {
  return place && order.kind === 'march' ? { ...order, place } : order;
}

/** Why something was refused, or why standing orders or Fast-forward came to a halt. */
export interface OrderNotice {
  text: Prompt;
  /** The piece that it is about, and any others to select with it. */
  piece?: number;
  others?: number[];
}
