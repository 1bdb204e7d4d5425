import type { Patch } from 'immer';
import type { AiMemory } from '../ai/memory';
import { runAiTurn } from '../ai/turn';
import { apply, type CommandOutcome } from '../battle/core/apply';
import { type Command, isRefusal, type Refusal } from '../battle/core/command';
import { type AddressedEvent, type BattleEvent, eventsFor } from '../battle/core/event';
import { sideToAct, turnNumber, type View } from '../battle/core/state';
import { joinTypedRolls, type TypedRolls, wantsDice } from '../battle/core/typed-dice';
import { viewOf } from '../battle/core/view';
import type { Spot } from '../grid/square';
import { type AdvanceAlert, AlertTracker } from '../orders/alerts';
import type { Order, OrderNews, OrderNotice } from '../orders/order';
import type { DiceCoroutine, DiceReply, DiceRequest, MatchPort } from '../orders/order-runner';
import { OrderRunner } from '../orders/order-runner';
import type { Side } from '../rules/sides';
import { immer } from '../util/immer';
import { withEveryoneEnrolled, withoutIdsFrom } from './companies';
import type { BattleHistory, MatchSnapshot } from './history/battle-history';
import { redoIndex, undoIndex } from './history/undo';
import type { Opponent } from './opponent';
import { humanSides, type Seating, sideAtScreen } from './seating';

/**
 * A battle being played. It holds the true state, records each command in the history, and gives out the player's view.
 */
export class Match {
  /** Whether the game master is asked to type in each roll. */
  usesTypedDice = false;
  /** The roll that he is being asked for now. */
  diceRequest: DiceRequest | null = null;
  /** A page sets this, so that a great army's orders do not freeze it. While `isPaused`, they wait for `resume`. */
  shouldPause: (() => boolean) | null = null;
  isPaused = false;
  isDisposed = false;
  private readonly orderRunners = new Map<Side, OrderRunner>();
  private snapshot: MatchSnapshot;
  /** The patches from the history's snapshot to this one, which go into the next entry. */
  private unrecorded: Patch[] = [];
  /** The player's command or order that is under way. */
  private running: { coroutine: DiceCoroutine; by: Side; hasRecorded: boolean; rollsTheRest: boolean } | null = null;
  private aiTurn: Promise<void> | null = null;

  constructor(
    readonly history: BattleHistory,
    private readonly opponent: Opponent,
  ) {
    this.snapshot = history.snapshot;
    for (const side of humanSides(this.seating)) {
      const alerts = new AlertTracker(viewOf(history.start.opening.state, side));
      for (const { events } of history.entries.slice(0, history.length)) alerts.note(eventsFor(side, events));
      this.orderRunners.set(side, new OrderRunner(side, this.portFor(side), alerts));
    }
  }

  get seating(): Seating {
    return this.snapshot.seating;
  }

  /** The side of the person who has the screen. */
  get side(): Side {
    return sideAtScreen(this.seating, this.snapshot.state);
  }

  get view(): View {
    return viewOf(this.snapshot.state, this.side);
  }

  get orders(): ReadonlyMap<number, Order> {
    return this.orderRunner.orders;
  }

  get isPlayersTurn(): boolean {
    const { state } = this.snapshot;
    return !state.result && this.orderRunners.has(sideToAct(state));
  }

  get canUndo(): boolean {
    return undoIndex(this.history) !== null;
  }

  get canRedo(): boolean {
    return redoIndex(this.history) !== null;
  }

  command(commands: readonly Command[]): OrderNotice | null {
    return this.run(this.orderRunner.command(commands));
  }

  order(ids: readonly number[], order: Order, places?: ReadonlyMap<number, Spot>): OrderNews | null {
    return this.run(this.orderRunner.order(ids, order, places));
  }

  endTurn(): OrderNews | null {
    return this.run(this.orderRunner.endTurn());
  }

  /** Why Fast-forward should stop at the start of this turn, or at the news that `paused` its ending. */
  needsPlayer(paused: OrderNews | null = null): AdvanceAlert[] {
    return this.orderRunner.alerts.reasonsToStop(this.view, this.orders, paused);
  }

  /** Resumes with the typed dice. Null drops the command that asked for them, and all those after it. */
  answerDiceRequest(typed: DiceReply | null): OrderNews | null {
    const { running } = this;
    const step = typed ? running?.coroutine.next(typed) : running?.coroutine.return(null);
    return step ? this.pauseOrFinish(step) : null;
  }

  resume(): OrderNews | null {
    return this.isPaused && this.running ? this.pauseOrFinish(this.running.coroutine.next()) : null;
  }

  undo(): void {
    this.seek(undoIndex(this.history));
  }

  redo(): void {
    this.seek(redoIndex(this.history));
  }

  /** Plays the AI's whole turn, muster or answer, until the other side must act. A second call joins the first. */
  playOpponent(): Promise<void> {
    if (!this.history.memories[sideToAct(this.snapshot.state)]) return this.aiTurn ?? Promise.resolve();
    this.aiTurn ??= this.playAiTurn().finally(() => Object.assign(this, { aiTurn: null }));
    return this.aiTurn;
  }

