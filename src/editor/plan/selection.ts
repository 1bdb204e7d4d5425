import type { Board, Cell } from '../../grid/board';
import type { Square } from '../../grid/square';
import { cellOf } from '../../level/ground';
import { LIMITS } from '../../level/level';
import { zoneOf } from '../../level/muster';
import type { Layout } from '../../level/read-level';
import { normalised } from '../../level/spelling';
import { isSide, SIDES } from '../../rules/sides';
import { type Area, areaAround, areaOf, cornersOf, encloses, overlap, squaresIn } from '../../scene/tiles/area';
import { terrainAt } from '../../scene/tiles/beyond';
import { entryOf, type Json, type Plan, put } from './plan';
import { type ListName, type Reference, type Thing, thingsIn } from './things';

/** Some things and, if it has an area, the ground under them. */
export interface Selection<Item extends Reference = Thing> {
  things: Item[];
  ground: Area | null;
}

/** A copy of a selection, placed from its own top left. */
export interface Clip {
  width: number;
  height: number;
  cells: Cell[] | null;
  things: { list: ListName; entry: Json; area: Area }[];
}

export type Axis = 'x' | 'y';

const FACING: Record<Axis, Record<string, string>> = {
  x: { east: 'west', west: 'east' },
  y: { north: 'south', south: 'north' },
};

export function boundsOf({ things, ground }: Selection): Area {
  return ground ?? areaAround(things.flatMap(({ area }) => cornersOf(area)));
}

function isPlain({ terrain, ground, wall, gate }: Cell): boolean {
  return terrain === 'grass' && ground === 0 && !wall && gate === undefined;
}

/** The part of an area that has anything on it, so that a margin of grass does not keep it from the map's edge. Null if it is all grass. */
export function groundIn(board: Board, area: Area, things: readonly Thing[]): Area | null {
  const marked = squaresIn(area).filter(({ x, y }) => !isPlain(board.rows[y][x]));
  return marked.length > 0 ? areaAround([...marked, ...things.flatMap((thing) => cornersOf(thing.area))]) : null;
}

/** Pieces with nothing built among them are a squad, which leaves the land where it is. */
export function isSquad(board: Board, area: Area, things: readonly Thing[]): boolean {
  return (
    things.length > 0 &&
    things.every(({ piece }) => piece) &&
    squaresIn(area).every(({ x, y }) => !board.rows[y][x].wall)
  );
}

/** Takes the ground up, and leaves grass. */
function lift(plan: Plan, ground: Area | null): Cell[] {
  const squares = ground ? squaresIn(ground) : [];
  const cells = squares.map((square) => plan.cellAt(square) as Cell);
  plan.paint(squares, () => ({}));
  return cells;
}

/** Plain grass is not laid, so it wipes nothing. */
function lay(plan: Plan, area: Area, cellFor: (across: number, down: number) => Cell): void {
  const laidOn = ({ x, y }: Square): Cell => cellFor(x - area.x, y - area.y);
  plan.paint(
    squaresIn(area).filter((square) => !isPlain(laidOn(square))),
    (_, square) => entryOf(laidOn(square)),
  );
}

export function erase(plan: Plan, { things, ground }: Selection): void {
  plan.remove(things);
  lift(plan, ground);
}

export function shift(plan: Plan, { things, ground }: Selection, by: Square): void {
  for (const thing of things) plan.entryAt(thing).at = [thing.area.x + by.x, thing.area.y + by.y];
  const cells = lift(plan, ground);
  if (ground) lay(plan, { ...ground, x: ground.x + by.x, y: ground.y + by.y }, (x, y) => cells[y * ground.width + x]);
}

function reflected(area: Area, within: Area, axis: Axis): Area {
  const size = axis === 'x' ? 'width' : 'height';
  return { ...area, [axis]: 2 * within[axis] + within[size] - area[axis] - area[size] };
}

