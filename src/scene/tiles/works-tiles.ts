import type { Substance } from '../../rules/structures';
import { block, disc, type Pen, trace } from '../canvas';
import { speck } from '../noise';
import { ARCANE, ARCANE_LOCK, COPING, css, INK, SNOW, shaded, THATCH } from '../palette';
import { LOCK, RUNES } from './runes';
import { type Painter, SURFACES, type Surface } from './surfaces';

export const WALL_TOPS: Record<Substance, Surface> = { stone: 'flags', wood: 'planks', metal: 'metal', earth: 'earth' };
const EDGE_COLOURS: Record<Substance, number> = {
  stone: 0x8d8577,
  wood: 0x6d4724,
  metal: 0x4a515b,
  earth: 0x63492d,
};

/** Paints something once for each side whose bit is set, turned so that it is drawn as the north side. */
function onSides(pen: Pen, sides: number, paint: Painter): void {
  for (let side = 0; side < 4; side++) {
    if (!(sides & (1 << side))) continue;
    pen.save();
    pen.translate(0.5, 0.5);
    pen.rotate((side * Math.PI) / 2);
    pen.translate(-0.5, -0.5);
    paint(pen);
    pen.restore();
  }
}

/** A wall top, with a parapet on each side that drops away. */
export function wallTile(substance: Substance, drops: number): Painter {
  return (pen) => {
    SURFACES[WALL_TOPS[substance]](pen);
    onSides(pen, drops, () => {
      block(pen, -0.1, 0, 1.2, 0.17, css(EDGE_COLOURS[substance]));
      for (const x of [0.1, 0.6]) block(pen, x, 0.03, 0.3, 0.14, css(shaded(EDGE_COLOURS[substance], 1.6)));
      block(pen, -0.1, -0.1, 1.2, 0.14, 'rgba(25, 22, 18, 0.9)');
    });
  };
}

/** A building is drawn as its floor plan, with a wall on each side that cannot be passed. */
export function roomTile(substance: Substance, walls: number): Painter {
  return (pen) => {
    SURFACES.planks(pen);
    block(pen, -0.1, -0.1, 1.2, 1.2, 'rgba(255, 232, 190, 0.3)');
    onSides(pen, walls, () => {
      block(pen, -0.1, -0.1, 1.2, 0.36, css(shaded(EDGE_COLOURS[substance], 0.3)));
      block(pen, -0.1, 0.06, 1.2, 0.14, css(EDGE_COLOURS[substance]));
    });
  };
}

/** `side` is a compass side that the gate faces. */
export function gateTile(surface: Surface, side: number, open: boolean): Painter {
  return (pen) =>
    onSides(pen, 1 << side, () => {
      if (!open) {
        pen.beginPath();
        pen.rect(-0.1, 0.14, 1.2, 0.72);
        pen.clip();
        SURFACES[surface](pen);
      }
      for (const y of [0.14, 0.8]) {
        if (open) for (const x of [0.08, 0.41, 0.74]) block(pen, x, y, 0.18, 0.06, INK);
        else block(pen, -0.1, y, 1.2, 0.06, INK);
      }
    });
}

/** Steps that climb towards a compass side. */
export function stairsTile(side: number): Painter {
  return (pen) =>
    onSides(pen, 1 << side, () => {
      block(pen, 0.06, 0, 0.88, 1, '#3c382f');
      for (let step = 0; step < 5; step++) block(pen, 0.1, step / 5, 0.8, 0.16, css(shaded(0xddd5c4, 1 - step * 0.09)));
    });
}

export function treeTile(variant: number, snowy: boolean): Painter {
  return (pen) => {
    for (const [radius, colour, lift] of [
      [0.25, 0x1f4527, 0],
      [0.21, 0x35703a, 0.03],
      [snowy ? 0.14 : 0.11, snowy ? SNOW : 0x579347, 0.08],
    ]) {
      for (let tuft = 0; tuft < 6; tuft++) {
        const angle = tuft * 1.05 + speck(tuft, variant) * 0.6;
        const out = radius * (0.75 + 0.2 * speck(tuft, variant, 1));
        disc(pen, 0.5 - lift + Math.cos(angle) * out, 0.5 - lift + Math.sin(angle) * out, radius, css(colour));
      }
    }
  };
}

export interface Trim {
  treated: boolean;
  locked: boolean;
  flimsy: boolean;
  /** A bit for each side that has arrow slits. */
  slits: number;
}

function inscribe(pen: Pen, strokes: readonly number[][], x: number, y: number, size: number, colour: number): void {
  pen.beginPath();
  for (const [across, up, toAcross, toUp] of strokes)
    trace(
      pen,
      [
        { x: x + across * size, y: y - up * size },
        { x: x + toAcross * size, y: y - toUp * size },
      ],
      false,
    );
  for (const [strokeStyle, lineWidth] of [
    ['#232b66', 0.13],
    [css(colour), 0.055],
  ]) {
    Object.assign(pen, { strokeStyle, lineWidth, lineCap: 'round' });
    pen.stroke();
  }
}

/** What is laid over a wall, gate or building that is out of the ordinary. */
export function trimTile({ treated, locked, flimsy, slits }: Trim): Painter {
  return (pen) => {
    if (flimsy) for (let straw = 0; straw < 5; straw++) block(pen, straw / 5, 0, 0.12, 1, css(THATCH, 0.6));
    if (treated) block(pen, 0, 0, 1, 1, 'rgba(90, 120, 255, 0.3)');
    onSides(pen, slits, () => {
      block(pen, -0.1, 0.03, 1.2, 0.17, css(COPING));
      for (const x of [0.2, 0.7]) block(pen, x, 0.03, 0.1, 0.17, INK);
    });
    if (treated) inscribe(pen, RUNES[0], 0.8, 0.76, 0.13, ARCANE);
    if (locked) inscribe(pen, LOCK, 0.42, 0.48, 0.22, ARCANE_LOCK);
  };
}

export function numeralTile(height: number): Painter {
  return (pen) => {
    pen.scale(0.01, 0.01);
    Object.assign(pen, { textAlign: 'center', lineWidth: 9, lineJoin: 'round' });
    pen.strokeStyle = 'rgba(245, 238, 222, 0.7)';
    pen.fillStyle = 'rgba(50, 42, 32, 0.85)';
    pen.font = '700 46px Cinzel, serif';
    pen.strokeText(String(height), 50, 67);
    pen.fillText(String(height), 50, 67);
  };
}
