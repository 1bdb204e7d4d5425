import { knowsGuns, MISFIRES } from '../firearms/handling';
import type { GunSetting } from '../firearms/prices';
import type { Attack } from '../rolls/attack';
import { addModifier, type Check, type Modifier, modifier } from '../rolls/check';
import { type Damage, plainDamage } from '../rolls/damage';
import { SIZES } from '../sizes';
import { WINDS, type Wind } from '../wind';
import { type ClassicTarget, classicRangePenalty, classicTargetModifiers } from './classic-rules';
import { type CrewStats, knowsEngines } from './crew';
import type { RangedRow } from './engine-row';
import { BROKEN_PENALTY, criticalOf, listedDamage, NONPROFICIENT_PENALTY, usesGunpowder } from './engines';
import { enhancementModifiers, type Fittings } from './fittings';
import { MUNITIONS, type Munition } from './munitions';
import { incrementAt, rangePenalty } from './range';

/** What a crew has learned from its shots at one target. */
export interface Ranging {
  misses: number;
  /** Who saw the latest miss land. */
  spotter: 'crew' | 'observer' | 'nobody';
  hit: boolean;
}

export const UNRANGED: Ranging = { misses: 0, spotter: 'nobody', hit: false };

/** An engine that is ready to shoot. Its row comes from `rowAsLaid`. */
export interface FiringSetup {
  row: RangedRow;
  crew: readonly CrewStats[];
  broken: boolean;
  /** It is loaded, or will be, by men who are not proficient. */
  misloaded?: boolean;
  fittings: Fittings;
  munition: Munition;
  gunSetting?: GunSetting;
}

export interface ShotConditions {
  feet: number;
  inSight: boolean;
  ranging: Ranging;
  wind: Wind;
  /** The target's AC, for direct fire. */
  armorClass: Modifier[];
  /** The target, for direct fire under the classic rules. */
  classic: ClassicTarget | null;
}

export const BROKEN_MISFIRE = 4;
export const LAID_FLAT_PENALTY = -4;
export const NO_SIGHT_PENALTY = -6;
export const FLAMING_BOLT_DAMAGE = 1;
/** The bonus for each miss by who saw it land, the most misses that count, and the bonus after a hit. */
export const RANGING = { crew: 2, observer: 1, misses: 5, hit: 10 } as const;
/** The penalty for each size that an engine exceeds its aimer by, and how many sizes smaller a useful helper can be. */
export const OVERSIZE = { step: 2, helpers: 3 } as const;

/**
 * A bombard laid flat has half the range increment and no minimum range. A flaming bolt has two thirds of the
 * increment.
 */
export function rowAsLaid(row: RangedRow, direct: boolean, munition: Munition): RangedRow {
  if (direct && row.laysFlat) return { ...row, targetingDc: null, minRange: 0, increment: row.increment / 2 };
  return munition === 'flaming-bolt' ? { ...row, increment: Math.floor((row.increment * 2) / 3) } : row;
}

/** Whether it fills a line or a cone, with no roll to hit. */
export function sprays(row: RangedRow, munition: Munition): boolean {
  return row.spray !== null || munition === 'blast-shot';
}

/** -2 for each size the engine exceeds its aimer by, less 2 for each helper big enough to be of use. */
export function sizePenalty(row: RangedRow, [leader, ...helpers]: readonly CrewStats[]): number {
  if (leader.engineering !== null || leader.siegeGunner) return 0;
  const { rank } = SIZES[row.size];
  const useful = helpers.filter((member) => rank - SIZES[member.size].rank <= OVERSIZE.helpers).length;
  return Math.min(0, OVERSIZE.step * (SIZES[leader.size].rank + useful - rank));
}

/** Whoever is proficient with hand guns is proficient with powder engines too. */
export function isProficient(member: CrewStats, row: RangedRow, gunSetting?: GunSetting): boolean {
  return knowsEngines(member) || (usesGunpowder(row) && knowsGuns(member, gunSetting));
}

