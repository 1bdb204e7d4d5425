import type { Spot } from '../grid/square';
import { type Attack, type AttackRoll, rollAttack } from '../rules/attack';
import type { Soak } from '../rules/damage';
import type { Missile, Occasion, Party, Scatter } from './event';
import { harm } from './harm';
import { partyOf } from './pieces';
import type { Resolution } from './resolution';
import { reveal } from './sight/sightings';
import type { Piece } from './state';
import { type Victim, victimParty } from './victim';

/** An attack, described in full. The preview, the AI, the roll and the log all read this. */
export interface Strike {
  attack: Attack;
  weapon: string;
  missile: Missile | null;
  /** Null for a stone lobbed at bare ground. */
  victim: Victim | null;
  soak: Soak;
  /** The point that it is aimed at. */
  point: Spot;
}

/** The name of a square with no structure on it, as a target. Who stands there may not be known. */
export const MARK = '';

interface Landing {
  lands: Spot;
  scatter: Scatter | null;
}

/** Rolls to hit and tells of it. `astray` says where a miss ends up. */
export function rollStrike(
  resolution: Resolution,
  piece: Piece,
  strike: Strike,
  occasion: Occasion,
  astray?: () => Landing,
): AttackRoll {
  reveal(resolution, piece);
  const { weapon, missile, victim, point } = strike;
  const result = rollAttack(resolution, strike.attack);
  const landing = result.outcome === 'miss' && astray ? astray() : { lands: point, scatter: null };
  const target: Party = victim ? victimParty(resolution.state, victim) : { name: MARK, at: point, substance: 'earth' };
  const engine = piece.kind === 'engine' ? piece.type : null;
  resolution.tell({
    type: 'attack',
    by: partyOf(piece),
    target,
    weapon,
    engine,
    missile,
    occasion,
    result,
    ...landing,
  });
  if (result.outcome === 'mishap' && piece.kind === 'engine') resolution.change(piece, { mishap: true });
  return result;
}

/** A whole attack on one victim, where a miss hits nothing. */
export function deliver(resolution: Resolution, piece: Piece, strike: Strike, occasion: Occasion): void {
  const { roll, times } = rollStrike(resolution, piece, strike, occasion);
  if (!roll.success || !strike.victim) return;
  harm(
    resolution,
    strike.victim,
    resolution.rollDamage(strike.weapon, strike.attack.damage, times),
    strike.soak.halved,
  );
}
