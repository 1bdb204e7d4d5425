import { distance, lineTo, type Square } from '../../grid/square';
import { SIZES } from '../../rules/sizes';
import {
  buildStairs,
  type Curtain,
  cutPostern,
  digRound,
  raiseCurtain,
  raiseGatehouse,
  raiseTowers,
  rimOf,
  type Towers,
  wardOf,
} from './curtain';
import type { Luck, Spread } from './luck';
import { anglesOf, type CornerStyle, enclosedBy, inset, type Outline, rollCorners } from './outline';
import { lay, type Patch, Plot } from './plot';
import { runRiver } from './river';
import type { CastleKind, Scheme } from './scheme';

export interface Castle {
  plot: Plot;
  /** From the outermost in. */
  curtains: Curtain[];
  /** The open ground inside the last gate. */
  ward: Set<Patch>;
  /** Where the chief building belongs. */
  seat: Square;
  posterns: Square[];
}

interface Pattern {
  /** From the gate to the back wall, and from side to side, for each size. */
  depth: Spread[];
  breadth: Spread[];
  corners: Partial<Record<CornerStyle, number>>;
  /** The squares of country to the north, east and south. */
  margins: [number, number, number];
  build: (plot: Plot, luck: Luck, scheme: Scheme, outline: Outline, gate: Square) => Omit<Castle, 'plot' | 'posterns'>;
}

/** From the attacker's edge of the map to the gate, for each size. */
const FIELD = [26, 31, 33];
/** From the outer face of a concentric castle's outer wall to that of its inner one. */
const LISTS = 5;

function towersFor(luck: Luck, { thickness, scale }: Scheme): Towers {
  const span = thickness + 2;
  return { span, round: span > 3 && luck.chance(50), slits: scale > 0 && luck.chance(30) };
}

function stoneCurtain(plot: Plot, luck: Luck, scheme: Scheme, outline: Outline, at: Square): Curtain {
  const { wall, height, thickness, gate } = scheme;
  const curtain = raiseCurtain(plot, enclosedBy(plot, outline), { wall, height }, thickness, { ...at, ...gate });
  const towers = towersFor(luck, scheme);
  raiseGatehouse(plot, curtain, thickness + 1, towers.slits);
  raiseTowers(plot, curtain, anglesOf(outline, thickness), { ...towers, slits: false });
  return curtain;
}

function backOf({ x, width }: Outline, gate: Square): Square {
  return { x: x + Math.round(width * 0.68), y: gate.y + 1 };
}

function discAt(plot: Plot, centre: Square, radius: number): Patch[] {
  const squared = (by: number): number => by * by;
  return plot.patches.filter(({ x, y }) => squared(x - centre.x) + squared(y - centre.y) <= squared(radius + 0.5));
}

const motte: Pattern['build'] = (plot, luck, { wall, height, gate, scale }, outline, at) => {
  const [crown, rise] = [scale === 2 ? 5 : 4, scale === 0 ? 2 : 3];
  const middle = { x: outline.x + (outline.width >> 1), y: outline.y + (outline.height >> 1) };
  const sway = (outline.height >> 1) - crown;
  const seat = { x: outline.x + outline.width + crown - 2, y: middle.y + luck.between(-sway, sway) };
  for (let ground = 1; ground <= rise; ground++) lay(discAt(plot, seat, crown + rise - ground), { ground });
  const top = new Set(discAt(plot, seat, crown));
  // The palisade climbs the mound on both sides of a neck.
  const whole = new Set([...enclosedBy(plot, outline), ...plot.around(lineTo(middle, seat), crown - 1), ...top]);
  const curtain = raiseCurtain(plot, whole, { wall, height }, 1, { ...at, ...gate });
  if (scale > 0) {
    const isWayUp = ({ x, y }: Square): boolean => x < seat.x && Math.abs(y - seat.y) <= 1;
    lay(
      rimOf(plot, top, 1).filter((patch) => !isWayUp(patch)),
      { walling: curtain.walling },
    );
  }
  raiseGatehouse(plot, curtain, 2, false);
  const angles = anglesOf(outline, 1).filter((angle) => distance(angle, seat) > crown + rise + 1);
  raiseTowers(plot, curtain, angles, { span: scale === 2 ? 3 : 2, round: false, slits: false });
  const ward = wardOf(plot, curtain);
  for (const patch of discAt(plot, seat, crown + rise - 1)) whole.add(patch);
  return { curtains: [curtain], ward, seat };
};

const keep: Pattern['build'] = (plot, luck, scheme, outline, gate) => {
  const curtain = stoneCurtain(plot, luck, scheme, outline, gate);
  return { curtains: [curtain], ward: wardOf(plot, curtain), seat: backOf(outline, gate) };
};

