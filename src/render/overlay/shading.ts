import type { Spot } from '../../grid/square';
import { CellKind } from '../../grid/terrain-grid';
import type { Shading } from '../../preview/danger/shading';
import { getOrCreate, memoizeByIdentity } from '../../util/cache';
import { tallestHeight } from '../tiles/grid-area';
import type { OverlayCanvas } from './overlay-canvas';

/** How one level of a shading is drawn. Its edge runs wherever it meets a lower level. */
export interface ShadeStyle {
  tint?: string;
  /** Lines across it, with the pixels between them. `crossed` adds a second set. */
  hatch?: { colour: string; gap: number; crossed?: boolean };
  edge?: { colour: string; width: number; dashes?: number[] };
}

/** The squares of one level at one height, in the board's own coordinates, so that they outlast a pan or a zoom. */
interface ShadeShape {
  level: number;
  z: number;
  area: Path2D;
  edge: Path2D;
}

/** Stands for the level of a square that something hides. */
const HIDDEN = 255;
/** Up to this many squares behind walls are checked for whether the wall is glass. The rest are left out. */
const MAX_RAYCASTS = 600;

const shapesOf = memoizeByIdentity<Shading, Map<string, ShadeShape[]>>(() => new Map());

/** By square: the level and the height that the camera sees. On the map, an open gate shows its passage. */
function visibleLevels({ camera, isHidden }: OverlayCanvas, { nav, levels }: Shading): [Uint8Array, Uint8Array] {
  const { terrain } = nav;
  const { width, height, kind } = terrain;
  const [shown, heights] = [levels.slice(0, kind.length), nav.z.slice(0, kind.length)];
  if (camera.look === 'map') {
    for (const [square, passage] of nav.passages) [shown[square], heights[square]] = [levels[passage], nav.z[passage]];
    return [shown, heights];
  }
  const [run, tallest] = [1 / Math.tan(camera.pitch), tallestHeight(terrain)];
  const [east, south] = [Math.sin(camera.yaw) * run, Math.cos(camera.yaw) * run];
  const isBehindSomething = ({ x, y, z }: Spot): boolean => {
    for (let rise = 0; z + rise < tallest; rise += 0.5) {
      const [column, row] = [Math.floor(x + east * rise), Math.floor(y + south * rise)];
      if (column < 0 || row < 0 || column >= width || row >= height) return false;
      const square = row * width + column;
      if (
        kind[square] !== CellKind.Trees &&
        kind[square] !== CellKind.Stairs &&
        Math.max(terrain.top[square], terrain.floor[square]) > z + rise
      )
        return true;
    }
    return false;
  };
  let raycasts = MAX_RAYCASTS;
  for (let square = 0; square < shown.length; square++) {
    if (shown[square] === 0) continue;
    const middle = { x: (square % width) + 0.5, y: Math.floor(square / width) + 0.5, z: heights[square] };
    if (isBehindSomething(middle) && (raycasts-- <= 0 || isHidden(middle))) shown[square] = HIDDEN;
  }
  return [shown, heights];
}

function traceShapes(overlay: OverlayCanvas, shading: Shading): ShadeShape[] {
  const { width, height } = shading.nav.terrain;
  const [levels, heights] = visibleLevels(overlay, shading);
  const shapes = new Map<number, ShadeShape>();
  /** Calls `trace` for each run of alike squares along a row or a column, among those that `counts`. */
  const traceRuns = (
    first: number,
    stride: number,
    length: number,
    counts: (square: number) => boolean,
    trace: (shape: ShadeShape, from: number, to: number) => void,
  ): void => {
    let [start, running] = [0, 0];
    for (let place = 0, square = first; place <= length; place++, square += stride) {
      const level = place < length ? levels[square] : 0;
      const key = level > 0 && level !== HIDDEN && counts(square) ? heights[square] * 256 + level : 0;
      if (key === running) continue;
      const make = (): ShadeShape => ({
        level: running & 255,
        z: running >> 8,
        area: new Path2D(),
        edge: new Path2D(),
      });
      if (running > 0) trace(getOrCreate(shapes, running, make), start, place);
      [start, running] = [place, key];
    }
  };
  const fallsTowards =
    (by: number) =>
    (square: number): boolean =>
      levels[square + by] < levels[square];
  const line = ({ edge }: ShadeShape, ax: number, ay: number, bx: number, by: number): void => {
    edge.moveTo(ax, ay);
    edge.lineTo(bx, by);
  };
  for (let y = 0; y < height; y++) {
    traceRuns(
      y * width,
      1,
      width,
      () => true,
      ({ area }, from, to) => area.rect(from, y, to - from, 1),
    );
    if (y > 0) traceRuns(y * width, 1, width, fallsTowards(-width), (shape, from, to) => line(shape, from, y, to, y));
    if (y < height - 1)
      traceRuns(y * width, 1, width, fallsTowards(width), (shape, from, to) => line(shape, from, y + 1, to, y + 1));
  }
  for (let x = 0; x < width; x++) {
    if (x > 0) traceRuns(x, width, height, fallsTowards(-1), (shape, from, to) => line(shape, x, from, x, to));
    if (x < width - 1)
      traceRuns(x, width, height, fallsTowards(1), (shape, from, to) => line(shape, x + 1, from, x + 1, to));
  }
  return [...shapes.values()].sort((a, b) => a.level - b.level);
}

