import { type Blast, type BlastHit, blastHits } from '../battle/combat/blast/blast-victims';
import { expectedBlastDamage } from '../battle/combat/blast/detonate';
import { isDeflected, type Strike } from '../battle/combat/strike';
import { isCreature, isStructure, pieceOf, type Victim } from '../battle/combat/victim';
import type { View } from '../battle/core/state';
import type { EngineShot } from '../battle/engines/shot';
import { hitsToGiveWay, hitsToOpen } from '../battle/structures/hits-needed';
import { strikeDefenceOptions } from '../battle/systems/duel/dodge-and-parry';
import { isDuellist } from '../battle/systems/duel/duel';
import { isStaged } from '../battle/systems/duel/judging';
import { cellAt, cubesOf } from '../grid/board';
import { stacksToRaze } from '../grid/wall-breach';
import { type AttackOutcome, chanceToFell, hitChance, outcomeChances } from '../rules/rolls/attack';
import { meanDamage } from '../rules/rolls/damage';
import { sum } from '../util/math';
import { damageToDestroy } from './damage-to-destroy';
import type { IgnitionOdds } from './fire-odds';
import { blastIgnition } from './fire-odds';
import { type RiderOdds, riderOdds } from './systems/cavalry-odds';

/** The exact odds of one attack. */
export interface StrikeOdds {
  strike: Strike | EngineShot;
  hit: number;
  outcomes: Record<AttackOutcome, number>;
  meanDamage: number;
  /** The chance to fell a creature or wreck an engine. */
  fell: number;
  /** Set if the victim is a structure. */
  structure: StructureOdds | null;
  /** In a staged duel a hit does no harm. */
  staged: boolean;
  deflected: boolean;
  rider: RiderOdds;
  /** The chance to hit a duellist, for each way in which he can defend himself. */
  defences: { act: string; hit: number }[];
}

interface StructureOdds {
  hitsToGiveWay: number;
  /** The mean hits on the bottom cube that bring down a whole stack, where that is worth knowing. */
  hitsToRaze: number | null;
  /** How many stacks in a row the attacker must raze for a way in. Null if no number would do. */
  stacksToRaze: number | null;
}

/** What a blast would do. */
export interface BlastOdds {
  blast: Blast;
  /** The enemy's come first. */
  victims: { victim: Victim; own: boolean; meanDamage: number }[];
  anySaves: boolean;
  enemyMen: number;
  ignitions: IgnitionOdds[];
}

function structureOdds(view: View, strike: Strike | EngineShot): StructureOdds | null {
  const { victim, attack, soak } = strike;
  if (!victim || !isStructure(victim)) return null;
  const isStack = victim.kind === 'cube' && cubesOf(cellAt(view.board, victim.at)) !== 1;
  // A gate breaker strikes two cubes of a stack at once, which `hitsToOpen` does not allow for.
  const isPlain = soak.halvings === 0 && !('row' in strike && strike.row.patch);
  return {
    hitsToGiveWay: hitsToGiveWay(view, victim, attack.damage, soak),
    hitsToRaze: isStack && isPlain ? hitsToOpen(view, victim, attack.damage, soak) : null,
    stacksToRaze: victim.kind === 'cube' && view.side === 'attacker' ? stacksToRaze(view.board, victim.at) : 1,
  };
}

export function strikeOdds(view: View, strike: Strike | EngineShot): StrikeOdds {
  const { attack, victim, soak } = strike;
  const [structure, deflected] = [structureOdds(view, strike), isDeflected(strike)];
  return {
    strike,
    hit: hitChance(attack),
    outcomes: outcomeChances(attack),
    meanDamage: meanDamage(attack.damage, soak, attack.times),
    fell: !victim || structure || deflected ? 0 : chanceToFell(attack, soak, damageToDestroy(view, victim)),
    structure,
    staged: isStaged(view) && victim?.kind === 'soldier' && isDuellist(view, victim.soldier),
    deflected,
    rider: riderOdds(view, strike),
    defences: strikeDefenceOptions(view, strike).map(({ act, good }) => ({ act, hit: 1 - good })),
  };
}

export function isOwnHit(view: View, { victim }: BlastHit): boolean {
  return pieceOf(victim)?.side === view.side;
}

export function enemyMenIn(view: View, blast: Blast): BlastHit[] {
  return blastHits(view, blast).filter((hit) => isCreature(hit.victim) && !isOwnHit(view, hit));
}

export function meanBlastDamage(view: View, blast: Blast, hit: BlastHit): number {
  return expectedBlastDamage(view, blast, hit, 1, (dealt) => dealt);
}

/** The mean number of some victims that a blast fells or wrecks. `times` is the multiple of a critical hit. */
export function meanFelled(view: View, blast: Blast, hits: BlastHit[], times: number = 1): number {
  const chances = hits.map((hit) => {
    const hp = damageToDestroy(view, hit.victim);
    return expectedBlastDamage(view, blast, hit, times, (dealt) => Number(dealt >= hp));
  });
  return sum(chances);
}

export function blastOdds(view: View, blast: Blast): BlastOdds {
  const hits = blastHits(view, blast);
  const victims = hits
    .map((hit) => ({ victim: hit.victim, own: isOwnHit(view, hit), meanDamage: meanBlastDamage(view, blast, hit) }))
    .sort((a, b) => Number(a.own) - Number(b.own));
  const enemyMen = victims.filter(({ victim, own }) => isCreature(victim) && !own).length;
  return {
    blast,
    victims,
    anySaves: hits.some(({ save }) => save),
    enemyMen,
    ignitions: blastIgnition(view, blast, hits),
  };
}
