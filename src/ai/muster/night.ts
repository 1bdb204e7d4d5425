import type { Engine } from '../../battle/state';
import type { Square } from '../../grid/square';
import { engineRow, kindOf } from '../../rules/kinds';

import type { Buyer } from './buyer';

/** The most of the budget that goes on a master to build engines, or on a sapper to raid. */
const SHARE = 0.05;

/** Whether some changes are all allowed. If not, none is made. */
function tryAll(buyer: Buyer, attempt: () => boolean): boolean {
  const [book, made] = [buyer.book, buyer.changes.length];
  if (attempt()) return true;
  buyer.book = book;
  buyer.changes.length = made;
  return false;
}

/** Only a master is sure enough of his craft. He is hired if the guns that there are hours to build save more than he costs. */
export function buildGuns(buyer: Buyer, guns: readonly Engine[]): void {
  const [first] = guns;
  if (!first || !buyer.affords('master-engineer', SHARE)) return;
  const before = buyer.gold;
  tryAll(buyer, () => {
    const crew = first.crew.map((man) => kindOf(man)).with(0, 'master-engineer');
    if (!buyer.make({ kind: 'refit', piece: first.id, outfit: { crew } })) return false;
    for (const gun of guns.toSorted((a, b) => engineRow(b).cost - engineRow(a).cost))
      buyer.make({ kind: 'build', piece: gun.id, on: true });
    return buyer.gold > before;
  });
}

/** Hours that are left over go on a night raid. */
export function sendRaid(buyer: Buyer, sites: readonly Square[]): void {
  if (!buyer.affords('sapper', SHARE)) return;
  tryAll(buyer, () => {
    const sapper = buyer.buy('sapper', sites);
    return sapper !== undefined && buyer.make({ kind: 'raid', piece: sapper.id, on: true });
  });
}
