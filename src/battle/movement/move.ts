import { budgetForSquares, STRAIGHT_COST } from '../../grid/nav-graph';
import { lineTo, type Spot, sameSquare } from '../../grid/square';
import { soldierRow } from '../../rules/kinds';
import { runMultiple } from '../../rules/soldiers/weapon-attacks';
import { whyCannotAfford } from '../actions/action-cost';
import { isHobbled } from '../combat/conditions';
import { stepUp } from '../combat/feats/step-up';
import { isRefusal, type Refusal, refuse } from '../core/command';
import type { Execute } from '../core/command-context';
import type { Gait, Soldier, View } from '../core/state';
import { isCarried } from '../transport/carried';
import { march } from './march';
import { routeAlong, routeCost } from './routes';
import { speedOf } from './speed';

/** The half squares that he can still cover at a gait, using up to `actions` actions if he walks. */
export function moveBudget(soldier: Soldier, gait: Gait, actions: number = soldier.actions): number | Refusal {
  if (soldier.prone) return refuse('He must stand up first.');
  if (isCarried(soldier)) return refuse('He must step down first.');
  if (gait === 'weave' && !soldier.mount) return refuse('He is not mounted.');
  if (gait === 'run' && (isHobbled(soldier) || soldier.effects?.fatigued)) return refuse('He cannot run as he is.');
  if (gait === 'step' && soldier.feats?.stepped === 'cut') return refuse('He took his safe step in the enemy’s turn.');
  const speed = speedOf(soldier, gait);
  const owed = soldier.feats?.stepped === 'cut' && !soldier.gait ? STRAIGHT_COST : 0;
  if (gait === 'step')
    return soldier.gait ? refuse('A safe step is only for one who has not moved.') : budgetForSquares(1);
  if (soldier.gait === 'step') return refuse('He has taken a safe step, and may move no further.');
  const stride = soldier.gait === gait ? soldier.stride : 0;
  if (gait === 'walk' || gait === 'weave') {
    const budget = stride - owed + actions * budgetForSquares(speed) - Math.max(0, actions - (stride > 0 ? 0 : 1));
    return budget >= STRAIGHT_COST ? budget : refuse('He has no movement left this turn.');
  }
  if (stride >= STRAIGHT_COST) return stride;
  return (
    whyCannotAfford(soldier, 'full-round') ??
    budgetForSquares(speed * (gait === 'run' ? runMultiple(soldierRow(soldier)) : 2)) - owed
  );
}

/** What is left of his turn after covering some half squares. A move that he has begun can be carried on. */
export function turnLeftAfterMove(
  soldier: Soldier,
  gait: Gait,
  cost: number,
): Pick<Soldier, 'actions' | 'stride' | 'gait'> {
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

export function planMove(view: View, soldier: Soldier, path: Spot[], gait: Gait): Execute | Refusal {
  const budget = moveBudget(soldier, gait);
  if (isRefusal(budget)) return budget;
  const route = routeAlong(view, soldier, path);
  if (isRefusal(route)) return route;
  if (route.difficult && (gait === 'run' || gait === 'step')) {
    return refuse(`He cannot ${gait === 'run' ? 'run' : 'take a safe step'} over difficult ground or uphill.`);
  }
  if (routeCost(route) > budget) return refuse('That is too far.');
  if (gait === 'run') {
    const line = lineTo(soldier, path[path.length - 1]);
    if (line.length !== path.length || !line.every((square, step) => sameSquare(square, path[step]))) {
      return refuse('A run must be in a straight line.');
    }
  }
  return (context) => {
    // A runner loses his Dexterity to AC from the first step.
    const mover = gait === 'run' ? context.updatePiece(soldier, { gait }) : soldier;
    const steps = march(context, mover, route.path, gait);
    if (steps > 0 && context.current(soldier))
      context.updatePiece(soldier, turnLeftAfterMove(soldier, gait, route.costs[steps - 1]));
    else if (steps === 0 && mover !== soldier && context.current(soldier))
      context.updatePiece(soldier, { gait: soldier.gait });
    const stepped = gait === 'step' && steps > 0 && context.current(soldier);
    if (stepped) stepUp(context, soldier, stepped);
  };
}
