import type { Party } from '../../battle/event';
import { isRider } from '../../battle/riding/steed';
import type { Spot } from '../../grid/square';
import { hasHooves } from '../../rules/soldiers';
import { bearing, type Figure, standingPoint } from '../figure';
import { clamp, lerp } from '../noise';
import { burst, cloud } from '../overlay/effects';
import { pointInFlight } from '../overlay/flight';
import { DANGER, DUST, GOLD } from '../palette';
import { felled } from './falls';
import { type Beat, type Floor, type Of, PALE, pointOn, say } from './floor';

const LEAP_MS = 620;
/** In squares: how far apart the puffs of dust behind a horse are. */
const HOOFBEATS = 2;

/** A horse rocks as it goes, and one who charges brings his weapon to bear. */
export function strideOf({ piece, path, gait }: Of<'moved'>, share: number): Partial<Figure> {
  if (piece.kind !== 'soldier') return {};
  const rock =
    share < 1 ? Math.sin(share * path.length * 1.6) * (gait === 'charge' || gait === 'run' ? 0.14 : 0.05) : 0;
  return { ...(hasHooves(piece.type) && { rear: rock }), ...(gait === 'charge' && { arm: clamp(share * 1.5) }) };
}

export function raiseDust(floor: Floor, from: Spot, to: Spot, start: number, end: number): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  for (let gone = 0; gone < length - HOOFBEATS; gone += HOOFBEATS)
    floor.show(lerp(start, end, (gone + 1) / length), 650, cloud(pointInFlight(from, to, 0, gone / length), DUST, 0.3));
}

/** Over a ditch, a brook or a low wall. */
export function leapt(floor: Floor, { piece, path }: Of<'moved'>, start: number): Beat {
  const { timeline, troupe, view, step } = floor;
  const [from, to] = [piece, path[0]].map((spot) => standingPoint(view.board, piece, spot));
  const end = timeline.add(start, LEAP_MS, (share) => {
    troupe.enter(piece, step);
    const at = share < 1 ? pointInFlight(from, to, 0, share) : to;
    const [height, rear] = share < 1 ? [Math.sin(share * Math.PI) * 1.3, Math.sin(share * Math.PI * 2) * 0.45] : [0, 0];
    troupe.pose(piece.id, step, () => ({ ...at, z: at.z + height, rear, facing: bearing(from, to) }));
  });
  floor.show(end, 700, burst(to, 'earth', 0.8));
  return { end };
}

/** A horse rears, and comes down again. */
function reared({ timeline, troupe, step }: Floor, who: Party, start: number): number {
  timeline.add(start, 520, (share) =>
    troupe.pose(who.id, step, () => ({ rear: share < 1 ? Math.sin(share * Math.PI) * 0.7 : 0 })),
  );
  return start + 520;
}

/** A man falls where he is. A rider's horse does not fall with him. */
export function struckDown(floor: Floor, who: Party, start: number): number {
  return isRider(floor.troupe.figures.get(who.id as number)?.piece)
    ? reared(floor, who, start)
    : felled(floor, who, start);
}

const PARTINGS = {
  mounted: ['mounts', PALE],
  dismounted: ['dismounts', PALE],
  unhorsed: ['Unhorsed!', DANGER],
  panicked: ['It panics!', DANGER],
} as const;

/** All that passes between a man and his horse. */
export function horsed(floor: Floor, { type, who }: Of<keyof typeof PARTINGS>, start: number): Beat {
  const [word, colour] = PARTINGS[type];
  say(floor, start, word, who.at, colour, colour === DANGER ? 18 : 14, 3);
  if (colour !== DANGER) return { end: start, linger: 200 };
  const end = floor.said.has(`fell ${who.id}`) ? start : reared(floor, who, start);
  if (type === 'unhorsed') floor.show(end, 700, burst(who.at, 'earth', 0.8));
  return { end, linger: 200 };
}

export function horseFell(floor: Floor, { who }: Of<'horse-fell'>, start: number): Beat {
  floor.said.set(`fell ${who.id}`, 1);
  const end = felled(floor, who, start);
  floor.show(end, 900, burst(who.at, 'earth', 1.1));
  return { end: end + 200 };
}

/** The cry goes up as they set off, and so is clear of the blows. */
export function massed(floor: Floor, { who, count }: Of<'massed'>, start: number): Beat {
  const { setOff = start } = floor;
  const at = pointOn(floor, who, setOff, ({ x, y, z }) => ({ x, y, z }));
  say(floor, setOff, `Massed charge ×${count}!`, at, GOLD, 26, 3);
  floor.shake(start, 9);
  return { end: start, linger: 500 };
}
