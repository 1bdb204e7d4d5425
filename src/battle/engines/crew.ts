import { crewActions, crewToMove, crewWorth, isShort } from '../../rules/crew';
import { ENGINES, type RangedRow } from '../../rules/engines';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { SOLDIERS, type SoldierRow } from '../../rules/soldiers';
import { type Refusal, refuse } from '../command';
import type { Engine } from '../state';
import { isEngineBroken } from '../victim';

export const NO_CREW: Refusal = refuse('It has no crew. Any soldier beside it can join it.');

export function handsOf(engine: Engine): SoldierRow[] {
  return engine.crew.map(({ type }) => SOLDIERS[type]);
}

/** Its row, unless it is a ram. */
export function rangedRowOf(engine: Engine): RangedRow | null {
  const row = ENGINES[engine.type];
  return row.family === 'ram' ? null : row;
}

/** The actions that its crew has in a whole turn. */
export function actionPool(engine: Engine): number {
  return crewActions(ENGINES[engine.type], handsOf(engine));
}

export function actionsLeft(engine: Engine): number {
  return Math.max(0, actionPool(engine) - engine.spent);
}

export function isShortHanded(engine: Engine): boolean {
  return isShort(ENGINES[engine.type], handsOf(engine));
}

/** How much of the work of aiming one action does. */
export function aimRate(engine: Engine): number {
  return isShortHanded(engine) ? 1 : 2;
}

/** In squares. A broken engine moves at half speed. */
export function engineSpeed(engine: Engine): number {
  return Math.floor(ENGINES[engine.type].speed / FEET_PER_SQUARE / (isEngineBroken(engine) ? 2 : 1));
}

/** Why there are too few to move the engine, in this turn or any other. */
export function liftingFault(engine: Engine): Refusal | null {
  const needed = crewToMove(ENGINES[engine.type]);
  if (engine.crew.length === 0) return NO_CREW;
  return crewWorth(handsOf(engine)) < needed ? refuse(`That takes a crew of ${needed}.`) : null;
}

export function wholeTurnFault(engine: Engine): Refusal | null {
  return engine.spent > 0 ? refuse('That takes the crew’s whole turn, and they have used some of it.') : null;
}

/** Why the crew cannot give the engine a whole turn of heaving, or null if it can. */
export function heavingFault(engine: Engine): Refusal | null {
  return liftingFault(engine) ?? wholeTurnFault(engine);
}

/** The change that uses up the whole crew's turn. */
export function wholeTurn(engine: Engine): Pick<Engine, 'spent'> {
  return { spent: ENGINES[engine.type].crew * 2 };
}
