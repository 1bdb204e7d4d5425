import { FIGHT } from '../../ai/assault/timing';
import { distance, type Square } from '../../grid/square';
import { sum } from '../../rules/dice';
import { isEngineType } from '../../rules/engines';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { SOLDIERS } from '../../rules/soldiers';
import { buildingHp } from '../../rules/structures';
import { roundsToBurst, roundsToWreck } from './battering';
import type { Chief } from './buildings';
import type { Curtain } from './curtain';
import type { Fabric } from './fabric';
import type { CastleKind, Method, Scheme } from './scheme';
import { type Recruit, worthOf } from './troops';

export interface Prospect extends Scheme {
  fabric: Fabric;
  curtains: Curtain[];
  chief: Chief;
  camp: Square;
  train: Recruit[];
  besiegers: Recruit[];
}

export interface Terms {
  /** What the garrison's men are worth, in footmen. */
  garrison: number;
  rounds: number;
}

/** The garrison's gold as a share of that of the attacker's fighting men. */
const GARRISON: Record<Method, number> = {
  battery: 0.66,
  guns: 0.58,
  ram: 0.6,
  boats: 0.66,
  fire: 0.8,
  escalade: 0.88,
};

/** A garrison behind water needs fewer men, and one with two walls to hold needs more. */
const MANNING: Record<CastleKind, number> = { motte: 1, keep: 1, concentric: 1.25, river: 0.83 };

/** How much longer it takes to batter what stands behind another wall. */
const SCREENED = 1.5;

/** Squares in a round: a footman at the double, and about half of that for men with gear to bring up. */
const MARCH = (2 * SOLDIERS.footman.speed) / FEET_PER_SQUARE;
const HAUL = MARCH / 2;

/** The worth of those who will fight hand to hand or with bows, which includes ladder bearers and a tower's ogres. */
function fightingWorth(army: Recruit[]): number {
  const men = army.flatMap(({ type, crew }) =>
    !isEngineType(type) ? type : Array.isArray(crew) ? crew.filter((man) => man === 'footman' || man === 'ogre') : [],
  );
  return sum(men.map(worthOf));
}

/** When the last wall should be open, or gear be at the foot of it. */
function roundsToGetIn({ fabric, curtains: [outer, inner], camp, train }: Prospect): number {
  if (inner) return roundsToBurst(train, outer.gate) + SCREENED * fabric.holds;
  return Math.max(fabric.holds, distance(camp, outer.gate) / HAUL);
}

/** A race against the clock is given the time that it should take, which makes it about an even chance. */
function roundsAllowed(prospect: Prospect): number {
  const { aim, fabric, chief, camp, train } = prospect;
  if (aim === 'breach') return fabric.holds;
  if (aim === 'destroy') return roundsToWreck(train, chief, buildingHp(chief, chief.size), 'destroyed');
  return roundsToGetIn(prospect) + distance(camp, chief) / MARCH + FIGHT;
}

export function termsFor(prospect: Prospect): Terms {
  return {
    garrison: fightingWorth(prospect.besiegers) * GARRISON[prospect.method] * MANNING[prospect.kind],
    rounds: Math.round(roundsAllowed(prospect)),
  };
}
