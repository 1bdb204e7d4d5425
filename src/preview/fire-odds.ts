import { rollingSave } from '../battle/actions/firefighting';
import type { Blast, BlastHit } from '../battle/combat/blast/blast-victims';
import { expectedBlastDamage } from '../battle/combat/blast/detonate';
import type { Strike } from '../battle/combat/strike';
import type { Victim } from '../battle/combat/victim';
import { creatureOf, creaturesOf, isCreature } from '../battle/combat/victim';
import { boxOf } from '../battle/core/pieces';
import type { Piece, View } from '../battle/core/state';
import { canCatchFire, fireOn, fuelOn, fuelToSpreadTo, menInFire, saveAgainstFireOf } from '../battle/hazards/fire';
import type { Square } from '../grid/square';
import { squaresOf } from '../grid/square';
import { successChance } from '../rules/rolls/check';
import { meanDamage, meanOverDamage, NO_SOAK } from '../rules/rolls/damage';
import { BURNING_DAMAGE, FIRE } from '../rules/siege-work';
import { hitsToBreak } from '../rules/structures/hits-to-break';
import { damageToDestroy } from './damage-to-destroy';

/** The chance that a hit leaves one of its victims standing and on fire. */
export interface IgnitionOdds {
  victim: Victim;
  chance: number;
}

/** What a fire does to one thing that it burns. */
export interface BurningOdds {
  victim: Victim;
  meanDamage: number;
  /** The chance that it goes out by itself in a round, before it does harm. */
  goesOut: number;
  /** The chance that the next round's burning is the end of it. */
  destroys: number;
  /** The mean rounds of burning that would be. */
  rounds: number;
  /** For a soldier, the chance that rolling on the ground puts it out. */
  rolling: number | null;
}

export interface SquareFireOdds extends BurningOdds {
  /** The chance in a round that it spreads. */
  spreads: number;
  /** The chance in a round that the man who stands in it catches fire. Null if nobody does. */
  catches: number | null;
}

/** A hit that destroys its victim sets nothing alight. */
export function strikeIgnition(view: View, { victim, at, ignites, attack, soak }: Strike): IgnitionOdds[] {
  if (!victim || ignites === 0 || !canCatchFire(view, { victim, at })) return [];
  const hp = damageToDestroy(view, victim);
  const stands = meanOverDamage(attack.damage, attack.times, soak, (dealt) => Number(dealt < hp));
  return [{ victim, chance: (stands * ignites) / 100 }];
}

export function blastIgnition(view: View, blast: Blast, hits: readonly BlastHit[]): IgnitionOdds[] {
  const { ignites = 0, scorches } = blast.payload;
  return hits.flatMap((hit) => {
    const { victim, square, save } = hit;
    const catches = isCreature(victim)
      ? scorches && !creatureOf(victim).burning
      : ignites > 0 && canCatchFire(view, { victim, at: square });
    if (!catches) return [];
    const hp = damageToDestroy(view, victim);
    // Only one who fails his save catches fire, and improved cover halves the damage of that.
    const failed = { ...hit, save: null, halvings: hit.halvings + Number(hit.evasion && save !== null) };
    const stands = expectedBlastDamage(view, blast, failed, 1, (dealt) => Number(dealt < hp));
    const unsaved = save ? 1 - successChance(save) : 1;
    return { victim, chance: stands * (isCreature(victim) ? unsaved : ignites / 100) };
  });
}

function burningOdds(view: View, victim: Victim): BurningOdds {
  const hp = damageToDestroy(view, victim);
  const goesOut = isCreature(victim) ? successChance(saveAgainstFireOf(victim)) : 0;
  return {
    victim,
    meanDamage: meanDamage(BURNING_DAMAGE, NO_SOAK),
    goesOut,
    destroys: (1 - goesOut) * meanOverDamage(BURNING_DAMAGE, 1, NO_SOAK, (dealt) => Number(dealt >= hp)),
    rounds: hitsToBreak(BURNING_DAMAGE, { maxHp: hp, hardness: 0, brokenHardness: 0, givesAt: 0 }, hp),
    rolling: victim.kind === 'soldier' ? successChance(rollingSave(victim.soldier)) : null,
  };
}

/** The engine itself comes before its crew. */
export function pieceFireOdds(view: View, piece: Piece): BurningOdds[] {
  const engine = piece.kind === 'engine' && piece.burning ? [{ kind: 'engine', engine: piece } as const] : [];
  return [...engine, ...creaturesOf(piece).filter((man) => creatureOf(man).burning)].map((one) =>
    burningOdds(view, one),
  );
}

/** The chance in a round that a man of a piece catches the fire that it stands in. Null if it stands in none. */
export function chanceToCatchFire(view: View, piece: Piece): number | null {
  const [man] = squaresOf(boxOf(piece)).flatMap((square) =>
    fireOn(view, square) ? menInFire(view, piece, square) : [],
  );
  return man ? 1 - successChance(saveAgainstFireOf(man)) : null;
}

/** Null unless the square is on fire. */
export function squareFireOdds(view: View, at: Square): SquareFireOdds | null {
  const victim = fireOn(view, at) && fuelOn(view, at);
  if (!victim) return null;
  const [man] = view.pieces.flatMap((piece) => menInFire(view, piece, at));
  return {
    ...burningOdds(view, victim),
    spreads: fuelToSpreadTo(view, at).length > 0 ? FIRE.spreads / 100 : 0,
    catches: man ? 1 - successChance(saveAgainstFireOf(man)) : null,
  };
}
