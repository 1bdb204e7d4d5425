import type { Missile, Party } from '../../battle/event';
import type { Spot } from '../../grid/square';
import { disc } from '../canvas';
import { clamp, speck } from '../noise';
import { css, shaded } from '../palette';
import { LOFT, pointInFlight } from './flight';
import type { Sheet } from './sheet';

/** Something brief, drawn at a share of its life from 0 to 1. */
export type Effect = (sheet: Sheet, share: number) => void;

const CHIPS: Record<Party['substance'], number> = {
  stone: 0xc9c0ae,
  wood: 0x9c6a38,
  metal: 0xffd98a,
  earth: 0x7a5c3a,
  flesh: 0xc8352b,
};
const DUST = 0xd9cdb4;

export function missile(kind: Missile, from: Spot, to: Spot): Effect {
  return (sheet, share) => {
    const { camera, pen, unit } = sheet;
    const at = (when: number) => camera.project(pointInFlight(from, to, LOFT[kind], clamp(when)));
    const head = at(share);
    if (kind !== 'stone') {
      const length = (kind === 'bolt' ? 1.6 : 0.9) / Math.max(1, Math.hypot(to.x - from.x, to.y - from.y));
      sheet.lines([[at(share - length), head]], kind === 'bolt' ? '#f6e7bd' : '#fff', kind === 'bolt' ? 3.5 : 1.5);
      return;
    }
    const under = pointInFlight(from, to, 0, share);
    sheet.fill([sheet.ring({ ...under, z: Math.min(from.z, to.z) * share }, 0.3)], 'rgba(10, 16, 26, 0.3)');
    for (let puff = 8; puff > 0; puff--) {
      const { x, y } = at(share - puff * 0.014);
      disc(pen, x, y, unit * (0.2 - puff * 0.018), `rgba(255, 250, 235, ${0.4 - puff * 0.04})`);
    }
    // Seen from above, a stone grows as it rises.
    const radius = unit * (camera.look === 'map' ? 0.22 + share * (1 - share) * 1.3 : 0.27);
    disc(pen, head.x, head.y, radius + 1, '#2c2a27');
    disc(pen, head.x, head.y, radius, '#8e8b84');
    disc(pen, head.x - radius * 0.25, head.y - radius * 0.3, radius * 0.55, '#c9c6bd');
  };
}

/** Flying chips and, unless it is flesh, a cloud of dust. `size` is about its radius in squares. */
export function burst(at: Spot, substance: Party['substance'], size: number): Effect {
  const salt = Math.round(at.x * 31 + at.y * 17 + size * 7);
  const out = (grain: number, reach: number, rise: number): Spot => {
    const [angle, length] = [speck(grain, salt) * Math.PI * 2, reach * (0.3 + 0.7 * speck(grain, salt, 1))];
    return { x: at.x + Math.cos(angle) * length, y: at.y + Math.sin(angle) * length, z: at.z + rise };
  };
  return ({ camera, pen }, share) => {
    const spread = 1 - (1 - share) ** 3;
    for (let puff = 0; substance !== 'flesh' && puff < 5 + size * 7; puff++) {
      const { x, y } = camera.project(out(puff, size * spread, size * share * speck(puff, salt, 2) * 1.3));
      const radius = camera.scale * Math.sqrt(size) * (0.16 + 0.42 * spread) * (0.6 + 0.4 * speck(puff, salt, 3));
      disc(pen, x, y, radius, css(shaded(DUST, 0.8 + 0.25 * speck(puff, salt, 4)), 0.55 * (1 - share) ** 1.5));
    }
    const flown = clamp(share * 1.7);
    for (let chip = 40; flown < 1 && chip < 45 + size * 9; chip++) {
      const { x, y } = camera.project(
        out(chip, size * 1.7 * flown, size * flown * (1 - flown) * (2 + 5 * speck(chip, salt, 2)) - flown * 0.4),
      );
      const side = Math.max(2, camera.scale * 0.2 * Math.sqrt(size) * speck(chip, salt, 3));
      pen.fillStyle = css(shaded(CHIPS[substance], 0.6 + 0.4 * speck(chip, salt, 4)));
      pen.fillRect(x - side / 2, y - side / 2, side, side);
    }
  };
}

/** Words that rise from a point and fade. Each `line` starts higher than the one before. */
export function caption(text: string, at: Spot, colour: string, size: number, line: number = 0): Effect {
  return (sheet, share) => {
    const { x, y } = sheet.camera.project(at);
    sheet.pen.globalAlpha = clamp((1 - share) * 4);
    sheet.text(text, { x, y: y - 22 - line * 22 - 24 * Math.sqrt(share) }, colour, size * Math.min(1, 0.6 + share * 6));
    sheet.pen.globalAlpha = 1;
  };
}
