import { clamp } from '../noise';
import { mixed, SNOW, WHITE } from '../palette';
import { type Lamp, tintAt } from '../sky/lamps';
import type { Light } from '../sky/light';
import { type Patch, snowedOver } from './atlas';

/** What the sky does to faces as they are built. Lamplight is baked in, so that it costs nothing to draw. */
export interface Finish {
  tintAt?: (east: number, up: number, south: number) => number;
  snowy?: boolean;
  /** Slopes are lit as if they were gentler, so that a hillside is not a heap of facets. */
  rolling?: boolean;
  /** Windows are lit. */
  lamplit?: boolean;
}

export function finishOf(light: Light, lamps: readonly Lamp[] = []): Finish {
  return {
    tintAt: light.gloom === WHITE ? undefined : (east, up, south) => tintAt(light, lamps, east, south, up),
    snowy: light.weather === 'snow',
    lamplit: light.lamps > 0,
  };
}

export function finishOfLand(light: Light, lamps: readonly Lamp[]): Finish {
  return { ...finishOf(light, lamps), rolling: true };
}

/** Pieces are kept lighter than the land, and clear of snow, so that they can be read under any sky. */
export function finishOfPieces({ gloom }: Light): Finish {
  if (gloom === WHITE) return {};
  const tint = mixed(gloom, 0xfff4e4, 0.7);
  return { tintAt: () => tint };
}

/** How a face looks under snow, which lies thicker the more that it looks upward. */
export function underSnow(colour: number, patch: Patch, upward: number): [colour: number, patch: Patch] {
  const depth = clamp((upward - 0.3) * 3.2);
  // A hole in a roof stays dark.
  return depth === 0 || colour >> 16 < 0x30 ? [colour, patch] : [mixed(colour, SNOW, depth * 0.94), snowedOver(patch)];
}
