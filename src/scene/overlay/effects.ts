import type { Party } from '../../battle/event';
import type { Spot } from '../../grid/square';
import { disc } from '../canvas';
import { ahead } from '../figure';
import { clamp, speck } from '../noise';
import { css, DUST, SNOW, shaded, tinted } from '../palette';
import { fireball, glow, puff } from './fumes';
import type { Sheet } from './sheet';

/** Something brief, drawn at a share of its life from 0 to 1. */
export type Effect = (sheet: Sheet, share: number) => void;

export const CHIPS: Record<Party['substance'], number> = {
  stone: 0xc9c0ae,
  wood: 0x9c6a38,
  metal: 0xffd98a,
  earth: 0x7a5c3a,
  flesh: 0xc8352b,
};

/** Flying chips and, unless it is flesh, a cloud of dust. `size` is about its radius in squares. */
export function burst(at: Spot, substance: Party['substance'], size: number): Effect {
  const salt = Math.round(at.x * 31 + at.y * 17 + size * 7);
  const out = (grain: number, reach: number, rise: number): Spot => {
    const [angle, length] = [speck(grain, salt) * Math.PI * 2, reach * (0.3 + 0.7 * speck(grain, salt, 1))];
    return { x: at.x + Math.cos(angle) * length, y: at.y + Math.sin(angle) * length, z: at.z + rise };
  };
  return ({ camera, pen, light }, share) => {
    const spread = 1 - (1 - share) ** 3;
    const dust = tinted(light.weather === 'snow' && substance === 'earth' ? SNOW : DUST, light.flat);
    for (let wisp = 0; substance !== 'flesh' && wisp < 5 + size * 7; wisp++) {
      const middle = camera.project(out(wisp, size * spread, size * share * speck(wisp, salt, 2) * 1.3));
      const radius = camera.scale * Math.sqrt(size) * (0.16 + 0.42 * spread) * (0.6 + 0.4 * speck(wisp, salt, 3));
      puff(pen, middle, radius * 1.2, dust, 0.55 * (1 - share) ** 1.5);
    }
    const flown = clamp(share * 1.7);
    for (let chip = 40; flown < 1 && chip < 45 + size * 9; chip++) {
      const { x, y } = camera.project(
        out(chip, size * 1.7 * flown, size * flown * (1 - flown) * (2 + 5 * speck(chip, salt, 2)) - flown * 0.4),
      );
      const side = Math.max(2, camera.scale * 0.12 * Math.sqrt(size) * speck(chip, salt, 3));
      pen.fillStyle = css(tinted(shaded(CHIPS[substance], 0.6 + 0.4 * speck(chip, salt, 4)), light.flat));
      pen.fillRect(x - side / 2, y - side / 2, side, side);
    }
  };
}

/** Smoke, steam or vapour that billows out and rises. */
export function cloud(at: Spot, colour: number, size: number): Effect {
  return ({ camera, pen }, share) => {
    const spread = 1 - (1 - share) ** 4;
    for (let wisp = 0; wisp < 6 + size * 5; wisp++) {
      const point = ahead(
        at,
        wisp * 2.4,
        size * spread * Math.sqrt(speck(wisp, 1)),
        0,
        share * (0.4 + 1.6 * speck(wisp, 2)),
      );
      puff(
        pen,
        camera.project(point),
        camera.scale * Math.sqrt(size) * (0.2 + 0.45 * spread),
        colour,
        0.7 * (1 - share),
      );
    }
  };
}

/** Drops or sparks thrown out from a point. */
export function spatter(at: Spot, colour: number, size: number): Effect {
  return ({ camera, pen, unit }, share) => {
    const flown = share * 1.8;
    for (let drop = 0; flown < 1 && drop < 8 + size * 14; drop++) {
      const rise = size * flown * (1 - flown) * (1 + 4 * speck(drop, 2)) - flown * 0.4;
      const { x, y } = camera.project(ahead(at, drop * 2.4, size * flown * (0.3 + speck(drop, 1)), 0, rise));
      disc(pen, x, y, unit * (0.05 + 0.07 * speck(drop, 3)), css(shaded(colour, 0.85 + 0.4 * speck(drop, 4))));
    }
  };
}

/** The flash and the smoke of a gun that points along a bearing, at an elevation. */
export function gunsmoke(muzzle: Spot, facing: number, elevation: number, bore: number = 1): Effect {
  return ({ camera, pen }, share) => {
    const scale = camera.scale * bore;
    const out = (length: number, aside: number, rise: number) =>
      camera.project(
        ahead(
          muzzle,
          facing,
          bore * length * Math.cos(elevation),
          bore * aside,
          bore * length * Math.sin(elevation) + rise,
        ),
      );
    const spread = 1 - (1 - share) ** 5;
    for (let wisp = 0; wisp < 14; wisp++) {
      const far = speck(wisp, 1);
      const at = out(far * 3.2 * spread, (speck(wisp, 2) - 0.5) * 1.6 * far * spread, share * (0.3 + speck(wisp, 3)));
      puff(pen, at, scale * (0.2 + (0.3 + far * 0.5) * spread), 0xeeeae2, 0.8 * (1 - share) ** 1.3);
    }
    const flash = 1 - share * 7;
    glow(pen, out(0.5, 0, 0), scale * 2.4, 0xffd27a, flash);
    for (const [length, size] of [
      [1.9, 0.3],
      [1.35, 0.55],
      [0.7, 0.65],
      [0.15, 0.35],
    ])
      fireball(pen, out(length, 0, 0), scale * size, flash * 2);
  };
}

/** Words that rise from a point and fade. Each `line` starts higher than the one before. */
export function caption(text: string, at: Spot, colour: string, size: number, line: number = 0): Effect {
  return (sheet, share) => {
    const { x, y } = sheet.camera.project(at);
    // From close up they start higher, to clear a man's head.
    const lift = Math.max(22, sheet.camera.scale * 1.3 - 22);
    sheet.pen.globalAlpha = clamp((1 - share) * 4);
    sheet.text(
      text,
      { x, y: y - lift - (line * 22 + 24 * Math.sqrt(share)) * sheet.camera.largeness },
      colour,
      size * Math.min(1, 0.6 + share * 6),
    );
    sheet.pen.globalAlpha = 1;
  };
}
