import type { EventSubject } from '../../../battle/core/event';
import type { Spot } from '../../../grid/square';
import { clamp } from '../../../util/math';
import { fillCircle } from '../../art/canvas';
import { GOLDEN_ANGLE, hash2D } from '../../art/noise';
import { cssColour, cssShade, DUST, SNOW, shadeColour, tintColour } from '../../art/palette';
import { drawFireball, drawGlow, drawPuff } from '../../art/smoke-and-flame';
import type { Pixel } from '../../camera/camera';
import { pointAhead } from '../../display/piece-sprite';
import type { OverlayCanvas } from '../overlay-canvas';

/** Draws a short effect at a progress from 0 to 1. It need not put `globalAlpha` back. */
export type VisualEffect = (overlay: OverlayCanvas, progress: number) => void;

export const CHIP_COLOURS: Record<EventSubject['substance'], number> = {
  stone: 0xc9c0ae,
  wood: 0x9c6a38,
  metal: 0xffd98a,
  earth: 0x7a5c3a,
  flesh: 0xc8352b,
};

/** Flying chips and, unless it is flesh, a cloud of dust. `size` is about its radius in squares. */
export function chipBurst(at: Spot, substance: EventSubject['substance'], size: number): VisualEffect {
  const salt = Math.round(at.x * 31 + at.y * 17 + size * 7);
  const out = (grain: number, reach: number, rise: number): Spot => {
    const [angle, length] = [hash2D(grain, salt) * Math.PI * 2, reach * (0.3 + 0.7 * hash2D(grain, salt, 1))];
    return { x: at.x + Math.cos(angle) * length, y: at.y + Math.sin(angle) * length, z: at.z + rise };
  };
  return ({ camera, ctx, light }, progress) => {
    const spread = 1 - (1 - progress) ** 3;
    const dust = tintColour(light.weather === 'snow' && substance === 'earth' ? SNOW : DUST, light.flat);
    for (let wisp = 0; substance !== 'flesh' && wisp < 5 + size * 7; wisp++) {
      const middle = camera.project(out(wisp, size * spread, size * progress * hash2D(wisp, salt, 2) * 1.3));
      const radius = camera.scale * Math.sqrt(size) * (0.16 + 0.42 * spread) * (0.6 + 0.4 * hash2D(wisp, salt, 3));
      drawPuff(ctx, middle, radius * 1.2, dust, 0.55 * (1 - progress) ** 1.5);
    }
    const flown = clamp(progress * 1.7);
    for (let chip = 40; flown < 1 && chip < 45 + size * 9; chip++) {
      const { x, y } = camera.project(
        out(chip, size * 1.7 * flown, size * flown * (1 - flown) * (2 + 5 * hash2D(chip, salt, 2)) - flown * 0.4),
      );
      const side = Math.max(2, camera.scale * 0.12 * Math.sqrt(size) * hash2D(chip, salt, 3));
      ctx.fillStyle = cssColour(
        tintColour(shadeColour(CHIP_COLOURS[substance], 0.6 + 0.4 * hash2D(chip, salt, 4)), light.flat),
      );
      ctx.fillRect(x - side / 2, y - side / 2, side, side);
    }
  };
}

/** Smoke, steam or vapour that billows out and rises. */
export function smokeCloud(at: Spot, colour: number, size: number): VisualEffect {
  return ({ camera, ctx }, progress) => {
    const spread = 1 - (1 - progress) ** 4;
    for (let wisp = 0; wisp < 6 + size * 5; wisp++) {
      const [out, rise] = [size * spread * Math.sqrt(hash2D(wisp, 1)), progress * (0.4 + 1.6 * hash2D(wisp, 2))];
      const radius = camera.scale * Math.sqrt(size) * (0.2 + 0.45 * spread);
      drawPuff(
        ctx,
        camera.project(pointAhead(at, wisp * GOLDEN_ANGLE, out, 0, rise)),
        radius,
        colour,
        0.7 * (1 - progress),
      );
    }
  };
}

/** Drops or sparks thrown out from a point. */
export function spatter(at: Spot, colour: number, size: number): VisualEffect {
  return ({ camera, ctx, unit }, progress) => {
    const flown = progress * 1.8;
    for (let drop = 0; flown < 1 && drop < 8 + size * 14; drop++) {
      const rise = size * flown * (1 - flown) * (1 + 4 * hash2D(drop, 2)) - flown * 0.4;
      const { x, y } = camera.project(
        pointAhead(at, drop * GOLDEN_ANGLE, size * flown * (0.3 + hash2D(drop, 1)), 0, rise),
      );
      fillCircle(ctx, x, y, unit * (0.05 + 0.07 * hash2D(drop, 3)), cssShade(colour, 0.85 + 0.4 * hash2D(drop, 4)));
    }
  };
}

/** The flash and the smoke of a gun that points along a bearing, at an elevation. */
export function gunsmoke(muzzle: Spot, facing: number, elevation: number, bore: number = 1): VisualEffect {
  return ({ camera, ctx }, progress) => {
    const scale = camera.scale * bore;
    const [forward, up] = [bore * Math.cos(elevation), bore * Math.sin(elevation)];
    const out = (length: number, aside: number, rise: number): Pixel =>
      camera.project(pointAhead(muzzle, facing, forward * length, bore * aside, up * length + rise));
    const spread = 1 - (1 - progress) ** 5;
    for (let wisp = 0; wisp < 14; wisp++) {
      const far = hash2D(wisp, 1);
      const at = out(
        far * 3.2 * spread,
        (hash2D(wisp, 2) - 0.5) * 1.6 * far * spread,
        progress * (0.3 + hash2D(wisp, 3)),
      );
      drawPuff(ctx, at, scale * (0.2 + (0.3 + far * 0.5) * spread), 0xeeeae2, 0.8 * (1 - progress) ** 1.3);
    }
    const flash = 1 - progress * 7;
    drawGlow(ctx, out(0.5, 0, 0), scale * 2.4, 0xffd27a, flash);
    for (const [length, size] of [
      [1.9, 0.3],
      [1.35, 0.55],
      [0.7, 0.65],
      [0.15, 0.35],
    ])
      drawFireball(ctx, out(length, 0, 0), scale * size, flash * 2);
  };
}

/** In pixels: how far a caption rises to its place, and how far that may be moved to cover no piece. */
const CAPTION = { rise: 16, leeway: 160 };

/** Words that rise to rest over a point, and fade. Each `line` rests higher than the one before. */
export function risingCaption(text: string, at: Spot, colour: string, size: number, line: number = 0): VisualEffect {
  let lastShift: Pixel | undefined;
  return (overlay, progress) => {
    const [{ x, y }, { scale, uiScale }] = [overlay.project(at), overlay.camera];
    // When zoomed in they rest higher, to clear a soldier's head.
    const rest = { x, y: y - Math.max(22, scale * 1.3 - 22) - (line * 22 + CAPTION.rise) * uiScale };
    const risen = Math.min(1, progress * 7);
    const paint = (place: Pixel): void => {
      lastShift = { x: place.x - rest.x, y: place.y - rest.y };
      overlay.ctx.globalAlpha = clamp((1 - progress) * 4);
      const lag = CAPTION.rise * uiScale * (1 - risen) ** 2;
      overlay.text(text, { x: place.x, y: place.y + lag }, colour, size * (0.6 + 0.4 * risen));
      overlay.ctx.globalAlpha = 1;
    };
    const leeway = CAPTION.leeway * uiScale;
    overlay.addLabel({ kind: 'caption', at: rest, ...overlay.sizeOf(text, size), leeway, lastShift, paint });
  };
}
