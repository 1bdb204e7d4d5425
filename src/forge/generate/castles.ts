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
  wardOf,
} from './curtain';
import type { Fabric } from './fabric';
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

/** What a builder works from. `gate` is the top square of the outer gate. */
interface Survey extends Scheme {
  plot: Plot;
  luck: Luck;
  fabric: Fabric;
  outline: Outline;
  gate: Square;
}

type Builder = (survey: Survey) => Pick<Castle, 'curtains' | 'seat'>;

interface Pattern {
  build: Builder;
  /** For each size: from the attacker's edge of the map to the gate, from there to the back wall, and from side to side. */
  field: number[];
  depth: Spread[];
  breadth: Spread[];
  /** The squares of country to the north, east and south. */
  margins: [number, number, number];
  corners: Partial<Record<CornerStyle, number>>;
}

/** From the outer face of a concentric castle's outer wall to that of its inner one. */
const LISTS = 5;

function stoneCurtain({ plot, luck, fabric, outline, gate, scale }: Survey): Curtain {
  const { walling, thickness } = fabric;
  const curtain = raiseCurtain(plot, enclosedBy(plot, outline), walling, thickness, { ...gate, ...fabric.gate });
  const span = scale === 0 ? 3 : luck.between(thickness + 2, 4);
  raiseGatehouse(plot, curtain, Math.min(scale, 1) + 2, scale > 0 && luck.chance(30));
  raiseTowers(plot, curtain, anglesOf(outline, thickness), span, span > 3 && luck.chance(60));
  return curtain;
}

function backOf({ x, width }: Outline, gate: Square): Square {
  return { x: x + Math.round(width * 0.62), y: gate.y + 1 };
}

function discAt(plot: Plot, centre: Square, radius: number): Patch[] {
  const squared = (by: number): number => by * by;
  return plot.patches.filter(({ x, y }) => squared(x - centre.x) + squared(y - centre.y) <= squared(radius + 0.5));
}

const motte: Builder = ({ plot, luck, fabric, outline, gate, scale }) => {
  const [crown, rise] = scale === 0 ? [4, 3] : [5, 4];
  const middle = { x: outline.x + (outline.width >> 1), y: outline.y + (outline.height >> 1) };
  const sway = (outline.height >> 1) - crown;
  const seat = { x: outline.x + outline.width + crown - 1, y: middle.y + luck.between(-sway, sway) };
  for (let ground = 1; ground <= rise; ground++) lay(discAt(plot, seat, crown + rise - ground), { ground });
  const top = new Set(discAt(plot, seat, crown));
  // The palisade climbs the mound on both sides of a neck.
  const whole = new Set([...enclosedBy(plot, outline), ...plot.around(lineTo(middle, seat), 4), ...top]);
  const curtain = raiseCurtain(plot, whole, fabric.walling, 1, { ...gate, ...fabric.gate });
  raiseGatehouse(plot, curtain, 2, false);
  const angles = anglesOf(outline, 1).filter((angle) => distance(angle, seat) > crown + rise + 1);
  raiseTowers(plot, curtain, angles, scale === 2 ? 3 : 2, false);
  for (const patch of discAt(plot, seat, crown + rise - 1)) whole.add(patch);
  return { curtains: [curtain], seat };
};

const keep: Builder = (survey) => {
  const { plot, luck, outline, gate, earthwork, method } = survey;
  const curtain = stoneCurtain(survey);
  const mayRise = earthwork?.terrain !== 'moat' && (method === 'battery' || method === 'guns');
  if (mayRise && luck.chance(60)) lay(plot.around(curtain.whole, earthwork ? 1 : 2), { ground: 1 });
  return { curtains: [curtain], seat: backOf(outline, gate) };
};

const concentric: Builder = (survey) => {
  const { plot, fabric, outline, gate, scale } = survey;
  const walling = { wall: 'stone', height: 2 } as const;
  const outer = raiseCurtain(plot, enclosedBy(plot, outline), walling, 1, {
    ...gate,
    size: fabric.gate.size,
    material: 'wood',
  });
  raiseGatehouse(plot, outer, 2, false);
  raiseTowers(plot, outer, anglesOf(outline, 1), scale === 0 ? 2 : 3, false);
  const core = inset(outline, scale === 0 ? LISTS - 1 : LISTS);
  const inner = stoneCurtain({ ...survey, outline: core, gate: { x: core.x, y: gate.y } });
  // The inner ward stands on a terrace, so that its bows shoot over the outer wall.
  lay(inner.whole, { ground: 1 });
  return { curtains: [outer, inner], seat: backOf(core, gate) };
};

