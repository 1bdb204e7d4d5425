import { type Command, isRefusal, type Refusal, refusalPrompt } from '../battle/core/command';
import type { BattleEvent } from '../battle/core/event';
import { pieceById, piecesOf, rowOf } from '../battle/core/pieces';
import { type BattleState, type Piece, sideToAct, type View } from '../battle/core/state';
import type { DiceWanted, TypedRolls } from '../battle/core/typed-dice';
import { viewOf } from '../battle/core/view';
import { actionsLeft } from '../battle/engines/crew';
import type { Spot } from '../grid/square';
import type { Side } from '../rules/sides';
import { memoizeByIdentity } from '../util/cache';
import type { Prompt } from '../util/prompts';
import { joinPrompts } from '../util/prompts';
import { capitalised } from '../util/words';
import { inActingOrder } from './acting-order';
import type { AlertTracker } from './alerts';
import { followOrder } from './follow-order';
import { orderAfter } from './movement/waypoints';
import type { OrderNews, StallId } from './order';
import { defaultOrder, isGuard, type Order, type OrderNotice, type Orders, withPlace } from './order';
import { mustWaitToStorm } from './storm-order';
import { attacksInPlace } from './tactics/attack-options';

/** A coroutine that may have to stop, to ask a game master for dice or to let the page draw. */
export type DiceCoroutine<Result = OrderNews | null> = Generator<DiceRequest | 'pause', Result, DiceReply>;

/** `given` counts the rolls that the same command has already been given. */
export type DiceRequest = DiceWanted & { given: number };

/** The dice that were wanted, or `back` to be asked again for the roll before. */
export type DiceReply = TypedRolls | 'back';

/** What one side's orders need of the match that they run in. */
export interface MatchPort {
  state(): BattleState;
  orders(): Record<number, Order>;
  setOrder(id: number, order: Order | null): void;
  /** Notes that a march has paused for a sighting. Returns false if one already has in this turn. */
  pauseMarch(): boolean;
  /** Whether orders have run for so long that they should stop for a moment. */
  shouldPause(): boolean;
  perform(command: Command): DiceCoroutine<BattleEvent[] | Refusal>;
}

/** The orders under which a soldier strikes no blow of his own accord. */
const WORK_ORDERS: readonly Order['kind'][] = ['march', 'action', 'gate', 'join'];

function couldStrike(view: View, piece: Piece): boolean {
  return piece.kind === 'soldier' && attacksInPlace(view, piece, 0).length > 0;
}

function noticeOf(piece: Piece, why: Prompt): OrderNotice {
  return { text: joinPrompts(`${capitalised(rowOf(piece).name)}:`, why), piece: piece.id };
}

/** What a crew's finished work calls for, while the side can still act. Men who are `storming` need no telling. */
function noticeOfFinishedWork(events: readonly BattleEvent[], storming: boolean): OrderNotice | null {
  if (events.some(({ type }) => type === 'hazard'))
    return {
      text: {
        mouse: 'The fuse is lit. Click somewhere safe for the bearers!',
        touch: 'The fuse is lit. Tap somewhere safe for the bearers!',
        keyboard: 'The fuse is lit. Press {confirm} somewhere safe for the bearers!',
      },
    };
  const raised = events.find((event) => event.type === 'raised');
  if (raised?.type !== 'raised' || storming) return null;
  if (raised.work.kind === 'bridge') return { text: 'The bridge is laid. Its crew have stepped off, and need orders.' };
  return { text: 'There is a way onto the wall. Select your soldiers, and storm it.' };
}

const ordersAsMap = memoizeByIdentity(
  (orders: Record<number, Order>): Orders => new Map(Object.entries(orders).map(([id, order]) => [Number(id), order])),
);

/** Runs one person's commands and standing orders. */
export class OrderRunner {
  /** The pieces whose orders are held up, with why, and those that have been reported to the player. */
  private readonly waiting = new Map<number, StallId | null>();
  private readonly reported = new Set<number>();

  constructor(
    private readonly side: Side,
    private readonly match: MatchPort,
    readonly alerts: AlertTracker,
  ) {}

  get orders(): Orders {
    return ordersAsMap(this.match.orders());
  }

  private get view(): View {
    return viewOf(this.match.state(), this.side);
  }

  private get canAct(): boolean {
    return !this.view.result && sideToAct(this.view) === this.side;
  }

