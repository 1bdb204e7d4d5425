import * as z from 'zod';
import { isRefusal, type Refusal, refuse } from '../../battle/core/command';
import { exportKindOf, formatNumberOf, readHead, readLines, tryParseJson, valueOfLine } from '../files/json-lines';
import { CHANGED, CUT_SHORT, fromFormat1File } from '../migrations/format-1/read';
import { type RestoredBattle, restoreBattle } from './restore-battle';
import { HISTORY_ENTRY, HISTORY_LIMIT, SAVE_FORMAT, type SavedBattle, TOO_NEW } from './save-format';

const TOO_LARGE = 'It is past the limit of 500 MB for a saved battle.';

const CURRENT = z.object({
  title: z.string(),
  level: z.string(),
  snapshot: z.custom<object>(Boolean),
  memories: z.unknown(),
  companies: z.unknown().optional(),
  length: z.int().min(0),
});

function whyNotASave(head: string): Refusal | null {
  const kind = exportKindOf(head);
  if (kind === 'mangonel-battle') return null;
  if (kind) return refuse('It is a backup of everything. Open it with Restore, under Saves and replays.');
  if (head.trim() === '') return refuse('It is empty, or damaged from its very start.');
  return refuse(
    /"map"\s*:/i.test(head) ? 'It is a level, and not a saved battle.' : 'It is not a battle saved by Mangonel.',
  );
}

async function readFormat1(file: Blob): Promise<SavedBattle | Refusal> {
  let text = '';
  for await (const line of readLines(file)) {
    if (text.length + line.length > HISTORY_LIMIT) return refuse(TOO_LARGE);
    text += line;
  }
  return fromFormat1File(tryParseJson(text));
}

async function readJsonLines(file: Blob, format: number): Promise<SavedBattle | Refusal> {
  const lines = readLines(file);
  await lines.next();
  const { value: line } = await lines.next();
  const { data } = CURRENT.safeParse(valueOfLine(0, line));
  if (!data) return refuse(tryParseJson(line) ? CHANGED : CUT_SHORT);
  const saved: SavedBattle = { ...data, format, entries: [] };
  let [lineNumber, size] = [1, 0];
  for await (const next of lines) {
    size += next.length;
    const part = size <= HISTORY_LIMIT && valueOfLine(lineNumber++, next);
    if (!part) break;
    if (!saved.opening) saved.opening = part;
    else if (z.validate(HISTORY_ENTRY, part)) saved.entries.push(part);
    else break;
  }
  return saved;
}

/** The battle in a file, or why there is none. */
export async function readSaveFile(file: Blob): Promise<RestoredBattle | Refusal> {
  const head = await readHead(file);
  const refusal = whyNotASave(head);
  if (refusal) return refusal;
  const format = formatNumberOf(head);
  if (format > SAVE_FORMAT) return refuse(TOO_NEW);
  const saved = format > 1 ? await readJsonLines(file, format) : await readFormat1(file);
  return isRefusal(saved) ? saved : (restoreBattle(saved) ?? refuse(CUT_SHORT));
}
