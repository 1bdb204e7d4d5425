import { type Box, boxAt, centreOf, distance, grown, type Square } from '../../grid/square';
import type { BuildingEntry } from '../../level/schema';
import { type GreatSize, SIZES } from '../../rules/sizes';
import type { Castle } from './castles';
import type { Luck } from './luck';
import { isBare, lay, type Patch, type Plot } from './plot';
import type { CastleKind, Scheme } from './scheme';

export type House = Box & Omit<BuildingEntry, 'at'> & { id: string };

const CHIEF: Record<CastleKind, string[]> = {
  motte: ['tower', 'keep', 'watchtower'],
  keep: ['keep', 'great tower', 'donjon'],
  concentric: ['great hall', 'keep', 'treasury'],
  river: ['toll house', 'custom house', 'water tower'],
};
const GREATER = ['barracks', 'chapel', 'granary', 'stables', 'guest hall', 'barn', 'armoury'];
const LESSER = ['forge', 'kitchen', 'bakehouse', 'brewhouse', 'store', 'dovecote', 'well house', 'kennels', 'mews'];
const OF_STONE = ['chapel', 'armoury', 'forge', 'kitchen', 'well house'];

/** The ground just inside the gate is left open, for the garrison to form up on. */
const FORECOURT = 4;

export function raiseHouse(plot: Plot, at: Square, entry: Omit<House, keyof Box>): House {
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

/** The chief building stands free, as near its seat as it can, and as large as there is room for. */
function raiseChief(castle: Castle, luck: Luck, { kind, scale, method }: Scheme): House {
  const { plot, ward, seat } = castle;
  const sizes: GreatSize[] = ['colossal', 'gargantuan', 'huge', 'large'];
  const largest = kind === 'keep' ? [1, 1, 0][scale] : kind === 'motte' ? [2, 2, 1][scale] : [2, 1, 1][scale];
  const isOpen = (patch: Patch): boolean => ward.has(patch) && patch.terrain !== 'stairs';
  const [{ box, size }] = sizes.slice(largest).flatMap((size) => {
    const span = SIZES[size].squares;
    const off = (box: Box): number => distance(centreOf(box), centreOf(boxAt(seat)));
    return [...plot.around([seat], span + 1)]
      .map((patch) => boxAt(patch, span))
      .filter((box) => plot.fits(box, isOpen) && plot.under(grown(box, 1)).every((patch) => ward.has(patch)))
      .sort((a, b) => off(a) - off(b))
      .map((box) => ({ box, size }));
  });
  const material = kind === 'motte' && (method === 'fire' || scale === 0) ? 'wood' : 'stone';
  return raiseHouse(plot, box, { id: luck.choose(CHIEF[kind]), size, material });
}

/** The chief building first, and then the household's, which lean against the walls where they can. */
export function raiseBuildings(castle: Castle, luck: Luck, scheme: Scheme): House[] {
  const { plot, ward, curtains } = castle;
  const { gate, thickness } = curtains[curtains.length - 1];
  const { scale, kind } = scheme;
  const houses = [raiseChief(castle, luck, scheme)];
  const wanted = [
    ...luck.shuffled(GREATER).slice(0, luck.between(scale, scale + 1)),
    ...luck.shuffled(LESSER).slice(0, luck.between(2, 3) + scale),
  ];
  const isFree = (patch: Patch): boolean =>
    ward.has(patch) && isBare(patch) && patch.x >= gate.x + thickness + FORECOURT;
  for (const id of wanted) {
    const size = GREATER.includes(id) ? 'huge' : 'large';
    const walled = (box: Box): number =>
      Math.min(box.span, plot.under(grown(box, 1)).filter((at) => at.walling).length);
    const box = luck
      .shuffled([...ward].map((patch) => boxAt(patch, SIZES[size].squares)).filter((box) => plot.fits(box, isFree)))
      .map((box) => ({ box, backing: walled(box) }))
      .sort((a, b) => b.backing - a.backing)
      .find(({ box }) => leavesWay(castle, box))?.box;
    const material = kind !== 'motte' && OF_STONE.includes(id) ? 'stone' : 'wood';
    if (box) houses.push(raiseHouse(plot, box, { id, size, material }));
  }
  return houses;
}