  /** Carries out the player's own commands, which replace their pieces' orders. It stops if a piece is halted. */
  *command(commands: readonly Command[]): DiceCoroutine<OrderNotice | null> {
    for (const command of commands) {
      const events = yield* this.perform(command);
      if (isRefusal(events)) return command === commands[0] ? { text: refusalPrompt(events) } : null;
      if ('piece' in command && !this.keepsOrder(command)) this.setOrder(command.piece, null);
      if (events.some(({ type }) => type === 'halted')) break;
    }
    return null;
  }

  /** Gives a standing order, which starts at once. A march may have `places`, by piece. */
  *order(ids: readonly number[], order: Order, places?: ReadonlyMap<number, Spot>): DiceCoroutine {
    const mending = order.kind === 'action' && order.action === 'repair';
    for (const id of ids)
      this.setOrder(id, mending ? { ...order, resumes: this.orders.get(id) } : withPlace(order, places?.get(id)));
    const ready = ids.filter((id) => !this.waitsForTurnEnd(id));
    const notice = yield* this.runOrders(ready, false);
    // The last of a company may have finished the work for those who went before him, or left the square that one needs.
    if (notice || (order.kind !== 'gate' && order.kind !== 'attack' && !places)) return notice;
    const rest = ids.filter((id) => this.orders.has(id));
    return yield* this.runOrders(rest, false);
  }

  /** Runs the standing orders and ends the turn, unless they turn up something that needs the player first. */
  *endTurn(): DiceCoroutine {
    this.alerts.clear();
    const everyone = piecesOf(this.view, this.side).map(({ id }) => id);
    const notice = yield* this.runOrders(everyone, true);
    if (!notice && this.canAct) yield* this.perform({ type: 'end-turn' });
    return notice;
  }

  /** The order to storm that some living soldier is under, if any is. */
  private get storm(): Order | undefined {
    return [...this.orders].find(([id, { kind }]) => kind === 'storm' && pieceById(this.view, id))?.[1];
  }

  /** A man told to hold may yet be wanted this turn, and a way in may yet open for a stormer. */
  private waitsForTurnEnd(id: number): boolean {
    const [piece, order] = [pieceById(this.view, id), this.orders.get(id)];
    if (order?.kind !== 'storm') return order?.kind === 'hold';
    return piece?.kind === 'soldier' && mustWaitToStorm(this.view, piece, order.to);
  }

  /** Firing by hand is part of a bombardment. Changing the shot or the leader, or fighting a fire, cancels nothing. */
  private keepsOrder(command: Command): boolean {
    const kind = 'piece' in command ? this.orders.get(command.piece)?.kind : undefined;
    const aside =
      ['load', 'lay', 'lead'].includes(command.type) || (command.type === 'action' && command.action === 'quench');
    return kind === 'hold' || aside || (kind === 'bombard' && command.type === 'fire');
  }

  private setOrder(id: number, order: Order | null): void {
    this.reported.delete(id);
    if (order || this.orders.has(id)) this.match.setOrder(id, order);
  }

  /** Whether anyone else is still under the same order. Orders are compared by value, as they are after a load. */
  private isShared(order: Order): boolean {
    const textOf = (one: Order): string => JSON.stringify({ ...one, place: undefined });
    const text = textOf(order);
    return [...this.orders.values()].some((other) => other.kind === order.kind && textOf(other) === text);
  }

  /** The side's pieces from an id on. */
  private newcomers(nextId: number): Piece[] {
    return piecesOf(this.view, this.side).filter(({ id }) => id >= nextId);
  }

  private *perform(command: Command): DiceCoroutine<BattleEvent[] | Refusal> {
    const { nextId, muster } = this.match.state();
    const events = yield* this.match.perform(command);
    // A crew that steps off in the middle of a storm joins it. Those who have lit a bomb have other things to do.
    const joins =
      !muster && command.type !== 'game-master' && !(command.type === 'action' && command.action === 'plant');
    const storm = joins && this.match.state().nextId > nextId && this.storm;
    if (storm) for (const { id, kind } of this.newcomers(nextId)) if (kind === 'soldier') this.setOrder(id, storm);
    return events;
  }