/** Takes the board's coordinates at a height to the screen's. */
function boardToScreen(overlay: OverlayCanvas, z: number): DOMMatrix {
  const [origin, east, south] = [
    [0, 0],
    [1, 0],
    [0, 1],
  ].map(([x, y]) => overlay.project({ x, y, z }));
  return new DOMMatrix([
    east.x - origin.x,
    east.y - origin.y,
    south.x - origin.x,
    south.y - origin.y,
    origin.x,
    origin.y,
  ]);
}

const HATCH_TILE = 16;
const hatchTiles = memoizeByIdentity(({ colour, crossed }: NonNullable<ShadeStyle['hatch']>) => {
  const tile = Object.assign(document.createElement('canvas'), { width: HATCH_TILE, height: HATCH_TILE });
  const ctx = tile.getContext('2d') as CanvasRenderingContext2D;
  ctx.fillStyle = colour;
  ctx.fillRect(0, 0, HATCH_TILE, 2);
  if (crossed) ctx.fillRect(0, 2, 2, HATCH_TILE - 2);
  return tile;
});

/** The lines slant on the screen, whichever way the board is turned, and move with the board. */
function hatchPattern(overlay: OverlayCanvas, hatch: NonNullable<ShadeStyle['hatch']>): CanvasPattern {
  const pattern = overlay.ctx.createPattern(hatchTiles(hatch), 'repeat') as CanvasPattern;
  const { x, y } = overlay.project({ x: 0, y: 0, z: 0 });
  const slant = overlay.camera.look === 'map' ? -45 : -60;
  pattern.setTransform(
    new DOMMatrix()
      .translate(x, y)
      .rotate(slant)
      .scale((hatch.gap * overlay.camera.uiScale) / HATCH_TILE),
  );
  return pattern;
}

/** Draws an area of any size. `styles` begins with that of level 1. */
export function drawShading(overlay: OverlayCanvas, shading: Shading, styles: readonly ShadeStyle[]): void {
  const { ctx, camera } = overlay;
  const pose = [camera.look, camera.yaw, camera.pitch].join();
  for (const { level, z, area, edge } of getOrCreate(shapesOf(shading), pose, () => traceShapes(overlay, shading), 1)) {
    const [style, matrix] = [styles[level - 1], boardToScreen(overlay, z)];
    const onScreen = (path: Path2D): Path2D => {
      const placed = new Path2D();
      placed.addPath(path, matrix);
      return placed;
    };
    const filled = onScreen(area);
    for (const fillStyle of [style.tint, style.hatch && hatchPattern(overlay, style.hatch)])
      if (fillStyle) Object.assign(ctx, { fillStyle }).fill(filled);
    if (!style.edge) continue;
    const { colour, width, dashes = [] } = style.edge;
    ctx.setLineDash(dashes.map((dash) => dash * camera.uiScale));
    Object.assign(ctx, {
      strokeStyle: colour,
      lineWidth: width * camera.uiScale,
      lineCap: dashes.length > 0 ? 'butt' : 'square',
    });
    ctx.stroke(onScreen(edge));
    ctx.setLineDash([]);
  }
}
