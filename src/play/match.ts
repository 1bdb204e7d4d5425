import { type AiLevel, freshMemory, type Memory } from '../ai/memory';
import { followOrder, type Order, usualOrder } from '../ai/orders';
import { apply } from '../battle/apply';
import { type Command, isRefusal, type Refusal } from '../battle/command';
import { type BattleEvent, eventsFor } from '../battle/event';
import { pieceById, piecesOf, rowOf } from '../battle/pieces';
import { viewOf } from '../battle/sight/view';
import { startBattle } from '../battle/start';
import { type BattleState, type Piece, sideToAct, type View } from '../battle/state';
import { distance } from '../grid/square';
import type { Level } from '../level/level';
import { enemyOf, type Side } from '../rules/sides';
import { capitalised } from '../rules/words';
import { idleCrews, newsOfWork, perilIn } from './alarms';
import type { Opponent } from './opponent';
import { Watch } from './watch';

/** What one command looked like to the player, and the view that it left. */
export interface Step {
  events: BattleEvent[];
  view: View;
}

export interface Seating {
  side: Side;
  ai: AiLevel;
  seed: number;
}

/** Why standing orders, or Advance, came to a halt. */
export interface Notice {
  text: string;
  /** The piece that it is about, and any others to select with it. */
  piece?: number;
  others?: number[];
}

interface Snapshot {
  state: BattleState;
  orders: ReadonlyMap<number, Order>;
  told: number;
}

const LAST_ROUNDS = 2;

/** A battle between the player and the AI. It keeps the true state, and hands out only the player's view. */
export class Match {
  orders: ReadonlyMap<number, Order> = new Map();
  /** How many events the player has been told of. Undo takes some back. */
  told = 0;
  private state: BattleState;
  private memory: Memory;
  private steps: Step[] = [];
  private history: Snapshot[] = [];
  private readonly watch: Watch;
  private pausedInRound = 0;

  constructor(
    level: Level,
    readonly seating: Seating,
    private readonly opponent: Opponent,
  ) {
    this.state = startBattle(level, seating.seed);
    this.memory = freshMemory(seating.ai, seating.seed + 1);
    this.watch = new Watch(this.view);
  }

  get view(): View {
    return viewOf(this.state, this.seating.side);
  }

  get isPlayersTurn(): boolean {
    return !this.state.result && sideToAct(this.state) === this.seating.side;
  }

  get canUndo(): boolean {
    return this.isPlayersTurn && this.history.length > 0;
  }

  /** The steps that have not been shown yet. */
  takeSteps(): Step[] {
    return this.steps.splice(0);
  }

  /** Carries out the player's own commands, which replace their pieces' orders. It stops if a piece is halted. */
  command(commands: readonly Command[]): Refusal | null {
    const before = this.remember();
    for (const command of commands) {
      const events = this.perform(command);
      if (isRefusal(events)) {
        if (this.state !== before.state) return null;
        this.history.pop();
        return events;
      }
      if ('piece' in command && !this.keepsOrder(command)) this.setOrder(command.piece, null);
      if (events.some(({ type }) => type === 'halted')) break;
    }
    return null;
  }

  /** Gives a standing order, which starts at once. */
  order(ids: readonly number[], order: Order): Notice | null {
    this.remember();
    for (const id of ids) {
      const mending = order.kind === 'job' && order.job === 'repair';
      this.setOrder(id, mending ? { ...order, resumes: this.orders.get(id) } : order);
    }
    // A man told to hold may yet be wanted this turn, so he waits for its end.
    const notice = order.kind === 'hold' ? null : this.runOrders(ids, false);
    // The last of a company may have finished the work for those who went before him.
    const shared = order.kind === 'gate' || order.kind === 'attack';
    return (
      notice ??
      (shared
        ? this.runOrders(
            ids.filter((id) => this.orders.has(id)),
            false,
          )
        : null)
    );
  }

  /** Free until a die is rolled or an enemy is found. */
  undo(): void {
    const before = this.canUndo ? this.history.pop() : undefined;
    if (before) Object.assign(this, before);
  }

  /** Runs the standing orders and ends the turn, unless they turn up something that needs the player first. */
  endTurn(): Notice | null {
    this.watch.alarm = null;
    const notice = this.runOrders(
      piecesOf(this.view, this.seating.side).map(({ id }) => id),
      true,
    );
    if (!notice && this.isPlayersTurn) this.perform({ type: 'end-turn' });
    return notice;
  }

  /** The opponent's whole turn, or its whole muster. */
  async playOpponent(): Promise<void> {
    const side = enemyOf(this.seating.side);
    const mustering = !!this.state.muster;
    while (!this.state.result && sideToAct(this.state) === side && !!this.state.muster === mustering) {
      const { command, memory } = await this.opponent.decide(viewOf(this.state, side), this.memory);
      this.memory = memory;
      if (isRefusal(this.perform(command))) this.perform({ type: 'end-turn' });
    }
  }

  /** Why Advance should stop at the start of this turn, or null if the last round was quiet. */
  needsPlayer(): Notice | null {
    const { view } = this;
    const [idle] = idleCrews(view, this.orders);
    const peril = perilIn(view);
    if (peril) return { text: peril };
    if (this.watch.alarm) return { text: this.watch.alarm };
    if (idle) return { text: `Your ${rowOf(idle).name} needs orders.`, piece: idle.id };
    return view.rounds - view.round === LAST_ROUNDS ? { text: 'Only three rounds remain.' } : null;
  }

