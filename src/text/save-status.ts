import type { SaveSummary } from '../storage/saves/save-store';
import { describePlayers } from './side-names';

export function describeSaveStatus({ round, rounds, winner }: SaveSummary): string {
  return winner ? `The ${winner} won in round ${round}` : round === 0 ? 'Mustering' : `Round ${round} of ${rounds}`;
}

export function describeSavePlayers({ seating, rivals = '' }: SaveSummary): string {
  return seating ? describePlayers(seating) : rivals;
}
