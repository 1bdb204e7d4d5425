import { terrainOf } from '../../../grid/terrain-grid';
import { GUN_BURST } from '../../../rules/firearms/handling';
import { isHit } from '../../../rules/rolls/attack';
import { sprayFrom } from '../../combat/blast/blast-area';
import { type Blast, blastHitsOnPieces } from '../../combat/blast/blast-victims';
import { knockDown } from '../../combat/conditions';
import { type HandStrike, handStrike, type StrikeOptions } from '../../combat/hand-strike';
import { creditDamage, dealStrikeDamage, deflect, rollStrike, withAttack } from '../../combat/strike';
import { type CreatureVictim, currentVictim, pieceOf } from '../../combat/victim';
import { isRefusal, type Refusal, refuse } from '../../core/command';
import type { CommandContext } from '../../core/command-context';
import type { AttackOccasion } from '../../core/event';
import { baseOf } from '../../core/pieces';
import type { Battlefield, Piece, Target } from '../../core/state';
import { viewOf } from '../../core/view';
import { showToEnemy } from '../../sight/sightings';
import { type Gunman, gunOf, gunRanges, hasGunRest, isGunman, updateGun } from './gun';
import { explodeGun } from './powder';
import { fireSiegeGunClassic } from './siege-gun';

/** One pull of the trigger, described in full. The preview, the AI and the roll all read this. */
export interface Gunfire {
  /** The shot at the target itself. */
  aimed: HandStrike;
  /** For each barrel, a strike at everyone whom it can hit. */
  barrels: HandStrike[][];
  /** The ground that pellets cover. */
  cone: Blast | null;
  /** The chance that a barrel misfires, and whether the gun would then explode. */
  misfire: number;
  bursts: boolean;
  /** A culverin with no rest knocks him down. */
  kicks: boolean;
}

function pelletCone(field: Battlefield, man: Gunman, { at, weapon, attack }: HandStrike): Blast {
  const { most } = gunRanges(man);
  const area = sprayFrom(terrainOf(field.board), baseOf(man), at, { shape: 'cone', length: most, full: most });
  return { area, payload: GUN_BURST, cause: weapon, damage: attack.damage };
}

function pelletStrikes(
  field: Battlefield,
  man: Gunman,
  cone: Blast,
  aimed: HandStrike,
  { penalty, pace }: StrikeOptions,
): HandStrike[] {
  const strikes = blastHitsOnPieces(field, cone).flatMap(({ victim }) => {
    const { id, kind } = pieceOf(victim) as Piece;
    const target = { kind: kind === 'engine' ? 'crew' : 'piece', id } as const;
    const options = { penalty, pace, forcedVictim: victim as CreatureVictim };
    const strike = id !== man.id && handStrike(field, man, target, options);
    return !strike || isRefusal(strike) ? [] : { ...strike, point: aimed.point };
  });
  return strikes.length > 0 ? strikes : [aimed];
}

export function gunfireAt(
  field: Battlefield,
  man: Gunman,
  target: Target,
  options: StrikeOptions = {},
): Gunfire | Refusal {
  const gun = gunOf(man);
  const aimed = handStrike(field, man, target, { ...options, shoot: true });
  if (isRefusal(aimed)) return aimed;
  const oneBarrel = options.both && whyNotBothBarrels(man);
  if (oneBarrel) return oneBarrel;
  const cone = man.gun.pellets ? pelletCone(field, man, aimed) : null;
  const strikes = cone ? pelletStrikes(field, man, cone, aimed, options) : [aimed];
  const barrels = options.both ? [strikes, strikes] : [strikes];
  const misfire = 1 - (1 - (aimed.attack.fumble / 20) ** strikes.length) ** barrels.length;
  const kicks = !!gun.culverin && !hasGunRest(field, man);
  return { aimed, barrels, cone, misfire, bursts: man.gun.broken && gun.burst > 0, kicks };
}

/**
 * Rolls one barrel's strikes, and returns whether it misfires. That takes a misfire on every roll: otherwise such a
 * roll is a miss.
 */
function rollBarrel(
  context: CommandContext,
  man: Gunman,
  strikes: HandStrike[],
  occasion: AttackOccasion,
  hits: [HandStrike, number][],
): boolean {
  const [first] = strikes;
  if (first.classic) return fireSiegeGunClassic(context, man, first, first.classic, occasion).outcome === 'mishap';
  let failing = true;
  strikes.forEach((strike, place) => {
    const excused = !failing || place < strikes.length - 1;
    const result = rollStrike(context, man, excused ? withAttack(strike, { excused }) : strike, occasion);
    failing &&= result.roll.die <= strike.attack.fumble;
    if (isHit(result)) hits.push([strike, result.times]);
  });
  return failing;
}

/** Fires a gun whose action has been paid for. */
export function fireGun(
  context: CommandContext,
  man: Gunman,
  target: Target,
  occasion: AttackOccasion,
  options?: StrikeOptions,
  known: Battlefield = viewOf(context.state, man.side),
): void {
  // Pellets hit whoever is in the cone, seen or not. A bullet is the shot that was previewed.
  const fire = gunfireAt(man.gun.pellets ? context.state : known, man, target, options);
  if (isRefusal(fire)) return;
  for (const { victim } of fire.cone ? fire.barrels[0] : []) if (victim) showToEnemy(context, pieceOf(victim) as Piece);
  const firer = updateGun(context, man, { charges: man.gun.charges - fire.barrels.length, rammed: 0 });
  const hits: [HandStrike, number][] = [];
  const misfires = fire.barrels.filter((strikes) => rollBarrel(context, firer, strikes, occasion, hits)).length;
  for (const [strike, times] of hits) {
    const victim = strike.victim && currentVictim(context.state, strike.victim);
    if (victim && !deflect(context, { ...strike, victim }))
      creditDamage(context, man.side, () => dealStrikeDamage(context, { ...strike, victim }, times));
  }
  const after = context.current(firer);
  if (!after || !isGunman(after)) return;
  if (fire.kicks && misfires === 0) knockDown(context, after);
  if (misfires > 0 && fire.bursts) explodeGun(context, after);
  else if (misfires > 0) updateGun(context, after, { broken: true });
}

export function pelletsWouldHitFriend(field: Battlefield, man: Gunman, target: Target): boolean {
  const fire = man.gun.pellets && gunfireAt(field, man, target);
  return fire && !isRefusal(fire) && fire.barrels[0].some(({ victim }) => pieceOf(victim)?.side === man.side);
}

export function whyNotBothBarrels(man: Gunman): Refusal | null {
  if (!gunOf(man).both) return refuse('His gun cannot fire two barrels at once.');
  if (man.gun.charges === 0) return refuse('Neither barrel is loaded.');
  return man.gun.charges < 2 ? refuse('Only one barrel is loaded.') : null;
}
