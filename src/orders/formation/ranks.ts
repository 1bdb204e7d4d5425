import type { Soldier } from '../../battle/core/state';
import { spanOfType } from '../../grid/piece-footprint';
import { soldierRow } from '../../rules/kinds';
import { sum } from '../../util/math';
import { armourOf, isShooter } from '../roster';

/** Who has the first claim on the front rank: pikes against horse, bows on a wall, and otherwise blades. */
export type FrontTroops = 'blades' | 'pikes' | 'bows';

/** A formation that is not drawn is at least this wide, if it has the men, and about three times as wide as it is deep. */
const LEAST_WIDTH = 5;
const WIDTH_TO_DEPTH = 3;

export function troopsOf(soldier: Soldier): FrontTroops {
  return isShooter(soldier) ? 'bows' : soldierRow(soldier).weapon.braces ? 'pikes' : 'blades';
}

/** The squares that some men take up, side by side. */
export function widthOfRank(men: readonly Soldier[]): number {
  return sum(men.map(({ type }) => spanOfType(type)));
}

/** The men of each sort, the best armoured first. */
function byTroops(soldiers: readonly Soldier[]): Record<FrontTroops, Soldier[]> {
  const sorted = soldiers.toSorted((a, b) => armourOf(b) - armourOf(a));
  const only = (troops: FrontTroops): Soldier[] => sorted.filter((man) => troopsOf(man) === troops);
  return { blades: only('blades'), pikes: only('pikes'), bows: only('bows') };
}

/** How wide the front is when the player does not say. There is a blade for each pike to strike over, if there are enough. */
export function usualWidth(soldiers: readonly Soldier[]): number {
  const { blades, pikes, bows } = byTroops(soldiers);
  const first = blades.length >= pikes.length ? blades : [...blades, ...pikes];
  const wanted = Math.max(LEAST_WIDTH, Math.ceil(Math.sqrt(widthOfRank(soldiers) * WIDTH_TO_DEPTH)));
  return Math.min(wanted, Math.max(widthOfRank(first), widthOfRank(bows)));
}

/** Takes men from the heads of some queues, in turn, until a rank is full. */
function fillRank(width: number, queues: Soldier[][]): Soldier[] {
  const rank: Soldier[] = [];
  let room = width;
  for (const queue of queues) {
    while (queue.length > 0 && (rank.length === 0 || spanOfType(queue[0].type) <= room)) {
      room -= spanOfType(queue[0].type);
      rank.push(queue.shift() as Soldier);
    }
  }
  // Those who were taken first stand in the middle.
  return [...rank.filter((_, index) => index % 2 === 1).reverse(), ...rank.filter((_, index) => index % 2 === 0)];
}

/**
 * The ranks from front to rear, each from end to end. Pikes that are not in front come second, since from there they
 * reach whoever is at blows with the first rank. Off a wall, bows come last, and are in front only if they are alone.
 */
export function ranksOf(soldiers: readonly Soldier[], width: number, inFront: FrontTroops): Soldier[][] {
  const { blades, pikes, bows } = byTroops(soldiers);
  const first = { blades: [blades, pikes], pikes: [pikes, blades], bows: [bows, blades, pikes] }[inFront];
  const ranks = [fillRank(width, first)];
  while (pikes.length + blades.length + bows.length > 0) ranks.push(fillRank(width, [pikes, blades, bows]));
  return ranks.filter(({ length }) => length > 0);
}
