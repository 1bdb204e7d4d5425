import type { SquareTarget, View } from '../../battle/state';
import { buildingSquares, gateSquares } from '../../grid/board';
import { Lie, reliefOf } from '../../grid/relief';
import type { Square } from '../../grid/square';
import { footOf } from './close-work';

/** The squares of the structure that the objective asks to be destroyed, if any. */
function doomedSquares({ objective, board }: View): Square[] {
  if (objective.type !== 'destroy' || objective.target.kind === 'piece') return [];
  const { kind, index } = objective.target;
  return kind === 'gate' ? gateSquares(board.gates[index]) : buildingSquares(board.buildings[index]).slice(0, 8);
}

export function standing(view: View, obstacles: Square[]): SquareTarget[] {
  const { lie, width } = reliefOf(view.board);
  return obstacles
    .filter(({ x, y }) => lie[y * width + x] === Lie.Wall || lie[y * width + x] === Lie.ShutGate)
    .map(footOf);
}

/** What to batter, in order: the objective itself, then whatever still bars the route. */
export function batteringList(view: View, obstacles: Square[]): SquareTarget[] {
  return [...doomedSquares(view).map(footOf), ...standing(view, obstacles)];
}
