import { buildStairs, type Curtain, wardOf } from './curtain';
import type { Luck } from './luck';
import type { Outline } from './outline';
import { lay, type Patch, type Plot, type Walling } from './plot';

/** Wide enough for a barge to pass a tower. */
const RIVER = 8;
/** Low enough to step onto from a deck, and too strong to be worth battering. */
const QUAY: Walling = { wall: 'superior-masonry', height: 1 };

/** A river along a fort's north wall, perhaps with a tributary. A fort that is open to boats has a low quay wall there. */
export function runRiver(plot: Plot, luck: Luck, outline: Outline, curtain: Curtain, hasQuay: boolean): void {
  const { whole, walling, thickness } = curtain;
  const flood = (isWet: (patch: Patch) => boolean): void =>
    lay(
      plot.patches.filter((patch) => !whole.has(patch) && isWet(patch)),
      { terrain: 'moat' },
    );
  const [bend, farBank] = [luck.meander(3, 8), luck.meander(1.4, 4)];
  const [west, east] = [outline.x - 4, outline.x + outline.width + 1];
  const bankAt = (x: number): number => outline.y + bend(x < west ? x - west : Math.max(0, x - east));
  flood(({ x, y }) => y < bankAt(x) && y >= bankAt(x) - RIVER + farBank(x));

  if (luck.chance(60)) {
    const wander = luck.meander(3, 4);
    const mouth = { x: outline.x + (outline.width >> 1) + luck.between(-2, 2), y: outline.y + outline.height - 1 };
    flood(({ x, y }) => y >= mouth.y && Math.abs(x - mouth.x - wander(y - mouth.y)) <= 1);
  }
  const isQuay = (patch: Patch): boolean => patch.walling === walling && patch.x >= outline.x + thickness;
  if (!hasQuay) return;
  lay(plot.within({ ...outline, height: thickness }).filter(isQuay), { walling: QUAY });
  buildStairs(plot, { ...curtain, walling: QUAY }, wardOf(plot, curtain));
}
