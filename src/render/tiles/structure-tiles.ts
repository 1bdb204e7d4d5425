import type { Substance } from '../../rules/structures/structures';
import { type Context2D, fillCircle, fillRect, strokePath, traceSegments } from '../art/canvas';
import { hash2D } from '../art/noise';
import { ARCANE, ARCANE_LOCK, COPING, cssColour, cssShade, INK, SNOW, THATCH } from '../art/palette';
import { LOCK_RUNE, RUNES } from '../art/rune-shapes';
import { SURFACES, type Surface, type TilePainter } from '../art/surfaces';

export const WALL_TOPS: Record<Substance, Surface> = { stone: 'flags', wood: 'planks', metal: 'metal', earth: 'earth' };
const EDGE_COLOURS: Record<Substance, number> = {
  stone: 0x8d8577,
  wood: 0x6d4724,
  metal: 0x4a515b,
  earth: 0x63492d,
};

/** Paints something once for each side whose bit is set, turned so that it is drawn as the north side. */
export function onSides(ctx: Context2D, sides: number, paint: TilePainter): void {
  for (let side = 0; side < 4; side++) {
    if (!(sides & (1 << side))) continue;
    ctx.save();
    ctx.translate(0.5, 0.5);
    ctx.rotate((side * Math.PI) / 2);
    ctx.translate(-0.5, -0.5);
    paint(ctx);
    ctx.restore();
  }
}

/** A wall top, with a parapet on each side that drops away. */
export function wallTile(substance: Substance, drops: number): TilePainter {
  return (ctx) => {
    SURFACES[WALL_TOPS[substance]](ctx);
    onSides(ctx, drops, () => {
      fillRect(ctx, -0.1, 0, 1.2, 0.17, cssColour(EDGE_COLOURS[substance]));
      for (const x of [0.1, 0.6]) fillRect(ctx, x, 0.03, 0.3, 0.14, cssShade(EDGE_COLOURS[substance], 1.6));
      fillRect(ctx, -0.1, -0.1, 1.2, 0.14, 'rgba(25, 22, 18, 0.9)');
    });
  };
}

/** A building is drawn as its floor plan, with a wall on each side that cannot be passed. */
export function roomTile(substance: Substance, walls: number): TilePainter {
  return (ctx) => {
    SURFACES.planks(ctx);
    fillRect(ctx, -0.1, -0.1, 1.2, 1.2, 'rgba(255, 232, 190, 0.3)');
    onSides(ctx, walls, () => {
      fillRect(ctx, -0.1, -0.1, 1.2, 0.36, cssShade(EDGE_COLOURS[substance], 0.3));
      fillRect(ctx, -0.1, 0.06, 1.2, 0.14, cssColour(EDGE_COLOURS[substance]));
    });
  };
}

/** Steps that climb towards a compass side. */
export function stairsTile(side: number): TilePainter {
  return (ctx) =>
    onSides(ctx, 1 << side, () => {
      fillRect(ctx, 0.06, 0, 0.88, 1, '#3c382f');
      for (let step = 0; step < 5; step++) fillRect(ctx, 0.1, step / 5, 0.8, 0.16, cssShade(0xddd5c4, 1 - step * 0.09));
    });
}

export function treeTile(variant: number, snowy: boolean): TilePainter {
  return (ctx) => {
    for (const [radius, colour, lift] of [
      [0.25, 0x1f4527, 0],
      [0.21, 0x35703a, 0.03],
      [snowy ? 0.14 : 0.11, snowy ? SNOW : 0x579347, 0.08],
    ]) {
      for (let tuft = 0; tuft < 6; tuft++) {
        const angle = tuft * 1.05 + hash2D(tuft, variant) * 0.6;
        const out = radius * (0.75 + 0.2 * hash2D(tuft, variant, 1));
        fillCircle(
          ctx,
          0.5 - lift + Math.cos(angle) * out,
          0.5 - lift + Math.sin(angle) * out,
          radius,
          cssColour(colour),
        );
      }
    }
  };
}

interface TileTrim {
  treated: boolean;
  locked: boolean;
  flimsy: boolean;
  /** A bit for each side that has arrow slits. */
  slits: number;
}

function inscribe(
  ctx: Context2D,
  strokes: readonly number[][],
  x: number,
  y: number,
  size: number,
  colour: number,
): void {
  const place = (across: number, up: number): number[] => [x + across * size, y - up * size];
  const segments = strokes.map(([across, up, toAcross, toUp]) => [...place(across, up), ...place(toAcross, toUp)]);
  traceSegments(ctx, segments);
  strokePath(ctx, '#232b66', 0.13);
  strokePath(ctx, cssColour(colour), 0.055);
}

/** What is laid over a wall, gate or building that is out of the ordinary. */
export function trimTile({ treated, locked, flimsy, slits }: TileTrim): TilePainter {
  return (ctx) => {
    if (flimsy) for (let straw = 0; straw < 5; straw++) fillRect(ctx, straw / 5, 0, 0.12, 1, cssColour(THATCH, 0.6));
    if (treated) fillRect(ctx, 0, 0, 1, 1, 'rgba(90, 120, 255, 0.3)');
    onSides(ctx, slits, () => {
      fillRect(ctx, -0.1, 0.03, 1.2, 0.17, cssColour(COPING));
      for (const x of [0.2, 0.7]) fillRect(ctx, x, 0.03, 0.1, 0.17, INK);
    });
    if (treated) inscribe(ctx, RUNES[0], 0.8, 0.76, 0.13, ARCANE);
    if (locked) inscribe(ctx, LOCK_RUNE, 0.42, 0.48, 0.22, ARCANE_LOCK);
  };
}

export function numeralTile(height: number): TilePainter {
  return (ctx) => {
    ctx.scale(0.01, 0.01);
    Object.assign(ctx, { textAlign: 'center', lineWidth: 9, lineJoin: 'round' });
    ctx.strokeStyle = 'rgba(245, 238, 222, 0.7)';
    ctx.fillStyle = 'rgba(50, 42, 32, 0.85)';
    ctx.font = '700 46px Cinzel, serif';
    ctx.strokeText(String(height), 50, 67);
    ctx.fillText(String(height), 50, 67);
  };
}
