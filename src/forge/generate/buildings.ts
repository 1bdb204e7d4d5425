import { least } from '../../grid/pick';
import { type Box, boxAt, centreOf, distance, grown, type Square } from '../../grid/square';
import type { BuildingEntry } from '../../level/schema';
import { type GreatSize, SIZES } from '../../rules/sizes';
import type { Material } from '../../rules/structures';
import type { Castle } from './castles';
import type { Luck } from './luck';
import { isBare, lay, type Patch, type Plot } from './plot';
import type { CastleKind, Scheme } from './scheme';

export type House = Box & Omit<BuildingEntry, 'at'>;
export type Chief = House & { id: string; material: Material };

/** What the chief building may be called, and the largest that it may be in a castle of each size. */
const CHIEFS: Record<CastleKind, { names: string[]; sizes: GreatSize[] }> = {
  motte: { names: ['tower', 'keep', 'watchtower'], sizes: ['huge', 'gargantuan', 'gargantuan'] },
  keep: { names: ['keep', 'great tower', 'donjon'], sizes: ['gargantuan', 'gargantuan', 'colossal'] },
  concentric: { names: ['great hall', 'keep', 'treasury'], sizes: ['huge', 'gargantuan', 'gargantuan'] },
  river: { names: ['toll house', 'custom house', 'counting house'], sizes: ['huge', 'gargantuan', 'gargantuan'] },
};
const GREATER = ['barracks', 'chapel', 'granary', 'stables', 'guest hall', 'barn', 'armoury'];
const LESSER = ['forge', 'kitchen', 'bakehouse', 'brewhouse', 'store', 'dovecote', 'well house', 'kennels', 'mews'];
const OF_STONE = ['chapel', 'armoury', 'forge', 'kitchen', 'well house'];

/** The ground just inside the gate is left open, for the garrison to form up on. */
const FORECOURT = 4;

function raiseHouse<Entry extends Omit<House, keyof Box>>(plot: Plot, at: Square, entry: Entry): Box & Entry {
  const box = boxAt(at, SIZES[entry.size].squares);
  lay(plot.under(grown(box, 1)), { kept: true });
  lay(plot.under(box), { roofed: true, terrain: 'grass' });
  return { ...box, ...entry };
}

/** Whether all of a ward's open ground would still be joined with a building on it. */
function leavesWay({ plot, ward }: Castle, box: Box): boolean {
  const covered = new Set(plot.under(box));
  const open = new Set([...ward].filter((patch) => !patch.roofed && !covered.has(patch)));
  const [start] = open;
  return plot.joined(start, (patch) => open.has(patch)).size === open.size;
}

function hasRoomFor(castle: Castle, box: Box): boolean {
  const isOpen = (patch: Patch): boolean => castle.ward.has(patch) && patch.terrain !== 'stairs' && !patch.roofed;
  return castle.plot.fits(box, isOpen) && leavesWay(castle, box);
}

/** The chief building is as near its seat as it can be, and as large as there is room for. */
function raiseChief(castle: Castle, luck: Luck, { kind, scale, method, aim }: Scheme): Chief {
  const { plot, seat } = castle;
  const { names, sizes } = CHIEFS[kind];
  const isWooden = kind === 'motte' && (method === 'fire' || aim === 'destroy' || scale === 0 || luck.chance(40));
  const entry = { id: luck.choose(names), material: isWooden ? 'wood' : 'stone' } as const;
  const off = (box: Box): number => distance(centreOf(box), centreOf(boxAt(seat)));
  // One that is to be brought down is small, or the bombardment would be tedious.
  const flimsy = (aim === 'destroy' && scale === 0) || undefined;
  for (const size of [aim === 'destroy' ? 'huge' : sizes[scale], 'huge', 'large'] as const) {
    const { squares } = SIZES[size];
    const boxes = [...plot.around([seat], squares + 1)].map((patch) => boxAt(patch, squares));
    const box = boxes.sort((a, b) => off(a) - off(b)).find((box) => hasRoomFor(castle, box));
    if (box) return raiseHouse(plot, box, { ...entry, size, flimsy });
  }
  throw new Error('The ward has no room for a building.');
}

/** A square keep may have a wing on one side. */
function raiseWing(castle: Castle, luck: Luck, { id, x, y, span }: Chief): House[] {
  const sides = luck.shuffled([y - 2, y + span]).map((row) => boxAt({ x: x + luck.between(0, span - 2), y: row }, 2));
  const box = sides.find((side) => hasRoomFor(castle, side));
  return box ? [raiseHouse(castle.plot, box, { size: 'large', joins: id })] : [];
}

/** The chief building first, and then the household's, which lean against the walls where they can. */
export function raiseBuildings(castle: Castle, luck: Luck, scheme: Scheme): [Chief, ...House[]] {
  const { plot, ward, curtains } = castle;
  const { gate, thickness } = curtains[curtains.length - 1];
  const { scale, kind } = scheme;
  const chief = raiseChief(castle, luck, scheme);
  const houses = kind === 'keep' && scale > 0 && luck.chance(50) ? raiseWing(castle, luck, chief) : [];
  const wanted = [
    ...luck.shuffled(GREATER).slice(0, luck.between(scale, scale + 1)),
    ...luck.shuffled(LESSER).slice(0, luck.between(2, 3) + scale),
  ];
  const isFree = (patch: Patch): boolean =>
    ward.has(patch) && isBare(patch) && patch.x >= gate.x + thickness + FORECOURT && patch.ground <= 1;
  const backing = (box: Box): number => Math.min(box.span, plot.under(grown(box, 1)).filter((at) => at.walling).length);
  for (const id of wanted) {
    const size = GREATER.includes(id) ? 'huge' : 'large';
    const boxes = [...ward].map((patch) => boxAt(patch, SIZES[size].squares)).filter((box) => plot.fits(box, isFree));
    const box = luck
      .shuffled(boxes)
      .sort((a, b) => backing(b) - backing(a))
      .find((box) => leavesWay(castle, box));
    const material = kind !== 'motte' && OF_STONE.includes(id) ? 'stone' : 'wood';
    if (box) houses.push(raiseHouse(plot, box, { id, size, material }));
  }
  const garden = luck.shuffled([...ward].filter((patch) => isFree(patch) && patch.x > chief.x));
  lay(garden.slice(0, luck.between(0, scale + 1)), { terrain: 'trees' });
  return [chief, ...houses];
}

const HAMLET = ['mill', 'inn', 'cottage', 'byre'];

/** A few houses outside the walls, huddled round a square. */
export function raiseHamlet(
  plot: Plot,
  luck: Luck,
  green: Square,
  count: number,
  isOpen: (patch: Patch) => boolean,
): House[] {
  return luck
    .shuffled(HAMLET)
    .slice(0, count)
    .flatMap((id) => {
      const boxes = [...plot.around([green], 6)].map((patch) => boxAt(patch, 2));
      const sites = boxes.filter(
        (box) => plot.fits(box, isOpen) && plot.fits(grown(box, 1), ({ terrain }) => terrain !== 'moat'),
      );
      const box = least(sites, (site) => distance(site, green) + luck.between(0, 3));
      return box ? raiseHouse(plot, box, { id, size: 'large', flimsy: true }) : [];
    });
}