const concentric: Pattern['build'] = (plot, luck, scheme, outline, gate) => {
  const { wall, height, scale } = scheme;
  const outerGate = { ...gate, size: 'large', material: 'wood' } as const;
  const outer = raiseCurtain(plot, enclosedBy(plot, outline), { wall, height: height - 1 }, 1, outerGate);
  raiseGatehouse(plot, outer, 2, false);
  raiseTowers(plot, outer, anglesOf(outline, 1), { span: scale === 0 ? 2 : 3, round: false, slits: false });
  const core = inset(outline, scale === 0 ? LISTS - 1 : LISTS);
  const inner = stoneCurtain(plot, luck, scheme, core, { x: core.x, y: gate.y });
  return { curtains: [outer, inner], ward: wardOf(plot, inner), seat: backOf(core, gate) };
};

const river: Pattern['build'] = (plot, luck, scheme, outline, gate) => {
  const built = keep(plot, luck, scheme, outline, gate);
  runRiver(plot, luck, scheme, outline, built.curtains[0]);
  return built;
};

// biome-ignore format: a table reads best with a row to a line
const PATTERNS: Record<CastleKind, Pattern> = {
  motte:      { build: motte,      depth: [[10, 12], [13, 15], [16, 18]], breadth: [[15, 18], [20, 24], [26, 29]], margins: [6, 12, 6], corners: { round: 5, canted: 1 } },
  keep:       { build: keep,       depth: [[13, 15], [19, 22], [23, 26]], breadth: [[16, 19], [23, 26], [28, 32]], margins: [6, 6, 6],  corners: { square: 4, canted: 2, notched: 2 } },
  concentric: { build: concentric, depth: [[19, 20], [23, 25], [28, 30]], breadth: [[21, 23], [27, 29], [33, 35]], margins: [5, 5, 5],  corners: { square: 3, canted: 2 } },
  river:      { build: river,      depth: [[14, 16], [19, 21], [23, 25]], breadth: [[15, 17], [21, 23], [26, 29]], margins: [11, 7, 6], corners: { square: 2, canted: 3, notched: 1 } },
};

/** The most that can be cut from each corner, leaving room for the gatehouse and the buildings. */
function roomAtCorners({ kind, thickness, gate, scale }: Scheme, outline: Outline, gateY: number): Square[] {
  const { y, width, height } = inset(outline, kind === 'concentric' ? LISTS : 0);
  const share = kind === 'motte' ? 0.45 : 0.33;
  const [along, across] = [Math.floor(width * share), Math.floor(height * share)];
  const clear = kind === 'motte' ? 2 : thickness + 2 + Math.min(scale, 1);
  const [north, south] = [gateY - y - clear, y + height - gateY - SIZES[gate.size].squares - clear];
  return [north, across, south, across].map((most, corner) => ({
    // A river fort's north wall is straight along the bank.
    x: kind === 'river' && corner < 2 ? 0 : along,
    y: Math.min(most, across),
  }));
}

function dig({ plot, curtains: [outer] }: Omit<Castle, 'posterns'>, luck: Luck, scheme: Scheme): void {
  const { earthwork, kind, method, scale } = scheme;
  if (earthwork === 'none' || kind === 'river') return;
  const width = earthwork === 'moat' && scale > 0 && luck.chance(50) ? 2 : 1;
  digRound(plot, outer.whole, earthwork, earthwork === 'ditch' ? 1 : 0, width);
  // A ram needs a causeway.
  if (earthwork === 'moat' && method !== 'ram' && luck.chance(60)) outer.gate.drawbridge = 'raised';
}

export function buildCastle(luck: Luck, scheme: Scheme): Castle {
  const { kind, scale } = scheme;
  const { build, depth, breadth, margins, corners } = PATTERNS[kind];
  const [north, east, south] = margins.map((margin) => margin + luck.between(0, 1));
  const [width, height] = [luck.between(...depth[scale]), luck.between(...breadth[scale])];
  const outline: Outline = { x: FIELD[scale] - (kind === 'concentric' ? 2 : 0), y: north, width, height, corners: [] };
  const plot = new Plot(outline.x + width + east, north + height + south);
  const sway = kind === 'concentric' ? 0 : scale + 1;
  const gate = {
    x: outline.x,
    y: north + ((height - SIZES[scheme.gate.size].squares) >> 1) + luck.between(-sway, sway),
  };
  outline.corners = rollCorners(luck, corners, roomAtCorners(scheme, outline, gate.y));

  const castle = { plot, ...build(plot, luck, scheme, outline, gate) };
  dig(castle, luck, scheme);
  const { curtains, ward, seat } = castle;
  const way = {
    x: gate.x,
    y: gate.y,
    width: (kind === 'motte' ? gate.x + width - 4 : seat.x) - gate.x,
    height: SIZES[scheme.gate.size].squares,
  };
  lay(
    plot.within(way).filter(({ walling }) => !walling),
    { terrain: 'road' },
  );
  const posterns = curtains.length === 1 && luck.chance(65) ? cutPostern(plot, luck, curtains[0], ward) : [];
  for (const curtain of curtains) buildStairs(plot, curtain, wardOf(plot, curtain));
  return { ...castle, posterns };
}
