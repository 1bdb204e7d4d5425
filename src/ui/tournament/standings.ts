import { signal } from '@preact/signals';
import { createStore, get, type UseStore, update } from 'idb-keyval';
import { fingerprint } from '../../forge/fingerprint';
import type { Chronicle } from '../../play/record/chronicle';
import { storageFault } from '../../play/saves/vault';
import { peopleIn } from '../../play/seating';
import { afterBout, NEW_SERIES, SERIES, type Series } from '../../play/series/series';

const KEY = 'series';

/** The tournament as it is stored. Each change is made to what is stored then, so that two tabs cannot count a bout twice. */
export class Standings {
  readonly series = signal<Series>(NEW_SERIES);
  /** Why it is not being stored, if it is not. It then lasts for this visit. */
  readonly fault = signal<string | null>(null);
  private readonly store: UseStore = createStore('mangonel-tournament', 'tournament');

  async refresh(): Promise<void> {
    try {
      const stored = await get(KEY, this.store);
      if (!this.fault.value) this.series.value = SERIES.safeParse(stored).data ?? this.series.value;
    } catch (error) {
      this.fault.value = storageFault(error);
    }
  }

  isLatest(text: string): boolean {
    return this.series.value.latest?.mark === fingerprint([text]);
  }

  begin(text: string): Promise<void> {
    return this.change((series) => ({ ...series, latest: { place: series.fought.length, mark: fingerprint([text]) } }));
  }

  /** Counts a battle that has ended, if it is the bout in hand and was fought against the AI from first to last. */
  note({ origin, position }: Chronicle): Promise<void> {
    const alone = position.seatedAt === 0 && peopleIn(position.seating).join() === 'attacker';
    return this.change((series) =>
      alone && series.latest?.place === series.fought.length && series.latest.mark === fingerprint([origin.level])
        ? afterBout(series, origin.opening.state, position.state)
        : series,
    );
  }

  startAgain(): Promise<void> {
    return this.change(() => NEW_SERIES);
  }

  private async change(make: (series: Series) => Series): Promise<void> {
    let next = make(this.series.value);
    try {
      const changed = (stored: unknown): Series => {
        if (!this.fault.value) next = make(SERIES.safeParse(stored).data ?? NEW_SERIES);
        return next;
      };
      await update(KEY, changed, this.store);
      this.fault.value = null;
    } catch (error) {
      this.fault.value = storageFault(error);
    }
    this.series.value = next;
  }
}
