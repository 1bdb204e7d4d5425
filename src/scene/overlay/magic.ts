import type { Spot } from '../../grid/square';
import type { Pixel } from '../camera';
import { disc, trace } from '../canvas';
import { ahead, bearing } from '../figure';
import { clamp, eased, speck } from '../noise';
import { ARCANE_LOCK, css } from '../palette';
import type { Effect } from './effects';
import { pointInFlight } from './flight';
import { fireball, glow, puff } from './fumes';
import type { Sheet } from './sheet';

export const FORCE = 0xc08bff;
const DARTS = 3;

/** A star with four points. */
export function twinkle({ pen }: Sheet, { x, y }: Pixel, radius: number, colour: string): void {
  const points = Array.from({ length: 8 }, (_, point) => {
    const [angle, out] = [(point * Math.PI) / 4, radius * (point % 2 ? 0.3 : 1)];
    return { x: x + Math.cos(angle) * out, y: y + Math.sin(angle) * out };
  });
  pen.beginPath();
  trace(pen, points);
  pen.fillStyle = colour;
  pen.fill();
}

/** Motes of light that are drawn in to a point. */
export function gathering(at: Spot, colour: number): Effect {
  return (sheet, share) => {
    const { pen, camera, unit } = sheet;
    glow(pen, camera.project(at), unit * (0.4 + share * 0.7), colour, Math.min(share * 2, (1 - share) * 6));
    for (let mote = 0; mote < 12; mote++) {
      const out = (1 - share) * (0.7 + speck(mote, 1));
      const point = ahead(at, mote * 2.4 + share * 3, out, 0, out * (speck(mote, 2) - 0.6));
      twinkle(sheet, camera.project(point), unit * 0.15 * Math.sin(share * Math.PI), '#fff');
    }
  };
}

/** Motes of light that wind upwards round someone. */
export function shimmer(at: Spot, colour: number, radius: number = 0.55): Effect {
  return (sheet, share) => {
    const { pen, camera, unit } = sheet;
    const strength = Math.sin(share * Math.PI);
    glow(pen, camera.project(at), camera.scale * radius * 2.2, colour, strength * 0.6);
    for (let mote = 0; mote < 14; mote++) {
      const point = ahead(at, mote * 2.4 + share * 4, radius, 0, speck(mote, 1) - 0.6 + share * 1.2);
      twinkle(sheet, camera.project(point), unit * 0.19 * strength, mote % 2 ? '#fff' : css(colour));
    }
  };
}

/** Rings that spread out from a point. */
export function ripple(at: Spot, colour: number, reach: number): Effect {
  return (sheet, share) => {
    for (const life of [share * 1.3, share * 1.3 - 0.3].filter((one) => one > 0 && one < 1)) {
      sheet.pen.globalAlpha = 1 - life;
      sheet.lines([sheet.ring(at, reach * Math.sqrt(life))], css(colour), 4, true);
    }
    sheet.pen.globalAlpha = 1;
  };
}

/** Darts that fan out, and close on their mark. */
export function darts(from: Spot, to: Spot, colour: number): Effect {
  return ({ pen, camera, unit }, share) => {
    for (let dart = 0; dart < DARTS; dart++) {
      for (let back = 9; back >= 0; back--) {
        const flown = share * 1.2 - dart * 0.1 - back * 0.025;
        if (flown < 0 || flown > 1) continue;
        const bow = Math.sin(flown * Math.PI);
        const point = ahead(
          pointInFlight(from, to, 0, flown),
          bearing(from, to),
          0,
          (dart - 1) * bow,
          bow * (dart % 2),
        );
        const at = camera.project(point);
        glow(pen, at, unit * (0.42 - back * 0.03), colour, 1 - back * 0.08);
        if (back === 0) disc(pen, at.x, at.y, unit * 0.09, '#fff');
      }
    }
  };
}

/** A ray of fire, which reaches its mark early and plays on it. */
export function ray(from: Spot, to: Spot): Effect {
  return (sheet, share) => {
    const { pen, camera, unit } = sheet;
    const at = (along: number): Pixel => camera.project(pointInFlight(from, to, 0, along * clamp(share * 3.5)));
    for (let lick = 0; lick <= 28; lick++)
      glow(pen, at(lick / 28), unit * (0.3 + 0.1 * Math.sin(lick - share * 30)), 0xff6a1e, 0.9);
    sheet.lines([[at(0), at(1)]], '#fff3b0', unit * 0.09);
    fireball(pen, at(1), unit * (0.4 + share * 0.4), 1);
  };
}

/** A ball of fire that grows as it flies. */
export function comet(from: Spot, to: Spot): Effect {
  return ({ pen, camera, unit }, share) => {
    for (let back = 9; back >= 0; back--) {
      const at = camera.project(pointInFlight(from, to, 0.12, clamp(share - back * 0.03)));
      fireball(pen, at, unit * (0.35 + share * 0.45) * (1 - back * 0.08), 1 - back * 0.09);
    }
  };
}

/** The bands of light round a man who is held. `slack` is how far they have yet to close. */
export function drawBonds(sheet: Sheet, chest: Spot, slack: number = 0): void {
  const share = sheet.camera.look === 'map' ? 1 : 0.7;
  const bands = [-0.3, 0, 0.3].map((up) => sheet.ring({ ...chest, z: chest.z + up }, 0.42 + slack, share));
  sheet.lines(bands, css(ARCANE_LOCK), 2.5);
}

export function binding(chest: Spot): Effect {
  return (sheet, share) => drawBonds(sheet, chest, 1.2 * (1 - eased(clamp(share * 1.6))));
}

/** Streaks of wind and blown dust, along a bearing. */
export function gust(from: Spot, facing: number, length: number): Effect {
  return (sheet, share) => {
    const streaks = Array.from({ length: 22 }, (_, streak) => {
      const head = (share * 1.7 - speck(streak, 1) * 0.5) * length;
      const at = (along: number): Pixel => {
        const aside = (speck(streak, 2) - 0.5) * 1.4 + Math.sin(along * 1.5 + streak) * 0.15;
        return sheet.camera.project(ahead(from, facing, clamp(along, 0, length), aside, speck(streak, 3) - 0.4));
      };
      if (head < 0 || head > length + 2) return [];
      puff(sheet.pen, at(head - 1), sheet.unit * 0.45, 0xe8f2f6, 0.25);
      return [0, 0.5, 1, 1.5, 2].map((back) => at(head - back));
    });
    sheet.pen.globalAlpha = 0.7;
    sheet.lines(streaks, '#f2fbff', 2);
    sheet.pen.globalAlpha = 1;
  };
}
