import { clamp } from '../util/math';

/** x runs east and y runs south. */
export interface Square {
  x: number;
  y: number;
}

/** A square and a height in cubes. With fractions, any point in space. */
export interface Spot extends Square {
  z: number;
}

/** A square footprint, by its top-left square. */
export interface Box extends Square {
  span: number;
}

/** Clockwise on screen from north, so that even entries are orthogonal. */
export const DIRECTIONS: readonly Square[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

export const COMPASS = ['north', 'east', 'south', 'west'] as const;
export type Compass = (typeof COMPASS)[number];
export const ORTHOGONALS: readonly Square[] = DIRECTIONS.filter((_, index) => index % 2 === 0);

const COMPASS_POINTS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

/** The nearest of the eight points to a direction. */
export function compassPointOf({ x, y }: Square): string {
  return COMPASS_POINTS.at(Math.round(Math.atan2(x, -y) / (Math.PI / 4))) as string;
}

export function offsetSquare(square: Square, by: Square, times: number = 1): Square {
  return { x: square.x + by.x * times, y: square.y + by.y * times };
}

export function sameSquare(a: Square, b: Square): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Diagonals count 1, 2, 1, 2. */
export function gridDistance(dx: number, dy: number): number {
  return dx > dy ? dx + (dy >> 1) : dy + (dx >> 1);
}

export function distance(a: Square, b: Square): number {
  return gridDistance(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** Whether two squares are no further apart than this on either axis: a cheap test to make before a costly one. */
export function isWithin(a: Square, b: Square, steps: number): boolean {
  return Math.abs(a.x - b.x) <= steps && Math.abs(a.y - b.y) <= steps;
}

export function boxAt({ x, y }: Square, span: number = 1): Box {
  return { x, y, span };
}

/** Squares between the nearest parts of two stretches of one axis. */
export function axisGap(a: number, aSpan: number, b: number, bSpan: number): number {
  return Math.max(0, a - (b + bSpan - 1), b - (a + aSpan - 1));
}

/** The distance between the nearest squares of two footprints. */
export function boxDistance(a: Box, b: Box): number {
  return gridDistance(axisGap(a.x, a.span, b.x, b.span), axisGap(a.y, a.span, b.y, b.span));
}

/** As `boxDistance`, but with every diagonal counting 1. */
export function boxSteps(a: Box, b: Box): number {
  return Math.max(axisGap(a.x, a.span, b.x, b.span), axisGap(a.y, a.span, b.y, b.span));
}

/** Whether two footprints share an edge, and not just a corner. */
export function boxesAbut(a: Box, b: Box): boolean {
  return axisGap(a.x, a.span, b.x, b.span) + axisGap(a.y, a.span, b.y, b.span) === 1;
}

/** The place in one stretch of an axis that is nearest another. Where they overlap, the middle of the overlap. */
export function nearestOnAxis(a: number, aSpan: number, b: number, bSpan: number): number {
  const middle = (Math.max(a, b) + Math.min(a + aSpan, b + bSpan) - 1) >> 1;
  return clamp(middle, a, a + aSpan - 1);
}

export function nearestSquare(of: Box, to: Box): Square {
  return { x: nearestOnAxis(of.x, of.span, to.x, to.span), y: nearestOnAxis(of.y, of.span, to.y, to.span) };
}

export function covers(box: Box, { x, y }: Square): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.span && y < box.y + box.span;
}

/** The geometric centre, where a square runs from its x to x + 1. */
export function centreOf({ x, y, span }: Box): Square {
  return { x: x + span / 2, y: y + span / 2 };
}

export function meanSquare(squares: readonly Square[]): Square {
  const total = squares.reduce((sum, square) => offsetSquare(sum, square), { x: 0, y: 0 });
  return { x: total.x / squares.length, y: total.y / squares.length };
}

export function squaresOf({ x, y, span }: Box): Square[] {
  const squares: Square[] = [];
  for (let row = y; row < y + span; row++) {
    for (let column = x; column < x + span; column++) squares.push({ x: column, y: row });
  }
  return squares;
}

export function growBox({ x, y, span }: Box, by: number): Box {
  return { x: x - by, y: y - by, span: span + 2 * by };
}

export function squaresWithin(centre: Square, radius: number): Square[] {
  return squaresOf(growBox(boxAt(centre), radius)).filter((square) => distance(square, centre) <= radius);
}

/** How many steps a straight walk takes. */
export function stepsBetween(from: Square, to: Square): number {
  return Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
}

/** Where a straight walk of `steps` steps has got to after `step` of them. */
export function squareOnLine(from: Square, to: Square, step: number, steps: number): Square {
  return {
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  };
}

/** The squares of a straight walk, without the first and with the last. */
export function lineTo(from: Square, to: Square): Square[] {
  const steps = stepsBetween(from, to);
  const squares: Square[] = [];
  for (let step = 1; step <= steps; step++) squares.push(squareOnLine(from, to, step, steps));
  return squares;
}
