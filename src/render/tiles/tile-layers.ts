import type { Building, Gate, Wall } from '../../grid/board';
import { type Board, cellAt, cubesOf, gateOpening, isBreached, onBoard, type TerrainType } from '../../grid/board';
import { fightingHeight } from '../../grid/nav-graph';
import { ORTHOGONALS, offsetSquare, type Square, sameSquare } from '../../grid/square';
import { CellKind, roomsConnect, squareIndex, terrainOf } from '../../grid/terrain-grid';
import { cubeHp, gateHp, type Material, WALLS } from '../../rules/structures/structures';
import { hash2D } from '../art/noise';
import { type DamageLevel, damageLevelOf, paintCracks, type Surface } from '../art/surfaces';
import type { Environment } from '../display/environment';
import { ruinOnSquare, tornSides } from '../display/ruin';
import { burstGateTile, openGateTile, shutGateTile } from './gate-tiles';
import { eachSquare, type GridArea, padArea, wholeBoardArea } from './grid-area';
import {
  GRASS_VARIANTS,
  GROUND_PATCHES,
  type GroundPatch,
  grassShader,
  patchShader,
  puddleShader,
  sandShader,
  snowShader,
} from './ground-tiles';
import { RUIN_GRADES, sootTile, spillTile, tornEdgeTile } from './ruin-tiles';
import { numeralTile, roomTile, stairsTile, treeTile, trimTile, wallTile } from './structure-tiles';
import { drawnTerrainAt, squaresOutside } from './surroundings';
import { tileset } from './tileset';

/** Rows of tile indices, with -1 for none. `origin` is the square at its top left, which may be a fraction. */
export interface TileLayer {
  origin: Square;
  rows: number[][];
  /** Its tiles are lettering, and stay upright when the map is turned. */
  upright?: boolean;
}

export const GATE_SURFACES: Record<Material, Surface> = {
  wood: 'door',
  stone: 'slab',
  iron: 'grate',
  adamantine: 'grate',
};

function layerOf(
  { x, y, width, height }: GridArea,
  offset: number,
  tileAt: (x: number, y: number) => number,
): TileLayer {
  const row = (down: number): number[] => Array.from({ length: width }, (_, across) => tileAt(x + across, y + down));
  return { origin: { x: x + offset, y: y + offset }, rows: Array.from({ length: height }, (_, down) => row(down)) };
}

/** The fraction of squares that have a puddle in rain. */
const PUDDLES: Partial<Record<TerrainType, number>> = { road: 0.14, ditch: 0.4, grass: 0.012 };

function puddleAt(board: Board, x: number, y: number): number {
  if (hash2D(x, y, 11) >= (PUDDLES[drawnTerrainAt(board, x, y)] ?? 0)) return -1;
  const variant = Math.floor(hash2D(x, y, 12) * GRASS_VARIANTS);
  return tileset.shadedTile(`puddle ${variant}`, () => puddleShader(variant));
}

/** The land itself. An arena's open ground is sanded. A patch's tile is centred on the north-west corner of its square. */
export function groundLayers(board: Board, area: GridArea, { venue, light: { weather } }: Environment): TileLayer[] {
  const snowy = weather === 'snow';
  const grass = layerOf(area, 0, (x, y) => {
    const [variant, ruled] = [Math.floor(hash2D(x, y) * GRASS_VARIANTS), onBoard(board, { x, y })];
    if (snowy) return tileset.shadedTile(`snow ${variant} ${ruled}`, () => snowShader(variant, ruled));
    if (venue === 'arena' && squaresOutside(board, x, y) < 2)
      return tileset.shadedTile(`sand ${variant} ${ruled}`, () => sandShader(variant, ruled));
    return tileset.shadedTile(`grass ${variant} ${ruled}`, () => grassShader(variant, ruled));
  });
  const patchLayer = (patch: GroundPatch): TileLayer =>
    layerOf(area, -0.5, (x, y) => {
      const has = (dx: number, dy: number): number => Number(drawnTerrainAt(board, x + dx - 1, y + dy - 1) === patch);
      const corners = has(0, 0) | (has(1, 0) << 1) | (has(0, 1) << 2) | (has(1, 1) << 3);
      return corners
        ? tileset.shadedTile(`${patch} ${corners} ${snowy}`, () => patchShader(patch, corners, snowy))
        : -1;
    });
  const present = new Set<string>();
  eachSquare(padArea(area, 1), (x, y) => present.add(drawnTerrainAt(board, x, y)));
  const patches = GROUND_PATCHES.map((patch) => (present.has(patch) ? patchLayer(patch) : { origin: area, rows: [] }));
  return [grass, ...patches, ...(weather === 'rain' ? [layerOf(area, 0, (x, y) => puddleAt(board, x, y))] : [])];
}