const river: Builder = (survey) => {
  const { plot, luck, method, outline } = survey;
  const built = keep(survey);
  runRiver(plot, luck, outline, built.curtains[0], method === 'boats');
  return built;
};

// biome-ignore format: a table reads best with a row to a line
const PATTERNS: Record<CastleKind, Pattern> = {
  motte:      { build: motte,      field: [26, 28, 30], depth: [[11, 13], [14, 16], [17, 19]], breadth: [[15, 18], [20, 24], [26, 29]], margins: [6, 15, 6], corners: { round: 5, canted: 1 } },
  keep:       { build: keep,       field: [27, 33, 34], depth: [[14, 16], [19, 22], [23, 26]], breadth: [[16, 19], [22, 26], [28, 32]], margins: [6, 5, 6],  corners: { square: 4, canted: 2, notched: 2 } },
  concentric: { build: concentric, field: [25, 33, 33], depth: [[19, 21], [24, 26], [28, 30]], breadth: [[21, 24], [27, 30], [33, 35]], margins: [5, 5, 5],  corners: { square: 2, canted: 3 } },
  river:      { build: river,      field: [27, 33, 34], depth: [[14, 16], [19, 21], [23, 25]], breadth: [[15, 17], [21, 23], [26, 29]], margins: [11, 6, 6], corners: { square: 2, canted: 3, notched: 1 } },
};

/** The most that can be cut from each corner, leaving room for the gatehouse and the buildings. */
function roomAtCorners({ kind, scale, fabric, outline, gate }: Survey): Square[] {
  const { y, width, height } = inset(outline, kind === 'concentric' ? LISTS : 0);
  const share = kind === 'motte' ? 0.45 : 0.33;
  const [along, across] = [Math.floor(width * share), Math.floor(height * share)];
  const clear = kind === 'motte' ? 2 : scale === 0 ? 4 : 6;
  const [north, south] = [gate.y - y - clear, y + height - gate.y - SIZES[fabric.gate.size].squares - clear];
  return [north, across, south, across].map((most, corner) => ({
    // A river fort's north wall is straight along the bank.
    x: kind === 'river' && corner < 2 ? 0 : along,
    y: Math.min(most, across),
  }));
}

function stakeOut(luck: Luck, scheme: Scheme, fabric: Fabric): Survey {
  const { kind, scale } = scheme;
  const { field, depth, breadth, margins, corners } = PATTERNS[kind];
  const [north, east, south] = margins.map((margin) => margin + luck.between(0, 1));
  const [width, height] = [luck.between(...depth[scale]), luck.between(...breadth[scale])];
  const outline: Outline = { x: field[scale], y: north, width, height, corners: [] };
  const plot = new Plot(outline.x + width + east, north + height + south);
  const sway = kind === 'concentric' ? 0 : scale + 1;
  const gate = {
    x: outline.x,
    y: north + ((height - SIZES[fabric.gate.size].squares) >> 1) + luck.between(-sway, sway),
  };
  const survey = { ...scheme, plot, luck, fabric, outline, gate };
  outline.corners = rollCorners(luck, corners, roomAtCorners(survey));
  return survey;
}

export function buildCastle(luck: Luck, scheme: Scheme, fabric: Fabric): Castle {
  const survey = stakeOut(luck, scheme, fabric);
  const { plot, gate, kind, earthwork, outline } = survey;
  const { curtains, seat } = PATTERNS[kind].build(survey);
  const [outer] = curtains;
  if (earthwork) digRound(plot, outer.whole, earthwork);
  if (earthwork?.drawbridge) outer.gate.drawbridge = 'raised';

  const ward = wardOf(plot, curtains[curtains.length - 1]);
  const end = kind === 'motte' ? gate.x + (outline.width >> 1) : seat.x;
  const street = plot.within({ ...gate, width: end - gate.x, height: SIZES[fabric.gate.size].squares });
  const climb =
    kind === 'motte'
      ? plot.on(
          lineTo({ x: end - 1, y: gate.y }, seat).flatMap(({ x, y }) => [
            { x, y },
            { x, y: y + 1 },
          ]),
        )
      : [];
  lay(
    [...street, ...climb].filter(({ walling }) => !walling),
    { terrain: 'road' },
  );
  const posterns = curtains.length === 1 && luck.chance(65) ? cutPostern(plot, luck, outer, ward) : [];
  for (const curtain of curtains) buildStairs(plot, curtain, wardOf(plot, curtain));
  return { plot, curtains, ward, seat, posterns };
}
