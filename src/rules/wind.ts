interface WindRow {
  name: string;
  /** The most rounds that smoke lasts in it. */
  smokeLasts: number;
  /** On attacks with bows, and on those with engines. */
  missiles: number;
  engines: number;
}

export const WINDS = {
  calm: { name: 'Calm', smokeLasts: Infinity, missiles: 0, engines: 0 },
  moderate: { name: 'Moderate wind', smokeLasts: 4, missiles: 0, engines: 0 },
  strong: { name: 'Strong wind', smokeLasts: 1, missiles: -2, engines: 0 },
  windstorm: { name: 'Windstorm', smokeLasts: 1, missiles: -4, engines: -4 },
} as const satisfies Record<string, WindRow>;
export type Wind = keyof typeof WINDS;
export const WIND_NAMES = Object.keys(WINDS) as Wind[];
