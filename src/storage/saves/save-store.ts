import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { z } from 'zod';
import { type Refusal, refuse } from '../../battle/core/command';
import type { Cell } from '../../grid/board';
import type { BattleHistory } from '../../match/history/battle-history';
import { humanSides } from '../../match/seating';
import { SIDES } from '../../rules/sides';
import { fingerprint } from '../../util/fingerprint';
import { askToPersist, describeStorageError, newId } from '../browser-storage';
import { SEATING } from '../schemas/seating';
import type { RestoredBattle } from './restore-battle';
import { SAVE_FORMAT, TOO_NEW } from './save-format';
import {
  currentRecords,
  includesSave,
  keyRangesOf,
  keysUnder,
  pageRecords,
  readPages,
  readParts,
  readRecords,
  replacedPagesRecord,
  type StoredRecord,
  startRecords,
} from './save-records';

/** What the list of saves shows. It holds nothing that fog hides. */
const SAVE_SUMMARY = z.object({
  format: z.int(),
  /** Null for the autosave of a battle. */
  name: z.string().nullable(),
  title: z.string(),
  level: z.string(),
  seating: SEATING.optional(),
  /** Format 1 stored who played as words, and no `seating`. */
  rivals: z.string().optional(),
  people: z.int(),
  /** 0 during the muster. */
  round: z.int(),
  rounds: z.int(),
  winner: z.enum(SIDES).nullable(),
  savedAt: z.number(),
  /** The number that its next page will have. It only ever rises, which is how a tab notices another's writes. */
  pages: z.int(),
});
export type SaveSummary = z.infer<typeof SAVE_SUMMARY>;

/** A save's id, and how much of the save this tab has read or written. */
export interface SaveSlot {
  id: string;
  pages: number;
  /** The board's rows as they are stored. Without them, the next write is of the whole battle. */
  rows?: Cell[][];
}

export interface SaveListing {
  id: string;
  /** Null if it is damaged. */
  summary: SaveSummary | null;
}

export interface LoadedBattle extends RestoredBattle {
  /** Where autosave can continue. It is null for a named or damaged save, which is left as it is. */
  slot: SaveSlot | null;
}

function summarise(
  { start, snapshot: { state, seating } }: BattleHistory,
  name: string | null,
  pages: number,
): SaveSummary {
  return {
    format: SAVE_FORMAT,
    name,
    title: start.title,
    level: fingerprint([start.level]),
    seating,
    people: humanSides(seating).length,
    round: state.muster ? 0 : state.round,
    rounds: state.rounds,
    winner: state.result?.winner ?? null,
    savedAt: Date.now(),
    pages,
  };
}

export function newSaveSlot(): SaveSlot {
  return { id: newId(), pages: 0 };
}

/** Saved battles in IndexedDB. Every write is one transaction, which is kept whole or not at all. */
export class SaveStore {
  private readonly store: UseStore;

  constructor(database: string = 'mangonel') {
    this.store = createStore(database, 'saves');
  }

  /** The latest first. */
  async list(): Promise<SaveListing[]> {
    const range = keysUnder('card');
    const [keys, summaries] = await this.store('readonly', (store) =>
      Promise.all([promisifyRequest(store.getAllKeys(range)), promisifyRequest(store.getAll(range))]),
    );
    return keys
      .map((key, index) => ({
        id: (key as string[])[1],
        summary: SAVE_SUMMARY.safeParse(summaries[index]).data ?? null,
      }))
      .sort((a, b) => (b.summary?.savedAt ?? 0) - (a.summary?.savedAt ?? 0));
  }

