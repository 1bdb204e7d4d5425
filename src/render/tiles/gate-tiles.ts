import { fillPolygons, fillRect, strokePath, traceSegments } from '../art/canvas';
import { INK } from '../art/palette';
import { SURFACES, type Surface, type TilePainter } from '../art/surfaces';
import { onSides } from './structure-tiles';

const LEAF = '#c98a3e';

/** `side` is a compass side that the gate faces. */
export function shutGateTile(surface: Surface, side: number): TilePainter {
  return (ctx) =>
    onSides(ctx, 1 << side, () => {
      ctx.beginPath();
      ctx.rect(-0.1, 0.14, 1.2, 0.72);
      ctx.clip();
      SURFACES[surface](ctx);
      for (const y of [0.14, 0.8]) fillRect(ctx, -0.1, y, 1.2, 0.06, INK);
    });
}

/** Paints something at the left end of a tile if `ends` has bit 1, and mirrored at its right end if it has bit 2. */
function atEnds(ctx: CanvasRenderingContext2D, ends: number, paint: () => void): void {
  if (ends & 1) paint();
  ctx.transform(-1, 0, 0, 1, 1, 0);
  if (ends & 2) paint();
}

/** A square of a gateway, under its arch. At each end of the opening a leaf stands open, towards the side `inward`. */
export function openGateTile(inward: number, ends: number): TilePainter {
  return (ctx) =>
    onSides(ctx, 1 << inward, () => {
      fillRect(ctx, -0.1, 0, 1.2, 1, 'rgba(255, 246, 220, 0.4)');
      for (const x of [0.1, 0.6]) fillRect(ctx, x, 0.88, 0.3, 0.09, INK);
      atEnds(ctx, ends, () => {
        traceSegments(ctx, [[0.1, 0.86, 0.46, 0.16]]);
        strokePath(ctx, INK, 0.36);
        strokePath(ctx, LEAF, 0.2);
        fillRect(ctx, -0.1, 0.7, 0.34, 0.3, INK);
      });
    });
}

/** A square of a gate that has been burst, with splinters at each end of the opening. */
export function burstGateTile(inward: number, ends: number): TilePainter {
  const splinters = [-0.1, 0.5, 0.1, 0.34, 0.06, 0.56, -0.1].map((x, place) => ({ x, y: 0.08 + place * 0.14 }));
  return (ctx) =>
    onSides(ctx, 1 << inward, () =>
      atEnds(ctx, ends, () => {
        fillPolygons(ctx, [splinters], LEAF);
        strokePath(ctx, INK, 0.06);
      }),
    );
}
