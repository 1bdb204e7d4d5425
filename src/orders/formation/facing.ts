import { menInPiece } from '../../battle/core/pieces';
import type { View } from '../../battle/core/state';
import { offsetSquare, type Square } from '../../grid/square';
import { enemyOf } from '../../rules/sides';
import { maxBy } from '../../util/pick';

/** How much men on the line of the walls prefer to face the side that the siege comes from, against where the enemy is. */
const WALL_BIAS = 0.5;

/** A step of length 1 from one point towards another, or none if they are the same. */
export function directionBetween(from: Square, to: Square): Square {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export function dotProduct(a: Square, b: Square): number {
  return a.x * b.x + a.y * b.y;
}

export function reversed({ x, y }: Square): Square {
  return { x: 0 - x, y: 0 - y };
}

/** A quarter turn clockwise. */
export function rightOf({ x, y }: Square): Square {
  return { x: 0 - y, y: x };
}

/** Where the enemies in sight are, the nearest counting most. With none in sight, it is where they set out from. */
function directionOfEnemy({ pieces, side, camps }: View, from: Square): Square {
  let pull = { x: 0, y: 0 };
  for (const enemy of pieces) {
    if (enemy.side === side || menInPiece(enemy) === 0) continue;
    const apart = Math.max(1, Math.hypot(enemy.x - from.x, enemy.y - from.y));
    pull = offsetSquare(pull, directionBetween(from, enemy), apart ** -2);
  }
  return pull.x || pull.y ? directionBetween({ x: 0, y: 0 }, pull) : directionBetween(from, camps[enemyOf(side)]);
}

/** The one of some directions that best faces the enemy. */
export function facingEnemy(view: View, from: Square, directions: readonly Square[]): Square {
  const enemy = directionOfEnemy(view, from);
  return maxBy(directions, (direction) => dotProduct(direction, enemy)) as Square;
}

/** The same for men at a wall or in a gap. Where the enemy is off to one side, a garrison faces out and a besieger in. */
export function facingAcrossWall(view: View, from: Square, directions: readonly Square[]): Square {
  const outward = directionBetween(view.camps.defender, from);
  const wanted = offsetSquare(directionOfEnemy(view, from), outward, view.side === 'defender' ? WALL_BIAS : -WALL_BIAS);
  return maxBy(directions, (direction) => dotProduct(direction, wanted)) as Square;
}