  /** With `ending`, it pauses for a breach or a finished order, while the rest can still act on the news. */
  private *runOrders(ids: readonly number[], ending: boolean): DiceCoroutine {
    let notice: OrderNews | null = null;
    this.waiting.clear();
    const present = ids.flatMap((id) => pieceById(this.view, id) ?? []);
    const pieces = inActingOrder(present, ({ id }) => this.orders.get(id));
    // Those who press forward are asked again, since the rest may have cleared their way. Only then do they ready.
    const presses = ({ id }: Piece): boolean => {
      const order = this.orders.get(id);
      return order?.kind === 'march' ? !!order.place : order?.kind === 'storm' || order?.kind === 'attack';
    };
    const calls = [
      ...pieces.map((piece) => ({ piece, last: !presses(piece) })),
      ...(ending ? pieces.filter(presses) : []).map((piece) => ({ piece, last: true })),
    ];
    for (const { piece, last } of calls) {
      const { id, kind } = piece;
      if (notice && ending && kind === 'soldier') return notice;
      const news = yield* this.runOrder(id, ending, last);
      if (news && kind === 'soldier' && news.piece === undefined) return news;
      notice ??= news;
    }
    notice ??= yield* this.retryWaiting(ending);
    return this.canAct ? notice : null;
  }

  /** Those who were held up try again for as long as any gets on. The player hears once of each that is still stuck. */
  private *retryWaiting(ending: boolean): DiceCoroutine {
    for (let before = 0; this.waiting.size !== before; ) {
      before = this.waiting.size;
      for (const id of [...this.waiting.keys()]) {
        this.waiting.delete(id);
        const news = yield* this.runOrder(id, ending, true);
        if (news) return news;
      }
    }
    for (const [id, why] of [...this.waiting]) {
      const piece = pieceById(this.view, id);
      if (!piece) continue;
      const news = why && why !== 'queue' && !this.reported.has(id) && { stall: why, piece: id };
      if (news) this.reported.add(id);
      if (news && piece.kind === 'engine') return news;
      if (news) this.alerts.raise(news);
      // A soldier does not stand idle while he waits.
      if (piece.kind === 'soldier' && ending) yield* this.runOrder(id, ending, true, defaultOrder(piece));
    }
    return null;
  }

  private *runOrder(id: number, ending: boolean, readies: boolean, instead?: Order | null): DiceCoroutine {
    if (this.match.shouldPause()) yield 'pause';
    let breach: OrderNotice | null = null;
    for (let piece = pieceById(this.view, id); piece && this.canAct; piece = pieceById(this.view, id)) {
      const order = instead ?? this.orders.get(id) ?? defaultOrder(piece) ?? { kind: 'hold' };
      const next = followOrder(this.view, piece, order, this.orders);
      // A man who can do no more towards his work does not stand idle beside an enemy.
      if (!next && ending && !instead && WORK_ORDERS.includes(order.kind) && couldStrike(this.view, piece))
        this.waiting.set(id, null);
      if (!next || (!readies && 'type' in next && isGuard(next))) break;
      if ('stop' in next && next.waits) {
        this.waiting.set(id, next.waits);
        break;
      }
      if ('stop' in next) {
        if (!this.orders.has(id)) break;
        this.setOrder(id, (order.kind === 'action' && order.resumes) || null);
        if (this.orders.has(id)) continue;
        const notice = next.stop ? noticeOf(piece, next.stop) : null;
        // An engine that has spent its turn in arriving leaves the player nothing to decide.
        const hasArrived = ending && order.kind === 'march' && piece.kind === 'engine' && actionsLeft(piece) === 0;
        if (hasArrived && notice) this.alerts.raise(notice);
        if (piece.kind === 'engine') return breach ?? (hasArrived ? null : notice);
        // A soldier falls back on his default order. The last of a company to do so stops Fast-forward, but not the turn.
        if (next.stop && !this.isShared(order)) this.alerts.raise({ text: next.stop, piece: id });
        if (ending) continue;
        break;
      }
      const [{ nextId }, before] = [this.match.state(), this.view];
      const events = yield* this.perform(next);
      if (isRefusal(events)) break;
      const onward = orderAfter(before, piece, order, events);
      if (onward !== order) this.setOrder(id, onward);
      if (!instead && (next.type === 'move' || next.type === 'fire')) this.reported.delete(id);
      if (events.some(({ type }) => type === 'breach')) breach = { text: 'A breach is open!', piece: id };
      else if (piece.kind === 'engine' && next.type === 'action') {
        const news = noticeOfFinishedWork(events, !!this.storm);
        const [first, ...others] = this.newcomers(nextId).map((man) => man.id);
        breach ??= news && { ...news, piece: first, others };
      }
      if (order.kind === 'action' && order.once && next.type === 'action' && !pieceById(this.view, id)?.progress) {
        this.setOrder(id, null);
        break;
      }
      if (order.kind === 'march' && events.some(({ type }) => type === 'halted') && this.match.pauseMarch())
        return { text: 'Enemy sighted. The march waits for you, and goes on when you end the turn.' };
    }
    return breach;
  }
}
