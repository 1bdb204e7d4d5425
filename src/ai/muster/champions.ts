import type { Square } from '../../grid/square';
import { availableKinds } from '../../rules/kinds';
import { ringPrice } from '../../rules/muster/prices';
import type { SoldierType } from '../../rules/soldiers/soldiers';
import type { Buyer } from './buyer';

/** A champion is hired only if he leaves most of the soldiers' gold for the ranks behind him. */
const CHAMPION_SHARE = 0.25;
/** The most of the budget that goes on his ring. */
const RING_SHARE = 0.1;

/** Hires the first of these champions who is on sale, and within his share. */
export function hireChampion(buyer: Buyer, wanted: readonly SoldierType[], sites: readonly Square[]): void {
  const share = (buyer.gold * CHAMPION_SHARE) / buyer.budget;
  for (const type of wanted) {
    const champion = availableKinds(buyer.view).includes(type) && buyer.affords(type, share) && buyer.buy(type, sites);
    if (!champion) continue;
    if (ringPrice(1) <= Math.min(buyer.budget * RING_SHARE, buyer.gold * CHAMPION_SHARE))
      buyer.tryChange({ kind: 'ring', piece: champion.id, bonus: 1 });
    return;
  }
}
