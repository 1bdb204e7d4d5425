import Cellular from 'rot-js/lib/map/cellular.js';
import type { Square } from '../../grid/square';
import { SIZES } from '../../rules/sizes';
import { type House, raiseHamlet } from './buildings';
import type { Castle } from './castles';
import { rimOf } from './curtain';
import type { Luck } from './luck';
import { isBare, lay, type Patch, type Plot } from './plot';
import type { Scheme } from './scheme';

/** The attacker's camp reaches this far from the edge of the map. */
export const CAMP = 9;
/** The road runs straight for this far before the gate, which gives a ram its run. */
const APPROACH = 7;

/** Lays the road from the gate to the edge of the map, and returns the square where it leaves. */
function layRoad({ plot, curtains: [{ gate }] }: Castle, luck: Luck): Square {
  const wander = luck.meander(4, 10);
  const topAt = (x: number): number => gate.y + wander(Math.max(0, gate.x - APPROACH - x));
  for (let x = 0; x < gate.x; x++) {
    const [top, bottom] = [topAt(x), topAt(x + 1)].sort((a, b) => a - b);
    const breadth = x > gate.x - APPROACH ? SIZES[gate.size].squares : 2;
    const stretch = plot.within({ x, y: top, width: 1, height: bottom - top + breadth });
    lay(
      stretch.filter(({ terrain }) => !gate.drawbridge || terrain !== 'moat'),
      { terrain: 'road' },
    );
  }
  return { x: 0, y: topAt(0) };
}

/** A hill of one terrace on another, which keeps to open country. */
function raiseHill(plot: Plot, luck: Luck, centre: Square, cubes: number, isOpen: (patch: Patch) => boolean): void {
  const [long, wide] = [luck.between(3, 5) + cubes, luck.between(2, 3) + cubes];
  const [lean, skew] = [luck.meander(1.4, 4), luck.meander(1.4, 4)];
  const isUnder = ({ x, y }: Square): boolean => {
    const [u, v] = [(x - centre.x + lean(y - centre.y)) / long, (y - centre.y + skew(x - centre.x)) / wide];
    return u * u + v * v < 1;
  };
  let terrace = new Set(plot.patches.filter((patch) => isOpen(patch) && isUnder(patch)));
  for (let ground = 1; ground <= cubes && terrace.size > 5; ground++) {
    for (const patch of terrace) patch.ground = Math.max(patch.ground, ground);
    const rim = new Set(rimOf(plot, terrace, 1));
    terrace = new Set([...terrace].filter((patch) => !rim.has(patch)));
  }
}

/** A brook that runs from a pond along one side of the field, to the moat or off the map. */
function runBrook(plot: Plot, luck: Luck, isOpen: (patch: Patch) => boolean, front: number): void {
  const wander = luck.meander(2, 3);
  const fromSouth = luck.chance(50);
  const [source, reach] = [luck.between(CAMP + 3, front - 6), luck.between(14, 24)];
  const depthAt = (x: number): number =>
    Math.round(4 - (Math.max(0, x - source - reach + 8) * 6) / 8) + wander(x - source);
  const at = (x: number, depth: number): Square => ({ x, y: fromSouth ? plot.height - 1 - depth : depth });
  const course = [...plot.around([at(source, 4), at(source - 1, 4), at(source - 1, 3)], 1)];
  for (let x = source; x <= source + reach; x++) {
    const [near, far] = [depthAt(x), depthAt(x + 1)].sort((a, b) => a - b);
    const stretch = plot.on(Array.from({ length: far - near + 1 }, (_, step) => at(x, near + step)));
    course.push(...stretch);
    if (stretch.length === 0 || stretch.some(({ terrain }) => terrain === 'moat')) break;
  }
  if (course.every((patch) => patch.terrain === 'moat' || isOpen(patch))) lay(course, { terrain: 'moat' });
}

/** Ploughed strips, or an orchard in rows. */
function farm(plot: Plot, luck: Luck, isOpen: (patch: Patch) => boolean, mayPlant: (patch: Patch) => boolean): void {
  for (let tries = 0; tries < 12; tries++) {
    const [width, height] = [luck.choose([5, 7]), luck.choose([3, 5])];
    const [x, y] = [luck.between(CAMP, plot.width - width), luck.between(0, plot.height - height)];
    const field = plot.within({ x, y, width, height });
    if (!field.every((patch) => isOpen(patch) && patch.ground === 0)) continue;
    const isOrchard = field.every(mayPlant) && luck.chance(50);
    const isSown = (at: Square): boolean => (at.y - y) % 2 === 0 && (!isOrchard || (at.x - x) % 2 === 0);
    lay(field.filter(isSown), { terrain: isOrchard ? 'trees' : 'rough' });
    lay(plot.around(field, 1), { kept: true });
    return;
  }
}

