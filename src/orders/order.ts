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
  /** A group shares one `to`, and each man of it has his own `place` in the formation there. `via` are the waypoints still ahead. */
  | { kind: 'march' | 'storm'; to: Spot; place?: Spot; via?: Spot[] }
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

/** Why a standing order is not getting on. */
// biome-ignore format: a list
export type StallId =
  | 'enemy-in-way' | 'friend-in-way' | 'queue' | 'gateway-taken' | 'no-way' | 'no-way-in' | 'keeping-rank' | 'aboard'
  | 'helpless' | 'arrived' | 'no-shot' | 'no-target' | 'target-moved' | 'friends-in-line' | 'smoke' | 'duel'
  | 'no-crew' | 'short-crew' | 'disabled' | 'out-of-shot' | 'order-ending';

/** An order has ended, or cannot go on just now. `stop` is why it has ended, if the player should hear of it. */
export interface OrderStop {
  stop: Prompt | null;
  /** What holds it up. That may pass, so the order stands, and is tried again. */
  waits?: StallId;
}

/** What an order does next: a command, a stop, or null for nothing more in this turn. */
export type OrderStep = Command | OrderStop | null;

/** Whether a command gives up the rest of a man's turn to wait for the enemy. */
export function isGuard(command: Command): boolean {
  return command.type === 'ready' || (command.type === 'action' && command.action === 'patrol');
}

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

/** What the player is told when standing orders halt: a notice, or that a piece is held up. */
export type OrderNews = OrderNotice | { stall: StallId; piece: number };
