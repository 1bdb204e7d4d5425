import type { Spot } from '../../grid/square';
import type { Pixel } from '../camera';
import { disc } from '../canvas';
import { ahead } from '../figure';
import { paintIcon } from '../map/token';
import { clamp, speck } from '../noise';
import { css, GOLD, INK } from '../palette';
import type { Effect } from './effects';
import { glow } from './fumes';
import { twinkle } from './magic';

/** Steel on steel. */
export function sparks(at: Spot): Effect {
  return (sheet, share) => {
    const { pen, camera, unit } = sheet;
    const middle = camera.project(at);
    const flying = Array.from({ length: 14 }, (_, spark) =>
      [Math.max(0, share - 0.2), share].map((flown): Pixel => {
        const out = unit * Math.sqrt(flown) * (0.6 + speck(spark, 1) * 0.8);
        return {
          x: middle.x + Math.cos(spark * 2.4) * out,
          y: middle.y + Math.sin(spark * 2.4) * out + flown * flown * unit * 0.5,
        };
      }),
    );
    glow(pen, middle, unit, 0xfff0b8, 1 - share * 2);
    pen.globalAlpha = clamp((1 - share) * 3);
    sheet.lines(flying, '#ffe27a', 2);
    pen.globalAlpha = 1;
    twinkle(sheet, middle, unit * 0.7 * clamp(1 - share * 2), '#fff');
  };
}

/** The pieces of a painted lance. */
export function splinters(at: Spot, colour: number): Effect {
  return (sheet, share) => {
    sheet.pen.globalAlpha = clamp((1 - share) * 5);
    for (let shard = 0; shard < 16; shard++) {
      const rise = share * (1 - share) * (3 + 6 * speck(shard, colour)) - share * at.z;
      const middle = ahead(at, shard * 2.4 + colour, share * (0.6 + 2.4 * speck(shard, 1)), 0, rise);
      const ends = [-1, 1].map((way) => ahead(middle, shard + share * 9, way * (0.08 + 0.2 * speck(shard, 2))));
      sheet.lines([ends.map((end) => sheet.camera.project(end))], shard % 2 ? '#fff3dc' : css(colour), 3);
    }
    sheet.pen.globalAlpha = 1;
  };
}

/** The stars that a man sees. */
export function daze(at: Spot): Effect {
  return (sheet, share) => {
    for (let star = 0; star < 5; star++) {
      const point = ahead(at, star * 1.26 + share * 9, 0.42);
      twinkle(sheet, sheet.camera.project(point), sheet.unit * 0.2 * clamp(Math.min(share, 1 - share) * 6), GOLD);
    }
  };
}

/** An icon on a medal that swells into view above someone, clear of the words over him. */
export function emblem(icon: string, over: Spot, colour: string): Effect {
  return ({ pen, camera }, share) => {
    const { x, y } = camera.project(over);
    const [radius, top] = [30 * clamp(Math.min(share, 1 - share) * 8), y - 70 - camera.scale * 1.5];
    disc(pen, x, top, radius * 1.1, colour);
    disc(pen, x, top, radius, INK);
    paintIcon(pen, icon, x, top, radius * 1.4, colour);
  };
}
