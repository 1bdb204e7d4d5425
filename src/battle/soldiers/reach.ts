import { inSight } from '../../grid/ray';
import { indexOf, type Relief, roomsConnect } from '../../grid/relief';
import { gap, nearestOnAxis, type Spot } from '../../grid/square';
import { headOf, isCorner } from '../../grid/ways';
import { SOLDIERS, shoots, type Weapon } from '../../rules/soldiers';
import type { Soldier } from '../state';

export function weaponReach(weapon: Weapon): number {
  return weapon.use === 'reach' ? 2 : 1;
}

/**
 * Whether a weapon in the hands of someone on `from` can strike a footprint.
 * Melee spans one cube of height. A reach weapon spans two, and cannot strike an adjacent square.
 */
export function inReach(relief: Relief, weapon: Weapon, from: Spot, target: Spot, span: number): boolean {
  const reach = weaponReach(weapon);
  const steps = Math.max(gap(from.x, 1, target.x, span), gap(from.y, 1, target.y, span));
  if (steps > reach || steps === 0) return false;
  const x = nearestOnAxis(target.x, span, from.x, 1);
  const y = nearestOnAxis(target.y, span, from.y, 1);
  const rise = from.z === target.z ? 0 : Math.max(from.z - headOf(relief, target), target.z - headOf(relief, from), 0);
  if (Math.max(steps, rise) !== reach) return false;
  if (steps === 1 && !roomsConnect(relief, indexOf(relief, from), y * relief.width + x)) return false;
  return inSight(relief, from.x, from.y, from.z, x, y, target.z);
}

/** Whether a blow between two diagonal neighbours has to get round a hard corner, which gives cover. */
export function roundCorner(relief: Relief, a: Spot, b: Spot): boolean {
  if (Math.abs(a.x - b.x) !== 1 || Math.abs(a.y - b.y) !== 1) return false;
  const [z, room] = [Math.max(a.z, b.z), relief.room[indexOf(relief, a)]];
  return isCorner(relief, a.y * relief.width + b.x, z, room) || isCorner(relief, b.y * relief.width + a.x, z, room);
}

/** A soldier threatens the squares that the weapon in his hands can strike. A bow threatens none. */
export function threatens(relief: Relief, soldier: Soldier, spot: Spot, span: number = 1): boolean {
  if (Math.abs(soldier.x - spot.x) > span + 1 || Math.abs(soldier.y - spot.y) > span + 1) return false;
  const { weapon } = SOLDIERS[soldier.type];
  return !shoots(weapon) && inReach(relief, weapon, soldier, spot, span);
}
