export const DISTANCE_UNITS = ['squares', 'feet', 'metres'] as const;
export type DistanceUnit = (typeof DISTANCE_UNITS)[number];

export const FEET_PER_SQUARE = 5;
/** The tabletop's rounding, which keeps a square a simple figure. */
const METRES_PER_SQUARE = 1.5;

const SLOT = /\{([\d.]+)(?:–([\d.]+))? ft\}/g;
const AMOUNT_FORMAT = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 1 });

/**
 * A distance or a height in a sentence, or the span between two. Like a key's `{confirm}`, it is a slot, such as `{40 ft}`,
 * which `wordDistances` fills in when the sentence is shown.
 */
export function distanceText(feet: number, upToFeet?: number): string {
  return upToFeet === undefined ? `{${feet} ft}` : `{${feet}–${upToFeet} ft}`;
}

/** `distanceText` for a number of squares. */
export function squaresText(squares: number, upToSquares?: number): string {
  return distanceText(squares * FEET_PER_SQUARE, upToSquares === undefined ? undefined : upToSquares * FEET_PER_SQUARE);
}

function amountIn(unit: DistanceUnit, feet: number): string {
  const squares = feet / FEET_PER_SQUARE;
  const amount = { feet, squares, metres: squares * METRES_PER_SQUARE }[unit];
  return AMOUNT_FORMAT.format(amount);
}

/** Fills in each slot of `distanceText`: "8 squares", "40 ft" or "12 m". */
export function wordDistances(text: string, unit: DistanceUnit): string {
  return text.replace(SLOT, (_, feet: string, upTo?: string) => {
    const amount = amountIn(unit, Number(feet)) + (upTo ? ` to ${amountIn(unit, Number(upTo))}` : '');
    return `${amount} ${{ feet: 'ft', metres: 'm', squares: amount === '1' ? 'square' : 'squares' }[unit]}`;
  });
}
