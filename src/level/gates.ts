import { type Board, cellAt, cubesOf, type Gate, gateMaxHp, gateSquares } from '../grid/board';
import { best } from '../grid/pick';
import { meanOf, type Square, shifted } from '../grid/square';
import { SIZES } from '../rules/sizes';
import type { GateEntry } from './schema';
import type { Entries } from './shape';
import { placeName, type Site } from './site';
import type { Path } from './source';

const STEP = { x: { x: 1, y: 0 }, y: { x: 0, y: 1 } } as const;

function placesOf(entries: Entries<{ at: [number, number] }>): Square[] {
  return entries.flatMap(({ entry }) => (entry ? [{ x: entry.at[0], y: entry.at[1] }] : []));
}

/** The inside is the side with the buildings. With none, the side away from the attackers. */
function inwardOf({ draft }: Site, at: Square, along: 'x' | 'y'): Square {
  const axis = along === 'x' ? 'y' : 'x';
  const lean = (squares: Square[]): number => (squares.length > 0 ? Math.sign(meanOf(squares)[axis] - at[axis]) : 0);
  const sign =
    lean(placesOf(draft.buildings)) || lean(placesOf(draft.defender)) || -lean(placesOf(draft.attacker)) || 1;
  return axis === 'x' ? { x: sign, y: 0 } : { x: 0, y: sign };
}

function cutPassage(board: Board, gate: Square[], across: Square, way: number): void {
  for (let depth = way; ; depth += way) {
    const rank = gate.map((square) => shifted(square, across, depth));
    if (!rank.every((square) => cubesOf(cellAt(board, square)) > 0)) return;
    for (const { x, y } of rank) board.rows[y][x] = { terrain: 'road', ground: board.rows[y][x].ground };
  }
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
  const gate: Gate = {
    ...at,
    id: entry.id ?? 'gate',
    size,
    material,
    along,
    inward: inwardOf(site, at, along),
    top,
    hp: gateMaxHp(entry),
    forced: false,
    open,
    labour: 0,
    labourThisTurn: 0,
  };
  board.gates.push(gate);
  site.name(entry.id, path, 'gate', index);
}

export function placeGates(site: Site): void {
  for (const { entry, path } of site.draft.gates) if (entry) placeGate(site, entry, path);
}
