import { type Board, onBoard } from '../../grid/board';
import type { Square } from '../../grid/square';
import { DITCH_DEPTH } from '../figure';
import { speck } from '../noise';
import { mixed, shaded } from '../palette';
import { nearestCell, squaresOutside, terrainAt } from '../tiles/beyond';
import { APRON } from '../tiles/shade';
import type { Mesher, Vec } from './mesher';

const MOAT_DEPTH = 0.32;
const SQUARES_TO_A_STEP = 2;
const HILLSIDE = 0xf8dcc4;
const SNOWBANK = 0xd0d4e4;
const FOGGED = 0x9aa3c4;
/** Where a square is cut, so that its middle stays level and its edges slope to meet its neighbours. */
const CUTS = [0, 0.28, 0.72, 1];

/** The height of the ground. A hill that the board's edge cuts through steps down beyond it. */
export function groundHeight(board: Board, x: number, y: number): number {
  const terrain = terrainAt(board, x, y);
  const ground = Math.max(
    0,
    nearestCell(board, x, y).ground - Math.floor(squaresOutside(board, x, y) / SQUARES_TO_A_STEP),
  );
  return ground - (terrain === 'moat' ? MOAT_DEPTH : terrain === 'ditch' ? DITCH_DEPTH : 0);
}

/** The mean of some measure over the squares that touch a point. */
function around(x: number, y: number, measure: (x: number, y: number) => number): number {
  const [left, right, top, bottom] = [Math.ceil(x) - 1, Math.floor(x), Math.ceil(y) - 1, Math.floor(y)];
  return (measure(left, top) + measure(right, top) + measure(left, bottom) + measure(right, bottom)) / 4;
}

/** One square of ground, wearing its part of the ground texture, and darkened where it is out of sight. */
export function buildLand(mesher: Mesher, board: Board, { x, y }: Square, watched: Uint8Array): void {
  const [width, height] = [board.width + 2 * APRON, board.height + 2 * APRON];
  const heightOf = (column: number, row: number): number => groundHeight(board, column, row);
  const unseen = (column: number, row: number): number =>
    onBoard(board, { x: column, y: row }) && !watched[row * board.width + column] ? 1 : 0;
  const own = heightOf(x, y);
  const flat = [-1, 0, 1].every((dy) => [-1, 0, 1].every((dx) => heightOf(x + dx, y + dy) === own));
  // Flat squares overlap by a hair, which closes the pinholes where they meet cut ones.
  const cuts = flat ? [-0.004, 1.004] : CUTS;

  for (let row = 1; row < cuts.length; row++) {
    for (let column = 1; column < cuts.length; column++) {
      const [x0, x1, z0, z1] = [x + cuts[column - 1], x + cuts[column], y + cuts[row - 1], y + cuts[row]];
      const corners = [
        [x0, z1],
        [x1, z1],
        [x1, z0],
        [x0, z0],
      ].map(([east, south]): Vec => [east, flat ? own : around(east, south, heightOf), south]);
      const steep = Math.max(...corners.map(([, up]) => Math.abs(up - own))) > MOAT_DEPTH * 0.76;
      const tone =
        steep && terrainAt(board, x, y) !== 'road'
          ? shaded(mesher.finish.snowy ? SNOWBANK : HILLSIDE, 0.9 + 0.1 * speck(x, y))
          : 0xffffff;
      const colours = corners.map(([east, , south]) =>
        mixed(tone, FOGGED, around(Math.round(east * 50) / 50, Math.round(south * 50) / 50, unseen)),
      );
      mesher.face(corners, colours, [
        (x0 + APRON) / width,
        (z0 + APRON) / height,
        (x1 + APRON) / width,
        (z1 + APRON) / height,
      ]);
    }
  }
}
