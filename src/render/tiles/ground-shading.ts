import { type Board, onBoard } from '../../grid/board';
import { ORTHOGONALS, offsetSquare, type Square } from '../../grid/square';
import { CellKind, squareIndex, TREE_HEIGHT, terrainOf } from '../../grid/terrain-grid';
import { clamp, smoothstep } from '../../util/math';
import { TREELESS_MARGIN, type Venue } from '../arena/venue';
import { areaContext, blankCanvas, blurCanvas, type Context2D, fillRect, tracePath } from '../art/canvas';
import { hash2D, valueNoise } from '../art/noise';
import { cssColour, mixColours, SNOW } from '../art/palette';
import type { Environment } from '../display/environment';
import { headingOf } from '../display/piece-sprite';
import { ruinOnSquare, ruinsOn, spillChangedBetween } from '../display/ruin';
import {
  areaAround,
  areaCorners,
  areaEncloses,
  eachSquare,
  type GridArea,
  intersectAreas,
  padArea,
  peakAt,
  tallestHeight,
  terrainChangeBetween,
  wholeBoardArea,
} from './grid-area';
import { drawnTerrainAt, hasSameSurroundings, squaresOutside } from './surroundings';

/** How many squares of land are drawn round the board. */
export const SURROUNDINGS_WIDTH = 24;

/** How far a point has faded into the distance, from 0 on the board to 1 at the apron's edge. */
export function hazeAt(board: Board, x: number, y: number): number {
  const outside = squaresOutside(board, x, y);
  return outside === 0 ? 0 : 0.2 + 0.8 * smoothstep(clamp((outside - 5) / (SURROUNDINGS_WIDTH - 6)));
}

/** Woods stand on the board's tree squares, and in clumps round it. */
export function hasTree(board: Board, x: number, y: number, venue: Venue = 'field'): boolean {
  if (onBoard(board, { x, y })) return board.rows[y][x].terrain === 'trees';
  const outside = squaresOutside(board, x, y);
  const clear = [-1, 0, 1].every((by) => drawnTerrainAt(board, x + by, y + by) === 'grass');
  return (
    outside > TREELESS_MARGIN[venue] &&
    outside < SURROUNDINGS_WIDTH - 4 &&
    clear &&
    hash2D(x, y, 9) < (valueNoise(x / 6, y / 6, 4) - 0.42) * 0.7
  );
}

/** How many squares away something of a height can darken the ground. */
function shadowReach(rise: number, shadowOffset: Square): number {
  return Math.ceil(rise * Math.max(Math.abs(shadowOffset.x), Math.abs(shadowOffset.y))) + 2;
}

/** Where the ground and its shade differ between two boards of one size. Null if nowhere. */
export function groundChangedBetween(before: Board, after: Board, shadowOffset: Square): GridArea | null {
  if (before === after) return null;
  if (!hasSameSurroundings(before, after)) return wholeBoardArea(after, SURROUNDINGS_WIDTH);
  const change = terrainChangeBetween(before, after);
  const spill = spillChangedBetween(before, after);
  const areas = [change && padArea(change.area, shadowReach(change.rise, shadowOffset)), spill && padArea(spill, 1)];
  const corners = areas.flatMap((area) => (area ? areaCorners(area) : []));
  return corners.length > 0 ? areaAround(corners) : null;
}

/** Pixels of shade to a square. */
export function shadeScaleOf({ width, height }: Board): number {
  return clamp(Math.floor(1100 / (Math.max(width, height) + 2 * SURROUNDINGS_WIDTH)), 3, 10);
}

/** A wash with one colour to a square, smoothed as it is enlarged. */
function paintWash(ctx: Context2D, area: GridArea, colourAt: (x: number, y: number) => [number, number]): void {
  const small = blankCanvas(area.width, area.height);
  const image = new ImageData(area.width, area.height);
  const pixels = new DataView(image.data.buffer);
  eachSquare(area, (x, y) => {
    const [colour, alpha] = colourAt(x, y);
    pixels.setUint32(((y - area.y) * area.width + x - area.x) * 4, (colour << 8) | Math.round(alpha * 255));
  });
  small.ctx.putImageData(image, 0, 0);
  ctx.drawImage(small.canvas, area.x, area.y);
}

/**
 * Paints the shadows of all that stands on the ground. `shadowOffset` is where the shadow of a point one cube up falls.
 */
function castShadows(ctx: Context2D, board: Board, area: GridArea, shadowOffset: Square, venue: Venue): void {
  const terrain = terrainOf(board);
  const treeRadius = 0.35 + Math.hypot(shadowOffset.x, shadowOffset.y) * 0.7;
  // The two corners of a square that are at the sides of its shadow.
  const firstX = Number(shadowOffset.x * shadowOffset.y > 0);
  const sideCorners = [0, 1].map((y) => ({ x: y ? 1 - firstX : firstX, y }));
  eachSquare(area, (x, y) => {
    if (hasTree(board, x, y, venue)) {
      const middle = offsetSquare({ x: x + 0.5, y: y + 0.5 }, shadowOffset, 0.85);
      ctx.beginPath();
      ctx.ellipse(middle.x, middle.y, treeRadius, 0.46, headingOf(shadowOffset), 0, Math.PI * 2);
      ctx.fill();
    } else if (onBoard(board, { x, y })) {
      const index = squareIndex(terrain, { x, y });
      const rise = peakAt(terrain, index) - terrain.ground[index];
      if (rise === 0) return;
      const [a, b] = sideCorners.map((corner) => offsetSquare({ x, y }, corner));
      const far = offsetSquare({ x, y }, shadowOffset, rise);
      ctx.fillRect(far.x, far.y, 1, 1);
      ctx.fillRect(x - 0.12, y - 0.12, 1.24, 1.24);
      ctx.beginPath();
      tracePath(ctx, [a, b, offsetSquare(b, shadowOffset, rise), offsetSquare(a, shadowOffset, rise)]);
      ctx.fill();
    }
  });
}