  private async playAiTurn(): Promise<void> {
    const side = sideToAct(this.snapshot.state);
    const turn = runAiTurn(this.snapshot.state, this.history.memories[side] as AiMemory, (step) => {
      this.history.memories = { ...this.history.memories, [side]: step.memory };
      this.commit(side, step.command, step.outcome);
    });
    for (let request = turn.next(); !request.done; ) {
      const decision = await this.opponent.decide(...request.value);
      if (this.isDisposed) return;
      request = turn.next(decision);
    }
  }

  dispose(): void {
    this.isDisposed = true;
    this.opponent.dispose();
  }

  private portFor(side: Side): MatchPort {
    return {
      state: () => this.snapshot.state,
      orders: () => this.snapshot.orders[side],
      setOrder: (id, order) =>
        this.update(({ orders }) => (order ? Object.assign(orders[side], { [id]: order }) : delete orders[side][id])),
      pauseMarch: () => {
        const turn = turnNumber(this.snapshot.state);
        if (this.snapshot.marchPausedInTurn >= turn) return false;
        this.update((draft) => Object.assign(draft, { marchPausedInTurn: turn }));
        return true;
      },
      shouldPause: () => !!this.shouldPause?.(),
      perform: (command) => this.perform(command),
    };
  }

  /** Changes something other than the battle's state, which only `apply` changes. */
  private update(recipe: (draft: MatchSnapshot) => unknown): void {
    const [snapshot, patches] = immer.produceWithPatches(this.snapshot, (draft) => void recipe(draft));
    this.snapshot = snapshot;
    this.unrecorded.push(...patches);
  }

  private get orderRunner(): OrderRunner {
    return this.orderRunners.get(this.side) as OrderRunner;
  }

  private seek(index: number | null): void {
    if (index === null) return;
    this.history.seek(index);
    this.snapshot = this.history.snapshot;
    this.unrecorded = [];
  }

  private run<News extends OrderNews>(coroutine: DiceCoroutine<News | null>): News | null {
    this.enrolRecruits();
    this.running = { coroutine, by: this.side, hasRecorded: false, rollsTheRest: false };
    return this.pauseOrFinish(coroutine.next());
  }

  /** The companies are kept as the player last saw them, so that no number changes when men fall. */
  private enrolRecruits(): void {
    const { history, side, view } = this;
    if (view.muster) return;
    const kept = withEveryoneEnrolled(view, withoutIdsFrom(history.companies[side], this.snapshot.state.nextId));
    history.companies = { ...history.companies, [side]: kept };
  }

  private pauseOrFinish<News>(step: IteratorResult<DiceRequest | 'pause', News | null>): News | null {
    // Standing orders can change without a command.
    if (this.running && this.unrecorded.length > 0) this.record(this.running.by, []);
    this.isPaused = step.value === 'pause';
    this.diceRequest = step.done || step.value === 'pause' ? null : step.value;
    if (!step.done) return null;
    this.running = null;
    return step.value;
  }

  private *perform(command: Command): DiceCoroutine<BattleEvent[] | Refusal> {
    const { side, running } = this;
    const { state } = this.snapshot;
    const asksForDice = this.usesTypedDice && this.seating.hasGameMaster && !state.muster && !running?.rollsTheRest;
    const answers: TypedRolls[] = [];
    let outcome = apply(state, asksForDice ? { ...command, typed: { faces: [] } } : command);
    while (asksForDice && running && isRefusal(outcome) && wantsDice(outcome)) {
      const answer: DiceReply = yield { ...outcome, given: answers.length };
      if (answer === 'back') answers.pop();
      else answers.push(answer);
      const typed = joinTypedRolls(answers);
      running.rollsTheRest = !!typed.thenRoll;
      outcome = apply(state, { ...command, typed });
    }
    if (isRefusal(outcome)) return outcome;
    this.commit(side, command, outcome);
    return eventsFor(side, outcome.events);
  }

  private commit(by: Side, command: Command, { state, events, patches }: CommandOutcome): void {
    this.snapshot = { ...this.snapshot, state };
    for (const patch of patches) this.unrecorded.push({ ...patch, path: ['state', ...patch.path] });
    // Nightfall clears all standing orders.
    if (state.night) this.update(({ orders }) => Object.assign(orders, { attacker: {}, defender: {} }));
    this.record(by, events, 'piece' in command ? command.piece : undefined);
    for (const [side, { alerts }] of this.orderRunners) alerts.note(eventsFor(side, events));
  }

  private record(by: Side, events: AddressedEvent[], piece?: number): void {
    const { running } = this;
    this.history.append(this.snapshot, {
      by,
      piece,
      ...(running && !running.hasRecorded && { isUndoPoint: true }),
      events,
      patches: this.unrecorded.splice(0),
    });
    if (running) running.hasRecorded = true;
  }
}
