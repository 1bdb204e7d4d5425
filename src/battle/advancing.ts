import { distance, type Spot } from '../grid/square';
import { enemyOf } from '../rules/sides';
import { ridersOf } from './pieces';
import type { Resolution } from './resolution';
import { isExposed, lookAround, setSighted } from './sight/sightings';
import type { Gait, Piece, Soldier } from './state';
import { fellWork } from './structures/works';

/** Diagonals count 1, 2, 1. */
function squaresAlong(from: Spot, path: readonly Spot[]): number {
  const steps = path.map((spot, step) => [path[step - 1] ?? from, spot]);
  const diagonals = steps.filter(([a, b]) => a.x !== b.x && a.y !== b.y).length;
  return steps.reduce((squares, [a, b]) => squares + distance(a, b), diagonals >> 1);
}

/** Those that a piece carries go with it, and lose their aim. Any ramp or corvus is drawn in. */
export function carry(resolution: Resolution, carrier: Piece, to: Spot, squares: number): void {
  const riders = ridersOf(resolution.state, carrier);
  for (const work of resolution.state.board.works) {
    if (work.kind === 'gangway' && [carrier, ...riders].some(({ id }) => id === work.piece)) fellWork(resolution, work);
  }
  for (const rider of riders) {
    const place = { x: to.x, y: to.y, z: rider.z + to.z - carrier.z, moved: rider.moved + squares };
    resolution.change<Piece>(rider, rider.kind === 'engine' ? { ...place, aim: null } : place);
  }
}

/** Moves a piece along some steps. Its enemy is told only of the stretches that it sees. */
export function advance<Kind extends Piece>(
  resolution: Resolution,
  piece: Kind,
  path: Spot[],
  gait: Gait | 'charge',
): Kind {
  if (path.length === 0) return piece;
  const { state } = resolution;
  const watchers = enemyOf(piece.side);
  resolution.tell({ type: 'moved', piece, path, gait }, piece.side);

  let stretch: Spot[] = state.sighted[piece.id] ? [piece] : [];
  const endStretch = (): void => {
    if (stretch.length === 0) return;
    const [{ x, y, z }, ...rest] = stretch;
    resolution.tell({ type: 'moved', piece: { ...piece, x, y, z }, path: rest, gait }, watchers);
    stretch = [];
  };

  for (const spot of path) {
    if (isExposed(state, piece, spot)) stretch.push(spot);
    else endStretch();
  }
  setSighted(resolution, piece, stretch.length > 0);
  endStretch();
  const { x, y, z } = path[path.length - 1];
  const squares = squaresAlong(piece, path);
  if (piece.kind === 'engine') carry(resolution, piece, { x, y, z }, squares);
  return resolution.change<Piece>(piece, { x, y, z, moved: piece.moved + squares, toil: null }) as Kind;
}

/** Moves a soldier along ground that is known to be free, and provokes nobody. */
export function shove(
  resolution: Resolution,
  soldier: Soldier,
  path: Spot[],
  gait: 'withdraw' | 'charge' = 'withdraw',
): Soldier {
  const moved = advance(resolution, soldier, path, gait);
  lookAround(resolution);
  return moved;
}
