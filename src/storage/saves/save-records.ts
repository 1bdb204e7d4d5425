import { promisifyRequest } from 'idb-keyval';
import * as z from 'zod';
import type { BattleHistory } from '../../match/history/battle-history';
import { fingerprint } from '../../util/fingerprint';
import { HISTORY_ENTRY, HISTORY_LIMIT, SAVE_FORMAT, type SavedBattle } from './save-format';

/*
 * The records of one save in IndexedDB. Each but the summary is JSON text with a checksum.
 *
 *   ['card', id]             the summary that the list shows
 *   ['part', id, 'level']    the format, the title and the level's text
 *   ['part', id, 'opening']  the first snapshot
 *   ['part', id, 'current']  the latest snapshot less the board's rows, the AI's memories and the companies
 *   ['part', id, 'rows']     those rows, which are large and seldom change
 *   ['part', id, 'replaced'] the checksum of each page of an older format that has been written afresh, by its number
 *   ['page', id, number]     the entries from some place on, and how many then stood
 */

export type StoredRecord = [key: (string | number)[], value: unknown];

const ENTRIES_PER_PAGE = 200;
const PAGES_PER_READ = 500;

const LEVEL = z.object({ format: z.int(), title: z.string(), level: z.string() });
const PAGE = z.looseObject({ from: z.int().min(0), length: z.int().min(0), entries: z.array(HISTORY_ENTRY) });

export function keysUnder(...prefix: string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

export function keyRangesOf(id: string): IDBKeyRange[] {
  return ['card', 'part', 'page'].map((kind) => keysUnder(kind, id));
}

export async function readRecords(store: IDBObjectStore, id: string): Promise<StoredRecord[]> {
  const read = async (range: IDBKeyRange): Promise<StoredRecord[]> => {
    const [keys, values] = await Promise.all([
      promisifyRequest(store.getAllKeys(range)),
      promisifyRequest(store.getAll(range)),
    ]);
    return keys.map((key, index) => [key as StoredRecord[0], values[index]]);
  };
  return (await Promise.all(keyRangesOf(id).map(read))).flat();
}

/** The checksum of every page that a save has ever had, by its number. */
function pageChecksums(save: readonly StoredRecord[]): Record<string, string> {
  const replaced = save.find(([[, , part]]) => part === 'replaced');
  const pages = save.filter(([[kind]]) => kind === 'page');
  return {
    ...valueOfRecord(replaced?.[1]),
    ...Object.fromEntries(pages.map(([[, , number], value]) => [number, Object(value).checksum])),
  };
}

/** What is kept of a save's pages when they are deleted, so that an older backup of it can still be recognised. */
export function replacedPagesRecord(id: string, save: readonly StoredRecord[]): StoredRecord {
  return [['part', id, 'replaced'], withChecksum(pageChecksums(save))];
}

/** A page's number is never used twice, so a save that has had all of another's pages is the same battle, at least as far on. */
export function includesSave(save: readonly StoredRecord[], other: readonly StoredRecord[]): boolean {
  const nameOf = ([[kind, , part]]: StoredRecord): string => `${kind} ${part}`;
  const [texts, checksums] = [
    new Map(save.map((record) => [nameOf(record), Object(record[1]).text])),
    pageChecksums(save),
  ];
  return other.every((record) => {
    const [[kind, , number], value] = record;
    if (kind !== 'page') return texts.has(nameOf(record));
    const { text, checksum } = Object(value);
    return texts.has(nameOf(record)) ? texts.get(nameOf(record)) === text : checksums[number] === checksum;
  });
}

function withChecksum(value: unknown): { text: string; checksum: string } {
  const text = JSON.stringify(value);
  return { text, checksum: fingerprint([text]) };
}

/** Undefined if the record is missing or damaged. */
function valueOfRecord(record: unknown): object | undefined {
  const { text, checksum } = Object(record);
  return typeof text === 'string' && fingerprint([text]) === checksum ? JSON.parse(text) : undefined;
}

/** The parts that are written once. */
export function startRecords(id: string, { start: { title, level, opening } }: BattleHistory): StoredRecord[] {
  return [
    [['part', id, 'level'], withChecksum({ format: SAVE_FORMAT, title, level })],
    [['part', id, 'opening'], withChecksum(opening)],
  ];
}

export function currentRecords(
  id: string,
  { snapshot, memories, companies }: BattleHistory,
  withRows: boolean,
): StoredRecord[] {
  const { rows, ...board } = snapshot.state.board;
  const current = { snapshot: { ...snapshot, state: { ...snapshot.state, board } }, memories, companies };
  const records: StoredRecord[] = [[['part', id, 'current'], withChecksum(current)]];
  return withRows ? [...records, [['part', id, 'rows'], withChecksum(rows)]] : records;
}

/** There is at least one page, since an undo changes only the length. */
export function pageRecords(
  id: string,
  { entries, length }: BattleHistory,
  from: number,
  firstPage: number,
): StoredRecord[] {
  const count = Math.max(1, Math.ceil((entries.length - from) / ENTRIES_PER_PAGE));
  return Array.from({ length: count }, (_, page) => {
    const start = from + page * ENTRIES_PER_PAGE;
    return [
      ['page', id, firstPage + page],
      withChecksum({ from: start, length, entries: entries.slice(start, start + ENTRIES_PER_PAGE) }),
    ];
  });
}

export interface StoredHistory extends Pick<SavedBattle, 'entries' | 'length'> {
  firstPage?: object;
  /** The number after that of the last page that was read. */
  nextPage?: number;
}

/** Reads pages until one is damaged or missing. */
export async function readPages(store: IDBObjectStore, id: string): Promise<StoredHistory> {
  const stored: StoredHistory = { entries: [], length: 0 };
  const keys = await promisifyRequest(store.getAllKeys(keysUnder('page', id)));
  let size = 0;
  for (let start = 0; start < keys.length; start += PAGES_PER_READ) {
    const range = IDBKeyRange.bound(keys[start], keys[keys.length - 1]);
    for (const [index, record] of (await promisifyRequest(store.getAll(range, PAGES_PER_READ))).entries()) {
      const [, , number] = keys[start + index] as number[];
      const { data: page } = PAGE.safeParse(valueOfRecord(record));
      if (!page || page.from > stored.entries.length || number !== (stored.nextPage ?? number)) return stored;
      size += record.text.length;
      if (size > HISTORY_LIMIT) return stored;
      stored.entries.length = page.from;
      for (const entry of page.entries) stored.entries.push(entry);
      Object.assign(stored, { length: page.length, firstPage: stored.firstPage ?? page, nextPage: number + 1 });
    }
  }
  return stored;
}

/** All but the pages. Undefined if the level's part is damaged, or the save is of format 1, which has no parts. */
export async function readParts(
  store: IDBObjectStore,
  id: string,
): Promise<Omit<SavedBattle, 'entries' | 'length'> | undefined> {
  const [level, opening, current, rows] = await Promise.all(
    ['level', 'opening', 'current', 'rows'].map((part) =>
      promisifyRequest(store.get(['part', id, part])).then(valueOfRecord),
    ),
  );
  const { data } = LEVEL.safeParse(level);
  const { snapshot, memories, companies } = Object(rows && current);
  if (snapshot) snapshot.state.board.rows = rows;
  return data && { ...data, opening, snapshot, memories, companies };
}
