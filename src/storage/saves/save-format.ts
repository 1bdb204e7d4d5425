import * as z from 'zod';
import type { HistoryEntry } from '../../match/history/battle-history';
import { SIDES } from '../../rules/sides';

/** When a released save would no longer fit the code, raise this and add a migration to `storage/migrations`. */
export const SAVE_FORMAT = 2;
export const TOO_NEW = 'It was saved by a later version of Mangonel. Update the game to open it.';

/**
 * The most characters of history that a save holds, which is about what a tab has memory for. A replay leaves out the
 * rest.
 */
export const HISTORY_LIMIT = 500 * 1024 * 1024;

/** Only the outer shape is checked. The game wrote the contents, and a checksum covers them. */
export const HISTORY_ENTRY = z.custom<HistoryEntry>((entry) => {
  const { by, patches } = Object(entry);
  return SIDES.includes(by) && Array.isArray(patches);
});

/** As much of a battle as could be read from a file or from storage, in the shapes of the format that it was saved in. */
export interface SavedBattle {
  format: number;
  title: string;
  level: string;
  /** The snapshot before the first entry. */
  opening?: object;
  /** The entries before the first damaged one. */
  entries: HistoryEntry[];
  /** How many entries were in effect. The rest had been undone. */
  length: number;
  /** The snapshot when it was saved. */
  snapshot?: object;
  memories?: unknown;
  companies?: unknown;
}
