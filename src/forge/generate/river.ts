import { type Curtain, digRound } from './curtain';
import type { Luck } from './luck';
import type { Outline } from './outline';
import { lay, type Plot } from './plot';
import type { Scheme } from './scheme';

/** Wide enough for a barge to pass a tower. */
const RIVER = 7;

/** A river along a fort's north wall, which is a low quay, and an arm of it round the other three sides. */
export function runRiver(plot: Plot, luck: Luck, { method, scale }: Scheme, outline: Outline, curtain: Curtain): void {
  const { whole, gate, walling } = curtain;
  const [bend, farBank] = [luck.meander(3, 11), luck.meander(1, 6)];
  const [west, east] = [outline.x - 4, outline.x + outline.width + 1];
  const bankAt = (x: number): number => outline.y + bend(x < west ? x - west : Math.max(0, x - east));
  const river = plot.patches.filter(({ x, y }) => y < bankAt(x) && y >= bankAt(x) - RIVER - 1 + farBank(x));
  lay(
    river.filter((patch) => !whole.has(patch)),
    { terrain: 'moat' },
  );

  const width = luck.between(2, scale === 0 ? 2 : 3);
  digRound(plot, whole, 'moat', 0, width);
  gate.drawbridge = 'raised';
  if (luck.chance(60)) {
    // The arm is a tributary, which comes in from the south.
    const [wander, mouth] = [luck.meander(3, 5), outline.y + outline.height - 4];
    const x = outline.x + luck.between(2, outline.width - 5);
    const course = plot.patches.filter((at) => at.y >= mouth && Math.abs(at.x - x - wander(at.y - mouth)) <= 1);
    lay(
      course.filter((patch) => !whole.has(patch)),
      { terrain: 'moat' },
    );
  }

  if (method !== 'boats') return;
  const north = plot.within({ ...outline, height: curtain.thickness }).filter((patch) => patch.walling?.wall);
  const quay = north.filter(({ x }) => x > outline.x + curtain.thickness && x < east - curtain.thickness - 2);
  lay(quay, { walling: { wall: walling.wall === 'stone' ? 'masonry' : walling.wall, height: 1 } });
}
