import { type BattleEvent, type EventReader, eventsFor } from '../../battle/core/event';
import type { BattleHistory } from '../../match/history/battle-history';
import type { LogLine } from './log-line';
import { narrateEvents } from './narrate';

/** A line of the log, with a stable key. */
export type LogEntry = LogLine & { key: string };

export const GAP_LINE: LogLine = { text: 'Part of the battle’s history is missing here', weight: 'heading' };

/** What a viewer knows of the battle's beginning. The first turn has no event of its own, so one is made for it. */
export function openingEvents({ start, entries, turnStarts }: BattleHistory, viewer: EventReader): BattleEvent[] {
  const { saluting, first } = start.opening.state;
  const events = eventsFor(viewer, entries[turnStarts[0] - 1]?.events ?? []);
  return saluting ? events : [{ type: 'turn', side: first, round: 1 }, ...events];
}

/** Every line of what a viewer saw up to an index, with its dice. `reader` is the side that the log calls "your". */
export function logEntries(
  history: BattleHistory,
  to: number,
  viewer: EventReader,
  reader: EventReader = viewer,
): LogEntry[] {
  const [firstTurn] = history.turnStarts;
  const lines: LogEntry[] = [];
  for (let at = firstTurn; at <= to; at++) {
    const entry = history.entries[at - 1];
    const events = at === firstTurn ? openingEvents(history, viewer) : eventsFor(viewer, entry.events);
    lines.push(...narrateEvents(events, reader).map((line, index) => ({ ...line, key: `${at}.${index}` })));
    if (entry?.gap) lines.push({ ...GAP_LINE, key: `${at}.gap` });
  }
  return lines;
}
