import type { View } from '../../battle/state';
import { reliefOf } from '../../grid/relief';
import { allowance } from '../../grid/ways';
import { BOWSHOT } from '../../rules/weapons';
import { distanceToWalls } from '../flows';

/** In half squares of progress. */
const IN_BOWSHOT = 200;

/** What counts against waiting with a footprint's top left on a square: nothing out of bowshot, and more the nearer the walls. */
export function exposureOf({ board }: View, span: number, bowshot: number = BOWSHOT): (index: number) => number {
  const walls = distanceToWalls(reliefOf(board));
  const [east, south] = [span - 1, (span - 1) * board.width];
  return (index) => {
    const nearest = Math.min(walls[index], walls[index + east], walls[index + south], walls[index + east + south]);
    return nearest > allowance(bowshot) ? 0 : IN_BOWSHOT - nearest * 3;
  };
}