/** Turns a selection over where it lies. */
export function mirror(plan: Plan, selection: Selection, axis: Axis): void {
  const within = boundsOf(selection);
  for (const thing of selection.things) {
    const [entry, { x, y }] = [plan.entryAt(thing), reflected(thing.area, within, axis)];
    entry.at = [x, y];
    if (typeof entry.door === 'string') entry.door = FACING[axis][normalised(entry.door)] ?? entry.door;
  }
  const cells = lift(plan, selection.ground);
  const { width, height } = within;
  if (selection.ground)
    lay(plan, within, (x, y) =>
      axis === 'x' ? cells[y * width + width - 1 - x] : cells[(height - 1 - y) * width + x],
    );
}

function moveZones(plan: Plan, move: (zone: Area) => Area): void {
  for (const side of SIDES) {
    const muster = plan.layout.site.draft.muster[side];
    if (!muster) continue;
    const { left, top, right, bottom } = zoneOf(muster);
    const corners = cornersOf(
      move(
        areaAround([
          { x: left, y: top },
          { x: right, y: bottom },
        ]),
      ),
    );
    put(
      plan.json,
      [side, 'muster', 'zone'],
      corners.map(({ x, y }) => [Math.max(0, x), Math.max(0, y)]),
    );
  }
}

export function mirrorMap(plan: Plan, axis: Axis): void {
  const ground = areaOf(plan.layout.site.board);
  mirror(plan, { things: thingsIn(plan.layout), ground }, axis);
  moveZones(plan, (zone) => reflected(zone, ground, axis));
}

/** Makes an area the whole map. Things outside it go, and a road or a stream that meets an old edge runs on to the new one. */
export function resize(plan: Plan, area: Area): void {
  const { layout, rows } = plan;
  const things = thingsIn(layout);
  shift(plan, { things, ground: null }, { x: -area.x, y: -area.y });
  plan.remove(things.filter((thing) => !encloses(area, thing.area)));
  moveZones(plan, (zone) => {
    const kept = overlap(zone, area);
    return { ...kept, x: kept.x - area.x, y: kept.y - area.y };
  });
  const beyond = (x: number, y: number): string =>
    plan.symbolFor(cellOf({ terrain: terrainAt(layout.site.board, x, y) }));
  plan.rows = Array.from({ length: area.height }, (_, down) =>
    Array.from(
      { length: area.width },
      (_, across) => rows[area.y + down]?.[area.x + across] ?? beyond(area.x + across, area.y + down),
    ),
  );
}

export function copied(plan: Plan, selection: Selection): Clip {
  const { x, y, width, height } = boundsOf(selection);
  const things = selection.things
    .toSorted((a, b) => a.index - b.index)
    .map((thing) => ({
      list: thing.list,
      entry: plan.entryAt(thing),
      area: { ...thing.area, x: thing.area.x - x, y: thing.area.y - y },
    }));
  return { width, height, things, cells: selection.ground && lift(plan, selection.ground) };
}

/** What a level would have too many of if a copy were pasted into it, if anything. */
export function excessOf(layout: Layout, { things }: Clip): string | undefined {
  const kinds = [...thingsIn(layout), ...things].map(({ list }) => (isSide(list) ? 'pieces' : list));
  return [...new Set(kinds)].find((kind) => kinds.filter((other) => other === kind).length > LIMITS.pieces);
}

/** Copies get ids of their own, and a wing joins the copy of its building. Whatever would fall off the map is left out. */
export function paste(plan: Plan, { width, height, cells, things }: Clip, at: Square): Selection<Reference> {
  const [ground, whole] = [{ ...at, width, height }, areaOf(plan.layout.site.board)];
  if (cells) lay(plan, ground, (x, y) => cells[y * width + x]);
  const renamed = new Map<string, string>();
  const added = things.flatMap(({ list, entry, area }) => {
    const [x, y] = [area.x + at.x, area.y + at.y];
    if (!encloses(whole, { ...area, x, y })) return [];
    const copy: Json = { ...structuredClone(entry), at: [x, y] };
    if (typeof entry.joins === 'string') copy.joins = renamed.get(normalised(entry.joins));
    if (typeof entry.id === 'string') {
      copy.id = plan.freeId(entry.id.trim());
      renamed.set(normalised(entry.id), copy.id as string);
    }
    return plan.add(list, copy);
  });
  return { things: added, ground: cells && overlap(ground, whole) };
}
