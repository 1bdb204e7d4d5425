import { sum } from '../../rules/dice';
import { isEngineType } from '../../rules/engines';
import { buildingHp } from '../../rules/structures';
import { roundsToWreck } from './battering';
import type { Chief } from './buildings';
import type { Fabric } from './fabric';
import type { Scheme } from './scheme';
import { type Recruit, worthOf } from './troops';

export interface Prospect extends Scheme {
  fabric: Fabric;
  train: Recruit[];
  chief: Chief;
  besiegers: Recruit[];
}

export interface Terms {
  /** What the garrison's men are worth, in footmen. */
  garrison: number;
  rounds: number;
}

/** The worth of those who will fight hand to hand or with bows, which includes the bearers of ladders. */
function fightingWorth(army: Recruit[]): number {
  const men = army.flatMap(({ type, crew }) =>
    !isEngineType(type) ? type : Array.isArray(crew) ? crew.filter((man) => man === 'footman') : [],
  );
  return sum(men.map(worthOf));
}

export function termsFor(prospect: Prospect): Terms {
  const { method, aim, fabric, train, chief, besiegers } = prospect;
  const holds =
    aim === 'destroy' ? roundsToWreck(train, chief, buildingHp(chief, chief.size), 'destroyed') : fabric.holds;
  return {
    garrison: fightingWorth(besiegers) * (method === 'escalade' ? 1.1 : method === 'boats' ? 0.7 : 0.58),
    rounds: Math.round(holds + 13),
  };
}
