import type { Piece } from '../battle/core/state';
import { distance } from '../grid/square';
import type { Order } from './order';
import { armourOf, isShooter } from './roster';

/**
 * Engines go first, then those nearest their goal, so as not to block the rest. A storm goes after those, the best
 * armoured first and its shooters last.
 */
export function inActingOrder<Kind extends Piece>(
  pieces: readonly Kind[],
  orderOf: (piece: Kind) => Order | undefined,
): Kind[] {
  const keyed = pieces.map((piece) => {
    const order = orderOf(piece);
    const storms = piece.kind === 'soldier' && order?.kind === 'storm';
    return {
      piece,
      wave: storms ? 1 + Number(isShooter(piece)) : 0,
      armour: storms ? armourOf(piece) : 0,
      away: piece.kind === 'engine' ? -2 : order && 'to' in order ? distance(piece, order.to) : -1,
    };
  });
  return keyed.sort((a, b) => a.wave - b.wave || b.armour - a.armour || a.away - b.away).map(({ piece }) => piece);
}
