import { rangedRowOf } from '../battle/engines/crew';
import { footwaysOf } from '../battle/pieces';
import { reachOfSoldier, threatens } from '../battle/soldiers/reach';
import type { Piece, View } from '../battle/state';
import { onBoard } from '../grid/board';
import { cachedByIdentity } from '../grid/cache';
import { fieldOfView } from '../grid/field-of-view';
import type { Relief } from '../grid/relief';
import { distance, type Spot, type Square } from '../grid/square';
import { nodeAt, spotOf } from '../grid/ways';
import { FEET_PER_SQUARE } from '../rules/sizes';
import { SOLDIERS } from '../rules/soldiers';
import { BOWSHOT, shoots } from '../rules/weapons';

export function enemiesNear(view: View, piece: Piece, squares: number): Piece[] {
  return view.pieces.filter(
    (enemy) => enemy.side !== piece.side && distance(enemy, piece) <= squares + (enemy.kind === 'engine' ? 6 : 0),
  );
}

/** The footway nodes near a piece that it cannot leave without provoking an enemy it knows of. */
export function threatenedNodes(view: View, piece: Piece, squares: number): Set<number> {
  const ways = footwaysOf(view);
  const nodes = new Set<number>();
  for (const enemy of piece.kind === 'soldier' ? enemiesNear(view, piece, squares + 3) : []) {
    if (enemy.kind !== 'soldier' || enemy.reacted || shoots(SOLDIERS[enemy.type].weapon)) continue;
    const reach = reachOfSoldier(enemy).far;
    for (let y = enemy.y - reach; y <= enemy.y + reach; y++) {
      for (let x = enemy.x - reach; x <= enemy.x + reach; x++) {
        if (!onBoard(ways.relief, { x, y })) continue;
        const node = nodeAt(ways, x, y, enemy.z);
        if (!nodes.has(node) && threatens(ways.relief, enemy, spotOf(ways, node))) nodes.add(node);
      }
    }
  }
  return nodes;
}

/** The threat map: for each square, how many of the given bows have it in their field of view. */
export const bowsCovering: (bows: Spot[]) => (relief: Relief) => Uint8Array = cachedByIdentity((bows) =>
  cachedByIdentity((relief: Relief) => {
    const counts = new Uint8Array(relief.lie.length);
    for (const bow of bows) for (const index of fieldOfView(relief, bow, BOWSHOT)) counts[index]++;
    return counts;
  }),
);

/** Tells whether a square is under the aim of any engine in view, of either side, that lobs stones. */
export function aimedSquares({ pieces }: View): (square: Square) => boolean {
  const aims: { at: Square; radius: number }[] = [];
  for (const engine of pieces) {
    if (engine.kind !== 'engine' || engine.aim?.target.kind !== 'square') continue;
    aims.push({ at: engine.aim.target, radius: (rangedRowOf(engine)?.splash ?? 0) / FEET_PER_SQUARE });
  }
  return (square) => aims.some(({ at, radius }) => distance(at, square) <= radius);
}
