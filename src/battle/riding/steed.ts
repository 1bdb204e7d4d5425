import { add, type Check, type Modifier, savingThrow } from '../../rules/check';
import { soldierRow } from '../../rules/kinds';
import {
  ACCOMPLISHED,
  type Horsemanship,
  LIGHTNING_REFLEXES,
  RIDING_FEATS,
  type RidingFeat,
  rideCheck,
  type Saddle,
} from '../../rules/riding';
import { moraleOf } from '../heroics/mettle';
import type { Piece, Soldier, Steed } from '../state';
import { type Man, manRow } from '../victim';
import { conditionCosts } from './conditions';

export type Rider = Soldier & { mount: Steed };

export function isRider(piece: Piece | undefined): piece is Rider {
  return piece?.kind === 'soldier' && piece.mount !== undefined;
}

export function isTrained({ type }: Pick<Steed, 'type'>): boolean {
  return type === 'warhorse';
}

/** A movement feat works in the saddle only for an accomplished rider on a trained mount. */
export function hasFeat(soldier: Soldier, feat: RidingFeat): boolean {
  const { riding } = soldierRow(soldier);
  if (!riding?.feats.includes(feat)) return false;
  return !soldier.mount || !RIDING_FEATS[feat].shared || (riding.ranks >= ACCOMPLISHED && isTrained(soldier.mount));
}

export function rideCheckOf(soldier: Soldier, dc: number, saddle: Saddle = (soldier.mount as Steed).saddle): Check {
  const check = rideCheck(soldierRow(soldier).riding as Horsemanship, saddle, dc);
  return { ...check, modifiers: [...check.modifiers, ...conditionCosts(soldier, 'ride')] };
}

/** A man's saving throw. Rider and mount have one Reflex save, which is the better of the two. */
export function saveOf(man: Man, name: 'Reflex' | 'Fortitude' | 'Will', dc: number, extra: Modifier[] = []): Check {
  const row = manRow(man);
  const own = { Reflex: row.reflex, Fortitude: row.fortitude, Will: row.will ?? 0 }[name];
  if (man.kind !== 'soldier') return savingThrow(name, own, dc, [...extra, ...moraleOf(man.engine)]);
  const { soldier } = man;
  const modifiers = [...extra, ...conditionCosts(soldier, name === 'Reflex' ? 'reflex' : 'save')];
  if (name !== 'Reflex') return savingThrow(name, own, dc, modifiers);
  if (hasFeat(soldier, 'lightning-reflexes')) add(modifiers, 'Lightning Reflexes', LIGHTNING_REFLEXES, 'riding-feats');
  const shared = soldier.mount ? Math.max(soldierRow(soldier).reflex, soldierRow(soldier.mount).reflex) : own;
  const twice = !soldier.rerolled && hasFeat(soldier, 'improved-lightning-reflexes');
  return { ...savingThrow(name, shared, dc, modifiers), ...(twice && { twice }) };
}

/** A rider's mount as if it were the piece, for its own attacks. */
export function mountAsPiece({ mount, own: _, shaken: __, ...rider }: Rider): Soldier {
  return { ...rider, type: mount.type, hp: mount.hp };
}

/** A horse does its own moving, so its rider has a single blow left when it has moved twice. */
export function hasBlowLeft({ mount, actions, standardUsed, gait }: Soldier): boolean {
  return !!mount && !mount.panicked && actions === 0 && !standardUsed && (gait === 'walk' || gait === 'weave');
}
