import { batch, computed, signal } from '@preact/signals';
import { soundFor } from '../../audio/sound-for';
import { playSound } from '../../audio/speaker';
import type { BattleEvent } from '../../battle/event';
import { pieceById } from '../../battle/pieces';
import type { Piece, View } from '../../battle/state';
import { idleCrews } from '../../play/alarms';
import type { LogLine } from '../../play/log-line';
import type { Match, Notice, Step } from '../../play/match';
import { logOf } from '../../play/narrate';
import { clamp } from '../../scene/noise';
import type { Stage } from '../../scene/stage';
import type { Proposal } from './preview/proposal';
import type { Orders } from './status';

export type Sheet = 'idle-crews' | 'menu' | 'help' | 'log' | 'result' | null;

/** The running of a battle on screen: whose turn is shown, what has been logged, and what the player is waiting for. */
export class Table {
  readonly view;
  readonly orders = signal<Orders>(new Map());
  private readonly events = signal<BattleEvent[]>([]);
  readonly log = computed((): LogLine[] => {
    const { side, first } = this.view.peek();
    return logOf([{ type: 'turn', side: first, round: 1 }, ...this.events.value], side);
  });
  readonly notice = signal<Notice | null>(null);
  readonly busy = signal(true);
  readonly advancing = signal(false);
  readonly canUndo = signal(false);
  readonly sheet = signal<Sheet>(null);
  readonly stage = signal<Stage | null>(null);
  readonly isOpen = computed(() => !this.busy.value && !this.view.value.result);
  readonly idle = computed(() => idleCrews(this.view.value, this.orders.value));
  /** What to do once the player has answered the question about idle crews. */
  private afterAsking: () => Promise<void> = () => this.finishTurn();

  constructor(readonly match: Match) {
    this.view = signal<View>(match.view);
  }

  async begin(stage: Stage): Promise<void> {
    this.stage.value = stage;
    await this.run(async () => {
      await this.match.playOpponent();
      return null;
    });
  }

  piece(id: number): Piece | undefined {
    return pieceById(this.view.value, id);
  }

  onStep({ view, events }: Step): void {
    batch(() => {
      this.view.value = view;
      this.events.value = [...this.events.value, ...events].slice(0, this.match.told);
    });
  }

  onEvent(event: BattleEvent, moment: 'start' | 'end', hurried: boolean): void {
    const sound = hurried && event.type !== 'ended' ? null : soundFor(event, moment, this.view.value.side);
    const camera = this.stage.value?.camera;
    if (sound)
      playSound(
        sound.name,
        sound.at && camera ? clamp((camera.project(sound.at).x / camera.width - 0.5) * 1.2, -0.7, 0.7) : 0,
      );
  }

  carryOut(deed: NonNullable<Proposal['deed']>): Promise<void> {
    return this.run(async () => {
      if ('order' in deed)
        return this.match.order(
          deed.pieces.map(({ id }) => id),
          deed.order,
        );
      const refusal = this.match.command(deed.commands);
      return refusal && { text: refusal.refused };
    });
  }

  undo(): void {
    if (!this.isOpen.value) return;
    this.match.undo();
    this.stage.value?.director.show({ view: this.match.view, events: [] });
    this.stage.value?.wake();
    this.settle(null);
  }

  endTurn(): void {
    this.askFirst(() => this.finishTurn());
  }

  /** Plays round after round, until one is not quiet or the player stops it. */
  advance(): void {
    if (this.advancing.value) this.advancing.value = false;
    else this.askFirst(() => this.playQuietRounds());
  }

  goOnAnyway(): void {
    this.sheet.value = null;
    void this.afterAsking();
  }

  skip(): void {
    this.stage.value?.director.skip();
    this.stage.value?.wake();
  }

  private askFirst(then: () => Promise<void>): void {
    if (!this.isOpen.value) return;
    this.afterAsking = then;
    if (this.idle.value.length > 0) this.sheet.value = 'idle-crews';
    else void then();
  }

  private async show(): Promise<void> {
    await this.stage.value?.play(this.match.takeSteps().filter(({ view }) => !view.muster));
    this.orders.value = this.match.orders;
  }

  /** The player's standing orders, then the opponent's whole turn, which is worked out while they are shown. */
  private async playRound(): Promise<Notice | null> {
    const notice = this.match.endTurn();
    await Promise.all([this.show(), this.match.playOpponent()]);
    return notice;
  }

  private finishTurn(): Promise<void> {
    return this.run(() => this.playRound());
  }

  private playQuietRounds(): Promise<void> {
    this.advancing.value = true;
    return this.run(async () => {
      let notice: Notice | null = null;
      while (!notice && this.advancing.value && this.match.isPlayersTurn) {
        notice = (await this.playRound()) ?? this.match.needsPlayer();
        await this.show();
      }
      return notice;
    });
  }

  private async run(play: () => Promise<Notice | null>): Promise<void> {
    batch(() => {
      this.busy.value = true;
      this.notice.value = null;
    });
    const notice = await play();
    await this.show();
    this.settle(notice);
  }

  private settle(notice: Notice | null): void {
    const { result } = this.match.view;
    batch(() => {
      this.orders.value = this.match.orders;
      this.canUndo.value = this.match.canUndo;
      this.notice.value = result ? null : notice;
      this.advancing.value = false;
      this.busy.value = false;
      if (result) this.sheet.value = 'result';
    });
  }
}
