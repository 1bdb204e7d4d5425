import type { Soldier } from '../../battle/core/state';
import { type Board, cellAt, cubesOf, isRazed, isWallLine } from '../../grid/board';
import { distanceField } from '../../grid/distance-field';
import { linkTo, nodeOf, STRAIGHT_COST, spotOf } from '../../grid/nav-graph';
import { lineTo, meanSquare, ORTHOGONALS, offsetSquare, type Spot, type Square } from '../../grid/square';
import { directionBetween, dotProduct, facingAcrossWall, facingEnemy, reversed, rightOf } from './facing';
import type { FormationGround } from './ground';
import { usualWidth, widthOfRank } from './ranks';

/** The free squares of a formation's first rank, and the way that it faces, as a step of length 1. */
export interface FormationFront {
  spots: Spot[];
  facing: Square;
  kind: 'line' | 'gap' | 'wall';
}

/** In squares: men who are sent this near a gate or a breach stand across it. */
const NEAR_GAP = 3;
/** In squares: how far along a wall its edge is looked for, besides a square for each man. */
const ALONG_WALL = 6;

/** The front that a player has drawn. Each of `turns` makes it face about. */
export function frontBetween(ground: FormationGround, from: Square, to: Square, turns: number): FormationFront {
  const across = rightOf(directionBetween(from, to));
  const facing = (ground.isWallTop ? facingAcrossWall : facingEnemy)(ground.view, ground.centre, [
    across,
    reversed(across),
  ]);
  return {
    spots: [from, ...lineTo(from, to)]
      .flatMap((square) => ground.spotOn(square) ?? [])
      .filter((spot) => ground.isFree(spot)),
    facing: turns % 2 === 0 ? facing : reversed(facing),
    kind: ground.isWallTop ? 'wall' : 'line',
  };
}

/** The unbroken row of squares that pass a test, through a square and both ways along a step. */
function rowThrough(square: Square, along: Square, suits: (square: Square) => boolean): Square[] {
  if (!suits(square)) return [];
  const row = [square];
  while (suits(offsetSquare(row[0], along, -1))) row.unshift(offsetSquare(row[0], along, -1));
  while (suits(offsetSquare(row[row.length - 1], along))) row.push(offsetSquare(row[row.length - 1], along));
  return row;
}

/** The nearest gate or breach that a square is in or straight before, with the step that leads through it. */
function gapNear(board: Board, from: Square): { squares: Square[]; through: Square } | undefined {
  const isGap = (square: Square): boolean =>
    cellAt(board, square)?.gate !== undefined || isRazed(cellAt(board, square));
  for (let steps = 0; steps <= NEAR_GAP; steps++) {
    for (const through of ORTHOGONALS) {
      const along = rightOf(through);
      const squares = rowThrough(offsetSquare(from, through, steps), along, isGap);
      const isWall = (end: Square, by: number): boolean => cubesOf(cellAt(board, offsetSquare(end, along, by))) > 0;
      if (squares.length > 0 && isWall(squares[0], -1) && isWall(squares[squares.length - 1], 1))
        return { squares, through };
    }
  }
  return undefined;
}

/** Up to `width` free squares abreast of the ground's centre, those nearest `middle` first. A wall ends the row. */
function spotsAbreast(ground: FormationGround, facing: Square, width: number, middle: Square): Spot[] {
  const { nav, centre } = ground;
  const along = rightOf(facing);
  const row = [centre];
  for (const step of [reversed(along), along]) {
    for (let at = centre, free = 0; free < width; free += Number(ground.isFree(at))) {
      const next = ground.spotOn(offsetSquare(at, step));
      if (!next || linkTo(nav, nodeOf(nav, at), next) < 0) break;
      row.push(next);
      at = next;
    }
  }
  const offCentre = (spot: Spot): number => Math.abs(dotProduct(spot, along) - dotProduct(middle, along));
  return row
    .filter((spot) => ground.isFree(spot))
    .sort((a, b) => offCentre(a) - offCentre(b))
    .slice(0, width);
}

/** The nearest squares from which men look down over the wall's edge. */
function frontOnWall(ground: FormationGround, soldiers: readonly Soldier[], turns: number): FormationFront {
  const { nav, centre, view } = ground;
  const isTop = (square: Square): boolean => {
    const cell = cellAt(view.board, square);
    return !!cell && isWallLine(cell) && !isRazed(cell);
  };
  const thickness = (across: Square): number => rowThrough(centre, across, isTop).length;
  const thinnest = Math.min(...ORTHOGONALS.map(thickness));
  const outward = facingAcrossWall(
    view,
    centre,
    ORTHOGONALS.filter((across) => thickness(across) === thinnest),
  );
  const [facing, width] = [turns % 2 === 0 ? outward : reversed(outward), widthOfRank(soldiers)];
  const { reached } = distanceField(nav, [nodeOf(nav, centre)], {
    budget: (width + ALONG_WALL) * STRAIGHT_COST,
    extraCost: (node) => (ground.isOnWall(node) ? 0 : Infinity),
  });
  const edge = reached.map((node) => spotOf(nav, node)).filter((spot) => !isTop(offsetSquare(spot, facing)));
  return { spots: edge.filter((spot) => ground.isFree(spot)).slice(0, width), facing, kind: 'wall' };
}

/** The front that suits a place: along a wall's edge, across a gap, or else towards the enemy. Each of `turns` turns it. */
export function frontAround(ground: FormationGround, soldiers: readonly Soldier[], turns: number): FormationFront {
  if (ground.isWallTop) return frontOnWall(ground, soldiers, turns);
  const { view, centre } = ground;
  const gap = gapNear(view.board, centre);
  let facing = gap
    ? facingAcrossWall(view, centre, [gap.through, reversed(gap.through)])
    : facingEnemy(view, centre, ORTHOGONALS);
  for (let turn = 0; turn < turns % 4; turn++) facing = rightOf(facing);
  if (!gap || turns % 2 === 1)
    return { spots: spotsAbreast(ground, facing, usualWidth(soldiers), centre), facing, kind: 'line' };
  const width = Math.max(usualWidth(soldiers), Math.min(gap.squares.length, widthOfRank(soldiers)));
  return { spots: spotsAbreast(ground, facing, width, meanSquare(gap.squares)), facing, kind: 'gap' };
}
