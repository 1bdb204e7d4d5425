import { type EventReader, eventsFor } from '../../battle/core/event';
import type { BattleHistory, HistoryEntry } from '../../match/history/battle-history';
import type { LogEntry } from '../log/battle-log';
import { GAP_LINE, logEntries, openingEvents } from '../log/battle-log';
import type { LogLine } from '../log/log-line';
import { narrateEvents } from '../log/narrate';
import { GRAVITY, gravestLines, isGrave, type StoryLine } from './story-line';
import { TurnStory } from './turn-story';

/** A grave line is kept in sight for this turn and the two before it, which are a whole round. */
const HEADLINE_TURNS = 3;
const MAX_HEADLINES = 2;

interface RecentStory {
  lines: StoryLine[];
  /** The gravest lines of the last round, which should not scroll away. */
  headlines: StoryLine[];
}

/** A turn's story as far as the index `to`, which `last` led to. */
interface ToldTurn {
  story: TurnStory;
  to: number;
  last: HistoryEntry | undefined;
}

/** The story of a battle as one viewer saw it. It reads only the turns that are asked for, and each command only once. */
export class BattleStory {
  /** By the index at which each turn began. */
  private readonly turns = new Map<number, ToldTurn>();

  /** `reader` is the side that is called "your". */
  constructor(
    private readonly history: BattleHistory,
    private readonly viewer: EventReader,
    readonly reader: EventReader = viewer,
  ) {}

  /** The whole turns up to an index that make at least `least` lines, less slight lines and the headings of quiet turns. */
  recent(to: number, least: number): RecentStory {
    const starts = this.history.turnStarts;
    const turns: StoryLine[][] = [];
    let count = 0;
    for (let turn = starts.findLastIndex((at) => at <= to); turn >= 0; turn--) {
      if (count >= least && turns.length >= HEADLINE_TURNS) break;
      const end = Math.min(to, starts[turn + 1] ?? to);
      turns.unshift(this.linesOfTurn(starts[turn], end, turn === 0).filter(({ gravity }) => gravity > GRAVITY.slight));
      count += turns[0].filter(({ isHeading }) => !isHeading).length;
    }
    const told = turns.flat();
    const isTurnHeading = (line?: StoryLine): boolean => line?.episodes[0]?.at(-1)?.type === 'turn';
    const isQuiet = (line: StoryLine, place: number): boolean => isTurnHeading(line) && isTurnHeading(told[place + 1]);
    return {
      lines: told.filter((line, place) => !isQuiet(line, place)),
      headlines: gravestLines(turns.slice(-HEADLINE_TURNS).flat().filter(isGrave), MAX_HEADLINES),
    };
  }

  /** Every exact line up to an index. */
  everyRoll(to: number): LogEntry[] {
    return logEntries(this.history, to, this.viewer, this.reader);
  }

  private linesOfTurn(from: number, to: number, isFirst: boolean): StoryLine[] {
    const { history, viewer } = this;
    let turn = this.turns.get(from);
    // After an undo or a step back, what was read is no longer the start of this turn.
    if (!turn || turn.to > to || history.entries[turn.to - 1] !== turn.last) {
      turn = { story: new TurnStory(this.reader, String(from)), to: from, last: undefined };
      if (isFirst) turn.story.addCommand(openingEvents(history, viewer));
      this.turns.set(from, turn);
    }
    for (const { events, gap } of history.entries.slice(turn.to, to)) {
      turn.story.addCommand(eventsFor(viewer, events));
      if (gap) turn.story.addHeading(GAP_LINE.text);
    }
    Object.assign(turn, { to, last: history.entries[to - 1] });
    return turn.story.lines;
  }
}

/** The exact lines behind a line of the story, with their dice. */
export function rollsBehind({ episodes }: StoryLine, reader: EventReader): LogLine[] {
  return episodes.flatMap((episode) => narrateEvents(episode, reader));
}
