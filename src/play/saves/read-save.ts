import { z } from 'zod';
import { isRefusal, type Refusal, refuse } from '../../battle/command';
import { Chronicle, type Entry, type Origin } from '../record/chronicle';
import { dispatchesOf } from '../record/steps';
import { checksumOf, ENTRIES, isSaveFile, KIND, ORIGIN, SAVE_FORMAT, TOO_NEW } from './save-file';

const CUT_SHORT = 'It is cut short or damaged. Export the battle again, or copy the whole file.';
const SAVE = ORIGIN.extend({ checksum: z.string(), length: z.int().min(0), entries: ENTRIES });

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
