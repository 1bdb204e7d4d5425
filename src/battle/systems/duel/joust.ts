import { lineTo, type Spot } from '../../../grid/square';
import { JOUST_LANES } from '../../../level/layout/duel';
import { JOUST_HELM } from '../../../rules/duel/duel-rules';
import { isHit } from '../../../rules/rolls/attack';
import { modifier } from '../../../rules/rolls/check';
import { enemyOf } from '../../../rules/sides';
import { distanceText, squaresText } from '../../../util/distance';
import { type ActionRule, actionOnSoldier } from '../../actions/action';
import type { ActionId } from '../../actions/action-table';
import { type HandStrike, handStrike } from '../../combat/hand-strike';
import { isRider, passesRideCheck } from '../../combat/mounts';
import { dealStrikeDamage, rollStrike, withAttack } from '../../combat/strike';
import { isRefusal, type Refusal, refuse } from '../../core/command';
import type { CommandContext } from '../../core/command-context';
import { subjectOfPiece, withoutPiece, withReplacedPiece } from '../../core/pieces';
import type { Battlefield, Soldier } from '../../core/state';
import { moveWithoutProvoking } from '../../movement/advance';
import { routeAlong } from '../../movement/routes';
import { unhorse } from '../cavalry/unhorse';
import { duellistsOf, scoreHit, targetedEnemy } from './duel';

/** One rider's part in a course: his path `out` to the meeting, his strike, and his path `on` to the far end. */
interface JoustRun {
  rider: Soldier;
  out: Spot[];
  strike: HandStrike;
  on: Spot[];
  high: boolean;
}

export const JOUST_ACTIONS: readonly ActionId[] = ['tilt', 'tilt-high', 'display', 'yield'];

const NO_JOUST = refuse('This is no joust.');
const NO_LISTS = refuse(
  `The riders need straight, clear lanes of at least ${distanceText(40)}, with ${squaresText(1)} between the two.`,
);

/** Each rides straight down his own lane, to be level with where the other began. */
function laneOf(field: Battlefield, rider: Soldier, foe: Soldier): { out: Spot[]; on: Spot[] } | Refusal {
  const along = Math.abs(foe.x - rider.x) > Math.abs(foe.y - rider.y) ? 'x' : 'y';
  const across = along === 'x' ? 'y' : 'x';
  const length = Math.abs(foe[along] - rider[along]);
  if (length < JOUST_LANES.length || Math.abs(foe[across] - rider[across]) !== JOUST_LANES.apart) return NO_LISTS;
  const line = lineTo(rider, { x: rider.x, y: rider.y, [along]: foe[along] });
  const route = routeAlong(
    withoutPiece(field, foe),
    rider,
    line.map((square) => ({ ...square, z: rider.z })),
  );
  if (isRefusal(route) || route.difficult) return NO_LISTS;
  return { out: route.path.slice(0, length >> 1), on: route.path.slice(length >> 1) };
}

function planRun(field: Battlefield, rider: Soldier, foe: Soldier, high: boolean): JoustRun | Refusal {
  const [own, theirs] = [laneOf(field, rider, foe), laneOf(field, foe, rider)];
  if (isRefusal(own) || isRefusal(theirs)) return NO_LISTS;
  const met: Soldier = { ...foe, ...theirs.out.at(-1), gait: 'charge' };

  const options = { from: own.out.at(-1), charging: true };
  const strike = handStrike(withReplacedPiece(field, met), rider, { kind: 'piece', id: foe.id }, options);
  if (isRefusal(strike) || !strike.arms.lance) return refuse('A course needs two riders with lances.');
  const helm = high ? [modifier('at-the-helm', JOUST_HELM.attack, 'jousts')] : [];
  const modifiers = [...strike.attack.check.modifiers, ...helm];
  return { rider, ...own, high, strike: withAttack(strike, {}, { modifiers }) };
}

/** Both runs of a course, the active rider's first. The other rider aims at the shield. */
function planCourse(field: Battlefield, rider: Soldier, high: boolean): [JoustRun, JoustRun] | Refusal {
  const [foe] = duellistsOf(field, enemyOf(rider.side));
  if (field.duel?.terms.until !== 'joust' || !isRider(rider) || !isRider(foe)) return NO_JOUST;
  const [own, theirs] = [planRun(field, rider, foe, high), planRun(field, foe, rider, false)];
  return isRefusal(own) ? own : isRefusal(theirs) ? theirs : [own, theirs];
}

/** Returns the DC of the target's check to stay in the saddle, or null for a miss. */
function strikeWithLance(context: CommandContext, { rider, strike, high }: JoustRun): number | null {
  const result = rollStrike(context, context.current(rider) ?? rider, strike, 'charge');
  if (!isHit(result)) return null;
  scoreHit(context, rider.side, high ? JOUST_HELM.points : 1);
  dealStrikeDamage(context, strike, result.times);
  const blow = context.events.findLast(({ event }) => event.type === 'damage')?.event;
  return saddleDc(blow?.type === 'damage' ? blow.roll.total : 0, high);
}

export function saddleDc(damage: number, atHelm: boolean): number {
  return damage + (atHelm ? JOUST_HELM.seat : 0);
}

/** Both lances strike before either rider falls. */
function runCourse(context: CommandContext, runs: [JoustRun, JoustRun]): void {
  const ride = (leg: 'out' | 'on'): void => {
    context.emit({ type: 'course', who: subjectOfPiece(runs[0].rider), leg });
    for (const run of runs) {
      const rider = context.current(run.rider);
      if (isRider(rider)) moveWithoutProvoking(context, rider, run[leg], 'charge');
    }
  };
  ride('out');
  const seats = runs.map((run) => strikeWithLance(context, run));
  seats.forEach((dc, place) => {
    const struck = context.current(runs[1 - place].rider);
    if (dc === null || !isRider(struck) || passesRideCheck(context, struck, 'keep-saddle', dc)) return;
    unhorse(context, struck, true);
    context.cueCrowd(runs[place].rider, 'prone');
  });
  if (runs.every(({ rider }) => isRider(context.current(rider)))) ride('on');
}

export function tiltAction(high: boolean): ActionRule<Soldier> {
  return actionOnSoldier({
    cost: 'full-round',
    find: (view, soldier, target) =>
      view.duel?.terms.until === 'joust' ? targetedEnemy(view, soldier, target) : NO_JOUST,
    plan(view, soldier) {
      const runs = planCourse(view, soldier, high);
      if (isRefusal(runs)) return runs;
      return {
        spots: runs[0].out,
        strikes: runs.map(({ strike }) => strike),
        execute: (context) => runCourse(context, runs),
      };
    },
  });
}
