import { type Board, cellAt, cubesOf, type Gate, gateSquares } from '../grid/board';
import { best } from '../grid/pick';
import { meanOf, type Square, shifted } from '../grid/square';
import type { Drawbridge } from '../grid/works';
import type { Side } from '../rules/sides';
import { SIZES } from '../rules/sizes';
import { gateHp } from '../rules/structures';
import { zoneMiddle, zoneOf } from './muster';
import type { GateEntry } from './schema';
import type { Entries } from './shape';
import { placeName, type Site } from './site';
import type { Path } from './source';

const STEP = { x: { x: 1, y: 0 }, y: { x: 0, y: 1 } } as const;

function placesOf(entries: Entries<{ at: [number, number] }>): Square[] {
  return entries.flatMap(({ entry }) => (entry ? [{ x: entry.at[0], y: entry.at[1] }] : []));
}

/** The inside is the side with the buildings. With none, the side away from the attackers. */
export function inwardOf({ draft }: Site, at: Square, along: 'x' | 'y'): Square {
  const axis = along === 'x' ? 'y' : 'x';
  const lean = (squares: Square[]): number => (squares.length > 0 ? Math.sign(meanOf(squares)[axis] - at[axis]) : 0);
  const armyOf = (side: Side): Square[] => {
    const muster = draft.muster[side];
    return [...placesOf(draft[side]), ...(muster ? [zoneMiddle(zoneOf(muster))] : [])];
  };
  const sign = lean(placesOf(draft.buildings)) || lean(armyOf('defender')) || -lean(armyOf('attacker')) || 1;
  return axis === 'x' ? { x: sign, y: 0 } : { x: 0, y: sign };
}

function cutPassage(board: Board, gate: Square[], across: Square, way: number): void {
  for (let depth = way; ; depth += way) {
    const rank = gate.map((square) => shifted(square, across, depth));
    if (!rank.every((square) => cubesOf(cellAt(board, square)) > 0)) return;
    for (const { x, y } of rank) board.rows[y][x] = { terrain: 'road', ground: board.rows[y][x].ground };
  }
}

/** A drawbridge covers the first moat straight out from a gate, if that begins and ends within these many squares. */
const DRAWBRIDGE = { gap: 4, length: 4 };

function drawbridgeOf(
  { board, source }: Site,
  gate: Square[],
  inward: Square,
  raised: boolean,
  path: Path,
): Drawbridge | null {
  const squares = gate.flatMap((square) => {
    const out = Array.from({ length: DRAWBRIDGE.gap + DRAWBRIDGE.length + 1 }, (_, step) =>
      shifted(square, inward, -step - 1),
    );
    const isMoat = (at: Square): boolean => cellAt(board, at)?.terrain === 'moat';
    const first = out.findIndex(isMoat);
    const length = out.slice(first).findIndex((at) => !isMoat(at));
    return first < 0 || first > DRAWBRIDGE.gap || length < 0 || length > DRAWBRIDGE.length
      ? []
      : out.slice(first, first + length);
  });
  if (squares.length > 0) return { squares, raised, labour: 0 };
  const advice = `Draw one with "~" straight outside it, no more than ${DRAWBRIDGE.length} squares wide.`;
  source.report(
    [...path, 'drawbridge'],
    `The gate at ${placeName(gate[0])} has no moat for a drawbridge to cross. ${advice}`,
  );
  return null;
}

function placeGate(site: Site, entry: GateEntry, path: Path): void {
  const { board, source } = site;
  const { size, material, open } = entry;
  const at = { x: entry.at[0], y: entry.at[1] };
  const length = SIZES[size].squares;
  if (!site.fits('gate', [at], path)) return;

  const ends = (along: 'x' | 'y') => [-1, length].map((steps) => cellAt(board, shifted(at, STEP[along], steps)));
  const walled = (['y', 'x'] as const).filter((along) => ends(along).every((cell) => cubesOf(cell) > 0));
  const isGap = (square: Square): boolean => cubesOf(cellAt(board, square)) === 0;
  const along = best(walled, (axis) => gateSquares({ ...at, size, along: axis }).filter(isGap).length);
  if (!along) {
    const advice = `A ${size} gate is ${length} squares long, and needs a wall square just beyond each end, in a row or a column.`;
    source.report([...path, 'at'], `The gate at ${placeName(at)} has no wall at one of its ends. ${advice}`);
    return;
  }

  const squares = gateSquares({ ...at, size, along });
  const cells = squares.map(({ x, y }) => board.rows[y][x]);
  const top = Math.min(...ends(along).map((cell) => (cell?.ground ?? 0) + cubesOf(cell)));
  if (cells.some((cell) => cell.gate !== undefined)) {
    source.report([...path, 'at'], `The gate at ${placeName(at)} overlaps another gate. Move one.`);
    return;
  }
  if (cells.some((cell) => cell.ground >= top)) {
    source.report([...path, 'at'], `The ground at ${placeName(at)} is as high as the gate’s walls. Raise the walls.`);
    return;
  }

  // A gate drawn over wall squares is cut into them, with a passage through whatever walls it up.
  for (const way of [1, -1]) cutPassage(board, squares, STEP[along === 'x' ? 'y' : 'x'], way);
  const index = board.gates.length;
  for (const { x, y } of squares) board.rows[y][x] = { terrain: 'road', ground: board.rows[y][x].ground, gate: index };
  const inward = inwardOf(site, at, along);
  const gate: Gate = {
    ...at,
    id: entry.id ?? 'gate',
    size,
    material,
    along,
    inward,
    top,
    hp: gateHp(entry),
    forced: false,
    open,
    labour: 0,
    labourThisTurn: 0,
    treated: entry.treated ?? false,
    locked: entry.locked ?? false,
    drawbridge: entry.drawbridge ? drawbridgeOf(site, squares, inward, entry.drawbridge === 'raised', path) : null,
  };
  board.gates.push(gate);
  site.name(entry.id, path, 'gate', index);
}

export function placeGates(site: Site): void {
  for (const { entry, path } of site.draft.gates) if (entry) placeGate(site, entry, path);
}
