import type { View } from '../../battle/state';
import { remembered } from '../../grid/cache';
import type { Square } from '../../grid/square';
import { FAIR_DAY, type Sky } from '../../level/sky';
import { DISTANCE, mixed, shaded, tinted, WHITE } from '../palette';

interface Hour {
  ambient: number;
  sun: number;
  strength: number;
  /** Where the sun stands, in radians from the viewer's right towards him. */
  bearing: number;
  /** The length of the shadow of one cube, in squares, and its colour and opacity. */
  shadow: { length: number; colour: number; alpha: number };
  /** What all is tinted with where no lamp reaches. The sun is that much brighter, which leaves room for the lamps. */
  gloom: number;
  /** The light on the map, and on dust and smoke. */
  flat: number;
  /** What the ground is washed with, and how thickly: dew or moonlight. Green alone would take no colour from the sky. */
  bloom: [colour: number, alpha: number];
  /** How much the lamps count for, from 0 when they are out to 1. */
  lamps: number;
}

/** All that a sky does to the picture. There is one for each sky, so they can be compared by identity. */
export interface Light extends Hour, Sky {
  /** What the land beyond the board fades into, before it is lit. */
  haze: number;
}

const HOURS: Record<Sky['time'], Hour> = {
  day: {
    ambient: 0x9497a6,
    sun: 0xffeac2,
    strength: 0.62,
    bearing: 0.45,
    shadow: { length: 0.72, colour: 0x101c2c, alpha: 0.36 },
    gloom: WHITE,
    flat: WHITE,
    bloom: [WHITE, 0],
    lamps: 0,
  },
  dawn: {
    ambient: 0x8c92b8,
    sun: 0xffb688,
    strength: 0.98,
    bearing: 0.12,
    shadow: { length: 1.7, colour: 0x1c2468, alpha: 0.4 },
    gloom: 0xfffaf8,
    flat: 0xffe0d4,
    bloom: [0xd8e4dc, 0.15],
    lamps: 0,
  },
  dusk: {
    ambient: 0x8c9ccc,
    sun: 0xffa838,
    strength: 1.5,
    bearing: 2.85,
    shadow: { length: 1.8, colour: 0x1a1858, alpha: 0.46 },
    gloom: 0xbcb4b8,
    flat: 0xf4c8a0,
    bloom: [0xd8d098, 0.12],
    lamps: 0.75,
  },
  night: {
    ambient: 0xd8d4d8,
    sun: 0xe0ecff,
    strength: 0.62,
    bearing: 0.45,
    shadow: { length: 1, colour: 0x060a20, alpha: 0.42 },
    gloom: 0x485c94,
    flat: 0x7c8ccc,
    bloom: [0xb0bce0, 0.24],
    lamps: 1,
  },
};

const WET = 0xd0dcec;
const SNOW_HAZE = 0x6c7c98;

/** Cloud softens the sun and its shadows. */
function underCloud(hour: Hour, cover: number): Hour {
  return {
    ...hour,
    ambient: mixed(hour.ambient, 0xc4c8d4, cover * 0.5),
    sun: mixed(hour.sun, WHITE, cover * 0.5),
    strength: hour.strength * (1 - cover * 0.62),
    shadow: { ...hour.shadow, alpha: hour.shadow.alpha * (1 - cover * 0.5) },
  };
}

function lightUnder(sky: Sky): Light {
  const hour = HOURS[sky.time];
  if (sky.weather === 'clear') return { ...sky, ...hour, haze: DISTANCE };
  if (sky.weather === 'snow') {
    const shadow = { ...hour.shadow, colour: 0x2c4494, alpha: 0.38 };
    return { ...sky, ...underCloud(hour, 0.3), shadow, bloom: [WHITE, 0], haze: SNOW_HAZE };
  }
  // The night is dark enough already.
  const wet = mixed(WET, WHITE, hour.lamps * 0.85);
  const [gloom, flat] = [hour.gloom, hour.flat].map((colour) => tinted(colour, wet));
  return { ...sky, ...underCloud(hour, 0.55), gloom, flat, bloom: [0x7c94a0, 0.17], haze: 0x303e44 };
}

const lights = new Map<string, Light>();

export function lightOf({ sky = FAIR_DAY }: Pick<View, 'sky'>): Light {
  return remembered(lights, `${sky.time} ${sky.weather}`, () => lightUnder(sky));
}

/** Where the shadow of a point one cube up falls. The sun turns with the camera, so that the faces in view are well lit. */
export function castOf({ bearing, shadow }: Light, yaw: number): Square {
  return { x: -Math.cos(bearing - yaw) * shadow.length, y: -Math.sin(bearing - yaw) * shadow.length };
}

/** The far distance, lit as level ground is in the diorama. */
export function horizonOf({ haze, gloom, ambient, sun, strength, shadow }: Light): number {
  const ground = tinted(haze, gloom);
  // The haze is dark, so no channel of the sum overflows.
  return tinted(ground, ambient) + shaded(tinted(ground, sun), strength / Math.hypot(1, shadow.length));
}