/** Dust wherever a wall has spilled, and scorched earth at the heart of it, against which the fallen blocks show. */
function paintRuinedGround(ctx: Context2D, board: Board, area: GridArea): void {
  if (ruinsOn(board).size === 0) return;
  paintWash(ctx, area, (x, y) => {
    const spill = (ruinOnSquare(board, { x, y })?.spill ?? 0) * (0.85 + 0.3 * hash2D(x, y, 5));
    return [mixColours(0xbfa478, 0x241a12, clamp((spill - 0.3) * 2)), clamp(spill * 2.6, 0, 0.86)];
  });
}

/** For the map, which cannot show a hill itself: lighter ground, and a line wherever it steps down. */
function drawContours(ctx: Context2D, board: Board, area: GridArea): void {
  eachSquare(intersectAreas(area, wholeBoardArea(board)), (x, y) => {
    const { ground } = board.rows[y][x];
    if (ground > 0) fillRect(ctx, x, y, 1, 1, `rgba(255, 245, 170, ${Math.min(0.5, ground * 0.13)})`);
    for (const by of ORTHOGONALS) {
      if ((board.rows[y + by.y]?.[x + by.x]?.ground ?? ground) >= ground) continue;
      const [left, top] = [by.x, by.y].map((step) => (step > 0 ? 1 : step * 0.2));
      fillRect(ctx, x + left, y + top, by.x ? 0.2 : 1, by.y ? 0.2 : 1, 'rgba(62, 52, 20, 0.55)');
    }
  });
}

/**
 * Paints what is laid over the ground tiles: lush and dry grass, trampled and scorched earth, shadows and haze.
 */
export function paintShade(
  board: Board,
  area: GridArea,
  shadowOffset: Square,
  contours: boolean,
  { venue, light }: Environment,
): HTMLCanvasElement {
  const scale = shadeScaleOf(board);
  // Smoothing and blurring draw on the squares round about, so that an area matches its neighbours.
  const wider = padArea(area, 1);
  const [shade, shadows] = [areaContext(area, scale), areaContext(wider, scale)];
  const terrain = terrainOf(board);
  const isStructure = (square: Square): boolean =>
    onBoard(board, square) && terrain.kind[squareIndex(terrain, square)] >= CellKind.Stairs;

  paintWash(shade, wider, (x, y) => {
    if (drawnTerrainAt(board, x, y) === 'moat') return [0x2f79ac, 0];
    if (ORTHOGONALS.some((by) => isStructure(offsetSquare({ x, y }, by))))
      return [0xa58d5c, 0.3 + 0.35 * hash2D(x, y, 2)];
    const dryness = valueNoise(x / 7, y / 7, 1) * 0.7 + valueNoise(x / 2.5, y / 2.5, 2) * 0.3;
    if (light.weather === 'snow') return [mixColours(0xa8bce0, SNOW, dryness), Math.abs(dryness - 0.5) * 0.8];
    if (venue === 'arena' && squaresOutside(board, x, y) < 2) return [0xa9814a, dryness * 0.3];
    return [
      mixColours(0x2f6e35, 0xd9d270, dryness),
      (0.08 + Math.abs(dryness - 0.5) * 0.8) * (drawnTerrainAt(board, x, y) === 'road' ? 0.3 : 1),
    ];
  });
  fillRect(shade, wider.x, wider.y, wider.width, wider.height, cssColour(...light.groundWash));
  paintRuinedGround(shade, board, wider);
  if (contours) drawContours(shade, board, wider);
  shadows.fillStyle = cssColour(light.shadow.colour);
  const casters = intersectAreas(
    padArea(area, shadowReach(Math.max(TREE_HEIGHT, tallestHeight(terrain)), shadowOffset)),
    wholeBoardArea(board, contours ? 0 : SURROUNDINGS_WIDTH),
  );
  castShadows(shadows, board, casters, shadowOffset, venue);
  shade.globalAlpha = light.shadow.alpha;
  shade.drawImage(blurCanvas(shadows.canvas, scale / 11), wider.x, wider.y, wider.width, wider.height);
  shade.globalAlpha = 1;

  if (areaEncloses(wholeBoardArea(board), area)) return shade.canvas;
  shade.beginPath();
  const { x, y, width, height } = wholeBoardArea(board, SURROUNDINGS_WIDTH);
  shade.rect(x, y, width, height);
  shade.rect(0, 0, board.width, board.height);
  shade.clip('evenodd');
  paintWash(shade, wider, (x, y) => [light.haze, Math.max(0.2, hazeAt(board, x, y))]);
  return shade.canvas;
}
