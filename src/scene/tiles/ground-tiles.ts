import { clamp, eased, lerp, speck, swell } from '../noise';
import { mixed, shaded } from '../palette';

/** The colour and opacity of a tile at a point, with both coordinates from 0 to 1. */
export type Shader = (u: number, v: number) => [colour: number, alpha: number];

export const PATCHES = ['rough', 'ditch', 'road', 'moat', 'rubble'] as const;
export type Patch = (typeof PATCHES)[number];
export const GRASSES = 6;

const LINE = 0.022;

function grain(u: number, v: number, cells: number, salt: number): number {
  return swell(u * cells, v * cells, salt, cells);
}

function isOnLine(u: number, v: number): boolean {
  return u < LINE || v < LINE || u > 1 - LINE || v > 1 - LINE;
}

export function sandShader(variant: number, ruled: boolean): Shader {
  return (u, v) => {
    const grit = swell(u * 20, v * 20, variant + 20) * 0.6 + grain(u, v, 4, variant) * 0.4;
    return [shaded(mixed(0xcdb583, 0xe2cf9f, grit), ruled && isOnLine(u, v) ? 0.88 : 1), 1];
  };
}

export function grassShader(variant: number, ruled: boolean): Shader {
  return (u, v) => {
    const blades = swell(u * 22, v * 9, variant + 10) * 0.6 + grain(u, v, 5, variant) * 0.4;
    const flower = variant === 0 && speck(Math.floor(u * 20), Math.floor(v * 20), 5) > 0.993;
    const line = ruled && isOnLine(u, v);
    return [shaded(flower ? 0xe9edb0 : mixed(0x6f9f44, 0x93be58, blades), line ? 0.88 : 1), 1];
  };
}

/** For each patch: its colour where the ground is `depth` covered by it, from 0 to 1, and where its edge lies. */
const LOOKS: Record<Patch, { edge: number; colour: (u: number, v: number, depth: number) => number }> = {
  rough: {
    edge: 0.46,
    colour: (u, v) => (grain(u, v, 9, 3) > 0.76 ? 0xa9a697 : mixed(0x76783c, 0xa39a58, grain(u, v, 12, 4))),
  },
  ditch: {
    edge: 0.4,
    colour: (u, v, depth) =>
      shaded(mixed(0x96764a, 0x4f3d27, clamp(depth * 2.2 - 1.1)), 0.9 + 0.2 * grain(u, v, 14, 6)),
  },
  road: {
    edge: 0.46,
    colour: (u, v, depth) =>
      shaded(
        mixed(0xae9560, 0xd8bb86, clamp(depth * 3.5 - 1.6)),
        0.93 + 0.07 * grain(u, v, 18, 7) + 0.05 * grain(u, v, 3, 8),
      ),
  },
  moat: {
    edge: 0.3,
    colour: (u, v, depth) => {
      if (depth < 0.5) return shaded(mixed(0x9b8a55, 0x6b5838, clamp(depth * 5 - 1.5)), 0.9 + 0.2 * grain(u, v, 14, 9));
      const ripple = swell(u * 3, v * 12, 2, 3) > 0.8 ? 0.2 : 0;
      return mixed(mixed(0x66b4cc, 0x2f79ac, clamp(depth * 2.4 - 1.25)), 0xd8f2f7, depth < 0.55 ? 0.5 : ripple);
    },
  },
  rubble: { edge: 0.36, colour: (u, v) => mixed(0x6f675b, 0xc4bba9, Math.round(grain(u, v, 10, 11) * 4) / 4) },
};

/**
 * A patch tile sits over the corner where four squares meet, so that its edges can curve.
 * The bits of `corners` say which of them have the patch: north-west, north-east, south-west, south-east.
 */
export function patchShader(patch: Patch, corners: number): Shader {
  const [nw, ne, sw, se] = [0, 1, 2, 3].map((bit) => (corners >> bit) & 1);
  const { edge, colour } = LOOKS[patch];
  return (u, v) => {
    const [across, down] = [clamp(u), clamp(v)].map((share) => (share + eased(share)) / 2);
    const cover = lerp(lerp(nw, ne, across), lerp(sw, se, across), down);
    if (cover < edge - 0.15) return [0, 0];
    const depth = cover + (grain(u, v, 5, 1) - 0.5) * 0.17;
    const line = patch !== 'moat' && (Math.abs(u - 0.5) < LINE || Math.abs(v - 0.5) < LINE);
    return [shaded(colour(u, v, depth), line ? 0.92 : 1), clamp((depth - edge) * 14)];
  };
}
