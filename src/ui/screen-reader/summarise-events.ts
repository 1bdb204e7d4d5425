import { type BattleEvent, eventsFor, pieceById, rowOf, type View, type Viewer } from '../../battle';
import type { HistoryEntry } from '../../match';
import { possessiveOf, storyInBrief } from '../../text';
import { counted } from '../../util/words';
import { describePosition, joinSentences } from './describe-pick';

export const MAX_SPOKEN_LINES = 6;

/** The log has no line for a move, so a screen reader needs these. */
function describeMoves(events: readonly BattleEvent[], view: View, viewer: Viewer): string[] {
  const ids = new Set(events.flatMap((event) => (event.type === 'moved' ? event.piece.id : [])));
  const movers = [...ids].flatMap((id) => pieceById(view, id) ?? []);
  return [...new Set(movers.map(({ side }) => side))].map((side) => {
    const [first, ...others] = movers.filter((piece) => piece.side === side);
    return others.length === 0
      ? `${possessiveOf(side, viewer)} ${rowOf(first).name} moved to ${describePosition(first)}`
      : `${others.length + 1} of ${possessiveOf(side, viewer)} pieces moved`;
  });
}

/** A short spoken summary of some history entries, as one side saw them. `view` is the view after the last. */
export function summariseEvents(entries: readonly Pick<HistoryEntry, 'events'>[], viewer: Viewer, view: View): string {
  const eventsByEntry = entries.map(({ events }) => eventsFor(viewer, events));
  const { told, more } = storyInBrief(eventsByEntry, viewer, MAX_SPOKEN_LINES);
  const events = eventsByEntry.flat();
  const sighted = new Set(
    events.flatMap((event) => (event.type === 'sighted' && pieceById(view, event.piece.id)) || []),
  );
  return joinSentences(
    ...told,
    more > 0 && `${counted(more, 'more line is', 'more lines are')} in the log`,
    ...describeMoves(events, view, viewer),
    viewer !== 'all' && sighted.size > 0 && `${counted(sighted.size, 'enemy', 'enemies')} came into sight`,
  );
}