/** A bit for each compass side of a square that passes a test. */
export function sidesWhere(square: Square, test: (beside: Square) => boolean): number {
  return ORTHOGONALS.reduce((sides, by, side) => sides | (Number(test(offsetSquare(square, by))) << side), 0);
}

/** The compass side that stairs climb towards. */
export function stairsSide(board: Board, square: Square): number {
  const terrain = terrainOf(board);
  const head = fightingHeight(terrain, { ...square, z: terrain.ground[squareIndex(terrain, square)] });
  const sides = sidesWhere(
    square,
    (beside) => onBoard(board, beside) && terrain.floor[squareIndex(terrain, beside)] === head,
  );
  return sides ? Math.log2(sides & -sides) : 0;
}

function sidesThatDrop(board: Board, square: Square): number {
  const { floor } = terrainOf(board);
  return sidesWhere(
    square,
    (beside) => !onBoard(board, beside) || floor[squareIndex(board, beside)] < floor[squareIndex(board, square)],
  );
}

/** The wall, shut gate or building that stands on a square. At most one of them is given. */
function structureAt(board: Board, square: Square): { wall?: Wall; gate?: Gate; building?: Building } {
  const { wall, gate, building } = board.rows[square.y][square.x];
  const kind = terrainOf(board).kind[squareIndex(board, square)];
  if (kind === CellKind.ShutGate && gate !== undefined) return { gate: board.gates[gate] };
  if (kind === CellKind.Room && building !== undefined) return { building: board.buildings[building] };
  return kind === CellKind.Wall ? { wall } : {};
}

function trimAt(board: Board, square: Square): number {
  const { wall, gate, building } = structureAt(board, square);
  const trim = {
    treated: (wall ?? gate ?? building)?.treated ?? false,
    locked: gate?.locked ?? false,
    flimsy: building?.flimsy ?? false,
    slits: wall?.slits ? sidesThatDrop(board, square) : 0,
  };
  const traits = Object.values(trim);
  return traits.some(Boolean) ? tileset.paintedTile(`trim ${traits}`, () => trimTile(trim)) : -1;
}

function gateTileAt(gate: Gate, square: Square): number {
  const opening = gateOpening(gate);
  const isOpen = (at: Square): boolean => opening.some((open) => sameSquare(open, at));
  if (!isOpen(square)) {
    const [surface, side] = [GATE_SURFACES[gate.material], gate.along === 'x' ? 0 : 1];
    return tileset.paintedTile(`gate ${surface} ${side}`, () => shutGateTile(surface, side));
  }
  const inward = ORTHOGONALS.findIndex((by) => sameSquare(by, gate.inward));
  const [left, right] = [3, 1].map((turn) => Number(!isOpen(offsetSquare(square, ORTHOGONALS[(inward + turn) % 4]))));
  const [ends, isBurst] = [left + right * 2, isBreached(gate)];
  return tileset.paintedTile(`gateway ${isBurst} ${inward} ${ends}`, () =>
    (isBurst ? burstGateTile : openGateTile)(inward, ends),
  );
}