/** The modifiers that come from the crew's leader and the engine. */
function gunnerModifiers({ row, crew, broken, fittings, gunSetting }: FiringSetup): Modifier[] {
  const [leader] = crew;
  const modifiers = [modifier('base-attack', leader.baseAttack, 'attack-roll')];
  if (row.targetingDc === null) {
    addModifier(modifiers, 'dexterity', leader.dexterity, 'abilities');
    if (!fittings.platform) addModifier(modifiers, 'engine-too-large', sizePenalty(row, crew), 'direct-fire');
  } else if (leader.engineering === null) addModifier(modifiers, 'intelligence', leader.intelligence, 'targeting');
  else addModifier(modifiers, 'engineering', leader.engineering, 'targeting');
  if (!isProficient(leader, row, gunSetting))
    addModifier(modifiers, 'not-proficient', NONPROFICIENT_PENALTY, 'proficiency');
  if (broken) addModifier(modifiers, 'engine-broken', BROKEN_PENALTY, 'broken-engine');
  return [...modifiers, ...enhancementModifiers(fittings, 'roll')];
}

/** `isClassic` is for direct fire under the classic rules. */
export function rangeModifier(feet: number, { increment }: RangedRow, isClassic: boolean): number {
  return isClassic ? classicRangePenalty(incrementAt(feet, increment)) : rangePenalty(feet, increment);
}

/** What range, weather, sight and earlier shots add. */
export function shotModifiers(row: RangedRow, shot: Omit<ShotConditions, 'armorClass'>): Modifier[] {
  const { feet, inSight, ranging, wind, classic } = shot;
  const modifiers: Modifier[] = [];
  addModifier(modifiers, 'range', rangeModifier(feet, row, !!classic), classic ? 'classic' : 'range', feet);
  addModifier(modifiers, `wind-${wind}`, WINDS[wind].engines, 'wind');
  if (row.targetingDc === null) {
    if (row.laysFlat) addModifier(modifiers, 'bombard-laid-flat', LAID_FLAT_PENALTY, 'bombards');
    return classic ? [...modifiers, ...classicTargetModifiers(classic)] : modifiers;
  }
  if (!inSight) addModifier(modifiers, 'no-line-of-sight', NO_SIGHT_PENALTY, 'targeting');
  const { misses } = ranging;
  const useful = Math.min(RANGING.misses, misses);
  if (ranging.hit) addModifier(modifiers, 'hit-this-square-before', RANGING.hit, 'ranging');
  else if (ranging.spotter === 'crew') addModifier(modifiers, 'misses-seen', RANGING.crew * useful, 'ranging', misses);
  else if (ranging.spotter === 'observer')
    addModifier(modifiers, 'misses-reported', RANGING.observer * useful, 'ranging', misses);
  return modifiers;
}

export function shotDamage({ row, broken, fittings, munition }: Omit<FiringSetup, 'crew'>): Damage {
  const special = munition !== 'plain' && MUNITIONS[munition].damage;
  const { dice, modifiers } = special ? plainDamage(special) : listedDamage(row);
  modifiers.push(...enhancementModifiers(fittings, 'damage'));
  if (broken) addModifier(modifiers, 'engine-broken', BROKEN_PENALTY, 'broken-engine');
  return munition === 'flaming-bolt'
    ? { dice, modifiers, extra: modifier('fire', FLAMING_BOLT_DAMAGE, 'munitions') }
    : { dice, modifiers };
}

/** The highest die that is a misfire or a mishap. A siege engineer prevents only mishaps. */
function fumbleRange({ row, crew, broken, misloaded }: FiringSetup): number {
  if (usesGunpowder(row)) return row.misfire + (broken ? BROKEN_MISFIRE : 0) + (misloaded ? MISFIRES.untrained : 0);
  return crew[0].feat ? 0 : 1;
}

/** Whether a misfire or mishap now would blow the engine up. Most must be broken first. */
export function wouldExplode({ row, broken }: Pick<FiringSetup, 'row' | 'broken'>): boolean {
  return row.explosion !== null && (broken || !!row.volatile);
}

function shotCheck(setup: FiringSetup, shot: ShotConditions): Check {
  const { row } = setup;
  if (sprays(row, setup.munition)) return { kind: 'discharge', modifiers: [], against: [] };
  const modifiers = [...gunnerModifiers(setup), ...shotModifiers(row, shot)];
  return row.targetingDc === null
    ? { kind: 'attack', modifiers, against: shot.armorClass }
    : { kind: 'targeting', modifiers, against: [modifier('targeting-dc', row.targetingDc, 'targeting')] };
}

export function engineAttack(setup: FiringSetup, shot: ShotConditions): Attack {
  return {
    check: shotCheck(setup, shot),
    damage: shotDamage(setup),
    times: 1,
    critical: sprays(setup.row, setup.munition) ? null : criticalOf(setup.row, setup.broken),
    fumble: fumbleRange(setup),
    missChance: 0,
  };
}
