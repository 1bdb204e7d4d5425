export const TIMES_OF_DAY = ['day', 'dawn', 'dusk', 'night'] as const;
export const WEATHERS = ['clear', 'rain', 'snow'] as const;

/** How a battle looks and sounds. It changes no rule. */
export interface Sky {
  time: (typeof TIMES_OF_DAY)[number];
  weather: (typeof WEATHERS)[number];
}

export const FAIR_DAY: Sky = { time: 'day', weather: 'clear' };
