import { type Relief, reliefOf } from '../../grid/relief';
import { boxDistance, boxesAbut, nearestSquare, type Spot } from '../../grid/square';
import { armsModifiers, armsReach, closeArms, weaponDamage } from '../../rules/arms';
import { add, type Modifier } from '../../rules/check';
import { CHARGE, SQUEEZING } from '../../rules/combat';
import { BLIND_MISS } from '../../rules/conditions';
import type { Damage } from '../../rules/damage';
import { soldierRow } from '../../rules/kinds';
import { rangePenalty } from '../../rules/range';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { BOWSHOT, shoots, type Weapon } from '../../rules/weapons';
import { WINDS } from '../../rules/wind';
import { isRefusal, type Refusal, refuse } from '../command';
import { defencesOf } from '../defences';
import { isGunman } from '../firearms/gun';
import { flawed, groundShot, gunFault, gunStrike } from '../firearms/gun-strike';
import { withEdge } from '../heroics/edge';
import { isFriend, type Mark, markOf } from '../mark';
import { altered, isClimbing, isSqueezing, type Vantage, vantageOf } from '../pieces';
import { conditionCosts, isBlind } from '../riding/conditions';
import {
  attackEdges,
  chargeTimes,
  massedBonus,
  mobilityOf,
  type RidingManner,
  stanceMissChance,
} from '../riding/edges';
import type { Field, Soldier, Target } from '../state';
import type { Strike } from '../strike';
import { isCreature, isStructure } from '../victim';
import { coverOf } from './cover';
import { meeting } from './gangways';
import { inReach } from './reach';
import { meleeSituation, shotSituation, situationalAc, smokeMissChance } from './situation';

export interface Manner extends RidingManner {
  /** Where he strikes from, if not where he now stands. */
  from?: Spot;
  /** The penalty for this attack's place in a full attack. */
  penalty?: number;
  /** Readied against a charge. */
  braced?: boolean;
  /** He fires both barrels. */
  both?: boolean;
  /** It is a pellet's, at whoever is in the cone. */
  stray?: boolean;
}

export interface HandStrike extends Strike {
  arms: Weapon;
  covered: boolean;
  /** For a gun: whether it ignores armour, and the parts of its misfire value. */
  gunshot?: { touch: boolean; misfire: Modifier[] };
}

/** He uses his own weapon where it serves, and his sidearm against an adjacent target. */
function armsFor(relief: Relief, soldier: Soldier, from: Vantage, { box, victim, inSight }: Mark): Weapon | Refusal {
  const row = soldierRow(soldier);
  const [{ weapon }, close] = [row, closeArms(row)];
  const structure = victim !== null && isStructure(victim);
  if (
    structure
      ? boxesAbut(from, box) && Math.abs(box.z - from.z) <= 1
      : inReach(relief, armsReach(row, close), from, box)
  )
    return close;
  if (!shoots(weapon)) {
    const reaches = weapon.use === 'reach' && !structure && inReach(relief, armsReach(row), from, box);
    return reaches ? weapon : refuse('That is out of his reach.');
  }
  const unfired = isGunman(soldier) && gunFault(soldier, boxDistance(from, box), victim);
  if (unfired) return unfired;
  if (!soldier.gun && boxDistance(from, box) > BOWSHOT)
    return refuse(`That is beyond bowshot, which is ${BOWSHOT} squares.`);
  if (soldier.prone && weapon.use === 'bow') return refuse('A bow cannot be drawn lying down.');
  if (isClimbing(relief, soldier)) return refuse('He cannot shoot from a ladder.');
  return inSight ? weapon : refuse('He has no line of fire.');
}

function withBonus(damage: Damage, bonus: Modifier[]): Damage {
  return bonus.length > 0 ? { ...damage, modifiers: [...damage.modifiers, ...bonus] } : damage;
}

