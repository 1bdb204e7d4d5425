import { batch, computed, signal } from '@preact/signals';
import {
  type AutoAnswer,
  type AutoAnswers,
  type Piece,
  pieceById,
  type ReactionKind,
  viewOf,
  withoutFog,
} from '../../battle';
import { isHotseatInFog, lastIndexSeenBy, type Match, resultViewer, screenViewer, sideAtScreen } from '../../match';
import type { OrderNotice, Stalls } from '../../orders';
import { type DiceReply, type DiceRequest, idleCrews, type OrderNews, type Orders, stallsOf } from '../../orders';
import type { PlayerIntent } from '../../preview';
import type { BoardView } from '../../render';
import type { AlarmLine } from '../../text';
import { noticeOfNews, pieceStatus } from '../../text';
import { counted } from '../../util/words';
import { setSignal } from '../set-signal';
import { Playback } from './playback';
import { RecapController } from './recap-controller';
import { isAwaitingAnswer, TurnController } from './turn-controller';

/** How long the end of a player's turn stays on screen before a hotseat handoff. */
const HANDOFF_DELAY_MS = 600;
/** How long standing orders run before the page is given a moment. */
const LONGEST_RUN_MS = 40;

/** A notice, with the round's alarms if it is that Fast-forward has stopped. */
export type BattleNotice = OrderNotice & { alarms?: AlarmLine[] };

/** A player first watches all that has happened since he last acted. */
function startIndex({ history, seating, side, view }: Match): number {
  return view.result || screenViewer(seating, view) === 'all' ? history.length : lastIndexSeenBy(history, side);
}

/**
 * Sends the player's commands to the match, and plays what follows. In a hotseat game with fog it lasts for one turn.
 */
