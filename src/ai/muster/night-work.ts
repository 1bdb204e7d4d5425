import type { Engine } from '../../battle/core/state';
import { outfitOf } from '../../battle/systems/muster/army-list';
import { budgetLeft } from '../../battle/systems/muster/costs';
import type { Square } from '../../grid/square';
import { lobs } from '../../rules/engines/engines';
import { availableKinds, engineRow, kindOf } from '../../rules/kinds';
import { NIGHT_RAID } from '../../rules/muster/hours';
import type { SoldierType } from '../../rules/soldiers/soldiers';

import type { Buyer } from './buyer';

/** The most of the budget that goes on one crew leader, or on a sapper to raid. */
const SPECIALIST_SHARE = 0.05;
/** A siege gunner adds no hits, so he is only for a side that can spare the three soldiers that he costs. */
const GUNNER_SHARE = 0.02;

const dearestFirst = (guns: readonly Engine[]): Engine[] =>
  guns.toSorted((a, b) => engineRow(b).cost - engineRow(a).cost);

/** Keeps the changes of an attempt only if it succeeds. */
function tryAll(buyer: Buyer, attempt: () => boolean): boolean {
  const [list, made] = [buyer.list, buyer.changes.length];
  if (attempt()) return true;
  buyer.list = list;
  buyer.changes.length = made;
  return false;
}

function putInCharge(buyer: Buyer, { id }: Engine, leader: SoldierType, share: number): boolean {
  const { crew } = outfitOf(buyer.list.army.find((piece) => piece.id === id) as Engine);
  const free = crew[0] === 'engineer' && availableKinds(buyer.view).includes(leader) && buyer.affords(leader, share);
  return free && buyer.tryChange({ kind: 'refit', piece: id, outfit: { crew: crew.with(0, leader) } });
}

/** A commander is hired if the hours that he saves make room for a night raid, and a gunner for the dearest engine that lobs. */
export function hireLeaders(buyer: Buyer, guns: readonly Engine[]): void {
  const canRaid = (): boolean => budgetLeft(buyer.list, buyer.view.board).hours >= NIGHT_RAID.hours;
  if (!canRaid())
    tryAll(buyer, () => guns.some((gun) => putInCharge(buyer, gun, 'siege-commander', SPECIALIST_SHARE)) && canRaid());
  dearestFirst(guns).some((gun) => lobs(engineRow(gun)) && putInCharge(buyer, gun, 'siege-gunner', GUNNER_SHARE));
}

/** Only a master engineer builds guns reliably. He is hired if those that he can build save more than he costs. */
export function buildGuns(buyer: Buyer, guns: readonly Engine[]): void {
  const [first] = guns;
  if (!first || !buyer.affords('master-engineer', SPECIALIST_SHARE)) return;
  const before = buyer.gold;
  tryAll(buyer, () => {
    const crew = first.crew.map((man) => kindOf(man)).with(0, 'master-engineer');
    if (!buyer.tryChange({ kind: 'refit', piece: first.id, outfit: { crew } })) return false;
    for (const gun of dearestFirst(guns)) buyer.tryChange({ kind: 'build', piece: gun.id, on: true });
    return buyer.gold > before;
  });
}

/** Hours that are left over go on a night raid. */
export function sendRaid(buyer: Buyer, sites: readonly Square[]): void {
  if (!buyer.affords('sapper', SPECIALIST_SHARE)) return;
  tryAll(buyer, () => {
    const sapper = buyer.buy('sapper', sites);
    return sapper !== undefined && buyer.tryChange({ kind: 'raid', piece: sapper.id, on: true });
  });
}
