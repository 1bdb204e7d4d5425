import { isSetDuel, type View } from '../../battle/state';
import type { Square } from '../../grid/square';
import { LISTS } from '../../level/bout';

/** Where a battle is fought: in open country, in a railed yard, or between stands. */
export type Venue = 'field' | 'yard' | 'arena';

/** How many squares round the board are clear of woods. */
export const CLEARING: Record<Venue, number> = { field: 2, yard: 3, arena: 9 };

export function venueOf(view: View): Venue {
  return view.crowd ? 'arena' : isSetDuel(view) ? 'yard' : 'field';
}

function tiltBetween(a: Square, b: Square): [Square, Square] | null {
  const along = Math.abs(a.x - b.x) > Math.abs(a.y - b.y) ? 'x' : 'y';
  const across = along === 'x' ? 'y' : 'x';
  if (Math.abs(a[across] - b[across]) !== LISTS.apart || Math.abs(a[along] - b[along]) < LISTS.length) return null;
  const middle = (a[across] + b[across]) / 2 + 1;
  const end = (at: number): Square => ({ x: middle, y: middle, [along]: at });
  return [end(Math.min(a[along], b[along]) + 2), end(Math.max(a[along], b[along]))];
}

/** The ends of the barrier between two jousters' lanes. It goes by the riders or, once they have met, by where they began. */
export function tiltOf({ duel, pieces, camps }: View): [Square, Square] | null {
  if (duel?.terms.until !== 'joust') return null;
  return (pieces.length === 2 && tiltBetween(pieces[0], pieces[1])) || tiltBetween(camps.attacker, camps.defender);
}

/** The same for all views whose stands, rail and barrier look alike. */
export function venueStamp(view: View): string {
  const venue = venueOf(view);
  return venue === 'field' ? venue : JSON.stringify([venue, view.crowd?.people, view.camps, tiltOf(view)]);
}
