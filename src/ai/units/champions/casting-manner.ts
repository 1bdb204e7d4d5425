import { provokedStrikes } from '../../../battle/combat/provoked-strikes';
import type { Strike } from '../../../battle/combat/strike';
import { leaderOf } from '../../../battle/combat/victim';
import type { Command } from '../../../battle/core/command';
import { boxOf, isLooseHorse, spanOf } from '../../../battle/core/pieces';
import type { Soldier, View } from '../../../battle/core/state';
import { speedOf } from '../../../battle/movement/speed';
import { concentrationChecks, isThreatened } from '../../../battle/systems/champions/concentration';
import { casterOf } from '../../../battle/systems/champions/spellbook';
import { damageToFell } from '../../../battle/systems/champions/wounds';
import { isDuellist } from '../../../battle/systems/duel/duel';
import { STRAIGHT_COST, spotOf } from '../../../grid/nav-graph';
import type { Square } from '../../../grid/square';
import { boxAt, boxDistance } from '../../../grid/square';
import { actionCommand, actionIfLegal } from '../../../orders/commands';
import { MoveRange } from '../../../orders/movement/move-range';
import { isShooter, soldiersOf } from '../../../orders/roster';
import { pieceValue, scoreStrike } from '../../../orders/tactics/scoring';
import type { Caster, Spell } from '../../../rules/champions/spells';
import { concentrationCheck } from '../../../rules/champions/spells';
import { hitsToWin } from '../../../rules/duel/duel-rules';
import { hitChance, meanPerAttack } from '../../../rules/rolls/attack';
import type { Check } from '../../../rules/rolls/check';
import { successChance } from '../../../rules/rolls/check';
import { enemyOf } from '../../../rules/sides';
import { sum } from '../../../util/math';
import type { AiContext } from '../../context';

/** The share of a mage's value that is saved by riding out of the reach of enemy blades. */
const ESCAPE_SHARE = 0.2;

/** A way to cast a spell: the chance that it is not lost, and the score of what else comes of it. */
export interface CastingManner {
  kept: number;
  side: number;
  /** What he must do before he casts. */
  first?: Command;
}

function chanceToPassAll(checks: Check[]): number {
  return checks.reduce((chance, check) => chance * successChance(check), 1);
}

/** The chance that a free blow fells him or wounds him enough to spoil the spell. Blows at a rider fall on his horse. */
function chanceToSpoil(view: View, mage: Soldier, spell: Spell, { attack, soak }: Strike): number {
  if (mage.mount) return 0;
  const hp = damageToFell(view, leaderOf(mage));
  const check = (dealt: number): Check => concentrationCheck(casterOf(mage) as Caster, spell, 'wounded', dealt);
  return meanPerAttack(attack, soak, (dealt) => (dealt >= hp ? 1 : dealt > 0 ? 1 - successChance(check(dealt)) : 0));
}

/** The squares by which the nearest enemy blade would fall short of a spot in one move. */
function gapToBlades(view: View, mage: Soldier): (at: Square) => number {
  const blades = soldiersOf(view, enemyOf(mage.side)).filter((foe) => !isShooter(foe) && !isLooseHorse(foe));
  return (at) => Math.min(...blades.map((foe) => boxDistance(boxOf(foe), boxAt(at, spanOf(mage))) - speedOf(foe) - 1));
}

/** Every way in which he could cast a spell now: warily, openly, or on the move. */
export function castingManners({ view, skill }: AiContext, mage: Soldier, spell: Spell): CastingManner[] {
  const withGuard = (castsOpenly: boolean): Soldier => ({ ...mage, champion: { ...mage.champion, castsOpenly } });
  const keptBy = (man: Soldier): number => chanceToPassAll(concentrationChecks(view, man, spell));
  if (!isThreatened(view, mage)) {
    const rideOn = skill.wary && gapToBlades(view, mage)(mage) <= 0 && actionIfLegal(view, mage, 'ride-on');
    const saved = pieceValue(view, mage) * ESCAPE_SHARE;
    return [
      { kept: keptBy(mage), side: 0 },
      ...(rideOn ? [{ kept: keptBy({ ...mage, actions: 0 }), side: saved, first: rideOn }] : []),
    ];
  }
  const blows = provokedStrikes(view, mage).map(({ strike }) => strike);
  const [change, isOpen] = [actionCommand(mage, 'cast-openly'), !!mage.champion?.castsOpenly];
  // In a duel for hits, any blow that lands is worth as much as the spell.
  const harmOf = (strike: Strike): number =>
    view.duel && hitsToWin(view.duel.terms) && isDuellist(view, mage)
      ? -pieceValue(view, mage) * hitChance(strike.attack)
      : scoreStrike(view, strike, skill.killWeight);
  return [
    { kept: keptBy(withGuard(false)), side: 0, first: isOpen ? change : undefined },
    {
      kept: blows.reduce((kept, blow) => kept * (1 - chanceToSpoil(view, mage, spell, blow)), keptBy(withGuard(true))),
      side: sum(blows.map(harmOf)),
      first: isOpen ? undefined : change,
    },
  ];
}

/** A mage who has cast on the move rides the rest of it away from the enemy's blades. */
export function rideAwayCommand(view: View, mage: Soldier, allowed: (node: number) => boolean): Command | null {
  const hasCast =
    mage.mount && casterOf(mage) && mage.standardUsed && mage.actions === 0 && mage.stride >= STRAIGHT_COST;
  const range = hasCast ? MoveRange.of(view, mage) : null;
  if (!range) return null;
  const gap = gapToBlades(view, mage);
  return range.moveToBest((node) => (allowed(node) ? Math.max(0, 1 - gap(spotOf(range.nav, node))) : Infinity));
}
