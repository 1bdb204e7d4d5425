import { type Command, isRefusal } from '../battle/command';
import { busyFault, taskAt } from '../battle/jobs/jobs';
import { piecesNear } from '../battle/nearby';
import { boxOf, isBeast, isSoldier, menIn, spanOf, waysFor } from '../battle/pieces';
import { gallopAt, gallopingFault } from '../battle/riding/galloping';
import { type MassedCharge, massedChargeAt } from '../battle/riding/massed-charge';
import { isRider, type Rider } from '../battle/riding/steed';
import { chargingFault } from '../battle/soldiers/charging';
import { speedOf } from '../battle/soldiers/moving';
import type { Soldier, View } from '../battle/state';
import { pathTo } from '../grid/flood';
import { best } from '../grid/pick';
import { indexOf } from '../grid/relief';
import { boxAt, boxDistance, distance, type Spot } from '../grid/square';
import { spotOf } from '../grid/ways';
import { sum } from '../rules/dice';
import { BOWSHOT } from '../rules/weapons';
import { enemiesNear, meetsPikes } from './danger';
import { isShooter, type Option, targetsInRange } from './fighting';
import type { Leash } from './footwork';
import type { Mind } from './mind';
import { Range } from './walking';
import { strikeWorth, targetsOn } from './worth';

/** In squares: how far off a comrade can be and still join a charge, and how near a rider comes when he cannot yet strike. */
const SQUADRON = 10;
const RUN_UP = 15;
/** In squares: a horse archer gallops off from a blade that is this near, and keeps within this of his mark. */
const PRESSED = 8;
const IN_RANGE = BOWSHOT - 6;
const TARGETS_WEIGHED = 4;
/** In half squares of progress, for each square too close. */
const NO_RUN_UP = 4;

function worthOf({ view, care }: Mind, { lanes }: MassedCharge): number {
  const seen = new Map<number, number>();
  return sum(
    lanes.map(({ strike, target: { id } }) => {
      // A second lance on one man is mostly wasted.
      const before = seen.get(id) ?? 0;
      seen.set(id, before + 1);
      return strike ? strikeWorth(view, strike, care.finishing) / (1 + 2 * before) : 0;
    }),
  );
}

/** The best massed charge that a rider can lead, with those near him who have yet to move. */
export function massedCharge(mind: Mind, rider: Soldier, leash: Leash): Option | undefined {
  const { view, care } = mind;
  if (!isRider(rider) || care.careless || chargingFault(rider)) return undefined;
  const squadron = piecesNear(view, boxOf(rider), SQUADRON).filter(
    (friend): friend is Rider => friend.side === rider.side && isRider(friend) && !chargingFault(friend),
  );
  if (squadron.length < 2) return undefined;
  const options = targetsInRange(view, rider)
    .slice(0, TARGETS_WEIGHED)
    .flatMap((target): Option[] => {
      const charge = massedChargeAt(view, squadron, { target });
      if (isRefusal(charge) || !charge.massed.includes(rider.id)) return [];
      const ends = charge.lanes.map((lane) => lane.rider);
      if (ends.some((end) => !leash(indexOf(view.board, end)) || (care.wary && meetsPikes(view, end, end)))) return [];
      const others = ends.flatMap(({ id }) => (id === rider.id ? [] : id));
      return [
        { command: { type: 'massed-charge', piece: rider.id, with: others, target }, worth: worthOf(mind, charge) },
      ];
    });
  return best(options, ({ worth }) => worth, 0);
}

/** What counts against a rider's ending a move on a node: too near an enemy, he has no room to charge and is struck first. */
export function cramping(view: View, soldier: Soldier): ((node: number) => number) | null {
  const foes = soldier.mount
    ? enemiesNear(view, soldier, speedOf(soldier) * 4 + RUN_UP)
        .filter(isSoldier)
        .filter(menIn)
    : [];
  if (foes.length === 0) return null;
  const ways = waysFor(view, soldier);
  const room = (node: number): number => Math.min(...foes.map((foe) => distance(foe, spotOf(ways, node))));
  // One who is that near already, and still cannot strike, has to get round to where he can.
  return Math.min(...foes.map((foe) => distance(foe, soldier))) <= RUN_UP + 1 && !isShooter(soldier)
    ? null
    : (node) => Math.max(0, RUN_UP - room(node)) * NO_RUN_UP;
}

/** A horse archer who is pressed rides to where blades are furthest and his mark is still in range, shooting as he goes. */
export function skirmish({ view, care }: Mind, rider: Soldier): Command | null {
  const blades = gallopingFault(rider)
    ? []
    : enemiesNear(view, rider, BOWSHOT).filter((foe) => isSoldier(foe) && !isBeast(foe) && !isShooter(foe));
  const room = (at: Spot): number =>
    Math.min(...blades.map((foe) => boxDistance(boxOf(foe), boxAt(at, spanOf(rider)))));
  const range = care.wary && room(rider) <= PRESSED ? Range.of(view, rider) : null;
  if (!range) return null;
  const end = range.bestBy((node) => Math.abs(IN_RANGE - room(spotOf(range.ways, node))), PRESSED);
  const path = pathTo(range.ways, range.found, end);
  const options = blades.slice(0, TARGETS_WEIGHED).flatMap((foe): Option[] => {
    const [target] = targetsOn(foe);
    const gallop = path.length > 0 && gallopAt(view, rider, path, target);
    if (!gallop || isRefusal(gallop)) return [];
    const worth = sum(gallop.shots.map(({ strike }) => strikeWorth(view, strike, care.finishing)));
    return [{ command: { type: 'gallop', piece: rider.id, path, target }, worth }];
  });
  return best(options, ({ worth }) => worth)?.command ?? null;
}

/** A trained mount strikes whoever is next to it, once its rider has had his blow. A panicked one is let run. */
export function spurs(mind: Mind, rider: Soldier): Command | null {
  const { view, care } = mind;
  if (!rider.mount) return null;
  const piece = rider.id;
  if (rider.mount.panicked && !rider.prone)
    return mind.because('If he lets it run, he can still act.', {
      type: 'work',
      piece,
      job: 'bolt',
      target: { kind: 'piece', id: piece },
    });
  if (!rider.standardUsed || busyFault(rider, 'kick')) return null;
  const kicks = enemiesNear(view, rider, spanOf(rider) + 1).flatMap((foe): Option[] => {
    const [target] = targetsOn(foe);
    const task = taskAt(view, rider, 'kick', target);
    const worth = isRefusal(task)
      ? 0
      : sum((task.strikes ?? []).map((strike) => strikeWorth(view, strike, care.finishing)));
    return [{ command: { type: 'work', piece, job: 'kick', target }, worth }];
  });
  return mind.because('His horse has an attack of its own.', best(kicks, ({ worth }) => worth, 0)?.command);
}
