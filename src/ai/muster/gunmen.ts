import type { Square } from '../../grid/square';
import type { GunType } from '../../rules/firearms';
import { GUNS } from '../../rules/firearms';
import { hirePrice, isGunOnSale } from '../../rules/firearms-trade';
import type { Buyer } from './buyer';

/** The share of the gold left for soldiers that goes on guns. */
const SHARE = 0.35;
/** A man with a gun is not worth more than this many gold pieces. */
const WORTH = 700;
/** The best first. */
const LONG_GUNS: GunType[] = ['rifle', 'snaplock-musket', 'wheel-lock-musket'];

/** Where guns are cheap enough, hires some musketeers, with the best gun of the day and paper cartridges. */
export function hireGunmen(buyer: Buyer, sites: readonly Square[]): void {
  const { guns } = buyer.book;
  if (!guns || hirePrice('musketeer', guns) > WORTH) return;
  const type = LONG_GUNS.find(
    (gun) => isGunOnSale(gun, guns) && GUNS[gun].era <= guns.era && (GUNS[gun].era < 4 || guns.rarity === 'everywhere'),
  );
  const floor = buyer.gold * (1 - SHARE);
  while (buyer.gold - hirePrice('musketeer', guns) >= floor) {
    const man = buyer.buy('musketeer', sites);
    if (!man) return;
    buyer.make({ kind: 'arm', piece: man.id, issue: { type, cartridges: true } });
  }
}
