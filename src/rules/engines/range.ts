import { distanceText } from '../../util/distance';
import type { RangedRow } from './engine-row';

/** Which range increment a distance falls in, from 1. */
export function incrementAt(feet: number, increment: number): number {
  return Math.max(1, Math.ceil(feet / increment));
}

export function rangePenalty(feet: number, increment: number): number {
  return 2 - 2 * incrementAt(feet, increment);
}

/** In feet: ten increments, or five for an engine that burns powder. A jet of fire reaches as far as its line. */
export function maxRange({ increment, misfire, spray }: RangedRow): number {
  return spray?.line ?? increment * (misfire > 0 ? 5 : 10);
}

export function whyOutOfRange(feet: number, row: RangedRow, most: number = maxRange(row)): string | null {
  if (feet < row.minRange)
    return `Too close: ${distanceText(feet)} is inside the minimum range of ${distanceText(row.minRange)}.`;
  return feet > most ? `Too far: ${distanceText(feet)} is beyond the maximum range of ${distanceText(most)}.` : null;
}
