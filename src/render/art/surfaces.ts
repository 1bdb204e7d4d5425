import { type Context2D, fillCircle, fillRect, tracePath } from './canvas';
import { hash2D } from './noise';
import { cssColour, cssShade, shadeColour } from './palette';

/** Each painter fills the square from 0 to 1. The map's tiles and the diorama's models share them. */
export type TilePainter = (ctx: Context2D) => void;

/** Courses of blocks, each a little different, with a lit upper edge. */
function blockCourses(
  colour: number,
  joint: number,
  rows: number,
  columns: number,
  stagger: number,
  width: number = 0.022,
): TilePainter {
  return (ctx) => {
    fillRect(ctx, -0.1, -0.1, 1.2, 1.2, cssColour(joint));
    for (let row = -1; row <= rows; row++) {
      for (let column = -1; column <= columns; column++) {
        const tone = shadeColour(colour, 0.9 + 0.18 * hash2D((column + columns) % columns, row, rows));
        const [x, y] = [(column + (Math.abs(row) % 2) * stagger) / columns + width / 2, row / rows + width / 2];
        fillRect(ctx, x, y, 1 / columns - width, 1 / rows - width, cssColour(tone));
        fillRect(ctx, x, y, 1 / columns - width, width, cssShade(tone, 1.08));
      }
    }
  };
}

function uprightPlanks(colour: number, count: number, bands: number | null): TilePainter {
  return (ctx) => {
    for (let plank = -1; plank <= count; plank++) {
      const tone = shadeColour(colour, 0.88 + 0.24 * hash2D((plank + count) % count, count));
      const grain = ctx.createLinearGradient(plank / count, 0, (plank + 1) / count, 0);
      for (const [stop, light] of [
        [0, 0.55],
        [0.2, 1.05],
        [0.7, 1],
        [1, 0.6],
      ])
        grain.addColorStop(stop, cssShade(tone, light));
      ctx.fillStyle = grain;
      ctx.fillRect(plank / count, -0.1, 1 / count, 1.2);
    }
    if (bands === null) return;
    fillRect(ctx, -0.1, 0.44, 1.2, 0.1, cssColour(bands));
    for (let plank = 0; plank < count; plank++)
      fillCircle(ctx, (plank + 0.5) / count, 0.49, 0.022, cssShade(bands, 1.7));
  };
}

function riveted(ctx: Context2D): void {
  blockCourses(0x7d8794, 0x3d434c, 2, 2, 0, 0.03)(ctx);
  for (const x of [0.08, 0.42, 0.58, 0.92])
    for (const y of [0.08, 0.42, 0.58, 0.92]) fillCircle(ctx, x, y, 0.022, '#c3cbd6');
}

function earthen(ctx: Context2D): void {
  fillRect(ctx, -0.1, -0.1, 1.2, 1.2, cssColour(0x8d6b45));
  for (let clod = 0; clod < 60; clod++) {
    fillCircle(
      ctx,
      hash2D(clod, 1),
      hash2D(clod, 2),
      0.02 + 0.04 * hash2D(clod, 3),
      cssShade(0x8d6b45, 0.8 + 0.4 * hash2D(clod, 4)),
    );
  }
}

function halfTimbered(ctx: Context2D): void {
  fillRect(ctx, -0.1, -0.1, 1.2, 1.2, cssColour(0xf0e4c8));
  ctx.strokeStyle = cssColour(0x5c3d24);
  ctx.lineWidth = 0.11;
  ctx.strokeRect(0, 0, 1, 1);
  ctx.lineWidth = 0.07;
  ctx.stroke(new Path2D('M0 1 L0.5 0 V1'));
}

function grated(ctx: Context2D): void {
  fillRect(ctx, -0.1, -0.1, 1.2, 1.2, cssColour(0x15171c));
  for (let bar = 0; bar < 4; bar++) {
    fillRect(ctx, (bar + 0.3) / 4, -0.1, 0.1, 1.2, cssColour(0x79828e));
    fillRect(ctx, -0.1, (bar + 0.3) / 4, 1.2, 0.07, cssColour(0x626a75));
  }
}

/** Snow, trodden thin enough in places to show where the stones are. */
function snowedFlags(ctx: Context2D): void {
  blockCourses(0xe4e6ec, 0xa4a8b4, 2, 2, 0)(ctx);
  fillRect(ctx, -0.1, -0.1, 1.2, 1.2, 'rgba(255, 255, 255, 0.55)');
  for (let drift = 0; drift < 14; drift++)
    fillCircle(ctx, hash2D(drift, 1), hash2D(drift, 2), 0.1 + 0.14 * hash2D(drift, 3), 'rgba(255, 255, 255, 0.45)');
}

export const SURFACES = {
  plain: (ctx: Context2D): void => fillRect(ctx, -0.1, -0.1, 1.2, 1.2, '#fff'),
  stone: blockCourses(0xd2c9b8, 0x8f887b, 3, 2, 0.5),
  flags: blockCourses(0xdcd4c3, 0xa9a191, 2, 2, 0),
  logs: uprightPlanks(0xa1723f, 4, null),
  planks: blockCourses(0xb88d57, 0x6a4a29, 5, 1, 0.5),
  metal: riveted,
  earth: earthen,
  door: uprightPlanks(0x8a5a2e, 5, 0x34363c),
  slab: uprightPlanks(0x8b8d8c, 2, 0x34363c),
  grate: grated,
  timbered: halfTimbered,
  thatch: blockCourses(0xf4f4f4, 0xc4c4c4, 2, 14, 0.5, 0.014),
  tiles: blockCourses(0xf4f4f4, 0xa8a8a8, 4, 4, 0.5, 0.028),
  snow: snowedFlags,
} satisfies Record<string, TilePainter>;
export type Surface = keyof typeof SURFACES;

/** 0 is whole, 1 cracked and 2 broken. */
export type DamageLevel = 0 | 1 | 2;

export function damageLevelOf(hp: number, maxHp: number): DamageLevel {
  return hp > maxHp * 0.92 ? 0 : hp * 2 > maxHp ? 1 : 2;
}

export function paintCracks(ctx: Context2D, wear: DamageLevel): void {
  if (wear === 0) return;
  fillRect(ctx, -0.1, -0.1, 1.2, 1.2, `rgba(40, 28, 16, ${wear * 0.11})`);
  ctx.strokeStyle = 'rgba(28, 22, 18, 0.9)';
  ctx.lineJoin = 'round';
  ctx.lineWidth = 0.02 + wear * 0.02;
  ctx.beginPath();
  const count = wear === 1 ? 3 : 7;
  for (let crack = 0; crack < count; crack++) {
    const points = [0, 1, 2, 3].map((joint) => {
      const angle = ((crack + hash2D(crack, joint, wear) * 0.7) / count) * Math.PI * 2;
      const length = joint * (0.08 + wear * 0.05);
      return { x: 0.48 + Math.cos(angle) * length, y: 0.5 + Math.sin(angle) * length };
    });
    tracePath(ctx, points, false);
  }
  ctx.stroke();
  fillCircle(ctx, 0.48, 0.5, 0.09 * wear, 'rgba(28, 22, 18, 0.8)');
}
