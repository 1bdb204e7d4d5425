import { add, type Check } from '../../rules/check';
import { soldierRow } from '../../rules/kinds';
import { WEAVE_CROWD } from '../../rules/riding';
import { partyOf } from '../pieces';
import type { Resolution } from '../resolution';
import type { Gait, Piece, Soldier } from '../state';
import { defenceOf } from './contest';
import { isRider, rideCheckOf } from './steed';

/** Ride, in place of his horse's Acrobatics, against the CMD of an enemy whom he passes after some others. */
export function weaveCheck(rider: Soldier, enemy: Soldier, passed: number): Check {
  const against = defenceOf(enemy, 'weave');
  add(against, 'Enemies passed', passed * WEAVE_CROWD, 'ride');
  return { ...rideCheckOf(rider, 0), against };
}

export function hasSlipped(mover: Piece, enemy: Soldier): boolean {
  return mover.kind === 'soldier' && !!mover.slipped?.includes(enemy.id);
}

/** Whether a move draws no attack of opportunity from an enemy after all. One who weaves rolls once against each. */
export function slipsPast(resolution: Resolution, mover: Piece, enemy: Soldier, gait: Gait | 'charge'): boolean {
  if (hasSlipped(mover, enemy)) return true;
  if (gait !== 'weave' || !isRider(mover)) return false;
  const { slipped = [] } = mover;
  const to = `weave past the ${soldierRow(enemy).name}`;
  if (!resolution.tries(partyOf(mover), to, weaveCheck(mover, enemy, slipped.length))) return false;
  resolution.change<Soldier>(mover, { slipped: [...slipped, enemy.id] });
  return true;
}
