import { signal } from '@preact/signals';
import { eventsFor } from '../../battle';
import { lastEnemyTurn } from '../../match';
import { recapOf } from '../../text';
import type { BattleController } from './battle-controller';

/** Shows the enemy's last turn again, and sums it up. */
export class RecapController {
  readonly playing = signal(false);
  /** The enemy's turn in a few words, until the player does something. */
  readonly summary = signal<string | null>(null);

  constructor(private readonly battle: BattleController) {}

  /** The history indices of the enemy's latest turn, if there is one to recap. */
  get enemyTurn(): [from: number, to: number] | null {
    const { match, viewer, history } = this.battle;
    const { side, result, saluting } = match.view;
    return result || saluting || viewer.value === 'all' ? null : lastEnemyTurn(history, side);
  }

  get canWatch(): boolean {
    return !this.battle.busy.value && this.enemyTurn !== null;
  }

  async watch(): Promise<void> {
    const [{ battle }, turn] = [this, this.canWatch && this.enemyTurn];
    if (!turn) return;
    await battle.whileBusy(async () => {
      this.playing.value = true;
      battle.cutTo(turn[0]);
      await battle.playTo(turn[1]);
      battle.cutTo(battle.history.length);
      return null;
    });
    this.sumUp();
  }

  sumUp(): void {
    const [{ side }, turn] = [this.battle.view.value, this.canWatch && this.enemyTurn];
    if (!turn) return;
    const commands = this.battle.history.entries.slice(...turn).map((entry) => eventsFor(side, entry.events));
    this.summary.value = recapOf(commands, side);
  }
}
