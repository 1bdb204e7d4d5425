const MAX_INCREMENTS = 10;

/** Which range increment a distance falls in, from 1. */
export function incrementAt(feet: number, increment: number): number {
  return Math.max(1, Math.ceil(feet / increment));
}

export function rangePenalty(feet: number, increment: number): number {
  return 2 - 2 * incrementAt(feet, increment);
}

/** Why an engine cannot shoot that far, or null if it can. */
export function rangeFault(
  feet: number,
  { increment, minRange }: { increment: number; minRange: number },
): string | null {
  if (feet < minRange) return `Too close: ${feet} ft is inside the minimum range of ${minRange} ft.`;
  const most = increment * MAX_INCREMENTS;
  return feet > most ? `Too far: ${feet} ft is beyond the maximum range of ${most} ft.` : null;
}
