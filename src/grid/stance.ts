import { isDifficult, isMasonry, Lie, type Relief } from './relief';
import type { Box } from './square';

/** What something more than a square across moves on. */
export type Gear = 'feet' | 'wheels' | 'hull';

export interface Stance {
  z: number;
  aloft: boolean;
  difficult: boolean;
  /** Partly in the standing leaves of a breached gate. */
  squeezed: boolean;
}

function bears(lie: number, gear: Gear): boolean {
  if (gear === 'hull') return lie === Lie.Moat;
  if (lie === Lie.Open || lie === Lie.Rough || lie === Lie.Rubble || lie === Lie.OpenGate) return true;
  return gear === 'feet' && (lie === Lie.Trees || lie === Lie.Ditch || lie === Lie.Stairs || lie === Lie.ShutGate);
}

/**
 * How an engine or a big creature stands here: on a level top, or on ground that rises by a cube at most.
 * A creature can squeeze through a gateway half its width. Null if it cannot stand here.
 */
export function stanceOf(relief: Relief, { x, y, span }: Box, gear: Gear): Stance | null {
  if (x < 0 || y < 0 || x + span > relief.width || y + span > relief.height) return null;
  const level = relief.floor[y * relief.width + x];
  const { tolls, ice } = relief.dressing;
  let [aloft, grounded, difficult, lowest, highest, open, shut] = [gear !== 'hull', true, false, Infinity, 0, 0, 0];
  for (let row = y; row < y + span; row++) {
    for (let index = row * relief.width + x; index < row * relief.width + x + span; index++) {
      const lie = relief.lie[index];
      const cluttered = tolls.size > 0 && tolls.has(index);
      aloft &&= isMasonry(lie) && relief.floor[index] === level;
      grounded &&= bears(lie, gear) && (gear === 'feet' || !cluttered);
      difficult ||= gear !== 'hull' && (isDifficult(lie) || cluttered || (ice.size > 0 && ice.has(index)));
      open += Number(lie === Lie.OpenGate);
      shut += Number(lie === Lie.ShutGate);
      lowest = Math.min(lowest, relief.ground[index]);
      highest = Math.max(highest, relief.ground[index]);
    }
  }
  if (aloft) return { z: level, aloft, difficult, squeezed: false };
  if (!grounded || shut > open || highest - lowest > 1) return null;
  return { z: highest, aloft, difficult: difficult || shut > 0, squeezed: shut > 0 };
}
