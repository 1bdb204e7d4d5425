import { type Refusal, refuse } from '../battle/command';
import { normalised, quoted, suggestion } from '../level/spelling';
import { type Check, chanceOf, type Modifier } from '../rules/check';
import { standardCrew } from '../rules/crew';
import { type Damage, meanDamage } from '../rules/damage';
import { ENGINE_TYPES, ENGINES, isEngineType } from '../rules/engines';
import { engineShot, shotModifiers } from '../rules/gunnery';
import { hitsToBreak, type Toughness, toughnessOf } from '../rules/hits-to-break';
import { ramAttack } from '../rules/ramming';
import { rangeFault } from '../rules/range';
import { GREAT_SIZES } from '../rules/sizes';
import { SOLDIERS } from '../rules/soldiers';
import { BUILDING_HP, GATE_HP, MATERIALS, STRUCTURE_AC, WALL_AC, WALL_MATERIALS, WALLS } from '../rules/structures';

export interface OddsQuestion {
  engine: string;
  /** Such as `wall:stone` or `gate:wood:large`. */
  target: string;
  feet?: number;
  /** The leader's whole bonus before range, sight and earlier misses. */
  bonus?: number;
  misses: number;
  inSight: boolean;
}

export interface Odds {
  check: Check;
  damage: Damage;
  toughness: Toughness;
  hit: number;
  meanDamage: number;
  hitsToBreach: number | null;
}

function readTarget(text: string): { toughness: Toughness; armorClass: Modifier[] } | Refusal {
  const parts = text.split(':').map(normalised);
  const [kind] = parts;
  if (!['wall', 'gate', 'building'].includes(kind) || parts.length !== (kind === 'wall' ? 2 : 3)) {
    return refuse(
      `${quoted(text)} is not a target. Write wall:MATERIAL, gate:MATERIAL:SIZE or building:MATERIAL:SIZE.`,
    );
  }
  const unknown = (what: string, typed: string, names: readonly string[]): Refusal =>
    refuse(`Unknown ${what} ${quoted(typed)}. ${suggestion(typed, names)}`);
  if (kind === 'wall') {
    const material = WALL_MATERIALS.find((name) => name === parts[1]);
    if (!material) return unknown('wall material', parts[1], WALL_MATERIALS);
    return {
      toughness: toughnessOf(material, WALLS[material].hp, 'destroyed'),
      armorClass: [{ name: 'AC', value: WALL_AC }],
    };
  }
  const material = MATERIALS.find((name) => name === parts[1]);
  const size = GREAT_SIZES.find((name) => name === parts[2]);
  if (!material) return unknown(`${kind} material`, parts[1], MATERIALS);
  if (!size) return unknown('size', parts[2], GREAT_SIZES);
  const hp = (kind === 'gate' ? GATE_HP : BUILDING_HP)[material][size];
  return { toughness: toughnessOf(material, hp, 'broken'), armorClass: [{ name: 'AC', value: STRUCTURE_AC[size] }] };
}

/** A game master's calculator: one engine, with the default crew, against one intact structure. */
export function oddsFor({ engine, target, feet, bonus, misses, inSight }: OddsQuestion): Odds | Refusal {
  const type = normalised(engine);
  if (!isEngineType(type)) return refuse(`Unknown engine ${quoted(engine)}. ${suggestion(engine, ENGINE_TYPES)}`);
  const structure = readTarget(target);
  if ('refused' in structure) return structure;
  const { toughness, armorClass } = structure;
  const row = ENGINES[type];
  const crew = standardCrew(row.crew).map((man) => SOLDIERS[man]);

  const answer = ({ check: usual, damage }: { check: Check; damage: Damage }, conditions: Modifier[]): Odds => {
    const check =
      bonus === undefined ? usual : { ...usual, modifiers: [{ name: 'Bonus', value: bonus }, ...conditions] };
    const hits = hitsToBreak(damage, toughness, toughness.maxHp);
    const mean = meanDamage(damage, { halved: false, hardness: toughness.hardness });
    return {
      check,
      damage,
      toughness,
      hit: chanceOf(check),
      meanDamage: mean,
      hitsToBreach: Number.isFinite(hits) ? hits : null,
    };
  };
  if (row.family === 'ram') return answer(ramAttack(row, crew, { charging: true, broken: false }, armorClass), []);

  if (feet === undefined) return refuse(`A ${row.name} needs a range. Add --range with the distance in feet.`);
  if (bonus === undefined) return refuse('The crew leader’s bonus is missing. Add --bonus, such as --bonus 9.');
  if (!inSight && row.targetingDc === null)
    return refuse(`A ${row.name} fires directly, and cannot shoot without line of sight.`);
  const fault = rangeFault(feet, row);
  if (fault) return refuse(`Out of range. ${fault}`);
  const shot = { feet, inSight, armorClass, ranging: { misses, spotter: 'crew', hit: false } } as const;
  return answer(engineShot(row, crew, false, shot), shotModifiers(row, shot));
}
