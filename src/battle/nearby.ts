import type { Box } from '../grid/square';
import type { Side } from '../rules/sides';
import { chartOf, GROUPS } from './pieces';
import type { Field, Piece } from './state';

/** The pieces of either side whose footprints are within some steps of a box, in order. A diagonal is one step. */
export function piecesNear({ pieces }: Pick<Field, 'pieces'>, box: Box, steps: number): Piece[] {
  return chartOf(pieces).near(box, steps);
}

/** The same for one side. Its engines and their riders are taken from `slack` steps further. */
export function sideNear(
  { pieces }: Pick<Field, 'pieces'>,
  side: Side,
  box: Box,
  steps: number,
  slack: number = 0,
): Piece[] {
  const { afoot, engines } = GROUPS[side];
  return chartOf(pieces).near(box, steps, afoot | engines, slack > 0 ? engines : 0, slack);
}

/** The height of a side's highest piece. */
export function highestOf({ pieces }: Pick<Field, 'pieces'>, side: Side): number {
  const { afoot, engines } = GROUPS[side];
  return chartOf(pieces).highest(afoot | engines);
}
