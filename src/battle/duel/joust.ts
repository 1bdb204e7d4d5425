import { lineTo, type Spot, squaresOf } from '../../grid/square';
import { LISTS } from '../../level/bout';
import { landed } from '../../rules/attack';
import { modifier } from '../../rules/check';
import { HELM } from '../../rules/duelling';
import { enemyOf } from '../../rules/sides';
import { shove } from '../advancing';
import { isRefusal, type Job, type Refusal, refuse } from '../command';
import { foeAt } from '../heroics/deeds';
import type { JobRow } from '../jobs/job';
import { routeAlong } from '../paths';
import { altered, boxOf, partyOf, without } from '../pieces';
import type { Resolution } from '../resolution';
import { unhorse } from '../riding/parting';
import { isRider, rideCheckOf } from '../riding/steed';
import { type HandStrike, handStrike } from '../soldiers/hand-strike';
import type { Field, Soldier } from '../state';
import { rollStrike, strikeHome } from '../strike';
import { fightersOf, scoreHit } from './duel';

/** One rider's part in a course: his way to the meeting, his blow, and his way on to the far end. */
interface Run {
  rider: Soldier;
  out: Spot[];
  strike: HandStrike;
  on: Spot[];
  high: boolean;
}

export const IN_A_JOUST: readonly Job[] = ['tilt', 'tilt-high', 'display', 'yield'];

const NO_LISTS = refuse('The riders need straight, clear lanes of at least 40 ft, with one square between the two.');

/** Each rides straight down his own lane, to be level with where the other began. */
function laneOf(field: Field, rider: Soldier, foe: Soldier): { out: Spot[]; on: Spot[] } | Refusal {
  const along = Math.abs(foe.x - rider.x) > Math.abs(foe.y - rider.y) ? 'x' : 'y';
  const across = along === 'x' ? 'y' : 'x';
  const length = Math.abs(foe[along] - rider[along]);
  if (length < LISTS.length || Math.abs(foe[across] - rider[across]) !== LISTS.apart) return NO_LISTS;
  const squares = lineTo(rider, { x: rider.x, y: rider.y, [along]: foe[along] });
  const route = routeAlong(
    without(field, foe),
    rider,
    squares.map((square) => ({ ...square, z: rider.z })),
  );
  if (isRefusal(route) || route.hard) return NO_LISTS;
  return { out: route.path.slice(0, length >> 1), on: route.path.slice(length >> 1) };
}

function runOf(field: Field, rider: Soldier, foe: Soldier, high: boolean): Run | Refusal {
  const [own, theirs] = [laneOf(field, rider, foe), laneOf(field, foe, rider)];
  if (isRefusal(own) || isRefusal(theirs)) return NO_LISTS;
  const met = altered(foe, { ...theirs.out.at(-1), gait: 'charge' });
  const pieces = field.pieces.map((piece) => (piece.id === foe.id ? met : piece));
  const manner = { from: own.out.at(-1), charging: true };
  const strike = handStrike({ ...field, pieces }, rider, { kind: 'piece', id: foe.id }, manner);
  if (isRefusal(strike) || !strike.arms.lance) return refuse('A course needs two riders with lances.');
  const { check } = strike.attack;
  const modifiers = high ? [...check.modifiers, modifier('At the helm', HELM.attack, 'jousts')] : check.modifiers;
  return { rider, ...own, high, strike: { ...strike, attack: { ...strike.attack, check: { ...check, modifiers } } } };
}

/** Both runs of a course, the caller's first. The other rider aims at the shield. */
function courseOf(field: Field, rider: Soldier, high: boolean): [Run, Run] | Refusal {
  const [foe] = fightersOf(field, enemyOf(rider.side));
  if (field.duel?.terms.until !== 'joust' || !isRider(rider) || !isRider(foe)) return refuse('This is no joust.');
  const [own, theirs] = [runOf(field, rider, foe, high), runOf(field, foe, rider, false)];
  return isRefusal(own) ? own : isRefusal(theirs) ? theirs : [own, theirs];
}

/** Breaks a lance, if it hits. Returns the DC for the one who is struck to keep his saddle. */
function couch(resolution: Resolution, { rider, strike, high }: Run): number | null {
  const result = rollStrike(resolution, resolution.current(rider) ?? rider, strike, 'charge');
  if (!landed(result)) return null;
  scoreHit(resolution, rider.side, high ? HELM.points : 1);
  strikeHome(resolution, strike, result.times);
  const blow = resolution.reports.findLast(({ event }) => event.type === 'damage')?.event;
  return (blow?.type === 'damage' ? blow.roll.total : 0) + (high ? HELM.seat : 0);
}

/** Both lances strike before either rider falls. */
function runCourse(resolution: Resolution, runs: [Run, Run]): void {
  const ride = (leg: 'out' | 'on'): void => {
    resolution.tell({ type: 'course', who: partyOf(runs[0].rider), leg });
    for (const run of runs) {
      const rider = resolution.current(run.rider);
      if (isRider(rider)) shove(resolution, rider, run[leg], 'charge');
    }
  };
  ride('out');
  const seats = runs.map((run) => couch(resolution, run));
  seats.forEach((dc, place) => {
    const struck = resolution.current(runs[1 - place].rider);
    if (
      dc === null ||
      !isRider(struck) ||
      resolution.tries(partyOf(struck), 'keep his saddle', rideCheckOf(struck, dc))
    )
      return;
    unhorse(resolution, struck, true);
    resolution.earn(runs[place].rider, 'prone');
  });
  if (runs.every(({ rider }) => isRider(resolution.current(rider)))) ride('on');
}

export function tiltJob(high: boolean): JobRow<Soldier> {
  return {
    cost: 'full-round',
    site(view, soldier, target) {
      const foe = view.duel?.terms.until === 'joust' ? foeAt(view, soldier, target) : refuse('This is no joust.');
      return isRefusal(foe) ? foe : squaresOf(boxOf(foe));
    },
    task(view, soldier) {
      const runs = courseOf(view, soldier, high);
      if (isRefusal(runs)) return runs;
      return {
        spots: runs[0].out,
        strikes: runs.map(({ strike }) => strike),
        deed: (resolution) => runCourse(resolution, runs),
      };
    },
  };
}
