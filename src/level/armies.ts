import { remembered } from '../grid/cache';
import { footingNeeded, spanOfType, standingHeight } from '../grid/footing';
import { indexOf, reliefOf } from '../grid/relief';
import { boxAt, squaresOf } from '../grid/square';
import { carryingFault, deckOf } from '../rules/carrying';
import { isCarrier } from '../rules/engine-rows';
import type { EngineType } from '../rules/engines';
import type { EngineKind } from '../rules/kinds';
import { isEngineKind, kindOf, kindRow, ofKind, typeOf } from '../rules/kinds';
import { SIDES, type Side } from '../rules/sides';
import { ENGINE_KEYS, outfitOf, reportStray } from './engine-entry';
import { armedAs } from './gunmen';
import type { Placement } from './level';
import type { PieceDraft } from './shape';
import { placeName, type Site } from './site';
import type { Path } from './source';

interface Entry {
  entry: PieceDraft;
  path: Path;
  side: Side;
  /** Its place among the level's placements. */
  index: number;
}

const nameOf = ({ kind }: PieceDraft): string => kindRow(kind).name;
const whoIs = (entry: PieceDraft): string => `${nameOf(entry)} at ${placeName({ x: entry.at[0], y: entry.at[1] })}`;
const carries = ({ entry: { kind } }: Entry): boolean => isEngineKind(kind) && isCarrier(kindRow(kind));

/** A piece whose top-left square is on a carrier of its own side rides in it, whichever is listed first. Only those that arrive together can meet. */
export function placeArmies(site: Site): Placement[] {
  const relief = reliefOf(site.board);
  const entries = SIDES.flatMap((side) =>
    site.draft[side].flatMap(({ entry, path }) => (entry ? { entry, path, side } : [])),
  ).map((entry, index): Entry => ({ ...entry, index }));
  for (const { entry, path, index } of entries) site.name(entry.id, path, 'piece', index);

  const placements: Placement[] = [];
  const waves = new Map<number, Map<number, Entry>>();
  const { rounds } = site.draft;
  for (const listed of entries.toSorted((a, b) => Number(carries(b)) - Number(carries(a)))) {
    const { entry, path, side, index } = listed;
    const { kind, arrives = 1 } = entry;
    const type = typeOf(kind);
    const taken = remembered(waves, arrives, () => new Map<number, Entry>());
    if (rounds && arrives > rounds)
      site.source.report(
        [...path, 'arrives'],
        `The ${whoIs(entry)} would arrive after the last round, which is ${rounds}. Bring it sooner, or add rounds.`,
      );
    const box = boxAt({ x: entry.at[0], y: entry.at[1] }, spanOfType(type));
    const fault = (message: string): void => site.source.report([...path, 'at'], `The ${whoIs(entry)} ${message}`);
    const under = box.x < relief.width ? taken.get(indexOf(relief, box)) : undefined;
    const carrier = under?.side === side && carries(under) ? under : undefined;
    let spot = { x: box.x, y: box.y, z: 0 };

    if (carrier) {
      const { x, y, z, type: carrierType } = placements[carrier.index];
      const riders = placements.filter(({ aboard }) => aboard === carrier.index).map(kindOf);
      const refused = carryingFault(carrier.entry.kind as EngineKind, riders, kind);
      if (refused) fault(`overlaps the ${whoIs(carrier.entry)}, and cannot ride in it. ${refused} Move one.`);
      spot = { x, y, z: z + deckOf(carrierType as EngineType) };
    } else if (site.fits(nameOf(entry), squaresOf(box), path)) {
      const z = standingHeight(relief, type, box);
      const squares = squaresOf(box).map((square) => indexOf(relief, square));
      const other = squares.map((square) => taken.get(square)).find(Boolean);
      if (other) fault(`overlaps the ${whoIs(other.entry)}. Move one.`);
      else if (z === null && box.span === 1) fault('is in the moat. Move it to dry land.');
      else if (z === null) fault(`cannot stand there. It needs ${footingNeeded(type)}.`);
      for (const square of squares) taken.set(square, listed);
      spot.z = z ?? 0;
    }

    const basics = { ...spot, side, aboard: carrier?.index ?? null, ...(arrives > 1 && { arrives }) };
    if (isEngineKind(kind)) {
      reportStray(site.source, entry, path, ['gun'], nameOf(entry));
      // An entry with a fault of its own may be the gallery that it hangs in.
      const slung = !!carrier || site.draft[side].some((other) => !other.entry);
      placements[index] = {
        ...basics,
        kind: 'engine',
        ...ofKind(kind),
        ...outfitOf(site.source, kind, entry, slung, path),
      };
    } else {
      reportStray(site.source, entry, path, ENGINE_KEYS, nameOf(entry));
      placements[index] = { ...basics, kind: 'soldier', ...ofKind(armedAs(site, kind, entry, path)) };
    }
  }
  return placements;
}
