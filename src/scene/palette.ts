import type { Side } from '../rules/sides';

export const SIDE_COLOURS: Record<Side, number> = { attacker: 0xf2701d, defender: 0x2f74ee };

/** The dusk that the land beyond the board fades into. */
export const DISTANCE = 0x1d2f26;

export const INK = '#14161c';
export const GOLD = '#ffd766';
export const DANGER = '#ff4d3d';

export function css(colour: number, alpha: number = 1): string {
  return `rgba(${colour >> 16}, ${(colour >> 8) & 255}, ${colour & 255}, ${alpha})`;
}

export function mixed(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Darker below 1, and lighter above. */
export function shaded(colour: number, light: number): number {
  const channel = (shift: number): number => Math.min(255, Math.round(((colour >> shift) & 255) * light)) << shift;
  return channel(16) | channel(8) | channel(0);
}
