import { z } from 'zod';
import { fingerprint } from '../../forge/fingerprint';
import { SIDES } from '../../rules/sides';
import type { Chronicle, Entry, Origin } from '../record/chronicle';

/** Raise it with any change to what a `Position` or an event holds, and give the older one a migration. */
export const SAVE_FORMAT = 1;
export const MOST_BYTES = 250 * 1024 * 1024;
export const TOO_LARGE = 'It is past the limit of 250 MB for a saved battle.';
export const TOO_NEW = 'It was saved by a later version of Mangonel. Update the game to open it.';

export const KIND = 'mangonel-battle';

/** Only the frame is checked. What is in it is the game's own, which the checksum vouches for. */
export const ENTRIES = z.array(
  z.custom<Entry>((entry) => {
    const { by, reports, patches } = Object(entry);
    return SIDES.includes(by) && Array.isArray(reports) && Array.isArray(patches);
  }),
);
export const ORIGIN = z.object({ title: z.string(), level: z.string(), opening: z.custom<Origin['opening']>(Boolean) });

export function checksumOf(opening: string, length: number, entries: readonly string[]): string {
  return fingerprint([opening, String(length), ...entries]);
}

/** A battle as a file: JSON, with an entry to a line. */
export function writeSave({ origin, entries, length }: Chronicle): string {
  const [opening, lines] = [JSON.stringify(origin.opening), entries.map((entry) => JSON.stringify(entry))];
  const checksum = checksumOf(opening, length, lines);
  const head = JSON.stringify({
    kind: KIND,
    format: SAVE_FORMAT,
    title: origin.title,
    checksum,
    length,
    level: origin.level,
  });
  return `${head.slice(0, -1)},\n"opening":${opening},\n"entries":[\n${lines.join(',\n')}\n]}\n`;
}

/** Whether a text begins as a saved battle does. */
export function isSaveFile(text: string): boolean {
  return text.slice(0, 200).includes(KIND);
}
