import type { Square } from '../../grid/square';
import { kindsIn } from '../../rules/kinds';
import type { SoldierType } from '../../rules/soldiers';
import type { Buyer } from './buyer';

/** A champion is hired only if he leaves most of the soldiers' gold for the ranks behind him. */
const SHARE = 0.25;

/** Hires the first of these champions who is on sale, and within his share. */
export function hireChampion(buyer: Buyer, wanted: readonly SoldierType[], sites: readonly Square[]): void {
  const share = (buyer.gold * SHARE) / buyer.budget;
  wanted.some((type) => kindsIn(buyer.view).includes(type) && buyer.affords(type, share) && buyer.buy(type, sites));
}
