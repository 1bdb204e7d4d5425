import type { Spot } from '../../grid/square';
import type { Payload } from '../../rules/munitions';
import { explosion, fireStorm, jet, pellets, rainOfArrows, scorch } from '../overlay/blasts';
import { burst, cloud, type Effect, spatter } from '../overlay/effects';
import { DUST, SMOKE, STEAM } from '../palette';
import type { Beat, Floor, Of } from './floor';

interface Spread {
  from: Spot;
  muzzle: Spot;
  squares: Spot[];
  /** How far the furthest square is, in squares. */
  reach: number;
}

interface Staging {
  /** The colour that its squares flash. */
  tint: number;
  ms: number;
  /** How long it takes to reach its victims. */
  delay?: number;
  shake?: number;
  effects: (spread: Spread) => Effect[];
}

const STAGINGS: Record<Payload['look'], Staging> = {
  stone: { tint: DUST, ms: 700, effects: () => [] },
  shrapnel: {
    tint: 0xffd98a,
    ms: 800,
    effects: ({ from, squares }) => [pellets(from, squares), burst(from, 'metal', 1.2)],
  },
  arrows: { tint: 0xfff3c4, ms: 1100, effects: ({ squares }) => [rainOfArrows(squares)] },
  rockets: { tint: 0xff7a2a, ms: 1200, delay: 200, shake: 4, effects: ({ squares }) => [fireStorm(squares, true)] },
  flame: { tint: 0xff7a2a, ms: 1300, delay: 520, shake: 2, effects: ({ muzzle, squares }) => [jet(muzzle, squares)] },
  fire: {
    tint: 0xff7a2a,
    ms: 1300,
    delay: 150,
    effects: ({ from, squares }) => [fireStorm(squares, false), spatter(from, 0xffb02e, 1.8)],
  },
  oil: {
    tint: 0x8a5a10,
    ms: 1200,
    delay: 120,
    effects: ({ from, squares }) => [cloud(from, STEAM, 1.3), spatter(from, 0x7a4a0c, 1.5), fireStorm(squares, false)],
  },
  grape: { tint: 0xffd98a, ms: 800, delay: 260, effects: ({ muzzle, squares }) => [pellets(muzzle, squares)] },
  explosion: {
    tint: 0x1c1410,
    ms: 1600,
    delay: 200,
    shake: 9,
    effects: ({ from, reach }) => [burst(from, 'earth', reach * 0.7), explosion(from, reach)],
  },
  fireball: {
    tint: 0xff7a2a,
    ms: 1400,
    delay: 220,
    shake: 7,
    effects: ({ from, squares, reach }) => [fireStorm(squares, false), explosion(from, reach * 0.6)],
  },
  ice: {
    tint: 0xc8efff,
    ms: 1100,
    delay: 100,
    effects: ({ from }) => [cloud(from, 0xdff6ff, 2), spatter(from, 0x9fe0ff, 2.4)],
  },
  smoke: { tint: SMOKE, ms: 1300, delay: 450, effects: ({ from }) => [cloud(from, SMOKE, 4)] },
  plague: {
    tint: 0x8fa838,
    ms: 1700,
    delay: 100,
    effects: ({ from, reach }) => [cloud(from, 0x93ad45, reach + 0.6), spatter(from, 0x4d5a1c, 1.6)],
  },
};

export function blasted(floor: Floor, { look, from, squares }: Of<'blast'>, start: number): Beat {
  const { tint, ms, delay = 0, shake, effects } = STAGINGS[look];
  const reach = squares.reduce((most, { x, y }) => Math.max(most, Math.hypot(x + 0.5 - from.x, y + 0.5 - from.y)), 1);
  if (squares.length > 1) floor.show(start, ms, scorch(squares, tint));
  for (const effect of squares.length > 0 ? effects({ from, muzzle: floor.muzzle ?? from, squares, reach }) : [])
    floor.show(start, ms, effect);
  if (shake) floor.shake(start, shake);
  return { end: start + delay, linger: ms * 0.5 };
}