  /** The order to storm that some living soldier is under, if any is. */
  private get storm(): Order | undefined {
    return [...this.orders].find(([id, { kind }]) => kind === 'storm' && pieceById(this.state, id))?.[1];
  }

  private remember(): Snapshot {
    const snapshot = { state: this.state, orders: this.orders, told: this.told };
    this.history.push(snapshot);
    return snapshot;
  }

  /** Firing by hand is part of a bombardment. Changing the shot or the leader, or fighting a fire, cancels nothing. */
  private keepsOrder(command: Command): boolean {
    const kind = 'piece' in command ? this.orders.get(command.piece)?.kind : undefined;
    const aside =
      ['load', 'lay', 'lead'].includes(command.type) || (command.type === 'work' && command.job === 'quench');
    return kind === 'hold' || aside || (kind === 'bombard' && command.type === 'fire');
  }

  private setOrder(id: number, order: Order | null): void {
    const orders = new Map(this.orders);
    if (order) orders.set(id, order);
    else orders.delete(id);
    this.orders = orders;
  }

  private perform(command: Command): BattleEvent[] | Refusal {
    const outcome = apply(this.state, command);
    if (isRefusal(outcome)) return outcome;
    const { side } = this.seating;
    const events = eventsFor(side, outcome.reports);
    const learned = events.some(({ type }) => type === 'sighted' || type === 'halted' || type === 'turn');
    if (learned || command.type === 'end-turn' || outcome.state.dice !== this.state.dice) this.history = [];
    // A crew that steps off in the middle of a storm joins it. Those who have lit a bomb have other things to do.
    const storm = command.type === 'work' && command.job === 'plant' ? undefined : this.storm;
    for (const { id, side: own, kind } of storm && !this.state.muster ? outcome.state.pieces : []) {
      if (storm && id >= this.state.nextId && own === side && kind === 'soldier') this.setOrder(id, storm);
    }
    this.state = outcome.state;
    this.told += events.length;

    this.watch.note(events);
    this.steps.push({ events, view: this.view });
    return events;
  }

  /** Engines go first, then those nearest to where they are going, so that they do not block the rest. */
  private inMarchingOrder(ids: readonly number[]): Piece[] {
    const remove = (piece: Piece): number => {
      const order = this.orders.get(piece.id);
      return piece.kind === 'engine' ? -2 : order && 'to' in order ? distance(piece, order.to) : -1;
    };
    return ids.flatMap((id) => pieceById(this.view, id) ?? []).sort((a, b) => remove(a) - remove(b));
  }

  /** With `ending`, it pauses for a breach or a finished order, while the rest can still act on the news. */
  private runOrders(ids: readonly number[], ending: boolean): Notice | null {
    let notice: Notice | null = null;
    for (const { id, kind } of this.inMarchingOrder(ids)) {
      if (notice && ending && kind === 'soldier') return notice;
      const news = this.runOrder(id, ending);
      if (news && kind === 'soldier' && news.piece === undefined) return news;
      notice ??= news;
    }
    return this.isPlayersTurn ? notice : null;
  }

  private runOrder(id: number, ending: boolean): Notice | null {
    let breach: Notice | null = null;
    for (let piece = pieceById(this.view, id); piece && this.isPlayersTurn; piece = pieceById(this.view, id)) {
      const order = this.orders.get(id) ?? usualOrder(piece) ?? { kind: 'hold' };
      const next = followOrder(this.view, piece, order);
      if (!next) break;
      if ('stop' in next) {
        if (!this.orders.has(id)) break;
        this.setOrder(id, (order.kind === 'job' && order.resumes) || null);
        if (this.orders.has(id)) continue;
        const notice = next.stop ? { text: `${capitalised(rowOf(piece).name)}: ${next.stop}`, piece: id } : null;
        if (piece.kind === 'engine') return breach ?? notice;
        // A soldier falls back on his usual order. The last of a company to do so stops Advance, but not the turn.
        if (next.stop && ![...this.orders.values()].includes(order)) this.watch.raise(next.stop);
        if (ending) continue;
        break;
      }
      const newest = this.state.nextId;
      const events = this.perform(next);
      if (isRefusal(events)) break;
      if (events.some(({ type }) => type === 'breach')) breach = { text: 'A breach is open!', piece: id };
      else if (piece.kind === 'engine' && next.type === 'work') {
        const news = newsOfWork(events, !!this.storm);
        const [first, ...others] = piecesOf(this.view, piece.side).flatMap((man) => (man.id >= newest ? man.id : []));
        breach ??= news && { ...news, piece: first, others };
      }
      if (order.kind === 'job' && order.once && next.type === 'work' && !pieceById(this.view, id)?.toil) {
        this.setOrder(id, null);
        break;
      }
      if (
        order.kind === 'march' &&
        events.some(({ type }) => type === 'halted') &&
        this.pausedInRound < this.state.round
      ) {
        this.pausedInRound = this.state.round;
        return { text: 'Enemy sighted. The march waits for you, and goes on when you end the turn.' };
      }
    }
    return breach;
  }
}
