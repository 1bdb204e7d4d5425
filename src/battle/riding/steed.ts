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
  SHAKEN,
} from '../../rules/riding';
import type { Piece, Soldier, Steed } from '../state';
import { type Man, manRow } from '../victim';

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

export function shakenOn({ shaken }: Soldier): Modifier[] {
  const modifiers: Modifier[] = [];
  if (shaken) add(modifiers, 'Shaken', SHAKEN, 'fear');
  return modifiers;
}

export function rideCheckOf(soldier: Soldier, dc: number, saddle: Saddle = (soldier.mount as Steed).saddle): Check {
  const check = rideCheck(soldierRow(soldier).riding as Horsemanship, saddle, dc);
  return { ...check, modifiers: [...check.modifiers, ...shakenOn(soldier)] };
}

/** A man's saving throw. Rider and mount have one Reflex save, which is the better of the two. */
export function saveOf(man: Man, name: 'Reflex' | 'Fortitude' | 'Will', dc: number, extra: Modifier[] = []): Check {
  const row = manRow(man);
  const own = { Reflex: row.reflex, Fortitude: row.fortitude, Will: row.will ?? 0 }[name];
  if (man.kind !== 'soldier') return savingThrow(name, own, dc, extra);
  const { soldier } = man;
  const modifiers = [...extra, ...shakenOn(soldier)];
  if (name !== 'Reflex') return savingThrow(name, own, dc, modifiers);
  if (hasFeat(soldier, 'lightning-reflexes')) add(modifiers, 'Lightning Reflexes', LIGHTNING_REFLEXES, 'riding-feats');
  const shared = soldier.mount ? Math.max(soldierRow(soldier).reflex, soldierRow(soldier.mount).reflex) : own;
  return savingThrow(name, shared, dc, modifiers);
}

/** A rider's mount as if it were the piece, for its own attacks. */
export function mountAsPiece({ mount, own: _, shaken: __, ...rider }: Rider): Soldier {
  return { ...rider, type: mount.type, hp: mount.hp };
}