/** Loose pieces on the ground, or soot on a wall. */
function ruinTileAt(board: Board, square: Square): number {
  const ruin = ruinOnSquare(board, square);
  if (!ruin) return -1;
  const { spill, soot, substance } = ruin;
  const most = spill && board.rows[square.y][square.x].terrain !== 'rubble' ? RUIN_GRADES - 1 : RUIN_GRADES;
  const [grade, variant] = [Math.ceil((spill || soot) * most), (square.x + square.y) % 2];
  return spill
    ? tileset.paintedTile(`spill ${substance} ${grade} ${variant}`, () => spillTile(substance, grade, variant))
    : tileset.paintedTile(`soot ${grade}`, () => sootTile(grade));
}

function tornEdgeAt(board: Board, square: Square): number {
  const torn = cubesOf(cellAt(board, square)) && ruinOnSquare(board, square) ? tornSides(board, square) : [];
  const sides = torn.reduce((bits: number, height, side) => bits | (Number(height !== null) << side), 0);
  return sides ? tileset.paintedTile(`torn ${sides}`, () => tornEdgeTile(sides)) : -1;
}

function structureTile(board: Board, square: Square, snowy: boolean): number {
  const terrain = terrainOf(board);
  const index = squareIndex(terrain, square);
  const cell = board.rows[square.y][square.x];
  const kind = terrain.kind[index];
  if (kind === CellKind.Wall && cell.wall) {
    const { substance } = WALLS[cell.wall.material];
    const drops = sidesThatDrop(board, square);
    return tileset.paintedTile(`wall ${substance} ${drops}`, () => wallTile(substance, drops));
  }
  if (cell.gate !== undefined) return gateTileAt(board.gates[cell.gate], square);
  if (kind === CellKind.Room && cell.building !== undefined) {
    const { substance } = WALLS[board.buildings[cell.building].material];
    const walls = sidesWhere(
      square,
      (beside) => !onBoard(board, beside) || !roomsConnect(terrain, index, squareIndex(terrain, beside)),
    );
    return tileset.paintedTile(`room ${substance} ${walls}`, () => roomTile(substance, walls));
  }
  const variant = kind === CellKind.Stairs ? stairsSide(board, square) : Math.floor(hash2D(square.x, square.y) * 3);
  if (kind === CellKind.Stairs) return tileset.paintedTile(`stairs ${variant}`, () => stairsTile(variant));
  return kind === CellKind.Trees ? tileset.paintedTile(`tree ${variant} ${snowy}`, () => treeTile(variant, snowy)) : -1;
}

function damageLevelAt(board: Board, square: Square): DamageLevel {
  const { wall, gate, building } = structureAt(board, square);
  if (wall) return damageLevelOf(Math.min(...wall.cubes), cubeHp(wall));
  if (gate) return damageLevelOf(gate.hp, gateHp(gate));
  return building ? damageLevelOf(building.hp, building.maxHp) : 0;
}

/** Walls, gates, buildings, stairs and trees; then their trim, cracks and ruin; then each wall's height in cubes. */
export function structureLayers(
  board: Board,
  { light }: Environment,
  area: GridArea = wholeBoardArea(board),
): TileLayer[] {
  const cracks = layerOf(area, 0, (x, y) => {
    const wear = damageLevelAt(board, { x, y });
    return wear ? tileset.paintedTile(`cracks ${wear}`, () => (ctx) => paintCracks(ctx, wear)) : -1;
  });
  const heights = layerOf(area, 0, (x, y) => {
    const cubes = cubesOf(cellAt(board, { x, y }));
    return cubes ? tileset.paintedTile(`height ${cubes}`, () => numeralTile(cubes)) : -1;
  });
  const structures = layerOf(area, 0, (x, y) => structureTile(board, { x, y }, light.weather === 'snow'));
  const trim = layerOf(area, 0, (x, y) => trimAt(board, { x, y }));
  const [ruin, torn] = [ruinTileAt, tornEdgeAt].map((tileAt) => layerOf(area, 0, (x, y) => tileAt(board, { x, y })));
  return [structures, trim, cracks, ruin, torn, { ...heights, upright: true }];
}
