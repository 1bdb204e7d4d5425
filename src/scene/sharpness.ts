/** What a machine can manage. It is lowered by the stage when frames come slowly. */
export interface Quality {
  /** How many of the diorama's pixels are drawn for each of the screen's, across. It smooths the edges. */
  oversampling: number;
  /** Whether it is quick enough to draw afresh on every frame of a pan. */
  quick: boolean;
}

export const QUALITIES = {
  quick: { quick: true, oversampling: 2 },
  software: { quick: false, oversampling: 1.5 },
  struggling: { quick: false, oversampling: 1 },
} satisfies Record<string, Quality>;

/** In pixels: a 5K screen, and what a slow machine can fill. */
const MOST = { quick: 15_000_000, slow: 3_300_000 };

/** Pixels drawn for each CSS pixel of a screen. It is never under 1. */
export function sharpnessOf(
  { width, height }: { width: number; height: number },
  ratio: number,
  { quick, oversampling }: Quality,
): number {
  return Math.max(1, Math.min(ratio * oversampling, Math.sqrt(MOST[quick ? 'quick' : 'slow'] / (width * height))));
}

/** On a slow machine the last picture is slid about, and drawn afresh once the camera has been still this long. */
export const SETTLE_MS = 140;