/** One attack with a hand weapon, whatever action it is part of. */
export function handStrike(field: Field, standing: Soldier, target: Target, manner: Manner = {}): HandStrike | Refusal {
  const soldier = manner.from ? altered(standing, { x: manner.from.x, y: manner.from.y, z: manner.from.z }) : standing;
  const seen = markOf(field, vantageOf(soldier), target);
  if (isRefusal(seen)) return seen;
  const { from, box } = meeting(field, soldier, seen);
  const mark = box === seen.box ? seen : { ...seen, box };
  const { victim } = mark;
  if (!victim)
    return isGunman(soldier) && soldier.gun.pellets
      ? groundShot(field, soldier, mark)
      : refuse('There is nothing there to attack.');
  if (!manner.stray && isFriend(victim, soldier.side)) return refuse('That is one of your own.');
  const relief = reliefOf(field.board);
  const arms = manner.stray ? soldierRow(soldier).weapon : armsFor(relief, soldier, from, mark);
  if (isRefusal(arms)) return arms;
  const defences = defencesOf(field, victim);
  if (defences.fabric && defences.substance !== 'wood' && !arms.digs && arms.gun !== 'cannon')
    return refuse(`Hand weapons cannot harm ${defences.substance}. It takes an engine or a sapper.`);

  const [hand, at] = [
    from.span === 1 ? from : { ...nearestSquare(from, box), z: from.z },
    box.span === 1 ? box : { ...nearestSquare(box, from), z: box.z },
  ];
  const cover = coverOf(field, soldier.id, hand, victim, at, arms.use !== 'melee');
  if (cover?.grade === 'total') return refuse(`They have total cover from the ${cover.source}.`);

  const row = soldierRow(soldier);
  const missile = shoots(arms);
  const modifiers = armsModifiers(row, arms);
  const feet = boxDistance(from, box) * FEET_PER_SQUARE;
  if (arms.increment) add(modifiers, `Range ${feet} ft`, rangePenalty(feet, arms.increment), 'range');
  if (missile) add(modifiers, WINDS[field.wind].name, WINDS[field.wind].missiles, 'wind');
  modifiers.push(...(missile ? shotSituation(field, soldier, mark) : meleeSituation(field, soldier, from, mark)));
  if (isSqueezing(relief, soldier)) add(modifiers, 'Squeezing', SQUEEZING, 'squeezing');
  if (manner.charging) add(modifiers, 'Charge', CHARGE.attack, 'charge');
  modifiers.push(...attackEdges(field, soldier, victim, { missile, level: from.z === box.z }, manner));
  add(modifiers, missile && row.rapidShot ? 'Rapid Shot' : 'Later attack', manner.penalty ?? 0, 'full-attack');

  const creature = isCreature(victim);
  const halved = (isStructure(victim) && !arms.digs) || (missile && !creature);
  const strike: HandStrike = {
    attack: {
      check: {
        kind: 'attack',
        modifiers,
        against: [...defences.armorClass, ...situationalAc(victim, cover, missile), ...mobilityOf(victim, manner)],
      },
      damage: withBonus(weaponDamage(row, arms), [
        ...massedBonus(soldier, manner.massed),
        ...conditionCosts(soldier, 'damage'),
      ]),
      times: manner.braced && arms.braces ? 2 : chargeTimes(soldier, arms, manner),
      critical: creature ? arms.critical : null,
      fumble: 0,
      missChance: isBlind(soldier)
        ? BLIND_MISS
        : Math.max(smokeMissChance(relief, hand, at), stanceMissChance(victim, missile)),
    },
    arms,
    weapon: arms.name,
    missile: missile ? 'arrow' : null,
    munition: 'plain',
    ignites: 0,
    victim,
    soak: { halvings: Number(halved), hardness: defences.hardness },
    point: mark.point,
    at,
    covered: cover !== null,
  };
  return withEdge(field, soldier, byGun(field, soldier, strike, !!manner.both));
}

/** What a gun makes of its shot, or of a blow with its blade. */
function byGun(field: Field, soldier: Soldier, strike: HandStrike, both: boolean): HandStrike {
  if (!isGunman(soldier)) return strike;
  if (strike.missile) return gunStrike(field, soldier, strike, both);
  return strike.arms === soldierRow(soldier).weapon.blade ? flawed(soldier, strike) : strike;
}
