import { z } from 'zod';
import { isRefusal, type Refusal, refuse } from '../../battle/command';
import { fingerprint } from '../../forge/fingerprint';
import { SIDES } from '../../rules/sides';
import { Chronicle, type Entry, type Origin } from '../record/chronicle';
import { dispatchesOf } from '../record/steps';

/** Raise it with any change to what a `Position` or an event holds, and give the older one a migration. */
export const SAVE_FORMAT = 1;
export const MOST_BYTES = 250 * 1024 * 1024;
export const TOO_LARGE = 'It is past the limit of 250 MB for a saved battle.';
export const TOO_NEW = 'It was saved by a later version of Mangonel. Update the game to open it.';

const KIND = 'mangonel-battle';
const CUT_SHORT = 'It is cut short or damaged. Export the battle again, or copy the whole file.';

/** Only the frame is checked. What is in it is the game's own, which the checksum vouches for. */
export const ENTRIES = z.array(
  z.custom<Entry>((entry) => {
    const { by, reports, patches } = Object(entry);
    return SIDES.includes(by) && Array.isArray(reports) && Array.isArray(patches);
  }),
);
export const ORIGIN = z.object({ title: z.string(), level: z.string(), opening: z.custom<Origin['opening']>(Boolean) });
const SAVE = ORIGIN.extend({ checksum: z.string(), length: z.int().min(0), entries: ENTRIES });

function checksumOf(opening: string, length: number, entries: readonly string[]): string {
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

/** A chronicle, if its entries fit together and can be read. */
export function rebuilt(origin: Origin, entries: readonly Entry[], length: number): Chronicle | null {
  try {
    const chronicle = new Chronicle(origin, entries, length);
    const { state, seating } = chronicle.position;
    dispatchesOf(chronicle, length, 'all', 1);
    return length <= entries.length && state.board.rows.length === state.board.height && seating.attacker
      ? chronicle
      : null;
  } catch {
    return null;
  }
}

/** Whether a text begins as a saved battle does. */
export function isSaveFile(text: string): boolean {
  return text.slice(0, 200).includes(KIND);
}

function parsed(text: string): { value: unknown } | Refusal {
  try {
    return { value: JSON.parse(text) };
  } catch {
    if (text.trim() === '') return refuse('It is empty.');
    return isSaveFile(text) ? refuse(CUT_SHORT) : { value: null };
  }
}

/** The battle in a file's text, or why there is none. */
export function readSave(text: string): Chronicle | Refusal {
  const json = parsed(text);
  if (isRefusal(json)) return json;
  const { kind, format } = Object(json.value);
  if (kind !== KIND && /"map"\s*:/i.test(text)) return refuse('It is a level, and not a saved battle.');
  if (kind !== KIND) return refuse('It is not a battle saved by Mangonel.');
  if (format > SAVE_FORMAT) return refuse(TOO_NEW);
  const { data } = SAVE.safeParse(json.value);
  if (!data || format !== SAVE_FORMAT) return refuse(CUT_SHORT);
  const { title, level, opening, length, entries, checksum } = data;
  if (
    checksum !==
    checksumOf(
      JSON.stringify(opening),
      length,
      entries.map((entry) => JSON.stringify(entry)),
    )
  )
    return refuse('It has been changed or damaged since it was exported.');
  return rebuilt({ title, level, opening }, entries, length) ?? refuse(CUT_SHORT);
}
