import type { Square } from '../../grid/square';
import type { SoldierType } from '../../rules/soldiers';
import type { Buyer } from './buyer';

/** A champion is hired only if he leaves most of the soldiers' gold for the ranks behind him. */
const SHARE = 0.25;

/** Hires the first of these champions who is on sale, and within his share. */
export function hireChampion(buyer: Buyer, wanted: readonly SoldierType[], sites: readonly Square[]): void {
  wanted.some((type) => buyer.affords(type, (buyer.gold * SHARE) / buyer.budget) && buyer.buy(type, sites));
}
