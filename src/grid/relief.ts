import { isBroken } from '../rules/structures';
import { type Board, cubesOf, doorway, gateOpening, gateSquares, type Terrain, wingBox, wingRoof } from './board';
import { cachedByIdentity } from './cache';
import { type Dressing, dressingOf } from './dressing';
import { COMPASS, type Square, squaresOf } from './square';

/** What a square is, for walking and seeing. */
export const Lie = {
  Open: 0,
  Rough: 1,
  Trees: 2,
  Ditch: 3,
  Moat: 4,
  Stairs: 5,
  Rubble: 6,
  Wall: 7,
  ShutGate: 8,
  OpenGate: 9,
  Room: 10,
} as const;

const LIE_OF: Record<Terrain, number> = {
  grass: Lie.Open,
  road: Lie.Open,
  rough: Lie.Rough,
  trees: Lie.Trees,
  ditch: Lie.Ditch,
  moat: Lie.Moat,
  stairs: Lie.Stairs,
  rubble: Lie.Rubble,
};

export const TREE_HEIGHT = 2;
const ALL_SIDES = 0b1111;

/** The shape of a board as typed arrays, each indexed by `y * width + x`. Damage that changes no shape keeps it. */
export interface Relief {
  width: number;
  height: number;
  lie: Uint8Array;
  ground: Uint8Array;
  /** Where a piece stands: the ground, or the top of a wall or gate. */
  floor: Uint8Array;
  /** The height up to which the square blocks sight. */
  top: Uint8Array;
  /** One more than the index of the standing building here, or 0. */
  room: Uint16Array;
  /** For a square of a building: a bit for each compass side that can be passed. */
  doors: Uint8Array;
  dressing: Dressing;
}

export function indexOf(relief: { width: number }, { x, y }: Square): number {
  return y * relief.width + x;
}

export function squareAt(relief: { width: number }, index: number): Square {
  return { x: index % relief.width, y: Math.floor(index / relief.width) };
}

/** A wall top or a gate top. */
export function isMasonry(lie: number): boolean {
  return lie >= Lie.Wall && lie <= Lie.OpenGate;
}

export function isDifficult(lie: number): boolean {
  return lie >= Lie.Rough && lie <= Lie.Rubble;
}

export function isGate(lie: number): boolean {
  return lie === Lie.ShutGate || lie === Lie.OpenGate;
}

/** Whether the side between two squares is free of any building's wall. */
export function roomsConnect({ room, doors, width }: Relief, a: number, b: number): boolean {
  if (room[a] === room[b]) return true;
  const step = b - a;
  const side = step === -width ? 0 : step === 1 ? 1 : step === width ? 2 : step === -1 ? 3 : -1;
  if (side < 0) return (!room[a] || doors[a] === ALL_SIDES) && (!room[b] || doors[b] === ALL_SIDES);
  return (!room[a] || (doors[a] & (1 << side)) !== 0) && (!room[b] || (doors[b] & (1 << ((side + 2) % 4))) !== 0);
}

function survey(board: Board): Relief {
  const { width, height } = board;
  const bytes = (): Uint8Array => new Uint8Array(width * height);
  const room = new Uint16Array(width * height);
  const dressing = dressingOf(board);
  const relief = {
    width,
    height,
    lie: bytes(),
    ground: bytes(),
    floor: bytes(),
    top: bytes(),
    room,
    doors: bytes(),
    dressing,
  };
  const { lie, ground, floor, top, doors } = relief;

  let at = 0;
  for (const row of board.rows) {
    for (const cell of row) {
      const cubes = cubesOf(cell);
      lie[at] = cubes > 0 ? Lie.Wall : LIE_OF[cell.terrain];
      ground[at] = cell.ground;
      floor[at] = cell.ground + cubes;
      top[at] = floor[at] + (lie[at] === Lie.Trees ? TREE_HEIGHT : 0);
      at++;
    }
  }
  for (const index of dressing.decks) lie[index] = Lie.Open;
  for (const gate of board.gates) {
    for (const index of gateSquares(gate).map((square) => indexOf(relief, square))) {
      lie[index] = Lie.ShutGate;
      floor[index] = top[index] = gate.top;
    }
    for (const index of gateOpening(gate).map((square) => indexOf(relief, square))) {
      lie[index] = Lie.OpenGate;
      top[index] = ground[index];
    }
  }
  board.buildings.forEach((building, number) => {
    if (building.hp <= 0) return;
    for (const wing of building.wings) {
      for (const index of squaresOf(wingBox(wing)).map((square) => indexOf(relief, square))) {
        lie[index] = Lie.Room;
        room[index] = number + 1;
        top[index] = wingRoof(board, wing);
        doors[index] = isBroken(building.hp, building.maxHp) ? ALL_SIDES : 0;
      }
      if (wing.door)
        doors[indexOf(relief, doorway(wingBox(wing), wing.door).inside)] |= 1 << COMPASS.indexOf(wing.door);
    }
  });
  return relief;
}

function sameShape(a: Relief, b: Relief): boolean {
  if (a.width !== b.width || a.height !== b.height || a.dressing.key !== b.dressing.key) return false;
  for (let at = 0; at < a.lie.length; at++) {
    if (a.lie[at] !== b.lie[at] || a.ground[at] !== b.ground[at] || a.floor[at] !== b.floor[at]) return false;
    if (a.top[at] !== b.top[at] || a.room[at] !== b.room[at] || a.doors[at] !== b.doors[at]) return false;
  }
  return true;
}

let latest: Relief | undefined;

/** Paths, fields of view and flow fields are cached by relief, so an unchanged shape keeps its identity. */
export const reliefOf: (board: Board) => Relief = cachedByIdentity((board) => {
  const fresh = survey(board);
  if (!latest || !sameShape(latest, fresh)) latest = fresh;
  return latest;
});
