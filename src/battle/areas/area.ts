import { onBoard } from '../../grid/board';
import { isClearBetween } from '../../grid/ray';
import { indexOf, type Relief } from '../../grid/relief';
import { coneFrom, lineFrom, spreadFrom } from '../../grid/shapes';
import {
  type Box,
  boxAt,
  boxDistance,
  lineTo,
  nearestSquare,
  type Spot,
  type Square,
  sameSquare,
  squaresWithin,
} from '../../grid/square';
import type { SquareTarget } from '../state';

/** One square of an area. It is felt at height z, and `depth` cubes above and below. */
export interface Touch extends Spot {
  depth: number;
  /** It deals half damage here. */
  weak: boolean;
}

export interface Area {
  /** The square and cube that it spreads from. Walls and roofs shelter whatever has no clear line to there. */
  origin: Spot;
  touches: Touch[];
  /** What the shot itself strikes, and whether it comes down on it from above. */
  struck: (SquareTarget & { fromAbove: boolean }) | null;
  /** Its weak squares are splash, which allows no save. */
  splash?: boolean;
  /** It does not shake a wall right through, and so harms only the cubes and gates that face its origin. */
  lined?: boolean;
}

/** Each square of an area at the height where it is seen: on its floor, if that is within reach. */
export function squaresHit(relief: Relief, { touches }: Area): Spot[] {
  return touches.map(({ x, y, z, depth }) => {
    const floor = relief.floor[indexOf(relief, { x, y })];
    return { x, y, z: Math.abs(floor - z) <= depth ? floor : z };
  });
}

/** Where a shot ends: on top of a square, or against a face, which has an open square in `front`. */
export interface Impact {
  at: SquareTarget;
  front: Square | null;
}

export function impactHeight(relief: Relief, { at, front }: Impact): number {
  const index = indexOf(relief, at);
  const roof = relief.room[index] ? relief.top[index] : relief.floor[index];
  return front ? Math.min(roof - 1, relief.ground[index] + (at.course ?? 0)) : roof;
}

/** Some squares at the height of an impact. The square that is struck comes first. */
export function areaAt(
  relief: Relief,
  impact: Impact,
  squares: readonly Square[],
  depth: number,
  splash: boolean = false,
): Area {
  const { at, front } = impact;
  const z = impactHeight(relief, impact);
  const others = squares.filter((square) => !sameSquare(square, at) && onBoard(relief, square));
  const { x, y } = front ?? at;
  return {
    origin: { x, y, z },
    touches: [at, ...others].map((square) => ({ x: square.x, y: square.y, z, depth, weak: splash && square !== at })),
    struck: { ...at, fromAbove: !front },
    splash,
  };
}

/** A burst spreads as far up and down as across. */
export function burstAt(relief: Relief, impact: Impact, radius: number, splash: boolean = false): Area {
  return areaAt(relief, impact, radius > 0 ? squaresWithin(impact.at, radius) : [], radius, splash);
}

/** What something reaches when it blows up where it stands. */
export function spreadAround(relief: Relief, from: Box & Spot, radius: number): Area {
  const { z } = from;
  const half = from.span >> 1;
  return {
    origin: { x: from.x + half, y: from.y + half, z },
    touches: spreadFrom(from, radius).flatMap((square) =>
      onBoard(relief, square) ? { ...square, z, depth: radius, weak: false } : [],
    ),
    struck: null,
  };
}

/** Whether a blast gets from its origin to a cube. It gets to a building if it gets to the square before it. */
export function getsTo(relief: Relief, origin: Spot, to: Spot): boolean {
  const isClearTo = ({ x, y }: Square): boolean =>
    isClearBetween(relief, { ...origin, z: origin.z + 0.5 }, { x, y, z: to.z + 0.5 });
  if (isClearTo(to)) return true;
  const [before] = lineTo(to, origin);
  return relief.room[indexOf(relief, to)] !== 0 && relief.top[indexOf(relief, before)] <= to.z && isClearTo(before);
}

export interface Spray {
  shape: 'line' | 'cone';
  /** In squares: all of it, and the part that deals full damage. */
  length: number;
  full: number;
}

/** A line climbs or falls to the height of its target. A cone spreads as far up and down as it has come. */
export function sprayFrom(relief: Relief, from: Box & Spot, target: Spot, { shape, length, full }: Spray): Area {
  const origin = { ...nearestSquare(from, boxAt(target)), z: from.z };
  const slope = (target.z - from.z) / Math.max(1, boxDistance(from, boxAt(target)));
  const isOpen = (square: Square, z: number): boolean => getsTo(relief, origin, { ...square, z });
  const touches = (shape === 'line' ? lineFrom : coneFrom)(from, target, length).flatMap((square) => {
    if (!onBoard(relief, square)) return [];
    const far = boxDistance(from, boxAt(square));
    const z = shape === 'line' ? Math.max(0, Math.round(from.z + slope * far)) : from.z;
    const reached = isOpen(square, z) || isOpen(square, relief.floor[indexOf(relief, square)]);
    return reached ? { ...square, z, depth: shape === 'line' ? 1 : far, weak: far > full } : [];
  });
  return { origin, touches, struck: null, lined: true };
}