/** Clumps grown by a cellular automaton, from seeds sown with a chance in a hundred that depends on the square. */
function clumps(plot: Plot, luck: Luck, chanceAt: (patch: Patch) => number): Patch[] {
  const cells = new Cellular(plot.width, plot.height, { born: [5, 6, 7, 8], survive: [3, 4, 5, 6, 7, 8] });
  for (const patch of plot.patches) cells.set(patch.x, patch.y, Number(luck.chance(chanceAt(patch))));
  cells.create();
  cells.create();
  const grown: Square[] = [];
  cells.create((x, y, alive) => alive && grown.push({ x, y }));
  return plot.on(grown);
}

export interface Country {
  /** Where the road leaves the map. */
  camp: Square;
  hamlet: House[];
}

/** Everything outside the castle. */
export function layCountry(castle: Castle, luck: Luck, { scale, kind }: Scheme): Country {
  const { plot, curtains } = castle;
  const [{ whole, gate }] = curtains;
  const camp = layRoad(castle, luck);
  const cleared = plot.around(rimOf(plot, whole, 1), 3);
  const isOutside = (patch: Patch): boolean => isBare(patch) && !whole.has(patch);
  const isOpen = (patch: Patch): boolean => isOutside(patch) && !cleared.has(patch);
  // Nothing that stops a wheel or a shot stands between the camp and the front wall.
  const isInLane = ({ x, y }: Square, less: number = 0): boolean =>
    x < gate.x && Math.abs(y - camp.y - ((gate.y - camp.y) * x) / gate.x) < 7 + 2 * scale + (x < CAMP ? 1 : 0) - less;
  const mayPlant = (patch: Patch): boolean => isOpen(patch) && !isInLane(patch);

  if (kind !== 'river' && luck.chance(70))
    runBrook(plot, luck, (patch) => isOutside(patch) && !isInLane(patch), gate.x);
  const banks = plot.around(
    plot.patches.filter(({ terrain }) => terrain === 'moat' || terrain === 'road'),
    1,
  );
  const isDry = (patch: Patch): boolean => isOpen(patch) && !banks.has(patch);
  if (luck.chance(65)) raiseHill(plot, luck, { x: 2, y: camp.y + luck.choose([-1, 1]) * (7 + scale) }, 1, isDry);
  const fromEdge = ({ x, y }: Square): number => Math.min(y, plot.height - 1 - y, plot.width - 1 - x);
  const isAside = (patch: Patch): boolean => isDry(patch) && !isInLane(patch, 3) && fromEdge(patch) > 0;
  const flanks = luck.shuffled([4, plot.height - 5]);
  // A gate's inside is the side that most buildings are on, so a hamlet is small and lies close.
  const green = { x: gate.x - 4, y: flanks[0] };
  const hamlet =
    kind !== 'concentric' && luck.chance(55) ? raiseHamlet(plot, luck, green, 2 + Math.min(scale, 1), isAside) : [];
  for (const y of flanks.slice(luck.between(0, 1)))
    raiseHill(plot, luck, { x: luck.between(CAMP + 3, gate.x - 8), y }, luck.between(2, 3), isAside);
  for (let fields = luck.between(1, 2 + scale); fields > 0; fields--) farm(plot, luck, isDry, mayPlant);

  const wooded = luck.between(52, 66);
  const woods = clumps(plot, luck, (patch) => (mayPlant(patch) ? wooded - 3 * fromEdge(patch) - 12 * patch.ground : 0));
  lay(
    woods.filter((patch) => mayPlant(patch) && luck.chance(78)),
    { terrain: 'trees' },
  );
  lay(
    plot.patches.filter((patch) => mayPlant(patch) && luck.chance(3)),
    { terrain: 'trees' },
  );
  const scrub = clumps(plot, luck, (patch) => (patch.x > CAMP && isOpen(patch) ? 22 : 0));
  lay(
    scrub.filter((patch) => patch.x > CAMP && isOpen(patch)),
    { terrain: 'rough' },
  );
  return { camp, hamlet };
}
