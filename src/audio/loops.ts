/** The length of each loop in seconds. Each is a whole number of MP3 frames, so that its two ends are encoded alike. */
export const LOOP_SECONDS = { breeze: 6, gale: 6, rain: 3.6, blaze: 4.2, crickets: 3, crowd: 4.8, din: 5.4 };
export type Loop = keyof typeof LOOP_SECONDS;

/** A loop's file runs on for this long at each end. Browsers pad an MP3 differently, and so none plays its ends. */
export const LOOP_MARGIN = 0.24;

/** What is heard now and then, from far off. */
export type Call = 'blackbird' | 'finch' | 'crow' | 'owl' | 'anvil' | 'thunder';
