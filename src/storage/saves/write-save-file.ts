import type { BattleHistory } from '../../match/history/battle-history';
import { type ExportKind, gzipLines, lineWithChecksum } from '../files/json-lines';
import { HISTORY_LIMIT, SAVE_FORMAT } from './save-format';

/** The snapshot comes before the history, so that a file which is cut short still has it. */
function* saveLines(current: object, historyParts: readonly unknown[], limit: number): Generator<string> {
  yield JSON.stringify({ kind: 'mangonel-battle' satisfies ExportKind, format: SAVE_FORMAT });
  yield lineWithChecksum(0, current);
  let size = 0;
  for (const [index, part] of historyParts.entries()) {
    const line = lineWithChecksum(index + 1, part);
    size += line.length;
    if (size > limit) return;
    yield line;
  }
}

/** A battle as it stands now, as a file: gzipped JSON Lines. */
export function writeSaveFile(history: BattleHistory, limit: number = HISTORY_LIMIT): Promise<Blob> {
  const { start, snapshot, memories, companies, entries, length } = history;
  const current = { title: start.title, level: start.level, snapshot, memories, companies, length };
  return gzipLines(saveLines(current, [start.opening, ...entries], limit));
}