export class BattleController extends Playback {
  readonly turn = new TurnController(this);
  readonly recap = new RecapController(this);
  readonly orders = signal<Orders>(new Map());
  readonly notice = signal<BattleNotice | null>(null);
  readonly busy = signal(true);
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);
  /** A roll that the game master is to type in. */
  readonly diceWanted = signal<{ wanted: DiceRequest; answer: (typed: DiceReply | null) => void } | null>(null);
  /** The question that the player must answer before play goes on. */
  readonly question = computed(() => (this.busy.value ? undefined : this.view.value.question));
  readonly canAct = computed(() => !this.busy.value && !this.view.value.result && !isAwaitingAnswer(this.view.value));
  readonly idleCrews = computed(() => idleCrews(this.view.value, this.orders.value));
  /** They are worked out only while the player has control, and stay as they were while a turn is played. */
  readonly stalls = computed((): Stalls => {
    if (!this.busy.value) this.lastStalls = stallsOf(this.view.value, this.orders.value);
    return this.lastStalls;
  });
  private lastStalls: Stalls = new Map();
  /** Once the battle is over the log hides nothing, and names the sides as the result does. */
  protected override storyViewer = computed(() => (this.view.value.result ? 'all' : this.viewer.value));
  protected override storyReader = computed(() =>
    this.view.value.result ? resultViewer(this.match.seating) : this.viewer.value,
  );
  private runningSince = 0;

  constructor(
    readonly match: Match,
    private readonly onHandoff: () => void,
    /** Resolves when everything played so far is saved. */
    private readonly whenSaved: () => Promise<unknown> | undefined = () => undefined,
  ) {
    const { seating } = match;
    super(match.history, screenViewer(seating, match.view), startIndex(match), (state, viewer) =>
      viewOf(state.result ? withoutFog(state) : state, viewer === 'all' ? sideAtScreen(seating, state) : viewer),
    );
    this.orders.value = match.orders;
  }

  async begin(boardView: BoardView): Promise<void> {
    this.boardView.value = boardView;
    // A player who returns from the enemy's answer during his own turn has not missed the enemy's turn.
    const missed = this.index.value < (this.recap.enemyTurn?.[1] ?? 0);
    this.recap.playing.value = missed;
    await this.whileBusy(() => this.playWithReplies(null));
    if (missed) this.recap.sumUp();
  }

  close(): void {
    this.turn.advancing.value = false;
    this.boardView.value = null;
  }

  piece(id: number): Piece | undefined {
    return pieceById(this.view.value, id);
  }

  statusOf(piece: Piece): string {
    return pieceStatus(this.view.value, piece, this.orders.value, this.stalls.value.get(piece.id));
  }

  submit(intent: PlayerIntent): Promise<void> {
    return this.whileBusy(async () => {
      const notice = await this.playWithReplies(
        'order' in intent
          ? this.match.order(
              intent.pieces.map(({ id }) => id),
              intent.order,
              intent.places,
            )
          : this.match.command(intent.commands),
      );
      if (this.isSecondSalute) return this.playWithReplies(this.match.command([{ type: 'answer', option: 0 }]));
      return notice ?? this.turn.continueEnding();
    });
  }

  /** Auto-answers are set first, so that they cover any question that this answer leads to. */
  answerQuestion(option: number | null, autoAnswers: AutoAnswers = {}): void {
    const reactions = Object.entries(autoAnswers) as [ReactionKind, AutoAnswer][];
    const taken = reactions.map(([reaction, setting]) => ({ type: 'auto-answer', reaction, setting }) as const);
    if (this.question.value) void this.submit({ commands: [...taken, { type: 'answer', option }] });
  }

  setAutoAnswer(reaction: ReactionKind, setting: AutoAnswer): void {
    if (!this.busy.value) void this.submit({ commands: [{ type: 'auto-answer', reaction, setting }] });
  }

  undo(): void {
    this.moveInHistory(() => this.match.undo());
  }

  redo(): void {
    this.moveInHistory(() => this.match.redo());
  }

  skip(): void {
    this.boardView.value?.animator.skip();
    this.boardView.value?.requestFrame();
  }

  /** Whether the turn has gone to another person, who must not see this screen. */
  private get needsHandoff(): boolean {
    const { seating, view } = this.match;
    return isHotseatInFog(seating, view) && !view.result && view.side !== this.viewer.value;
  }

  /** Whether the defender is asked only to roll for the opening. At a shared screen, the attacker's click does for both. */
  private get isSecondSalute(): boolean {
    const {
      seating,
      view: { question },
    } = this.match;
    const isBare = question?.subject.kind === 'opening' && question.options.length === 1;
    return isBare && question.side === 'defender' && !seating.attacker.ai && !this.needsHandoff;
  }

  private moveInHistory(move: () => void): void {
    if (this.busy.value) return;
    move();
    this.turn.endingTurn = null;
    this.cutTo(this.history.length);
    this.returnControl(null);
  }

  async playToEnd(): Promise<void> {
    await this.playTo(this.history.length);
    if (!this.needsHandoff) this.orders.value = this.match.orders;
  }

  /** Lets the page draw and take input each time that the match pauses in a long run of orders. */
  private async throughPauses(first: OrderNews | null): Promise<OrderNews | null> {
    let notice = first;
    while (this.match.isPaused) {
      await new Promise((resolve) => setTimeout(resolve));
      this.runningSince = performance.now();
      notice = this.match.resume();
    }
    return notice;
  }

  /** Shows the battle so far, then asks the game master for the next roll, until no more are needed. */
  private async askForDice(first: OrderNews | null): Promise<OrderNews | null> {
    let notice = await this.throughPauses(first);
    for (let { diceRequest } = this.match; diceRequest; { diceRequest } = this.match) {
      await this.playToEnd();
      const asked = diceRequest;
      const typed = await new Promise<DiceReply | null>((answer) =>
        setSignal(this.diceWanted, { wanted: asked, answer }),
      );
      this.diceWanted.value = null;
      const dropped = asked.given > 0 ? `, with its ${counted(asked.given, 'roll')}` : '';
      notice =
        this.match.answerDiceRequest(typed) ?? (typed ? null : { text: `Stopped. That action is dropped${dropped}.` });
      notice = await this.throughPauses(notice);
    }
    return notice;
  }

  /** Shows the player's command while the AI works out its replies. */
  async playWithReplies(first: OrderNews | null): Promise<OrderNews | null> {
    const notice = await this.askForDice(first);
    await Promise.all([this.playToEnd(), this.match.playOpponent()]);
    return notice;
  }

  async whileBusy(play: () => Promise<OrderNews | null>): Promise<void> {
    batch(() => {
      this.busy.value = true;
      this.notice.value = null;
      this.recap.summary.value = null;
    });
    this.runningSince = performance.now();
    this.match.shouldPause = () => performance.now() - this.runningSince > LONGEST_RUN_MS;
    const notice = await play();
    this.match.shouldPause = null;
    // Wait for the save, since a player may close the page as soon as he has control.
    await Promise.all([this.playToEnd(), this.whenSaved()]);
    if (this.needsHandoff)
      setTimeout(this.onHandoff, this.boardView.value?.animator.speed === Infinity ? 0 : HANDOFF_DELAY_MS);
    else this.returnControl(notice);
  }

  private returnControl(notice: OrderNews | null): void {
    const { result } = this.match.view;
    batch(() => {
      this.orders.value = this.match.orders;
      this.canUndo.value = this.match.canUndo;
      this.canRedo.value = this.match.canRedo;
      this.notice.value = result ? null : noticeOfNews(notice, this.match.view);
      this.turn.advancing.value = false;
      this.recap.playing.value = false;
      this.busy.value = false;
      if (result) this.dialog.value = 'result';
    });
  }
}
