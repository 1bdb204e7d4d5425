import { type Relief, reliefOf } from '../../grid/relief';
import { boxDistance, boxesAbut, nearestSquare, type Spot } from '../../grid/square';
import { add } from '../../rules/check';
import { rangePenalty } from '../../rules/range';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { armsModifiers, BOWSHOT, SOLDIERS, shoots, type Weapon, weaponDamage } from '../../rules/soldiers';
import { WALLS } from '../../rules/structures';
import { isRefusal, type Refusal, refuse } from '../command';
import { isFriend, type Mark, markOf, type Vantage } from '../mark';
import type { Field, Soldier, Target } from '../state';
import type { Strike } from '../strike';
import { defencesOf, isCreature, isStructure } from '../victim';
import { coverOf } from './cover';
import { inReach } from './reach';
import { meleeSituation, shotSituation, situationalAc } from './situation';

export interface Manner {
  /** Where he strikes from, if not where he now stands. */
  from?: Spot;
  charging?: boolean;
  /** The penalty for this attack's place in a full attack. */
  penalty?: number;
  /** Readied against a charge. */
  braced?: boolean;
}

export interface HandStrike extends Strike {
  arms: Weapon;
  covered: boolean;
}

/** He uses his own weapon where it serves, and his sidearm against an adjacent target. */
function armsFor(relief: Relief, soldier: Soldier, from: Vantage, { box, victim, inSight }: Mark): Weapon | Refusal {
  const { weapon, sidearm } = SOLDIERS[soldier.type];
  const close = sidearm ?? weapon;
  if (victim && isStructure(victim)) {
    if (boxesAbut(from, box) && Math.abs(box.z - from.z) <= 1) return close;
  } else if (inReach(relief, close, from, box, box.span)) return close;
  if (!shoots(weapon)) {
    const reaches =
      weapon.use === 'reach' && !(victim && isStructure(victim)) && inReach(relief, weapon, from, box, box.span);
    return reaches ? weapon : refuse('That is out of his reach.');
  }
  if (boxDistance(from, box) > BOWSHOT) return refuse(`That is beyond bowshot, which is ${BOWSHOT} squares.`);
  if (soldier.prone && weapon.use === 'bow') return refuse('A bow cannot be drawn lying down.');
  return inSight ? weapon : refuse('He has no line of fire.');
}

/** One attack with a hand weapon, whatever action it is part of. */
export function handStrike(field: Field, soldier: Soldier, target: Target, manner: Manner = {}): HandStrike | Refusal {
  const { x, y, z } = manner.from ?? soldier;
  const from = { x, y, z, span: 1 };
  const mark = markOf(field, from, target);
  if (isRefusal(mark)) return mark;
  const { victim, box } = mark;
  if (!victim) return refuse('There is nothing there to attack.');
  if (isFriend(victim, soldier.side)) return refuse('That is one of your own.');
  const arms = armsFor(reliefOf(field.board), soldier, from, mark);
  if (isRefusal(arms)) return arms;
  const defences = defencesOf(field, victim);
  if (defences.material && WALLS[defences.material].substance !== 'wood') {
    return refuse(`Hand weapons cannot harm ${WALLS[defences.material].substance}. It takes an engine.`);
  }

  const row = SOLDIERS[soldier.type];
  const missile = shoots(arms);
  const modifiers = armsModifiers(row, arms);
  const feet = boxDistance(from, box) * FEET_PER_SQUARE;
  if (arms.increment) add(modifiers, `Range ${feet} ft`, rangePenalty(feet, arms.increment));
  modifiers.push(...(missile ? shotSituation(field, soldier, mark) : meleeSituation(field, soldier, from, mark)));

  if (manner.charging) add(modifiers, 'Charge', 2);
  add(modifiers, missile && row.rapidShot ? 'Rapid Shot' : 'Later attack', manner.penalty ?? 0);

  const nearest = box.span === 1 ? box : { ...nearestSquare(box, from), z: box.z };
  const cover = coverOf(field, soldier.id, from, victim, nearest, arms.use !== 'melee');
  const creature = isCreature(victim);
  return {
    attack: {
      check: { kind: 'attack', modifiers, against: [...defences.armorClass, ...situationalAc(victim, cover, missile)] },
      damage: weaponDamage(row, arms),
      times: manner.braced && arms.braces ? 2 : 1,
      critical: creature ? arms.critical : null,
      mishaps: false,
    },
    arms,
    weapon: arms.name,
    missile: missile ? 'arrow' : null,
    victim,
    soak: { halved: isStructure(victim) || (missile && !creature), hardness: defences.hardness },
    point: mark.point,
    covered: cover !== null,
  };
}
