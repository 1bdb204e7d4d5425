import type { Square } from '../../grid/square';
import { GUNS, type GunType } from '../../rules/firearms';
import { type Issue, withGun } from '../../rules/firearms-handling';
import { type GunLaw, isGunOnSale, issuePrice } from '../../rules/firearms-trade';
import { SOLDIERS, type SoldierType } from '../../rules/soldiers';
import type { Buyer } from './buyer';

/** The share of the gold left for soldiers that goes on guns. */
const SHARE = 0.35;
/** A man with a gun is not worth more than this many gold pieces. */
const WORTH = 700;

/** A place in the company: the man, and the guns that would suit him, the best first. */
interface Post {
  man: SoldierType;
  guns: GunType[];
  /** He fights at a few paces, and so stands with the blades. */
  close?: boolean;
}

const MARKSMAN: Post = { man: 'musketeer', guns: ['rifle', 'snaplock-musket', 'wheel-lock-musket'] };
const COMPANY: Post[] = [
  MARKSMAN,
  { man: 'pistolier', guns: ['revolver', 'double-pistol', 'snaplock-pistol', 'wheel-lock-pistol'], close: true },
  MARKSMAN,
  { man: 'musketeer', guns: ['shotgun', 'blunderbuss-musket', 'blunderbuss-pistol', 'dragon-pistol'], close: true },
];

/** The best gun for a post that leaves its man within a price. A scatter gun comes with pellets. */
function issueFor({ man, guns }: Post, law: GunLaw, most: number): Issue | undefined {
  return guns
    .filter((type) => isGunOnSale(type, law))
    .map((type): Issue => ({ type, cartridges: true, pellets: !!GUNS[type].cone }))
    .find((issue) => SOLDIERS[man].cost + issuePrice(withGun(SOLDIERS[man], issue), law) <= most);
}

/** Where guns are cheap enough, hires muskets for the `posts` that have a view, and pistols and scatter guns for the `ranks`. */
export function hireGunmen(buyer: Buyer, posts: readonly Square[], ranks: readonly Square[] = posts): void {
  const law = buyer.book.guns;
  if (!law) return;
  const floor = buyer.gold * (1 - SHARE);
  const hire = (post: Post): boolean => {
    const issue = issueFor(post, law, Math.min(WORTH, buyer.gold - floor));
    const man = issue && buyer.buy(post.man, post.close ? ranks : posts);
    return !!man && buyer.make({ kind: 'arm', piece: man.id, issue });
  };
  while (COMPANY.filter(hire).length > 0);
}
