import { rowOf, spanOf } from '../../battle/pieces';
import { pieceFrom } from '../../battle/start';
import type { Piece } from '../../battle/state';
import { cachedByIdentity } from '../../grid/cache';
import type { Square } from '../../grid/square';
import type { Layout } from '../../level/read-level';
import type { Path } from '../../level/source';
import { isSide, SIDES, type Side } from '../../rules/sides';
import { SIZES } from '../../rules/sizes';
import { type Area, contains } from '../../scene/tiles/area';

export type ListName = 'buildings' | 'gates' | 'posterns' | Side;

/** An entry in one of a level's lists. */
export interface Reference {
  list: ListName;
  index: number;
}

/** An entry that has a place on the map. One that is carried has its carrier's area. */
export interface Thing extends Reference {
  name: string;
  area: Area;
  piece?: Piece;
}

export function listPath(list: ListName): string[] {
  return isSide(list) ? [list, 'pieces'] : [list];
}

export function pathOf({ list, index }: Reference): Path {
  return [...listPath(list), index];
}

/** From the ground up, so that whatever is on top comes last. */
export const thingsIn = cachedByIdentity(({ site: { draft, board }, placements }: Layout): Thing[] => {
  const things: Thing[] = [];
  const add = (
    list: ListName,
    index: number,
    name: string,
    [x, y]: number[],
    width: number,
    height: number = width,
  ): number => things.push({ list, index, name, area: { x, y, width, height } });
  draft.buildings.forEach(
    ({ entry }, index) =>
      void (entry && add('buildings', index, entry.id ?? 'building', entry.at, SIZES[entry.size].squares)),
  );
  draft.gates.forEach(({ entry }, index) => {
    if (!entry) return;
    const along = board.gates.find(({ x, y }) => x === entry.at[0] && y === entry.at[1])?.along;
    const { squares } = SIZES[entry.size];
    add('gates', index, entry.id ?? 'gate', entry.at, along === 'x' ? squares : 1, along === 'y' ? squares : 1);
  });
  draft.posterns.forEach(({ entry }, index) => void (entry && add('posterns', index, 'postern', entry.at, 1)));
  const listed = SIDES.flatMap((list) => draft[list].flatMap(({ entry }, index) => (entry ? { list, index } : [])));
  const pieces = listed.map((reference, id): Thing => {
    const piece = pieceFrom(placements[id], id, placements);
    const [{ x, y }, span] = [piece, spanOf(piece)];
    return { ...reference, name: rowOf(piece).name, area: { x, y, width: span, height: span }, piece };
  });
  return [...things, ...pieces.filter(({ piece }) => piece?.aboard), ...pieces.filter(({ piece }) => !piece?.aboard)];
});

export function thingsOn(layout: Layout, square: Square): Thing[] {
  return thingsIn(layout).filter(({ area }) => contains(area, square));
}

/** Some things, with all that they carry. */
export function withLoads(layout: Layout, things: readonly Thing[]): Thing[] {
  const carriers = new Set(things.map(({ piece }) => piece?.id ?? -1));
  return thingsIn(layout).filter((thing) => things.includes(thing) || carriers.has(thing.piece?.aboard?.id ?? -2));
}
