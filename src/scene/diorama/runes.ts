import { speck } from '../noise';
import { ARCANE } from '../palette';
import { RUNES } from '../tiles/runes';
import type { Mesher } from './mesher';

/** What the faces of something that is magically treated are washed with. */
export const TREATED = 0xb9c8f5;

/** A sign drawn on the plane x = `out`, about a height. Its strokes are pairs of points in a square from -1 to 1. */
export function inscribe(
  mesher: Mesher,
  out: number,
  y: number,
  size: number,
  strokes: readonly number[][],
  colour: number,
): void {
  for (const [across, up, toAcross, toUp] of strokes) {
    const length = Math.hypot(toAcross - across, toUp - up);
    const [dz, dy] = [((toUp - up) / length) * 0.035, ((toAcross - across) / length) * 0.035];
    const [z, low, toZ, high] = [across * -size, y + up * size, toAcross * -size, y + toUp * size];
    mesher.face(
      [
        [out, low - dy, z - dz],
        [out, high - dy, toZ - dz],
        [out, high + dy, toZ + dz],
        [out, low + dy, z + dz],
      ],
      colour,
    );
  }
}

/** One rune on a dark tablet, on a face that is the plane x = `out`. */
export function rune(mesher: Mesher, out: number, y: number, salt: number): void {
  mesher.face(
    [
      [out + 0.01, y, 0.4],
      [out + 0.01, y - 0.46, 0],
      [out + 0.01, y, -0.4],
      [out + 0.01, y + 0.46, 0],
    ],
    0x33408c,
  );
  inscribe(mesher, out + 0.02, y, 0.22, RUNES[Math.floor(speck(salt, 1) * RUNES.length)], ARCANE);
}
