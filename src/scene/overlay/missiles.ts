import type { Missile } from '../../battle/event';
import type { Spot } from '../../grid/square';
import type { Munition } from '../../rules/munitions';
import type { Pixel } from '../camera';
import { disc } from '../canvas';
import { ahead } from '../figure';
import { clamp, speck } from '../noise';
import { css, SHOT_COLOURS, shaded } from '../palette';
import type { Effect } from './effects';
import { pointInFlight } from './flight';
import { fireball, puff } from './fumes';
import { ray } from './magic';
import type { Sheet } from './sheet';

export interface Projectile {
  kind: Missile;
  munition: Munition;
  /** It is thrown by powder, so a volley of it is rockets. */
  powder: boolean;
}

/** Where something is on the screen at a share of its flight. */
type Track = (share: number) => Pixel;

const IRON_SHOT = 0x454850;
const VOLLEY = 15;

/** What a shot leaves in the air behind it, if not a faint streak. */
const WAKES: Partial<Record<Munition, number | 'fire'>> = {
  'alchemists-fire': 'fire',
  'flaming-bolt': 'fire',
  bomb: 0x55524f,
  'liquid-ice': 0xc8efff,
  'plague-bundle': 0x93ad45,
  'smoke-shot': 0xb9b8c0,
};

/** `gap` is the share of the flight between one puff and the next. */
function drawWake(
  { pen, unit }: Sheet,
  track: Track,
  share: number,
  gap: number,
  wake: number | 'fire',
  size: number,
): void {
  for (let back = Math.min(10, Math.floor(share / gap)); back >= 0; back--) {
    const at = track(share - back * gap);
    if (wake === 'fire' && back < 5) fireball(pen, at, unit * size * (1.1 - back * 0.15), 1 - back * 0.12);
    else puff(pen, at, unit * size * (0.6 + back * 0.05), wake === 'fire' ? 0x8d8984 : wake, 0.55 - back * 0.05);
  }
}

function drawBall({ pen }: Sheet, { x, y }: Pixel, radius: number, colour: number): void {
  disc(pen, x, y, radius + 1, '#2c2a27');
  disc(pen, x, y, radius, css(shaded(colour, 0.84)));
  disc(pen, x - radius * 0.25, y - radius * 0.3, radius * 0.55, css(shaded(colour, 1.2)));
}

function drawRoundShot(sheet: Sheet, { kind, munition }: Projectile, head: Pixel, radius: number, share: number): void {
  const colour = kind === 'ball' ? IRON_SHOT : SHOT_COLOURS[munition];
  const spun = (out: number): Pixel => ({
    x: head.x + Math.cos(share * 20) * out,
    y: head.y + Math.sin(share * 20) * out,
  });
  const balls = munition === 'chain-shot' ? [spun(radius * 2), spun(radius * -2)] : [head];
  if (balls.length > 1) sheet.lines([balls], '#aab0ba', 2, false, [2, 3]);
  for (const ball of balls) drawBall(sheet, ball, radius, colour);
  if (munition === 'bomb') fireball(sheet.pen, spun(radius * 1.2), radius * 0.8, 1);
}

export function missile(projectile: Projectile, from: Spot, to: Spot, loft: number): Effect {
  const { kind, munition, powder } = projectile;
  if (kind === 'ray') return ray(from, to);
  return (sheet, share) => {
    const { camera, unit } = sheet;
    const trackTo =
      (end: Spot, height: number): Track =>
      (when) =>
        camera.project(pointInFlight(from, end, height, clamp(when)));
    const square = 1 / Math.max(1, Math.hypot(to.x - from.x, to.y - from.y));
    for (let shaft = 0; kind === 'volley' && shaft < VOLLEY; shaft++) {
      const track = trackTo(
        ahead(to, shaft * 2.4, Math.sqrt(shaft / VOLLEY) * 3),
        loft * (0.8 + 0.4 * speck(shaft, 1)),
      );
      const lag = speck(shaft, 2) * (powder ? 0.3 : 0.1);
      const flown = (share - lag) / (1 - lag);
      if (flown > 0 && powder) drawWake(sheet, track, flown, square * 0.3, 'fire', 0.17);
      if (flown > 0) sheet.lines([[track(flown - square * 0.6), track(flown)]], powder ? '#ffd0b0' : '#fff', 1.5);
    }
    if (kind === 'volley') return;

    const [track, wake] = [trackTo(to, loft), WAKES[munition]];
    if (kind === 'arrow' || (kind === 'bolt' && munition !== 'ballista-shot')) {
      const bolt = kind === 'bolt';
      sheet.lines(
        [[track(share - square * (bolt ? 1.6 : 0.9)), track(share)]],
        bolt ? '#f6e7bd' : '#fff',
        bolt ? 3.5 : 1.5,
      );
      if (wake) drawWake(sheet, track, share, square * 0.35, wake, 0.3);
      return;
    }
    const under = pointInFlight(from, to, 0, share);
    sheet.fill([sheet.ring({ ...under, z: Math.min(from.z, to.z) * share }, 0.3)], 'rgba(10, 16, 26, 0.3)');
    drawWake(sheet, track, share, square * 0.36, wake ?? 0xfffaeb, wake ? 0.42 : 0.18);
    // Seen from above, a shot grows as it rises.
    const rise = camera.look === 'map' ? share * (1 - share) * loft * 5 : 0;
    drawRoundShot(sheet, projectile, track(share), unit * ((kind === 'stone' ? 0.26 : 0.19) + rise), share);
  };
}
