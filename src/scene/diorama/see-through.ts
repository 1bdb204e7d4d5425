import { isSoldier } from '../../battle/pieces';
import type { View } from '../../battle/state';
import { cellAt, onBoard } from '../../grid/board';
import { indexOf, isMasonry, reliefOf } from '../../grid/relief';
import { distance, type Spot } from '../../grid/square';
import type { Camera } from '../camera';

/** What is drawn so that the viewer can see into it, and click through it. */
export interface SeeThrough {
  /** By building: whether its roof is off. */
  roofless: boolean[];
  /** The wall and gate squares that are drawn as glass. */
  glass: ReadonlySet<number>;
}

/** Men this near an enemy, in squares, are in the thick of it. */
const FRAY = 4;

function masonryBefore({ board }: View, camera: Camera, from: Spot): number[] {
  const relief = reliefOf(board);
  const run = 1 / Math.tan(camera.pitch);
  const found: number[] = [];
  for (let rise = 0.1; rise < 12; rise += 0.2) {
    const square = {
      x: Math.floor(from.x + Math.sin(camera.yaw) * run * rise),
      y: Math.floor(from.y + Math.cos(camera.yaw) * run * rise),
    };
    const index = indexOf(relief, square);
    if (onBoard(board, square) && isMasonry(relief.lie[index]) && relief.floor[index] > from.z + rise)
      found.push(index);
  }
  return found;
}

/** Whatever would hide a fight gives way: walls turn to glass, and roofs come off. `kept` stays glass too. */
export function seeThroughFor(view: View, camera: Camera, kept: Iterable<number>): SeeThrough {
  const soldiers = view.pieces.filter(isSoldier);
  const open = view.breachedIn !== null || view.board.gates.some((gate) => gate.open);
  const fighting = soldiers.filter(
    (man) =>
      open &&
      soldiers.some((foe) => foe.side !== man.side && Math.abs(foe.z - man.z) <= 1 && distance(foe, man) <= FRAY),
  );
  const corners = [0.2, 0.8].flatMap((dx) => [0.2, 0.8].map((dy) => ({ dx, dy })));
  const hiding = fighting.flatMap(({ x, y, z }) =>
    corners.flatMap(({ dx, dy }) => masonryBefore(view, camera, { x: x + dx, y: y + dy, z: z + 0.3 })),
  );
  const entered = [...fighting, ...soldiers.filter(({ side }) => side === 'attacker')].map(
    (man) => cellAt(view.board, man)?.building,
  );
  return {
    roofless: view.board.buildings.map((_, index) => entered.includes(index)),
    glass: new Set([...kept, ...hiding]),
  };
}
