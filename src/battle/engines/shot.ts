import { boxDistance, nearestSquare, type Square } from '../../grid/square';
import { NO_SOAK } from '../../rules/damage';
import { lobs, type RangedRow } from '../../rules/engines';
import { engineShot, type Ranging, UNRANGED } from '../../rules/gunnery';
import { incrementAt, rangeFault } from '../../rules/range';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { isRefusal, type Refusal, refuse } from '../command';
import { soakOf } from '../harm';
import { isFriend, markOf, sameTarget, type Vantage } from '../mark';
import { spanOf } from '../pieces';
import { coverOf } from '../soldiers/cover';
import { shotSituation, situationalAc } from '../soldiers/situation';
import type { Engine, Field, Target } from '../state';
import type { Strike } from '../strike';
import { defencesOf, isEngineBroken } from '../victim';
import { handsOf, NO_CREW, rangedRowOf } from './crew';

export interface Shot extends Strike {
  row: RangedRow;
  /** The range increment, which is also how many d4s a miss scatters by. */
  increments: number;
  inSight: boolean;
  front: Square | null;
}

export function vantageOf(engine: Engine): Vantage {
  return { x: engine.x, y: engine.y, z: engine.z, span: spanOf(engine) };
}

/** What the crew has learned of a target: nothing, unless it is the one that they are aimed at. */
export function rangingOn({ aim }: Engine, target: Target): Ranging {
  return aim && sameTarget(aim.target, target) ? aim.ranging : UNRANGED;
}

/** The shot an engine would make at a target once loaded and aimed. */
export function shotAt(field: Field, engine: Engine, target: Target): Shot | Refusal {
  const row = rangedRowOf(engine);
  if (!row) return refuse('A ram does not shoot.');
  if (engine.crew.length === 0) return NO_CREW;
  const indirect = lobs(row);
  if (indirect && target.kind !== 'square') return refuse('It lobs its shot at a square, not at a piece.');
  const from = vantageOf(engine);
  const mark = markOf(field, from, target);
  if (isRefusal(mark)) return mark;
  const { victim, box, point, inSight, front } = mark;
  const feet = boxDistance(from, box) * FEET_PER_SQUARE;
  const fault = rangeFault(feet, row);
  if (fault) return refuse(fault);

  const armorClass = [];
  if (!indirect) {
    if (!victim) return refuse('There is nothing there to shoot.');
    if (isFriend(victim, engine.side)) return refuse('That is one of your own.');
    if (!inSight) return refuse('It has no line of fire.');
    const muzzle = { ...nearestSquare(from, box), z: engine.z };
    const cover = coverOf(field, engine.id, muzzle, victim, box, true);
    armorClass.push(...defencesOf(field, victim).armorClass, ...situationalAc(victim, cover, true));
  }
  const conditions = { feet, inSight, ranging: rangingOn(engine, target), armorClass };
  const attack = engineShot(row, handsOf(engine), isEngineBroken(engine), conditions);
  if (!indirect) attack.check.modifiers.push(...shotSituation(field, engine, mark));
  return {
    attack,
    weapon: indirect ? 'stone' : 'bolt',
    missile: indirect ? 'stone' : 'bolt',
    victim,
    soak: victim ? soakOf(field, victim) : NO_SOAK,
    point,
    row,
    increments: incrementAt(feet, row.increment),
    inSight,
    front,
  };
}
