import type { JSX } from 'preact';
import { turnNumber, type View } from '../../../battle';
import './reinforcements.css';
import { countedKinds } from '../../../rules';

/** Lists a side's reinforcements by round. They are overdue when there was no room to place them. */
export function Reinforcements({ view }: { view: View }): JSX.Element | null {
  const own = (view.reserves ?? []).filter(({ piece }) => piece.side === view.side);
  const rounds = [...new Set(own.map(({ round }) => round))].sort((a, b) => a - b);
  if (rounds.length === 0) return null;
  return (
    <section class="reinforcements" aria-label="Reinforcements">
      <h3>To come</h3>
      {rounds.map((round) => {
        const coming = own.filter((reserve) => reserve.round === round).map(({ piece }) => piece);
        const overdue = turnNumber({ ...view, round, active: view.side }) <= turnNumber(view);
        return (
          <p key={round}>
            <b>{overdue ? 'Once there is room' : `Round ${round}`}:</b> {countedKinds(coming)}
          </p>
        );
      })}
    </section>
  );
}
