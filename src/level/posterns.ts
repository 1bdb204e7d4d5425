import { cellAt, cubesOf, isWallLine } from '../grid/board';
import { least } from '../grid/pick';
import { type Square, shifted } from '../grid/square';
import { inwardOf } from './gates';
import { placeName, type Site } from './site';

/** The most wall squares that a postern's passage can run through. */
const LONGEST = 4;

export function placePosterns(site: Site): void {
  const { board, source } = site;
  for (const { entry, path } of site.draft.posterns) {
    const at = entry && { x: entry.at[0], y: entry.at[1] };
    if (!at || !site.fits('postern', [at], path)) continue;
    const isWall = (square: Square): boolean => cubesOf(cellAt(board, square)) > 0;
    const isGround = (square: Square): boolean => {
      const cell = cellAt(board, square);
      return cell !== undefined && !isWallLine(cell) && cell.terrain !== 'moat' && cell.building === undefined;
    };
    const passages = (['x', 'y'] as const).flatMap((along) => {
      const inward = inwardOf(site, at, along);
      let outside: Square = at;
      while (isWall(outside)) outside = shifted(outside, inward, -1);
      const squares: Square[] = [];
      let inside = shifted(outside, inward);
      for (; isWall(inside); inside = shifted(inside, inward)) squares.push(inside);
      return isWall(at) && isGround(inside) && isGround(outside) && squares.length <= LONGEST
        ? { squares, inside, outside }
        : [];
    });
    const postern = least(passages, ({ squares }) => squares.length);
    const advice = `Put it on a wall no more than ${LONGEST} squares thick, with dry ground on both sides.`;
    if (postern) board.posterns.push(postern);
    else source.report([...path, 'at'], `The postern at ${placeName(at)} leads nowhere. ${advice}`);
  }
}
