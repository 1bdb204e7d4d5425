import { reliefOf } from '../grid/relief';
import type { Spot } from '../grid/square';
import { enemyOf } from '../rules/sides';
import { partyOf, pieceInTheWay } from './pieces';
import type { Resolution } from './resolution';
import { sees } from './sight/sight';
import { isExposed, setSighted, sight } from './sight/sightings';
import { isTriggered, opportunists, react, readiedAgainst } from './soldiers/reactions';
import type { Gait, Piece } from './state';

/** Moves a piece along some steps. Its enemy is told only of the stretches that it sees. */
function advance<Kind extends Piece>(resolution: Resolution, piece: Kind, path: Spot[], gait: Gait | 'charge'): Kind {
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
  return resolution.change<Piece>(piece, { x, y, z }) as Kind;
}

/**
 * Walks a piece along a path that was legal in its side's view, meeting whatever that view left out.
 * It stops short of a hidden enemy, and on sighting one, unless it is charging. Returns the steps taken.
 */
export function march(resolution: Resolution, piece: Piece, planned: Spot[], gait: Gait | 'charge'): number {
  const start = resolution.state;
  const relief = reliefOf(start.board);
  const occupants = planned.map((spot) => pieceInTheWay(start, piece, spot));
  const blockedAt = occupants.findIndex((other) => other && other.side !== piece.side);
  let length = blockedAt < 0 ? planned.length : blockedAt;
  while (length > 0 && occupants[length - 1]) length--;

  let hidden = start.pieces.filter((enemy) => enemy.side !== piece.side && !start.sighted[enemy.id]);
  let mover: Piece | undefined = piece;
  let [walked, steps, startled] = [0, 0, false];
  const catchUp = (walker: Piece): Piece => {
    const moved = advance(resolution, walker, planned.slice(walked, steps), gait);
    walked = steps;
    return moved;
  };
  const readied = readiedAgainst(start, piece);

  while (mover && steps < length && !(startled && !occupants[steps - 1])) {
    const safe =
      gait === 'step' || (gait === 'withdraw' && steps === 0 && piece.kind === 'soldier' && piece.gait === null);
    for (const enemy of safe ? [] : opportunists(resolution.state, piece, planned[steps - 1] ?? piece)) {
      if (mover) react(resolution, enemy, catchUp(mover), 'opportunity', false);
      mover = resolution.current(piece);
    }
    if (!mover) break;

    const spot = planned[steps++];
    const spotted = hidden.filter(
      (enemy) => !resolution.state.sighted[enemy.id] && sees(relief, piece, spot, enemy, enemy),
    );
    if (spotted.length > 0) {
      mover = catchUp(mover);
      for (const enemy of spotted) sight(resolution, enemy);
      hidden = hidden.filter((enemy) => !spotted.includes(enemy));
      startled = gait !== 'charge';
    }
    for (const watcher of readied) {
      const enemy = resolution.current(watcher);
      if (!mover || !enemy?.readied || !isTriggered(relief, enemy, piece, spot)) continue;
      react(resolution, enemy, catchUp(mover), 'readied', gait === 'charge');
      mover = resolution.current(piece);
    }
  }
  if (!mover) return steps;

  const who = partyOf(catchUp(mover));
  if (steps === planned.length) return steps;
  if (steps === length) sight(resolution, resolution.current(occupants[blockedAt] as Piece) as Piece);
  resolution.tell({ type: 'halted', who, cause: steps === length ? 'blocked' : 'sighted' }, piece.side);
  return steps;
}
