import { lineTo, type Spot, sameSquare } from '../../grid/square';
import { allowance, STRAIGHT } from '../../grid/ways';
import { runMultiple } from '../../rules/arms';
import { soldierRow } from '../../rules/kinds';
import { isRefusal, type Refusal, refuse } from '../command';
import { march } from '../march';
import { costOf, routeAlong } from '../paths';
import type { Deed } from '../resolution';
import { isHobbled } from '../riding/conditions';
import { stepUp } from '../riding/sidling';
import type { Gait, Soldier, View } from '../state';
import { afford } from './actions';
import { speedOf } from './speed';

/** The half squares that he can still cover at a gait, using up to `actions` actions if he walks. */
export function moveBudget(soldier: Soldier, gait: Gait, actions: number = soldier.actions): number | Refusal {
  if (soldier.prone) return refuse('He must stand up first.');
  if (soldier.aboard) return refuse('He must step down first.');
  if (gait === 'weave' && !soldier.mount) return refuse('He is not mounted.');
  if (gait === 'run' && (isHobbled(soldier) || soldier.mettle?.fatigued)) return refuse('He cannot run as he is.');
  if (gait === 'step' && soldier.sidled === 'cut') return refuse('He took his 5-ft step in the enemy’s turn.');
  const speed = speedOf(soldier, gait);
  const owed = soldier.sidled === 'cut' && !soldier.gait ? STRAIGHT : 0;
  if (gait === 'step') return soldier.gait ? refuse('A 5-ft step is only for one who has not moved.') : allowance(1);
  if (soldier.gait === 'step') return refuse('He has taken a 5-ft step, and may move no further.');
  const stride = soldier.gait === gait ? soldier.stride : 0;
  if (gait === 'walk' || gait === 'weave') {
    const budget = stride - owed + actions * allowance(speed) - Math.max(0, actions - (stride > 0 ? 0 : 1));
    return budget >= STRAIGHT ? budget : refuse('He has no movement left this turn.');
  }
  if (stride >= STRAIGHT) return stride;
  return (
    afford(soldier, 'full-round') ?? allowance(speed * (gait === 'run' ? runMultiple(soldierRow(soldier)) : 2)) - owed
  );
}

/** What is left of his turn after covering some half squares. A move that he has begun can be carried on. */
export function afterMoving(soldier: Soldier, gait: Gait, cost: number): Pick<Soldier, 'actions' | 'stride' | 'gait'> {
  if (gait === 'step') return { actions: soldier.actions, stride: 0, gait };
  const budgetFor = (actions: number): number => {
    const budget = moveBudget(soldier, gait, actions);
    return isRefusal(budget) ? -1 : budget;
  };
  if (gait !== 'walk' && gait !== 'weave') return { actions: 0, stride: budgetFor(0) - cost, gait };
  let used = 0;
  while (budgetFor(used) < cost) used++;
  return { actions: soldier.actions - used, stride: budgetFor(used) - cost, gait };
}

export function planMove(view: View, soldier: Soldier, path: Spot[], gait: Gait): Deed | Refusal {
  const budget = moveBudget(soldier, gait);
  if (isRefusal(budget)) return budget;
  const route = routeAlong(view, soldier, path);
  if (isRefusal(route)) return route;
  if (route.hard && (gait === 'run' || gait === 'step')) {
    return refuse(`He cannot ${gait === 'run' ? 'run' : 'take a 5-ft step'} over difficult ground or uphill.`);
  }
  if (costOf(route) > budget) return refuse('That is too far.');
  if (gait === 'run') {
    const line = lineTo(soldier, path[path.length - 1]);
    if (line.length !== path.length || !line.every((square, step) => sameSquare(square, path[step]))) {
      return refuse('A run must be in a straight line.');
    }
  }
  return (resolution) => {
    // A runner loses his Dexterity to AC from the first step.
    const mover = gait === 'run' ? resolution.change(soldier, { gait }) : soldier;
    const steps = march(resolution, mover, route.path, gait);
    if (steps > 0 && resolution.current(soldier))
      resolution.change(soldier, afterMoving(soldier, gait, route.costs[steps - 1]));
    else if (steps === 0 && mover !== soldier && resolution.current(soldier))
      resolution.change(soldier, { gait: soldier.gait });
    const stepped = gait === 'step' && steps > 0 && resolution.current(soldier);
    if (stepped) stepUp(resolution, soldier, stepped);
  };
}
