import { createStore } from 'idb-keyval';
import { fingerprint } from '../../forge/fingerprint';
import { counts } from '../../play/campaign/spoils';
import type { Chronicle } from '../../play/record/chronicle';
import { afterBout, NEW_SERIES, SERIES } from '../../play/series/series';
import { Stored } from '../saves/stored';

/** The tournament as it is stored. */
export class Standings {
  private readonly stored = new Stored(createStore('mangonel-tournament', 'tournament'), 'series', SERIES, NEW_SERIES);
  readonly series = this.stored.value;
  readonly fault = this.stored.fault;

  refresh(): Promise<void> {
    return this.stored.refresh();
  }

  isLatest(text: string): boolean {
    return this.series.value.latest?.mark === fingerprint([text]);
  }

  begin(text: string): Promise<void> {
    return this.stored.change((series) => ({
      ...series,
      latest: { place: series.fought.length, mark: fingerprint([text]) },
    }));
  }

  /** Counts a battle that has ended, if it is the bout in hand and was fought against the AI from first to last. */
  note(chronicle: Chronicle): Promise<void> {
    const { origin, position } = chronicle;
    const alone = counts(chronicle, 'attacker');
    return this.stored.change((series) =>
      alone && series.latest?.place === series.fought.length && series.latest.mark === fingerprint([origin.level])
        ? afterBout(series, origin.opening.state, position.state)
        : series,
    );
  }

  startAgain(): Promise<void> {
    return this.stored.change(() => NEW_SERIES);
  }
}
