import type { View } from '../../battle/core/state';
import { terrainOf } from '../../grid/terrain-grid';
import { getOrCreate, memoizeByIdentity } from '../../util/cache';
import type { Context2D } from '../art/canvas';
import { blankCanvas, fillCircle, fillRect, tracePath } from '../art/canvas';
import { type Pixel, rectCorners } from '../camera/camera';
import { tallestHeight } from '../tiles/grid-area';
import type { OverlayCanvas } from './overlay-canvas';

type AreaPattern = 'hatched' | 'dotted';

/** In pixels. */
const PATTERN_SIZE = 10;

function paintPattern(kind: AreaPattern): HTMLCanvasElement {
  const { canvas, ctx } = blankCanvas(PATTERN_SIZE, PATTERN_SIZE);
  fillRect(ctx, 0, 0, PATTERN_SIZE, PATTERN_SIZE, `rgba(12, 14, 24, ${kind === 'hatched' ? 0.13 : 0.1})`);
  if (kind === 'dotted') fillCircle(ctx, PATTERN_SIZE / 2, PATTERN_SIZE / 2, 1.2, 'rgba(12, 14, 24, 0.5)');
  else
    for (let step = 0; step < PATTERN_SIZE; step++)
      fillRect(ctx, step, PATTERN_SIZE - 1 - step, 1, 1, 'rgba(12, 14, 24, 0.5)');
  return canvas;
}

const patternsOf = memoizeByIdentity((_: Context2D) => new Map<AreaPattern, CanvasPattern>());

/** Shades some polygons with a pattern that lets the board show through. */
export function fillWithPattern({ ctx }: OverlayCanvas, polygons: readonly Pixel[][], kind: AreaPattern): void {
  ctx.beginPath();
  for (const polygon of polygons) tracePath(ctx, polygon, true);
  ctx.fillStyle = getOrCreate(
    patternsOf(ctx),
    kind,
    () => ctx.createPattern(paintPattern(kind), 'repeat') as CanvasPattern,
  );
  ctx.fill();
}

/** Squares in a row, all at one height. */
interface SquareRun {
  left: number;
  right: number;
  y: number;
  z: number;
}

function findRuns({ camera, isHidden }: OverlayCanvas, { board }: View, squares: Uint8Array): SquareRun[] {
  const terrain = terrainOf(board);
  const [runs, { width, floor, top, room }]: [SquareRun[], typeof terrain] = [[], terrain];
  const [tallest, rise] = [tallestHeight(terrain) + 1, Math.tan(camera.pitch)];
  const toward = { x: Math.sin(camera.yaw), y: Math.cos(camera.yaw) };
  // Asking whether a square is hidden is slow, and needless unless something higher stands before it.
  const isOverlooked = (x: number, y: number, z: number): boolean => {
    for (let out = 0.5; z + out * rise < tallest; out += 0.5) {
      const at = Math.floor(y + out * toward.y) * width + Math.floor(x + out * toward.x);
      if (Math.max(floor[at], top[at]) + (room[at] ? 1 : 0) > z + out * rise) return isHidden({ x, y, z });
    }
    return false;
  };
  squares.forEach((isIn, index) => {
    if (!isIn) return;
    const [x, y, z] = [index % width, Math.floor(index / width), (room[index] ? top : floor)[index]];
    if (!room[index] && isOverlooked(x + 0.5, y + 0.5, z)) return;
    const last = runs.at(-1);
    if (last?.right === x && last.y === y && last.z === z) last.right++;
    else runs.push({ left: x, right: x + 1, y, z });
  });
  return runs;
}

const runsByAngle = memoizeByIdentity((_: Uint8Array) => new Map<string, SquareRun[]>());

/** Polygons that cover the squares of a mask, apart from those that something hides. A mask belongs to one view. */
export function squareRuns(overlay: OverlayCanvas, view: View, squares: Uint8Array): Pixel[][] {
  const { yaw, pitch } = overlay.camera;
  const runs = getOrCreate(runsByAngle(squares), `${yaw} ${pitch}`, () => findRuns(overlay, view, squares), 1);
  return runs.map(({ left, right, y, z }) =>
    rectCorners({ left, right, top: y, bottom: y + 1 }).map((corner) => overlay.project({ ...corner, z })),
  );
}
