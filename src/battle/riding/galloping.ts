import { best } from '../../grid/pick';
import type { Spot } from '../../grid/square';
import { allowance } from '../../grid/ways';
import { fullAttackPenalties } from '../../rules/arms';
import { hitChance } from '../../rules/attack';
import { soldierRow } from '../../rules/kinds';
import type { Pace } from '../../rules/riding';
import { isRefusal, type Refusal, refuse } from '../command';
import { march } from '../march';
import { costOf, type Route, routeAlong } from '../paths';
import { pieceInTheWay } from '../pieces';
import type { Deed } from '../resolution';
import { viewOf } from '../sight/view';
import { afford, spend } from '../soldiers/actions';
import { type HandStrike, handStrike } from '../soldiers/hand-strike';
import { planMove, speedOf } from '../soldiers/moving';
import { provoke } from '../soldiers/reactions';
import type { Soldier, Target, View } from '../state';
import { deliver } from '../strike';
import { NO_MOUNT } from './saddle-work';
import { hasFeat, isRider } from './steed';

/** A ride with a full attack of arrows on the way. */
export interface Gallop {
  route: Route;
  pace: Pace;
  /** Each with the steps that he has gone by then, in order. */
  shots: { after: number; penalty: number; strike: HandStrike }[];
}

export function gallopingFault(soldier: Soldier): Refusal | null {
  if (!isRider(soldier)) return NO_MOUNT;
  if (soldierRow(soldier).weapon.use !== 'bow') return refuse('He has no bow.');
  return afford(soldier, 'full-round') ?? (soldier.gait && refuse('He has already moved this turn.'));
}

/** He shoots from halfway. With Shot on the Run he shoots each arrow from a square of its own, the best that he passes. */
export function gallopAt(view: View, soldier: Soldier, path: Spot[], target: Target): Gallop | Refusal {
  const route = gallopingFault(soldier) ?? routeAlong(view, soldier, path);
  if (isRefusal(route)) return route;
  const [cost, speed] = [costOf(route), speedOf(soldier)];
  const pace: Pace = cost <= allowance(speed) ? 'single' : cost <= allowance(speed * 2) ? 'double' : 'run';
  const move = planMove(view, soldier, path, pace === 'run' ? 'run' : 'walk');
  if (isRefusal(move)) return move;

  const stops = route.path.flatMap((spot, step) => (pieceInTheWay(view, soldier, spot) ? [] : step + 1));
  const halfway = best(stops, (after) => -Math.abs(route.costs[after - 1] - cost / 2)) as number;
  const row = soldierRow(soldier);
  const penalties = fullAttackPenalties(row, row.weapon);
  const shotAt = (after: number, penalty: number): HandStrike | Refusal =>
    handStrike(view, soldier, target, { from: route.path[after - 1], penalty, pace });
  const chanceAt = (after: number): number => {
    const strike = shotAt(after, 0);
    return isRefusal(strike) || !strike.missile ? 0 : hitChance(strike.attack);
  };
  const open = (hasFeat(soldier, 'shot-on-the-run') ? stops : [halfway])
    .map((after) => ({ after, chance: chanceAt(after) }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance || Math.abs(a.after - halfway) - Math.abs(b.after - halfway));
  if (open.length === 0) {
    const fault = shotAt(halfway, 0);
    return refuse(isRefusal(fault) ? `From halfway: ${fault.refused}` : 'He would be too close to shoot.');
  }
  const places = penalties.map((_, shot) => open[shot % open.length].after).sort((a, b) => a - b);
  const shots = penalties.map((penalty, shot) => ({
    after: places[shot],
    penalty,
    strike: shotAt(places[shot], penalty) as HandStrike,
  }));
  return { route, pace, shots };
}

export function planGallop(view: View, soldier: Soldier, path: Spot[], target: Target): Deed | Refusal {
  const gallop = gallopAt(view, soldier, path, target);
  if (isRefusal(gallop)) return gallop;
  const { route, pace, shots } = gallop;
  const gait = pace === 'run' ? 'run' : 'walk';
  return (resolution) => {
    let [rider, gone]: [Soldier | undefined, number] = [spend(resolution, soldier, 'full-round', { gait }), 0];
    /** False if he is stopped or unhorsed on the way. */
    const rideTo = (after: number): boolean => {
      const steps = isRider(rider) ? march(resolution, rider, route.path.slice(gone, after), gait) : -1;
      const arrived = steps === after - gone;
      [rider, gone] = [resolution.current(soldier), after];
      return arrived && isRider(rider);
    };
    for (const { after, penalty } of shots) {
      if (!rideTo(after)) return;
      rider = provoke(resolution, rider as Soldier);
      const strike =
        isRider(rider) && handStrike(viewOf(resolution.state, soldier.side), rider, target, { penalty, pace });
      if (strike && !isRefusal(strike)) deliver(resolution, rider as Soldier, strike, 'order');
    }
    rideTo(route.path.length);
  };
}
