import { block, disc, type Pen, trace } from '../canvas';
import { speck } from '../noise';
import { css, shaded } from '../palette';

/** Each painter fills the square from 0 to 1. The map's tiles and the diorama's models share them. */
export type Painter = (pen: Pen) => void;

/** Courses of blocks, each a little different, with a lit upper edge. */
function coursed(
  colour: number,
  joint: number,
  rows: number,
  columns: number,
  stagger: number,
  width: number = 0.022,
): Painter {
  return (pen) => {
    block(pen, -0.1, -0.1, 1.2, 1.2, css(joint));
    for (let row = -1; row <= rows; row++) {
      for (let column = -1; column <= columns; column++) {
        const tone = shaded(colour, 0.9 + 0.18 * speck((column + columns) % columns, row, rows));
        const [x, y] = [(column + (Math.abs(row) % 2) * stagger) / columns + width / 2, row / rows + width / 2];
        block(pen, x, y, 1 / columns - width, 1 / rows - width, css(tone));
        block(pen, x, y, 1 / columns - width, width, css(shaded(tone, 1.08)));
      }
    }
  };
}

function upright(colour: number, count: number, bands: number | null): Painter {
  return (pen) => {
    for (let plank = -1; plank <= count; plank++) {
      const tone = shaded(colour, 0.88 + 0.24 * speck((plank + count) % count, count));
      const grain = pen.createLinearGradient(plank / count, 0, (plank + 1) / count, 0);
      for (const [stop, light] of [
        [0, 0.55],
        [0.2, 1.05],
        [0.7, 1],
        [1, 0.6],
      ])
        grain.addColorStop(stop, css(shaded(tone, light)));
      pen.fillStyle = grain;
      pen.fillRect(plank / count, -0.1, 1 / count, 1.2);
    }
    if (bands === null) return;
    block(pen, -0.1, 0.44, 1.2, 0.1, css(bands));
    for (let plank = 0; plank < count; plank++) disc(pen, (plank + 0.5) / count, 0.49, 0.022, css(shaded(bands, 1.7)));
  };
}

function riveted(pen: Pen): void {
  coursed(0x7d8794, 0x3d434c, 2, 2, 0, 0.03)(pen);
  for (const x of [0.08, 0.42, 0.58, 0.92]) for (const y of [0.08, 0.42, 0.58, 0.92]) disc(pen, x, y, 0.022, '#c3cbd6');
}

function earthen(pen: Pen): void {
  block(pen, -0.1, -0.1, 1.2, 1.2, css(0x8d6b45));
  for (let clod = 0; clod < 60; clod++) {
    disc(
      pen,
      speck(clod, 1),
      speck(clod, 2),
      0.02 + 0.04 * speck(clod, 3),
      css(shaded(0x8d6b45, 0.8 + 0.4 * speck(clod, 4))),
    );
  }
}

function halfTimbered(pen: Pen): void {
  block(pen, -0.1, -0.1, 1.2, 1.2, css(0xf0e4c8));
  pen.strokeStyle = css(0x5c3d24);
  pen.lineWidth = 0.11;
  pen.strokeRect(0, 0, 1, 1);
  pen.lineWidth = 0.07;
  pen.beginPath();
  trace(
    pen,
    [
      { x: 0, y: 1 },
      { x: 0.5, y: 0 },
      { x: 0.5, y: 1 },
    ],
    false,
  );
  pen.stroke();
}

function grated(pen: Pen): void {
  block(pen, -0.1, -0.1, 1.2, 1.2, css(0x15171c));
  for (let bar = 0; bar < 4; bar++) {
    block(pen, (bar + 0.3) / 4, -0.1, 0.1, 1.2, css(0x79828e));
    block(pen, -0.1, (bar + 0.3) / 4, 1.2, 0.07, css(0x626a75));
  }
}

/** Snow, trodden thin enough in places to show where the stones are. */
function snowedFlags(pen: Pen): void {
  coursed(0xe4e6ec, 0xa4a8b4, 2, 2, 0)(pen);
  block(pen, -0.1, -0.1, 1.2, 1.2, 'rgba(255, 255, 255, 0.55)');
  for (let drift = 0; drift < 14; drift++)
    disc(pen, speck(drift, 1), speck(drift, 2), 0.1 + 0.14 * speck(drift, 3), 'rgba(255, 255, 255, 0.45)');
}

export const SURFACES = {
  plain: (pen: Pen): void => block(pen, -0.1, -0.1, 1.2, 1.2, '#fff'),
  stone: coursed(0xd2c9b8, 0x8f887b, 3, 2, 0.5),
  flags: coursed(0xdcd4c3, 0xa9a191, 2, 2, 0),
  logs: upright(0xa1723f, 4, null),
  planks: coursed(0xb88d57, 0x6a4a29, 5, 1, 0.5),
  metal: riveted,
  earth: earthen,
  door: upright(0x8a5a2e, 5, 0x34363c),
  slab: upright(0x8b8d8c, 2, 0x34363c),
  grate: grated,
  timbered: halfTimbered,
  thatch: coursed(0xf4f4f4, 0xc4c4c4, 2, 14, 0.5, 0.014),
  tiles: coursed(0xf4f4f4, 0xa8a8a8, 4, 4, 0.5, 0.028),
  snow: snowedFlags,
} satisfies Record<string, Painter>;
export type Surface = keyof typeof SURFACES;

/** How battered something looks: 0 whole, 1 scarred, 2 broken. */
export type Wear = 0 | 1 | 2;

export function wearOf(hp: number, maxHp: number): Wear {
  return hp > maxHp * 0.92 ? 0 : hp * 2 > maxHp ? 1 : 2;
}

export function paintCracks(pen: Pen, wear: Wear): void {
  if (wear === 0) return;
  block(pen, -0.1, -0.1, 1.2, 1.2, `rgba(40, 28, 16, ${wear * 0.11})`);
  pen.strokeStyle = 'rgba(28, 22, 18, 0.9)';
  pen.lineJoin = 'round';
  pen.lineWidth = 0.02 + wear * 0.016;
  pen.beginPath();
  const count = wear === 1 ? 3 : 7;
  for (let crack = 0; crack < count; crack++) {
    const points = [0, 1, 2, 3].map((joint) => {
      const angle = ((crack + speck(crack, joint, wear) * 0.7) / count) * Math.PI * 2;
      const length = joint * (0.08 + wear * 0.05);
      return { x: 0.48 + Math.cos(angle) * length, y: 0.5 + Math.sin(angle) * length };
    });
    trace(pen, points, false);
  }
  pen.stroke();
  disc(pen, 0.48, 0.5, 0.055 * wear, 'rgba(28, 22, 18, 0.8)');
}
