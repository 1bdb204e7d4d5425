import { rowOf } from '../battle/core/pieces';
import type { Piece } from '../battle/core/state';
import type { StallId } from '../orders/order';
import { isUrgentStall } from '../orders/stalls';
import { capitalised } from '../util/words';
import { buildCard, type InfoCard } from './cards/card';

interface StallWords {
  /** For the roster, in place of the order. With none, the piece's usual status says it already. */
  status?: string;
  /** What would mend it, in a few words. */
  mend?: string;
  /** Why, and what would mend it, in full. */
  why: string;
}

// biome-ignore format: a table reads best with few lines to a row
export const STALL_WORDS: Record<StallId, StallWords> = {
  'enemy-in-way': { status: 'Enemy in the way', mend: 'Clear them, or go round',
    why: 'The enemy blocks the way. Men fight whoever is beside them until it is clear. Send help, or give another order.' },
  'friend-in-way': { status: 'Way blocked', mend: 'Move your own men aside',
    why: 'Your own men block the way. The order goes on when you move them aside.' },
  queue: { status: 'Waiting for room', why: 'Those ahead fill the way. The order goes on as they make room.' },
  'friends-in-line': { status: 'Holding its shot', mend: 'Move your men clear',
    why: 'It holds its shot while your own men are in the way. Move them clear, or give the order again to take the risk.' },
  smoke: { status: 'Blinded by smoke', mend: 'Wait, or change target',
    why: 'Smoke hides its target. It will shoot again when that clears, unless you give it another.' },
  duel: { status: 'Held by the duel', mend: 'Wait, or change target',
    why: 'Its target is in a duel. It will shoot again when that is over, unless you give it another.' },
  'gateway-taken': { status: 'Gateway blocked', mend: 'Clear the gateway',
    why: 'The gate cannot shut while anyone stands in the gateway. Clear it.' },
  'no-way': { status: 'No way to his enemy', mend: 'Choose another',
    why: 'There is no way to his enemy. Open one, or give him another order.' },
  'no-shot': { status: 'No shot', mend: 'Move him, or Fire at will',
    why: 'He can get no shot at his target. Move him to where he can, or have him Fire at will.' },
  'no-crew': { mend: 'Send men to Join crew', why: 'It has no crew. Select a soldier, and choose Join crew.' },
  'short-crew': { mend: 'Send men to Join crew',
    why: 'A short crew loads slowly, and takes twice as long to aim. Select some soldiers, and choose Join crew.' },
  disabled: { mend: 'Repair it', why: 'It has been disabled. Repair it.' },
  'out-of-shot': { mend: 'Abandon it to free the crew', why: 'It has nothing left to shoot. Abandon frees its crew to fight.' },
  'no-target': { status: 'No target', why: 'It sees no enemy that it can reach without risk to your own men. It shoots when one comes.' },
  'target-moved': { status: 'Aiming anew',
    why: 'Its target has moved or gone, and aiming anew costs the turn. To shoot steadily, Bombard a place that the enemy must pass.' },
  'order-ending': { status: 'Target gone or unsafe',
    why: 'Its target is gone, or the shot cannot safely be made. Its order ends with this turn, so give it another.' },
  'no-way-in': { why: 'There is no way in yet. He goes when a breach opens, or a ladder or tower is up.' },
  'keeping-rank': { why: 'He keeps his place in the storm, and goes on with the rest.' },
  aboard: { why: 'He is being carried, and steps off as soon as there is a way.' },
  helpless: { why: 'He cannot act just now. His order goes on when he can.' },
  arrived: { why: 'The order has got as far as it can, and stands until you give another.' },
};

export function describeStall(piece: Piece, stall: StallId): string {
  return `${capitalised(rowOf(piece).name)}: ${STALL_WORDS[stall].why}`;
}

/** A roster row's status. If some of its pieces are stalled, it gives the first one's `stalled` status alone. */
export function groupStatus(statuses: string[], stalled: string | undefined): string {
  if (!stalled) return [...new Set(statuses)].join(', ');
  const count = statuses.filter((status) => status === stalled).length;
  return count === statuses.length ? stalled : `${stalled} (${count} of ${statuses.length})`;
}

/** A piece's card, with why its order is not getting on. */
export function withStall(card: InfoCard, stall: StallId | undefined): InfoCard {
  if (!stall) return card;
  const { why } = STALL_WORDS[stall];
  return isUrgentStall(stall) ? buildCard({ warning: why }, card) : buildCard({ notes: [why] }, card);
}
