import { nearestOccupiedSquare } from '../../grid/footing';
import { boxDistance, boxesAbut, type Spot } from '../../grid/square';
import { terrainOf } from '../../grid/terrain-grid';
import { AID_ANOTHER } from '../../rules/combat/manoeuvres';
import { CHARGE, SQUEEZING } from '../../rules/combat/modifiers';
import { armsKindOf } from '../../rules/duel/duel-rules';
import { rangePenalty } from '../../rules/engines/range';
import { gunRowOf } from '../../rules/firearms/guns';
import { soldierRow } from '../../rules/kinds';
import { addModifier, type Modifier } from '../../rules/rolls/check';
import type { Damage } from '../../rules/rolls/damage';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import {
  attackStat,
  damageStat,
  meleeWeaponOf,
  weaponAttackModifiers,
  weaponDamage,
  weaponReach,
} from '../../rules/soldiers/weapon-attacks';
import { BOWSHOT, shoots, type Weapon } from '../../rules/soldiers/weapons';
import { WINDS } from '../../rules/wind';
import { squaresText } from '../../util/distance';
import { isRefusal, type Refusal, refuse } from '../core/command';
import { hooks } from '../core/hooks';
import { isClimbing, isSqueezing, type Vantage, vantageOf } from '../core/pieces';
import type { Battlefield, Soldier, Target } from '../core/state';
import { meleePositions } from '../transport/gangways';
import { conditionModifiers } from './conditions';
import { coverOf } from './cover';
import { defencesOf } from './defences';
import { isFeinted } from './effects';
import { hasDeadEye, mobilityModifiers } from './feats/attack-feats';
import { HANGING_IN_COVER, mountedCombatNegation, mountedHeightBonus } from './mounts';
import { canReachInMelee } from './reach';
import { totalCoverRefusal } from './shelter';
import { intoMeleePenalty, meleeModifiers, missChanceOf, situationalAc } from './situational-modifiers';
import type { Strike } from './strike';
import { isFriend, type ResolvedTarget, resolveTarget } from './targeting';
import { type CreatureVictim, isCreature, isStructure, leaderOf, soldierOf } from './victim';

export interface StrikeOptions {
  /** Where he strikes from, if not where he now stands. */
  from?: Spot;
  /** The penalty for this attack's place in a full attack. */
  penalty?: number;
  charging?: boolean;
  /** It is an attack of opportunity on one who is moving. */
  passing?: boolean;
  /** Readied against a charge. */
  braced?: boolean;

  /** He shoots even at a neighbour, and does not draw his sidearm. */
  shoot?: boolean;
  /** The strike is at this creature, whatever the target and the range, as it is for each one in a cone. */
  forcedVictim?: CreatureVictim;
}

export interface HandStrike extends Strike {
  arms: Weapon;
  covered: boolean;
}

/** What a strike was worked out from. `soldier` stands where he strikes from, and `touch` is whether it ignores armour. */
export interface StrikeSituation {
  field: Battlefield;
  soldier: Soldier;
  target: Target;
  mark: ResolvedTarget;
  options: StrikeOptions;
  touch: boolean;
}

/** Against a neighbour a soldier draws his sidearm, unless he is told to shoot or only shooting is allowed. */
function chooseWeapon(
  field: Battlefield,
  soldier: Soldier,
  from: Vantage,
  { box, victim, inSight }: ResolvedTarget,
  shoot: boolean,
): Weapon | Refusal {
  const [row, terrain] = [soldierRow(soldier), terrainOf(field.board)];
  const [{ weapon }, close] = [row, meleeWeaponOf(row)];
  if (shoot && !shoots(weapon)) return refuse('He has nothing to shoot with.');
  const isBarred = (arms: Weapon): boolean => !!hooks.whyNot(field, soldier, { to: 'use', arms: armsKindOf(arms) });
  const structure = victim !== null && isStructure(victim);
  const beside = structure
    ? boxesAbut(from, box) && Math.abs(box.z - from.z) <= 1
    : canReachInMelee(terrain, weaponReach(row, close), from, box);
  if (beside && !shoot && !shoots(close) && (!isBarred(close) || isBarred(weapon))) return close;
  if (!shoots(weapon)) {
    const reaches = weapon.use === 'reach' && !structure && canReachInMelee(terrain, weaponReach(row), from, box);
    return reaches ? weapon : refuse('That is out of his reach.');
  }
  const rules = hooks.missileRules(soldier);
  const unfired = rules?.whyCannotShoot(soldier, boxDistance(from, box), victim);
  if (unfired) return unfired;
  if (!rules && boxDistance(from, box) > BOWSHOT)
    return refuse(`That is beyond bowshot, which is ${squaresText(BOWSHOT)}.`);
  if (soldier.prone && weapon.use === 'bow') return refuse('A bow cannot be drawn lying down.');
  if (isClimbing(terrain, soldier)) return refuse('He cannot shoot from a ladder.');
  return inSight ? weapon : refuse('He has no line of fire.');
}

function withBonus(damage: Damage, bonus: Modifier[]): Damage {
  return bonus.length > 0 ? { ...damage, modifiers: [...damage.modifiers, ...bonus] } : damage;
}