  /**
   * Writes the snapshot, and the entries from an index on. Writes nothing and returns null if another tab has changed
   * the slot.
   */
  append(slot: SaveSlot, history: BattleHistory, from: number, name: string | null = null): Promise<SaveSlot | null> {
    return this.write(async (store) => {
      const [{ id }, { rows }] = [slot, history.snapshot.state.board];
      const pages = pageRecords(id, history, slot.rows ? from : 0, slot.pages);
      const summary = summarise(history, name, slot.pages + pages.length);
      const records = [
        ...(slot.rows ? [] : startRecords(id, history)),
        ...currentRecords(id, history, rows !== slot.rows),
        ...pages,
      ];
      if (((await promisifyRequest(store.get(['card', id])))?.pages ?? 0) !== slot.pages) return null;
      if (!slot.rows && slot.pages > 0) {
        records.push(replacedPagesRecord(id, await readRecords(store, id)));
        store.delete(keysUnder('page', id));
      }
      for (const [key, value] of records) store.put(value, key);
      store.put(summary, ['card', id]);
      return { id, pages: summary.pages, rows };
    });
  }

  /** Stores a named copy, which further play never changes. */
  async saveAs(history: BattleHistory, name: string): Promise<string> {
    const slot = newSaveSlot();
    await this.append(slot, history, 0, name);
    return slot.id;
  }

  /** A save of an older format is migrated as it is read, and rewritten when it is next saved. */
  load(id: string): Promise<LoadedBattle | Refusal> {
    return this.read(id).catch((error) => refuse(describeStorageError(error)));
  }

  private async read(id: string): Promise<LoadedBattle | Refusal> {
    const [stored, parts, { firstPage, nextPage, ...pagesRead }] = await this.store('readonly', (store) =>
      Promise.all([promisifyRequest(store.get(['card', id])), readParts(store, id), readPages(store, id)]),
    );
    if ((parts ?? stored)?.format > SAVE_FORMAT) return refuse(TOO_NEW);
    // Reading a battle needs all of the rules, so they are fetched here and not for the list of saves.
    const [{ restoreBattle }, { fromFormat1Pages }] = await Promise.all([
      import('./restore-battle'),
      import('../migrations/format-1/read'),
    ]);
    const saved = parts
      ? { ...parts, ...pagesRead }
      : fromFormat1Pages(firstPage, pagesRead, nextPage === stored?.pages);
    const restored = saved && restoreBattle(saved);
    if (!restored) return refuse(stored === undefined ? 'It has been deleted.' : 'It is damaged from its very start.');
    const summary = SAVE_SUMMARY.safeParse(stored).data;
    const isWhole = !restored.warning && nextPage === summary?.pages;
    const rows = saved.format === SAVE_FORMAT ? restored.history.snapshot.state.board.rows : undefined;
    return { ...restored, slot: isWhole && summary?.name === null ? { id, pages: summary.pages, rows } : null };
  }

  remove(id: string): Promise<void> {
    return this.write(async (store) => {
      for (const range of keyRangesOf(id)) store.delete(range);
    });
  }

  /** A save as it is stored, for a backup. */
  recordsOf(id: string): Promise<StoredRecord[]> {
    return this.store('readonly', (store) => readRecords(store, id));
  }

  /**
   * Adds a save from a backup, and returns whether that added anything. It replaces an earlier stage of the same
   * battle, and is stored beside one that has diverged.
   */
  async merge(id: string, records: readonly StoredRecord[]): Promise<boolean> {
    const outcome = await this.write(async (store) => {
      const stored = await readRecords(store, id);
      if (includesSave(stored, records)) return 'present';
      if (!includesSave(records, stored)) return 'differs';
      store.delete(keysUnder('page', id));
      for (const [[kind, , ...rest], value] of records) store.put(value, [kind, id, ...rest]);
      return 'added';
    });
    return outcome === 'differs' ? this.merge(`${id}-copy`, records) : outcome === 'added';
  }

  /** One transaction, which is aborted if the work throws. */
  private write<Result>(work: (store: IDBObjectStore) => Promise<Result>): Promise<Result> {
    void askToPersist();
    return this.store('readwrite', async (store) => {
      const { transaction } = store;
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const aborting = (error: unknown): never => {
        if (!transaction.error) transaction.abort();
        throw error;
      };
      return (await Promise.all([work(store).catch(aborting), ended]))[0];
    });
  }
}
