import type { Substance } from '../../rules/structures/structures';
import { fillPolygons, fillRect, strokePath, tracePath } from '../art/canvas';
import { GOLDEN_ANGLE, hash2D } from '../art/noise';
import { cssShade, INK } from '../art/palette';
import type { TilePainter } from '../art/surfaces';
import { DEBRIS_COLOURS } from '../display/ruin';
import { onSides } from './structure-tiles';

/** Spill and soot are each drawn in this many strengths. The strongest spill is kept for the rules' own rubble. */
export const RUIN_GRADES = 3;
const SCORCHED_EARTH = '#3a2c20';

/** Loose blocks or beams, more and larger with the grade. */
export function spillTile(substance: Substance, grade: number, variant: number): TilePainter {
  const [count, isBeam] = [grade * 2 - 1, substance === 'wood' || substance === 'metal'];
  return (ctx) => {
    for (let one = 0; one < count; one++) {
      const noise = hash2D(one, grade, variant);
      const [angle, out] = [one * GOLDEN_ANGLE + variant * 2, 0.38 * Math.sqrt((one + 0.5) / count)];
      const size = (0.11 + grade * 0.04) * (0.7 + noise * 0.5);
      const [length, width] = isBeam ? [size * 1.9, size * 0.5] : [size * 1.2, size];
      ctx.save();
      ctx.translate(0.5 + Math.cos(angle) * out, 0.5 + Math.sin(angle) * out);
      ctx.rotate(noise * 40);
      fillRect(ctx, -length / 2 - 0.03, -width / 2 - 0.03, length + 0.06, width + 0.06, 'rgba(24, 18, 12, 0.75)');
      fillRect(ctx, -length / 2, -width / 2, length, width, cssShade(DEBRIS_COLOURS[substance], 0.85 + noise * 0.25));
      ctx.restore();
    }
  };
}

/** It is faint, so that a wall that still stands is not taken for the scorched gap beside it. */
export function sootTile(grade: number): TilePainter {
  return (ctx) => fillRect(ctx, -0.1, -0.1, 1.2, 1.2, `rgba(46, 30, 18, ${grade * 0.05})`);
}

/** A jagged bite out of a wall top, on each side whose bit is set. */
export function tornEdgeTile(sides: number): TilePainter {
  const edge = [0.4, 0.16, 0.34, 0.1, 0.3, 0.18, 0.42].map((y, place) => ({ x: place / 6, y }));
  return (ctx) =>
    onSides(ctx, sides, () => {
      fillPolygons(ctx, [[{ x: -0.1, y: -0.1 }, ...edge, { x: 1.1, y: -0.1 }]], SCORCHED_EARTH);
      ctx.beginPath();
      tracePath(ctx, edge, false);
      strokePath(ctx, INK, 0.07);
    });
}
