import type { Spot } from '../../grid/square';
import { allowance, STRAIGHT } from '../../grid/ways';
import { isRanged } from '../../rules/engine-rows';
import { ENGINES } from '../../rules/engines';
import { engineRow } from '../../rules/kinds';
import { isRefusal, type Refusal, refuse } from '../command';
import { march } from '../march';
import { costOf, routeAlong } from '../paths';
import type { Deed } from '../resolution';
import type { Engine, View } from '../state';
import { engineSpeed, heavingFault, liftingFault, wholeTurn } from './crew';

/** Why an engine cannot be moved, whatever its crew do. */
export function fixedFault(engine: Engine): Refusal | null {
  if (engine.aboard) return refuse(`It goes where its ${ENGINES[engine.aboard.type].name} goes.`);
  return engineRow(engine).speed === 0 ? refuse('It is built in place, and cannot be moved.') : null;
}

/** The half squares that an engine can be moved this turn. All but barges and those that shoot may make a double move. */
export function haulBudget(engine: Engine): number | Refusal {
  const fixed = fixedFault(engine);
  if (fixed) return fixed;
  const row = engineRow(engine);
  if (engine.stride >= STRAIGHT) return liftingFault(engine) ?? engine.stride;
  return heavingFault(engine) ?? allowance(engineSpeed(engine) * (isRanged(row) || row.family === 'barge' ? 1 : 2));
}

/** Moving takes the whole crew's turn, and loses the aim. */
export function planHaul(view: View, engine: Engine, path: Spot[]): Deed | Refusal {
  const budget = haulBudget(engine);
  if (isRefusal(budget)) return budget;
  const route = routeAlong(view, engine, path);
  if (isRefusal(route)) return route;
  if (costOf(route) > budget) return refuse('That is too far.');
  return (resolution) => {
    const steps = march(
      resolution,
      resolution.change(engine, { ...wholeTurn(engine), stride: 0, aim: null }),
      route.path,
      'walk',
    );
    const halted = steps < route.path.length && resolution.current(engine);
    if (halted) resolution.change(halted, { stride: budget - (route.costs[steps - 1] ?? 0) });
  };
}
