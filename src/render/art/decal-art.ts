import type { Board } from '../../grid/board';
import type { Decal } from '../display/decals';
import { type GridArea, padArea } from '../tiles/grid-area';
import { drawnTerrainAt } from '../tiles/surroundings';
import { blankCanvas, type Context2D, fillCircle, fillRect, tracePath } from './canvas';
import { GOLDEN_ANGLE, hash2D } from './noise';
import { cssColour, cssShade, SIDE_COLOURS, shadeColour } from './palette';
import { drawGlow } from './smoke-and-flame';
import type { TilePainter } from './surfaces';

/** Pixels to a square, in a decal on a canvas of its own. */
const PIXELS = 40;

/** Visits some points about the origin, between two distances from it. */
function scatter(count: number, near: number, far: number, visit: (x: number, y: number, noise: number) => void): void {
  for (let one = 0; one < count; one++) {
    const out = near + (far - near) * hash2D(one, count);
    visit(Math.cos(one * GOLDEN_ANGLE) * out, Math.sin(one * GOLDEN_ANGLE) * out, hash2D(one, count, 1));
  }
}

function crater(ctx: Context2D): void {
  drawGlow(ctx, { x: 0, y: 0 }, 1, 0x54402a, 0.9);
  scatter(44, 0.5, 0.93, (x, y, noise) => fillCircle(ctx, x, y, 0.02 + noise * 0.04, cssColour(0x5a442c, 0.8)));
  scatter(26, 0.36, 0.44, (x, y, noise) =>
    fillCircle(ctx, x, y, 0.11 + noise * 0.05, cssShade(0x94744c, 0.8 + noise * 0.3)),
  );
  fillCircle(ctx, 0, 0, 0.37, cssColour(0x4c3824));
  drawGlow(ctx, { x: 0, y: 0 }, 0.4, 0x1c140c, 0.9);
}

function scorch(ctx: Context2D): void {
  scatter(22, 0, 0.66, (x, y, noise) => drawGlow(ctx, { x, y }, 0.2 + noise * 0.14, 0x18120e, 0.5));
  scatter(30, 0, 0.6, (x, y, noise) => fillCircle(ctx, x, y, 0.008 + noise * 0.012, cssColour(0x9c9690, 0.6)));
}

function litterPainter(colour: number, length: number, width: number): TilePainter {
  return (ctx) => {
    drawGlow(ctx, { x: 0, y: 0 }, 1, shadeColour(colour, 0.8), 0.55);
    scatter(46, 0.1, 0.86, (x, y, noise) => {
      const size = 0.5 + noise * (1 - Math.hypot(x, y) * 0.7);
      ctx.save();
      ctx.translate(x, y);
      ctx.rotate(noise * 40);
      fillRect(ctx, 0.01, 0.012, length * size, width * size, cssColour(0x20180e, 0.5));
      fillRect(ctx, 0, 0, length * size, width * size, cssShade(colour, 0.75 + noise * 0.35));
      ctx.restore();
    });
  };
}

/** A sword and a shield, round or a kite. They are dull, so as not to be taken for a piece. */
function droppedArmsPainter(colour: number, outline: (ctx: Context2D) => void): TilePainter {
  return (ctx) => {
    fillRect(ctx, -0.9, 0.42, 1.5, 0.1, cssColour(0xc4c8d0, 0.8));
    fillRect(ctx, 0.3, 0.3, 0.08, 0.34, cssColour(0x4c3824));
    ctx.beginPath();
    outline(ctx);
    Object.assign(ctx, {
      fillStyle: cssColour(shadeColour(colour, 0.66), 0.8),
      strokeStyle: cssColour(0x2c241c, 0.7),
      lineWidth: 0.08,
    });
    ctx.fill();
    ctx.stroke();
  };
}

const KITE = [
  { x: -0.7, y: -0.1 },
  { x: 0.1, y: -0.46 },
  { x: 0.5, y: -0.1 },
  { x: 0.1, y: 0.26 },
];

/** Each fills the square from -1 to 1. */
const PAINTERS: Record<Decal['kind'], TilePainter> = {
  crater,
  scorch,
  chips: litterPainter(0xc4bba9, 0.085, 0.06),
  splinters: litterPainter(0x9c6a38, 0.17, 0.03),
  attacker: droppedArmsPainter(SIDE_COLOURS.attacker, (ctx) => ctx.arc(-0.1, -0.1, 0.42, 0, Math.PI * 2)),
  defender: droppedArmsPainter(SIDE_COLOURS.defender, (ctx) => tracePath(ctx, KITE)),
};

export function decalArea({ x, y, radius }: Decal): GridArea {
  return padArea({ x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 }, Math.ceil(radius * Math.SQRT2));
}

/** Water shows no decals. */
export function decalsOnLand(board: Board, decals: readonly Decal[]): Decal[] {
  return decals.filter(({ x, y }) => drawnTerrainAt(board, Math.floor(x), Math.floor(y)) !== 'moat');
}

/** In radians. */
export function decalRotation({ x, y }: Decal): number {
  return hash2D(Math.floor(x), Math.floor(y)) * 7;
}

export function paintDecal(ctx: Context2D, decal: Decal): void {
  ctx.save();
  ctx.translate(decal.x, decal.y);
  ctx.rotate(decalRotation(decal));
  ctx.scale(decal.radius, decal.radius);
  PAINTERS[decal.kind](ctx);
  ctx.restore();
}

/** A canvas that one decal fills, unrotated. */
export function decalCanvas({ kind, radius }: Decal): HTMLCanvasElement {
  const half = Math.ceil(radius * PIXELS);
  const { canvas, ctx } = blankCanvas(half * 2, half * 2);
  ctx.setTransform(half, 0, 0, half, half, half);
  PAINTERS[kind](ctx);
  return canvas;
}
