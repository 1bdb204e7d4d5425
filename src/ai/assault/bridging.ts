import { isRefusal } from '../../battle/command';
import { CARRY } from '../../battle/jobs/heading';
import { taskAt } from '../../battle/jobs/jobs';
import type { Engine } from '../../battle/state';
import { least } from '../../grid/pick';
import { boxAt, covers, sameSquare, shifted } from '../../grid/square';
import { movedTo } from '../job-drill';
import type { Crossing, Mission } from '../memory';
import { bridgesOf, Haulage, postsFacing, widthOf } from './haulage';
import { manned } from './manning';
import { missionTo, type Staff } from './staff';

/** In turns: what it is worth for a bridge to cover one more lane, and to keep to the lane that it had. */
const A_LANE = 10;
const STEADFAST = 2;

interface Laying {
  mission: Mission;
  /** The lanes that it would cover, of those asked for. */
  covered: Crossing[];
}

function layingsFor(staff: Staff, bridge: Engine, lanes: Crossing[]): Laying[] {
  const haul = new Haulage(staff.view, bridge);
  const wide = widthOf(bridge) > 1;
  const [lane] = lanes;
  const target = { kind: 'square', ...lane.at } as const;
  const depths = Array.from({ length: CARRY }, (_, step) => step + 1);
  return depths.flatMap((depth) =>
    postsFacing(lane.at, lane.toward, depth, haul.span).flatMap((post) => {
      if (haul.roundsTo(post) === Infinity) return [];
      const party = movedTo(staff.view, bridge, { ...post, z: haul.heightAt(post) });
      const task = taskAt(staff.cleared, sameSquare(post, bridge) ? bridge : party, 'raise', target);
      if (isRefusal(task) || !staff.isFree(haul, post)) return [];
      const abreast = ({ at }: Crossing): boolean => covers(boxAt(shifted(post, lane.toward, depth), haul.span), at);
      const mission = missionTo(haul, bridge, 'bridge', { post, target }, task.turns);
      return { mission, covered: wide ? lanes.filter((other) => other === lane || abreast(other)) : [lane] };
    }),
  );
}

/**
 * Sends a bridge to each lane that has none coming. Returns the missions of all that are to cover them,
 * or null, having sent none, if they cannot all be covered.
 */
export function bridgeOver(staff: Staff, crossings: Crossing[]): Mission[] | null {
  const isKept = (bridge: Engine, { target }: Mission): boolean => {
    const earlier = staff.earlier(bridge);
    return earlier !== undefined && sameSquare(earlier.target, target);
  };
  const [missions, errands] = [staff.missions.length, staff.errands.length];
  // The nearest gap comes first. The bridge parties cannot get to a second until that is bridged.
  const wanted = crossings.filter(({ at, toward }) => {
    const [first] = crossings;
    return (
      sameSquare(toward, first.toward) &&
      Math.abs((at.x - first.at.x) * toward.x + (at.y - first.at.y) * toward.y) < CARRY
    );
  });
  for (let lanes = wanted.filter((lane) => bridgesOn(staff.missions, [lane]).length === 0); lanes.length > 0; ) {
    const choices = bridgesOf(staff.view)
      .filter(({ id }) => !staff.missions.some(({ piece }) => piece === id))
      .map((bridge) => manned(staff, bridge))
      .flatMap((party) => (party ? layingsFor(staff, party.engine, lanes).map((one) => ({ ...one, party })) : []));
    const chosen = least(
      choices,
      ({ mission, covered, party }) =>
        mission.rounds +
        party.errands.length -
        covered.length * A_LANE -
        (isKept(party.engine, mission) ? STEADFAST : 0),
    );
    if (!chosen) {
      staff.missions.length = missions;
      staff.errands.length = errands;
      return null;
    }
    staff.missions.push({ ...chosen.mission, crossings: chosen.covered, waits: true });
    staff.errands.push(...chosen.party.errands);
    lanes = lanes.filter((lane) => !chosen.covered.includes(lane));
  }
  return bridgesOn(staff.missions, wanted);
}

/** The turns until some bridges are all laid. */
export function roundsToLay(bridges: Mission[]): number {
  return Math.max(0, ...bridges.map(({ rounds }) => rounds));
}

/** A mission with bridges sent ahead of it over whatever it has to cross, or null if there are too few. */
export function withBridges(staff: Staff, mission: Mission, crossings: Crossing[]): Mission | null {
  const bridges = bridgeOver(staff, crossings);
  if (!bridges || bridges.length === 0) return bridges && mission;
  // Once they are down it still has to cross, and then to do its work.
  const rounds = Math.max(mission.rounds, roundsToLay(bridges) + 2);
  return { ...mission, crossings, rounds };
}

/** The missions of the bridges that lie on some crossings. */
export function bridgesOn(missions: Mission[], crossings: Crossing[]): Mission[] {
  return missions.filter(
    (mission) =>
      mission.purpose === 'bridge' &&
      mission.crossings.some((lane) => crossings.some(({ at }) => sameSquare(at, lane.at))),
  );
}
