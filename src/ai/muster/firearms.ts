import type { Square } from '../../grid/square';
import { GUNS, type GunType } from '../../rules/firearms/guns';
import { type GunIssue, withGun } from '../../rules/firearms/handling';
import { type GunSetting, gunIssuePrice, isGunOnSale } from '../../rules/firearms/prices';
import { SOLDIERS, type SoldierType } from '../../rules/soldiers/soldiers';
import type { Buyer } from './buyer';

/** The share of the gold left for soldiers that goes on guns. */
const GUN_SHARE = 0.35;
/** In gold pieces, for a man with his gun. */
const HIGHEST_PRICE = 700;

/** A kind of gunman, and the guns that would suit him, the best first. */
interface GunmanRole {
  man: SoldierType;
  guns: GunType[];
  /** He fights at a few paces, and so stands with the melee soldiers. */
  close?: boolean;
}

const MARKSMAN: GunmanRole = { man: 'musketeer', guns: ['rifle', 'snaplock-musket', 'wheel-lock-musket'] };
const COMPANY: GunmanRole[] = [
  MARKSMAN,
  { man: 'pistolier', guns: ['revolver', 'double-pistol', 'snaplock-pistol', 'wheel-lock-pistol'], close: true },
  MARKSMAN,
  { man: 'musketeer', guns: ['shotgun', 'blunderbuss-musket', 'blunderbuss-pistol', 'dragon-pistol'], close: true },
];

/** The best gun for a role that keeps its man within a price. A scatter gun comes with pellets. */
function issueFor({ man, guns }: GunmanRole, law: GunSetting, most: number): GunIssue | undefined {
  return guns
    .filter((type) => isGunOnSale(type, law))
    .map((type): GunIssue => ({ type, cartridges: true, pellets: !!GUNS[type].cone }))
    .find((issue) => SOLDIERS[man].cost + gunIssuePrice(withGun(SOLDIERS[man], issue), law) <= most);
}

/** Where guns are cheap enough, hires muskets for the `posts` that have a view, and pistols and scatter guns for the `ranks`. */
export function hireGunmen(buyer: Buyer, posts: readonly Square[], ranks: readonly Square[] = posts): void {
  const law = buyer.list.guns;
  if (!law) return;
  const floor = buyer.gold * (1 - GUN_SHARE);
  const hire = (role: GunmanRole): boolean => {
    const issue = issueFor(role, law, Math.min(HIGHEST_PRICE, buyer.gold - floor));
    const man = issue && buyer.buy(role.man, role.close ? ranks : posts);
    return !!man && buyer.tryChange({ kind: 'arm', piece: man.id, issue });
  };
  while (COMPANY.filter(hire).length > 0);
}
