import type { Card } from '../../play/saves/vault';

export function progressOf({ round, rounds, winner }: Card): string {
  return winner ? `The ${winner} won in round ${round}` : round === 0 ? 'Mustering' : `Round ${round} of ${rounds}`;
}
