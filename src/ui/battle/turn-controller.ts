import { signal } from '@preact/signals';
import { isSetDuel, turnNumber, type View } from '../../battle';
import type { OrderNews } from '../../orders';
import type { PlayerIntent } from '../../preview';
import { describeAlarms } from '../../text';
import type { BattleController, BattleNotice } from './battle-controller';

/** Whether a question or a lull has to be settled before any piece can act. */
export function isAwaitingAnswer({ question, night }: View): boolean {
  return !!(question || night);
}

/** Ends the player's turn, or advances through several, after asking about any idle crews. */
export class TurnController {
  readonly advancing = signal(false);
  /** The turn that was being ended when a question came up. */
  endingTurn: number | null = null;
  private afterIdlePrompt = async (): Promise<void> => {};

  constructor(private readonly battle: BattleController) {}

  /** Fast-forward is off between two people, since it would skip the other's turns. */
  get canAdvance(): boolean {
    const { seating, view } = this.battle.match;
    return !isSetDuel(view) && (seating.hasGameMaster || !!(seating.attacker.ai ?? seating.defender.ai));
  }

  end(): void {
    this.afterCheckingIdleCrews(() => this.battle.whileBusy(() => this.playRound()));
  }

  /** Plays round after round, until one is not quiet or the player stops it. */
  advance(): void {
    if (this.advancing.value) this.advancing.value = false;
    else if (this.canAdvance) this.afterCheckingIdleCrews(() => this.playQuietRounds());
  }

  ignoreIdleCrews(): void {
    this.battle.dialog.value = null;
    void this.afterIdlePrompt();
  }

  /** If the order raises a notice, the turn does not end. */
  async orderIdleCrews(intent: PlayerIntent): Promise<void> {
    this.battle.dialog.value = null;
    await this.battle.submit(intent);
    if (!this.battle.notice.value) this.afterCheckingIdleCrews(this.afterIdlePrompt);
  }

  /** A standing order can bring up a question, and the turn goes on ending once that is answered. */
  async continueEnding(): Promise<OrderNews | null> {
    const { match } = this.battle;
    let notice: OrderNews | null = null;
    while (!notice && this.canPlayOn && turnNumber(match.view) === this.endingTurn)
      notice = await this.battle.playWithReplies(match.endTurn());
    if (!match.view.question) this.endingTurn = null;
    return notice;
  }

  private get canPlayOn(): boolean {
    return this.battle.match.isPlayersTurn && !isAwaitingAnswer(this.battle.match.view);
  }

  private afterCheckingIdleCrews(then: () => Promise<void>): void {
    if (!this.battle.canAct.value) return;
    this.afterIdlePrompt = then;
    if (this.battle.idleCrews.value.length > 0) this.battle.dialog.value = 'idle-crews';
    else void then();
  }

  /** Plays the player's standing orders, then the opponent's turn. */
  private playRound(): Promise<OrderNews | null> {
    this.endingTurn = turnNumber(this.battle.match.view);
    return this.continueEnding();
  }

  private playQuietRounds(): Promise<void> {
    const { battle } = this;
    this.advancing.value = true;
    return battle.whileBusy(async (): Promise<BattleNotice | null> => {
      while (this.advancing.value && this.canPlayOn) {
        const paused = await this.playRound();
        const alerts = battle.match.needsPlayer(paused);
        await battle.playToEnd();
        const alarms = describeAlarms(alerts, battle.match.view);
        if (alerts.length === 0) continue;
        // An engine that wants orders is selected, unless there is graver news.
        const about = paused ?? ('idle' in alerts[0] ? { piece: alerts[0].idle } : {});
        return { ...about, text: 'Fast-forward stopped.', alarms };
      }
      return null;
    });
  }
}
