import { type Board, type Building, cellAt, doorway, gateSquares, type Wing, wingBox } from '../grid/board';
import { best, least } from '../grid/pick';
import { boxesAbut, COMPASS, type Compass, distance, meanOf, ORTHOGONALS, squaresOf } from '../grid/square';
import { buildingHp } from '../rules/structures';
import type { BuildingEntry } from './schema';
import { placeName, type Site } from './site';
import type { Path } from './source';
import { normalised, quoted, suggestion } from './spelling';

function isDoorClear(board: Board, wing: Wing, side: Compass): boolean {
  const step = cellAt(board, doorway(wingBox(wing), side).outside);
  if (!step || step.wall || step.building !== undefined || step.terrain === 'moat') return false;
  return Math.abs(step.ground - board.rows[wing.y][wing.x].ground) <= 1;
}

/** The clear side that best faces the nearest gate, or the middle of the map if there is no gate. */
function defaultDoor(board: Board, wing: Wing): Compass | null {
  const centre = meanOf(squaresOf(wingBox(wing)));
  const gate = least(board.gates, (candidate) => distance(candidate, wing));
  const towards = gate ? meanOf(gateSquares(gate)) : { x: board.width / 2, y: board.height / 2 };
  const facing = (side: Compass): number => {
    const { x, y } = ORTHOGONALS[COMPASS.indexOf(side)];
    return x * (towards.x - centre.x) + y * (towards.y - centre.y);
  };
  const clear = COMPASS.filter((side) => isDoorClear(board, wing, side));
  return best(clear, facing) ?? null;
}

function groundFault(board: Board, wing: Wing): string | null {
  for (const square of squaresOf(wingBox(wing))) {
    const cell = board.rows[square.y][square.x];
    const place = placeName(square);
    if (cell.wall) return `overlaps the wall at ${place}`;
    if (cell.gate !== undefined) return `overlaps the gate at ${place}`;
    if (cell.building !== undefined) return `overlaps another building at ${place}`;
    if (cell.terrain === 'moat' || cell.terrain === 'stairs') return `stands on the ${cell.terrain} at ${place}`;
    if (cell.ground !== board.rows[wing.y][wing.x].ground) return `is not on level ground at ${place}`;
  }
  return null;
}

/** The index of the building that a wing joins, or -1 with the reason reported. */
function hostOf(
  { board, source, prizes, draft }: Site,
  joins: string,
  wing: Wing,
  entry: BuildingEntry,
  path: Path,
): number {
  const prize = prizes.get(normalised(joins));
  const fault = (key: string, message: string): number => {
    source.report([...path, key], message);
    return -1;
  };
  if (prize?.kind !== 'building') {
    // If an earlier building does claim the id, its own fault is the one to mend.
    const earlier = draft.buildings.slice(0, Number(path.at(-1)));
    if (earlier.some((other) => !other.entry || normalised(other.entry.id ?? '') === normalised(joins))) return -1;
    const ids = [...prizes.values()].filter(({ kind }) => kind === 'building').map(({ name }) => name);
    return fault('joins', `No earlier building has the id ${quoted(joins)}. ${suggestion(joins, ids)}`);
  }
  const host = board.buildings[prize.index];
  if (!host.wings.some((other) => boxesAbut(wingBox(other), wingBox(wing)))) {
    return fault('at', `This building does not touch ${quoted(joins)}. Move it to share a side.`);
  }
  if (entry.material && entry.material !== host.material) {
    return fault('material', `Joined buildings share one material. Make this one ${host.material}.`);
  }
  const odd = (['flimsy', 'treated'] as const).find((key) => entry[key] !== undefined && entry[key] !== host[key]);
  return odd
    ? fault(odd, `Joined buildings are all ${odd}, or none is. Set it on ${quoted(joins)} alone.`)
    : prize.index;
}

function placeWing(site: Site, entry: BuildingEntry, path: Path): Wing | null {
  const { board, source } = site;
  const wing: Wing = { x: entry.at[0], y: entry.at[1], size: entry.size, door: entry.door ?? null };
  const squares = squaresOf(wingBox(wing));
  if (!site.fits('building', squares, path)) return null;
  const fault = groundFault(board, wing);
  if (fault) {
    source.report([...path, 'at'], `The building at ${placeName(wing)} ${fault}. Move it, or change the map.`);
    return null;
  }
  const index = entry.joins ? hostOf(site, entry.joins, wing, entry, path) : board.buildings.length;
  if (index < 0) return null;

  const fresh: Building = {
    id: entry.id ?? 'building',
    material: entry.material ?? 'wood',
    wings: [],
    hp: 0,
    maxHp: 0,
    treated: entry.treated ?? false,
    flimsy: entry.flimsy ?? false,
  };
  board.buildings[index] ??= fresh;
  const building = board.buildings[index];
  building.wings.push(wing);
  building.maxHp += buildingHp(building, wing.size);
  building.hp = building.maxHp;
  for (const { x, y } of squares)
    board.rows[y][x] = { terrain: 'grass', ground: board.rows[y][x].ground, building: index };
  site.name(entry.id, path, 'building', index);
  return wing;
}

export function placeBuildings(site: Site): void {
  const { board, source } = site;
  const placed = site.draft.buildings.map(({ entry, path }) => ({ wing: entry && placeWing(site, entry, path), path }));
  for (const { wing, path } of placed) {
    if (wing?.door && !isDoorClear(board, wing, wing.door)) {
      source.report([...path, 'door'], `The ${wing.door} door is blocked or off the map. Choose another side.`);
    }
  }
  for (const { wings } of board.buildings) {
    for (const wing of wings) if (!wings.some(({ door }) => door)) wing.door = defaultDoor(board, wing);
  }
}
