import type { Piece } from '../../battle/core/state';
import { getOrCreate } from '../../util/cache';
import { clamp } from '../../util/math';
import { blankCanvas, type Context2D, strokePath } from './canvas';
import { ICON_SIZE } from './icon-size';
import { liveryOf } from './liveries';
import { cssColour, INK, mixColours, SIDE_COLOURS, shadeColour, WHITE } from './palette';
import { pieceIcon } from './piece-icons';
import type { TokenFace, TokenGlyph } from './token-glyphs';
import { TOKEN_GLYPHS } from './token-glyphs';

const iconPaths = new Map<string, Path2D>();

function isPale(colour: number): boolean {
  return (colour >> 16) * 0.3 + ((colour >> 8) & 255) * 0.6 + (colour & 255) * 0.1 > 160;
}

export function paintIcon(ctx: Context2D, icon: string, x: number, y: number, width: number, colour: string): void {
  ctx.save();
  ctx.translate(x - width / 2, y - width / 2);
  ctx.scale(width / ICON_SIZE, width / ICON_SIZE);
  ctx.fillStyle = colour;
  ctx.fill(getOrCreate(iconPaths, icon, () => new Path2D(icon)));
  ctx.restore();
}

const TOKEN_FACES: Record<TokenFace, (side: number) => number> = {
  plain: (side) => shadeColour(side, 0.92),
  dark: (side) => shadeColour(side, 0.3),
  pale: (side) => mixColours(side, WHITE, 0.82),
};

function paintGlyph(ctx: Context2D, { lines, shapes }: TokenGlyph, radius: number, colour: string): void {
  ctx.scale(radius / 10, radius / 10);
  Object.assign(ctx, { fillStyle: colour, strokeStyle: colour, lineWidth: 2.7, lineCap: 'round' });
  ctx.stroke(new Path2D(lines));
  ctx.fill(new Path2D(shapes));
}

function paintInitial(ctx: Context2D, initial: string, radius: number, colour: string): void {
  const font = `800 ${radius * 1.6}px "Alegreya Sans", sans-serif`;
  Object.assign(ctx, { font, fillStyle: colour, textAlign: 'center', textBaseline: 'alphabetic' });
  ctx.fillText(initial, 0, radius * 0.52);
}

/**
 * Attackers are round and defenders square, so that the sides differ by more than colour. A soldier of a level's own
 * type wears his livery and his initial. The token and its dark edge fill the radius.
 */
export function paintToken(ctx: Context2D, piece: Piece, x: number, y: number, radius: number): void {
  const { side, type } = piece;
  const [glyph, livery] = [TOKEN_GLYPHS[type], liveryOf(piece)];
  const face = livery?.colour ?? TOKEN_FACES[glyph?.face ?? 'plain'](SIDE_COLOURS[side]);
  const [edge, sign] = [clamp(radius * 0.08, 0.8, 3), isPale(face) ? INK : '#fff'];
  const fillShape = (out: number, fill: string): void => {
    ctx.beginPath();
    ctx.roundRect(-out, -out, out * 2, out * 2, side === 'attacker' ? out : out * 0.16);
    ctx.fillStyle = fill;
    ctx.fill();
  };
  ctx.save();
  ctx.translate(x, y);
  fillShape(radius, INK);
  fillShape(radius - edge, cssColour(SIDE_COLOURS[side]));
  fillShape(radius - edge * 3, cssColour(face));
  if (livery && piece.kind === 'soldier') paintInitial(ctx, livery.initial, radius, sign);
  else if (glyph) paintGlyph(ctx, glyph, radius * 0.76, sign);
  else paintIcon(ctx, pieceIcon(type), 0, 0, radius * 1.5, sign);
  ctx.restore();
}

/** A carrier with passengers is painted as a bare deck for them to stand on. */
export function tokenCanvas(piece: Piece, pixels: number, isCarrying: boolean): HTMLCanvasElement {
  const [{ canvas, ctx }, { side }] = [blankCanvas(pixels, pixels), piece];
  if (!isCarrying) {
    paintToken(ctx, piece, pixels / 2, pixels / 2, pixels * (piece.kind === 'soldier' ? 0.49 : 0.46));
    return canvas;
  }
  ctx.scale(pixels / 128, pixels / 128);
  ctx.roundRect(8, 8, 112, 112, side === 'attacker' ? 22 : 4);
  ctx.fillStyle = '#8a6a42';
  ctx.fill();
  strokePath(ctx, INK, 12);
  strokePath(ctx, cssColour(SIDE_COLOURS[side]), 7);
  return canvas;
}
