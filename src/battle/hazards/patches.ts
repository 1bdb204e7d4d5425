import type { Spot } from '../../grid/square';
import type { Hazard } from '../../grid/works';
import type { Residue } from '../../rules/munitions';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { WINDS } from '../../rules/wind';
import type { Resolution } from '../resolution';
import { type Common, turnNumber } from '../state';

/** The turn that begins some rounds after this one. */
export function turnAfter(battle: Common, rounds: number): number {
  return turnNumber(battle) + rounds * 2;
}

/** How many more rounds begin before a hazard is gone or goes off. */
export function roundsLeft(battle: Common, { until }: { until: number }): number {
  return Math.ceil((until - turnNumber(battle)) / 2);
}

export function addHazard(resolution: Resolution, hazard: Hazard): void {
  resolution.edit((draft) => draft.board.hazards.push(hazard));
  if (hazard.kind !== 'fire') resolution.tell({ type: 'hazard', hazard, rounds: roundsLeft(resolution.state, hazard) });
}

export function removeHazards(resolution: Resolution, gone: readonly Hazard[]): void {
  if (gone.length === 0) return;
  const hazards = resolution.state.board.hazards.filter((hazard) => !gone.includes(hazard));
  resolution.edit((draft) => Object.assign(draft.board, { hazards }));
}

/** Wind cuts short the life of smoke. */
export function leaveResidue(resolution: Resolution, { kind, radius, rounds, plus }: Residue, { x, y, z }: Spot): void {
  const { state } = resolution;
  const lasts = Math.min(
    resolution.rollFor(`for the rounds that the ${kind} lasts`, rounds) + plus,
    kind === 'smoke' ? WINDS[state.wind].smokeLasts : Infinity,
  );
  addHazard(resolution, { kind, x, y, z, radius: radius / FEET_PER_SQUARE, until: turnAfter(state, lasts) });
}

export function clearPatches(resolution: Resolution): void {
  const { state } = resolution;
  const gone = state.board.hazards.filter((hazard) => 'radius' in hazard && hazard.until <= turnNumber(state));
  for (const hazard of gone) resolution.tell({ type: 'hazard', hazard, rounds: 0 });
  removeHazards(resolution, gone);
}
