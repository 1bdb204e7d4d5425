export { FEET_PER_SQUARE } from '../util/distance';

/** The sizes that engines, gates and buildings come in. */
export const GREAT_SIZES = ['large', 'huge', 'gargantuan', 'colossal'] as const;
export type GreatSize = (typeof GREAT_SIZES)[number];
export type Size = 'small' | 'medium' | GreatSize;

interface SizeRow {
  /** Size categories above Medium. */
  rank: number;
  /** The side of its square footprint. */
  squares: number;
  /** How many Medium crew members one such creature is worth. */
  crewValue: number;
  /** On both AC and attack rolls. */
  armorClass: number;
}

export const SIZES: Record<Size, SizeRow> = {
  small: { rank: -1, squares: 1, crewValue: 0.5, armorClass: 1 },
  medium: { rank: 0, squares: 1, crewValue: 1, armorClass: 0 },
  large: { rank: 1, squares: 2, crewValue: 4, armorClass: -1 },
  huge: { rank: 2, squares: 3, crewValue: 8, armorClass: -2 },
  gargantuan: { rank: 3, squares: 4, crewValue: 16, armorClass: -4 },
  colossal: { rank: 4, squares: 6, crewValue: 20, armorClass: -8 },
};

export const ONE_SIZE_SMALLER: Record<GreatSize, Size> = {
  large: 'medium',
  huge: 'large',
  gargantuan: 'huge',
  colossal: 'gargantuan',
};