/** One attack with a hand weapon, whatever action it is part of. */
export function handStrike(
  field: Battlefield,
  standing: Soldier,
  target: Target,
  options: StrikeOptions = {},
): HandStrike | Refusal {
  const soldier = options.from ? { ...standing, x: options.from.x, y: options.from.y, z: options.from.z } : standing;
  if (soldier.mount?.takingCover) return HANGING_IN_COVER;
  const seen = resolveTarget(field, vantageOf(soldier), target);
  if (isRefusal(seen)) return seen;
  const { from, box } = meleePositions(field, soldier, seen);
  const mark = box === seen.box ? seen : { ...seen, box };
  const victim = options.forcedVictim ?? mark.victim;
  if (!victim)
    return (
      hooks.missileRules(soldier)?.shotAtGround(field, soldier, mark) ?? refuse('There is nothing there to attack.')
    );
  if (!options.forcedVictim && isFriend(victim, soldier.side)) return refuse('That is one of your own.');
  const terrain = terrainOf(field.board);
  const arms = options.forcedVictim
    ? soldierRow(soldier).weapon
    : chooseWeapon(field, soldier, from, mark, !!options.shoot);
  if (isRefusal(arms)) return arms;
  const missile = shoots(arms);
  const squares = boxDistance(from, box);
  const touch = missile && !!hooks.missileRules(soldier)?.ignoresArmour(field, soldier, victim, squares);
  const defences = defencesOf(field, victim, touch, !missile && isFeinted(victim, soldier));
  if (defences.fabric && defences.substance !== 'wood' && !arms.digs && !gunRowOf(arms)?.siege)
    return refuse(`Hand weapons cannot harm ${defences.substance}. It takes an engine or a sapper.`);

  const [hand, at] = [
    from.span === 1 ? from : { ...nearestOccupiedSquare(terrain, from, box), z: from.z },
    box.span === 1 ? box : { ...nearestOccupiedSquare(terrain, box, from), z: box.z },
  ];
  const cover = coverOf(field, soldier.id, hand, victim, at, arms.use !== 'melee');
  if (cover?.grade === 'total') return totalCoverRefusal(cover);

  const [row, self] = [soldierRow(soldier), leaderOf(soldier)];
  const modifiers = [...weaponAttackModifiers(row, arms), ...conditionModifiers(self, attackStat(arms))];
  const feet = squares * FEET_PER_SQUARE;
  if (arms.increment) addModifier(modifiers, 'range', rangePenalty(feet, arms.increment), 'range', feet);
  if (missile) addModifier(modifiers, `wind-${field.wind}`, WINDS[field.wind].missiles, 'wind');
  modifiers.push(...(missile ? intoMeleePenalty(field, soldier, mark) : meleeModifiers(field, soldier, from, mark)));
  if (isSqueezing(terrain, soldier)) addModifier(modifiers, 'squeezing', SQUEEZING, 'squeezing');
  if (options.charging) addModifier(modifiers, 'charge', CHARGE.attack, 'charge');
  if (!missile && from.z === box.z) modifiers.push(...mountedHeightBonus(soldier, victim));
  if (!missile && soldierOf(victim)?.distracted) addModifier(modifiers, 'aided', AID_ANOTHER.bonus, 'aid');
  modifiers.push(...hooks.attackModifiers(field, soldier, 'attack', options));
  addModifier(modifiers, missile && row.rapidShot ? 'rapid-shot' : 'later-attack', options.penalty ?? 0, 'full-attack');

  const creature = isCreature(victim);
  const halved = (isStructure(victim) && !arms.digs) || (missile && !creature);
  const strike: HandStrike = {
    attack: {
      check: {
        kind: 'attack',
        modifiers,
        against: [
          ...defences.armorClass,
          ...situationalAc(victim, cover, missile),
          ...mobilityModifiers(victim, options.passing),
        ],
      },
      damage: withBonus(weaponDamage(row, arms), [
        ...hooks.attackModifiers(field, soldier, 'damage', options),
        ...conditionModifiers(self, damageStat(arms, hasDeadEye(soldier, arms))),
      ]),
      times: options.braced && arms.braces ? 2 : 1,
      critical: creature ? arms.critical : null,
      fumble: 0,
      missChance: missChanceOf(terrain, soldier, [hand, at], victim, missile),
      ...mountedCombatNegation(victim),
    },
    arms,
    weapon: arms.noun,
    missile: missile ? 'arrow' : null,
    munition: 'plain',
    ignites: 0,
    victim,
    soak: { halvings: Number(halved), hardness: defences.hardness },
    point: mark.point,
    at,
    covered: cover !== null,
  };
  return hooks.adjustStrike(strike, { field, soldier, target, mark, options, touch });
}

/** Whether a man with a bow or a gun would meet a target with his blade, unless he were told to shoot. */
export function drawsSidearm(field: Battlefield, soldier: Soldier, target: Target): boolean {
  const strike = shoots(soldierRow(soldier).weapon) && handStrike(field, soldier, target);
  return !!strike && !isRefusal(strike) && !strike.missile;
}
