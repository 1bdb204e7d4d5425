import type { Spot } from '../../grid/square';
import { ahead } from '../figure';
import { clamp, speck } from '../noise';
import { css, DUST, REEK } from '../palette';
import type { Effect } from './effects';
import { pointInFlight } from './flight';
import { fireball, flames, glow, puff } from './fumes';

/** A prime greater than any area, so that striding by it visits every square. */
const STRIDE = 7919;

/** A point somewhere in one of some squares, the same each time for a number. */
function pointIn(squares: readonly Spot[], number: number, rise: number = 0): Spot {
  const { x, y, z } = squares[(number * STRIDE) % squares.length];
  return { x: x + 0.15 + 0.7 * speck(number, 1), y: y + 0.15 + 0.7 * speck(number, 2), z: z + rise };
}

/** The share of its own life that one of many parts has had, if each starts within `stagger` and all end in time. */
function lifeOf(part: number, share: number, stagger: number): number {
  return (share - speck(part, 3) * stagger) / (1 - stagger);
}

/** The squares of an area flash, so that it is plain who was in it. */
export function scorch(squares: readonly Spot[], tint: number): Effect {
  return (sheet, share) =>
    sheet.fill(
      squares.map((square) => sheet.cornersOf({ ...square, span: 1 }, square.z)),
      css(tint, 0.38 * Math.min(share * 8, 1 - share)),
    );
}

export function jet(muzzle: Spot, squares: readonly Spot[]): Effect {
  return ({ pen, camera }, share) => {
    const gouts = Array.from({ length: Math.min(200, 70 + squares.length) }, (_, gout) => {
      const life = lifeOf(gout, share, 0.5);
      const point = pointInFlight(muzzle, pointIn(squares, gout, 0.4), 0, clamp(life * 1.7));
      const at = camera.project({ ...point, z: point.z + Math.max(0, life - 0.55) * 2 });
      // A cone has further to spread than a line.
      return {
        life,
        at,
        radius: camera.scale * (0.3 + Math.min(life, 0.7) * Math.min(2.6, 1.2 + squares.length / 50)),
      };
    }).filter(({ life }) => life > 0 && life < 1);
    // Each colour is laid over all of the last, so that the gouts run together.
    for (const { life, at, radius } of gouts) puff(pen, at, radius * 0.7, REEK, Math.min(life - 0.55, 1 - life) * 2);
    for (const { life, at, radius } of gouts) glow(pen, at, radius, 0xf4561b, (0.88 - life) * 4);
    for (const { life, at, radius } of gouts) glow(pen, at, radius * 0.66, 0xffc23a, (0.72 - life) * 3);
    for (const { life, at, radius } of gouts) glow(pen, at, radius * 0.4, 0xfffbd0, (0.4 - life) * 3);
    glow(pen, camera.project(muzzle), camera.scale * 1.3, 0xffd27a, (0.55 - share) * 3);
  };
}

/** Flames that leap up on each square, or with `bursting`, a small explosion on each. */
export function fireStorm(squares: readonly Spot[], bursting: boolean): Effect {
  return ({ pen, camera }, share) =>
    squares.forEach((_, place) => {
      const life = lifeOf(place, share, bursting ? 0.35 : 0.15);
      if (life <= 0 || life >= 1) return;
      const at = (rise: number) => camera.project(pointIn(squares, place, rise));
      puff(pen, at(0.6 + life * 1.6), camera.scale * (0.3 + life * 0.5), REEK, Math.min(life * 2, 1 - life) * 0.7);
      if (bursting) fireball(pen, at(0.3), camera.scale * (0.3 + Math.sqrt(life)), (0.5 - life) * 5);
      else flames(pen, at(0), camera.scale * 1.6 * Math.sin(Math.sqrt(life) * Math.PI), life * 20 + place);
    });
}

export function explosion(at: Spot, reach: number): Effect {
  return (sheet, share) => {
    const { pen, camera } = sheet;
    const spread = 1 - (1 - share) ** 6;
    if (share < 0.3)
      sheet.lines(
        [sheet.ring(at, (reach + 0.5) * Math.sqrt(share / 0.3))],
        `rgba(255, 244, 214, ${1 - share / 0.3})`,
        3,
        true,
      );
    const parts = Array.from({ length: 22 }, (_, part) => {
      const rise = speck(part, 2) * reach * (0.4 * spread + share * 0.9);
      return camera.project(ahead(at, part * 2.4, reach * 0.62 * spread * speck(part, 1), 0, rise));
    });
    const radius = camera.scale * reach * (0.18 + 0.32 * spread);
    for (const part of parts) puff(pen, part, radius * (1 + share * 0.4), REEK, Math.min(share * 5, 1 - share) * 0.7);
    parts.forEach(
      (part, place) => void fireball(pen, part, radius * (1 - share), (0.25 + speck(place, 4) * 0.3 - share) * 6),
    );
    glow(pen, camera.project(at), camera.scale * reach * 1.8, 0xfff4d6, 1 - share * 6);
  };
}

/** Small shot flying out to an area, and the dust where it strikes. */
export function pellets(from: Spot, squares: readonly Spot[]): Effect {
  return (sheet, share) => {
    const { pen, camera } = sheet;
    const streaks = Array.from({ length: Math.min(70, squares.length * 2) }, (_, pellet) => {
      const [to, flown] = [pointIn(squares, pellet, 0.2), lifeOf(pellet, share, 0.12) * 3.4];
      if (flown > 1) puff(pen, camera.project(to), camera.scale * flown * 0.15, DUST, 0.9 - flown * 0.28);
      const ends = flown > 0 && flown < 1 ? [Math.max(0, flown - 0.14), flown] : [];
      return ends.map((when) => camera.project(pointInFlight(from, to, 0, when)));
    });
    sheet.lines(streaks, '#ffe9a8', 1.5);
  };
}

/** Arrows standing in the ground. */
export function rainOfArrows(squares: readonly Spot[]): Effect {
  return (sheet, share) => {
    const shafts = squares.map((_, place) => {
      const point = pointIn(squares, place, Math.max(0, 1 - lifeOf(place, share, 0.1) * 9) * 2);
      return [point, ahead(point, 3.4 + speck(place, 5), 0.35, 0, 0.7)].map((end) => sheet.camera.project(end));
    });
    sheet.pen.globalAlpha = clamp((1 - share) * 4);
    sheet.lines(shafts, '#fff3dc', 1.5);
    sheet.pen.globalAlpha = 1;
  };
}

/** A stream of oil or water, whose head lands halfway through. */
export function pouring(from: Spot, to: Spot, colour: number): Effect {
  return (sheet, share) => {
    const [tail, head] = [clamp(share * 2 - 1), clamp(share * 2)];
    const stream = Array.from({ length: 9 }, (_, step) =>
      sheet.camera.project(pointInFlight(from, to, 0.5, tail + ((head - tail) * step) / 8)),
    );
    sheet.lines([stream], css(colour), sheet.unit * 0.24);
  };
}
