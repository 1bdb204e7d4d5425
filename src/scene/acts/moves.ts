import { isRider } from '../../battle/riding/steed';
import { distance, type Spot } from '../../grid/square';
import { bearing, type Figure, ladderUnder, standingPoint, turned } from '../figure';
import { eased, lerp } from '../noise';
import type { Beat, Floor, Of } from './floor';
import { leapt, raiseDust, strideOf } from './riding';

export const PACE_MS = { walk: 100, step: 160, withdraw: 90, weave: 120, run: 52, charge: 58 } as const;
/** How far one pace takes a miniature, in squares. */
const PACE = 1.4;
/** How far into a tower a man walks before he climbs, in squares. */
const DOORWAY = 1.5;

function between(from: Spot, to: Spot, share: number): Spot {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), z: lerp(from.z, to.z, share) };
}

/** The points after `from` on one step. A long step up or down goes by way of the inside of a tower. */
function wayTo(from: Spot, to: Spot): Spot[] {
  const across = Math.hypot(to.x - from.x, to.y - from.y);
  if (across < 2 || Math.abs(to.z - from.z) < 2) return [to];
  const [low, high] = from.z < to.z ? [from, to] : [to, from];
  const well = between(low, high, DOORWAY / across);
  return [{ ...well, z: from.z }, { ...well, z: to.z }, to];
}

function gap(from: Spot, to: Spot): number {
  return Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y), Math.abs(to.z - from.z));
}

function lengthOf(points: readonly Spot[]): number {
  return points.slice(1).reduce((length, point, leg) => length + gap(points[leg], point), 0);
}

/** A figure some share of the way along a route, at an even pace. */
function along({ piece, facing }: Figure, points: readonly Spot[], share: number): Partial<Figure> {
  let [leg, left] = [0, share * lengthOf(points)];
  while (leg < points.length - 2 && left > gap(points[leg], points[leg + 1])) left -= gap(points[leg], points[++leg]);
  const [from, to] = [points[leg], points[leg + 1] ?? points[leg]];
  const at = share < 1 ? between(from, to, left / gap(from, to)) : to;
  const paces = Math.max(1, Math.round(lengthOf(points) / PACE));
  const stride = share < 1 ? Math.sin(share * paces * Math.PI) : 0;
  return {
    ...at,
    z: at.z + Math.abs(stride) * (piece.kind === 'soldier' ? 0.12 : 0.02),
    stride,
    ...(piece.kind === 'engine' && { heave: share < 1 ? -0.4 : 0 }),
    facing: from.x === to.x && from.y === to.y ? facing : turned(piece, facing, bearing(from, to)),
    ...(piece.type === 'wagon' && { arm: Math.sin(share * lengthOf(points) * Math.PI) }),
  };
}

export function moved(floor: Floor, event: Of<'moved'>, start: number): Beat {
  const [{ timeline, troupe, view, step }, { piece, path, gait }] = [floor, event];
  if (isRider(piece) && path.length === 1 && distance(piece, path[0]) > 2) return leapt(floor, event, start);
  // A charge or a run is a straight line, though its squares are not.
  const straight = (gait === 'charge' || gait === 'run') && path.every(({ z }) => z === piece.z);
  const stops = [piece, ...(straight ? path.slice(-1) : path)].map((spot) => standingPoint(view.board, piece, spot));
  const routeFrom = (first: Spot): Spot[] => [
    first,
    ...stops.slice(1).flatMap((stop, leg) => wayTo(leg ? stops[leg] : first, stop)),
  ];
  let route = routeFrom(stops[0]);
  const climbing = ladderUnder(view.board, piece, path.at(-1)) !== undefined;
  const pace = PACE_MS[gait] * (piece.kind === 'engine' ? 1.7 : (floor.slowness ?? 1));
  const end = timeline.add(start, lengthOf(route) * pace, (share) => {
    troupe.enter(piece, step);
    troupe.pose(piece.id, step, (figure) => {
      // One who steps down from a carrier sets off from his seat.
      if (figure.seat) route = routeFrom({ x: figure.x, y: figure.y, z: figure.z });
      return {
        ...along(figure, route, share),
        ...strideOf(event, share),
        seat: null,
        climbing: climbing && share > 0.5,
      };
    });
  });
  if (straight && isRider(piece)) raiseDust(floor, route[0], route[route.length - 1], start, end);
  return { end };
}

/** He walks in, and climbs to the deck. */
export function boarded({ timeline, troupe, view, step }: Floor, { who, carrier }: Of<'boarded'>, start: number): Beat {
  const deck = (view.pieces.find(({ id }) => id === who.id) ?? carrier.at).z;
  let route: Spot[] | undefined;
  const end = timeline.add(start, 420, (share) =>
    troupe.pose(who.id, step, (figure) => {
      const { x, y, z } = figure;
      route ??= [
        { x, y, z },
        { ...carrier.at, z },
        { ...carrier.at, z: deck },
      ];
      return along(figure, route, eased(share));
    }),
  );
  return { end };
}
