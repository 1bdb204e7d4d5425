import { type Board, cellAt, cubesOf, onBoard } from '../../grid/board';
import { boxAt, ORTHOGONALS, type Square, shifted, squaresOf } from '../../grid/square';
import type { LegendEntry } from '../../level/schema';
import { SIZES } from '../../rules/sizes';
import type { Kit } from '../kit';
import { chosenWall, wallOn } from './painting';
import { entryOf, type Plan } from './plan';
import { centredOn } from './shapes';
import type { Reference } from './things';
import { endOf, type Intent, type Stroke } from './tool';

const BUILDING_NAMES = ['keep', 'hall', 'chapel', 'stable', 'store', 'smithy', 'house'];
/** A wall's run is judged by this many squares each way. */
const RUN = 8;

function isWall(board: Board, square: Square): boolean {
  return cubesOf(cellAt(board, square)) > 0;
}

/** A tower is of the wall that it is put on, and one cube higher, so that men can step up from the walk. */
function towerFabric(kit: Kit, board: Board, squares: readonly Square[], at: Square): LegendEntry {
  const walls = squares.flatMap((square) => (isWall(board, square) ? board.rows[square.y][square.x] : []));
  const [lowest] = walls.sort((a, b) => cubesOf(a) - cubesOf(b));
  const wall = lowest ? entryOf(lowest) : chosenWall(kit);
  return wallOn((lowest ?? board.rows[at.y][at.x]).ground, { ...wall, height: (wall.height as number) + 1 });
}

function tower(kit: Kit, board: Board, at: Square): Intent {
  const span = SIZES[kit.sizes.tower.value].squares;
  const box = boxAt(centredOn(at, span), span);
  const isCorner = ({ x, y }: Square): boolean => (x - box.x) % (span - 1) === 0 && (y - box.y) % (span - 1) === 0;
  const squares = squaresOf(box).filter((square) => span < 4 || !isCorner(square));
  const fabric = towerFabric(kit, board, squares, at);
  return { squares, words: 'Click to raise a tower.', apply: (plan) => void plan.paint(squares, () => fabric) };
}

/** The step along which the wall runs furthest through a square. */
function runAt(board: Board, at: Square): Square {
  const lengthOf = (step: Square): number =>
    [1, -1].reduce((length, way) => {
      let steps = 0;
      while (steps < RUN && isWall(board, shifted(at, step, way * (steps + 1)))) steps++;
      return length + steps;
    }, 0);
  const [across, down] = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ];
  return lengthOf(across) > lengthOf(down) ? across : down;
}

function gateway(kit: Kit, board: Board, at: Square, towered: boolean): Intent {
  if (!isWall(board, at)) return { squares: [at], words: 'Point at a wall.' };
  const [size, material] = [kit.sizes.gate.value, kit.materials.gate.value];
  const [length, step] = [SIZES[size].squares, runAt(board, at)];
  const first = shifted(at, step, -((length - 1) >> 1));
  const along = (steps: number): Square => shifted(first, step, steps);
  const gate = Array.from({ length }, (_, steps) => along(steps));
  const flanks = [-2, -1, length, length + 1].flatMap((steps) =>
    [-1, 0, 1].map((out) => shifted(along(steps), { x: step.y, y: step.x }, out)),
  );
  const towers = towered ? flanks : [];
  const squares = [...gate, ...towers];
  const ends = [along(-1), along(length)];
  if (
    !ends.every((end) => (towered ? onBoard(board, end) : isWall(board, end))) ||
    gate.some((square) => cellAt(board, square)?.gate !== undefined)
  )
    return { squares, words: `It needs ${length + 2} squares of wall in a row.` };
  const apply = (plan: Plan): Reference[] => {
    plan.paint(towers, () => towerFabric(kit, board, [at], at));
    // The wall is left under it, to be whole again if the gate is moved. Only where that would turn the gate is it cut away.
    if (step.x && [-1, length].every((down) => plan.cellAt({ x: first.x, y: first.y + down })?.wall))
      plan.paint(gate, ({ ground }) => ({ terrain: 'road', ground }));
    return [plan.add('gates', { id: plan.freeId('gate'), at: [first.x, first.y], size, material })];
  };
  return { squares, words: `Click to put a ${towered ? 'gatehouse' : 'gate'} in this wall.`, apply };
}

function building(kit: Kit, board: Board, at: Square): Intent {
  const [size, material] = [kit.sizes.building.value, kit.materials.building.value];
  const corner = centredOn(at, SIZES[size].squares);
  const squares = squaresOf(boxAt(corner, SIZES[size].squares));
  const isClear = (square: Square): boolean => {
    const cell = cellAt(board, square);
    const bare =
      cell && !cell.wall && (cell.gate ?? cell.building) === undefined && !['moat', 'stairs'].includes(cell.terrain);
    return !!bare && cell.ground === board.rows[at.y][at.x].ground;
  };
  if (!squares.every(isClear))
    return { squares, words: 'It needs level ground, clear of walls, water and other buildings.' };
  const apply = (plan: Plan): Reference[] => [
    plan.add('buildings', { id: plan.freeId(...BUILDING_NAMES), at: [corner.x, corner.y], size, material }),
  ];
  return { squares, words: 'Click to build here.', apply };
}

export function stamp(kit: Kit, stroke: Stroke): Intent {
  const { board } = stroke.layout.site;
  const [kind, at] = [kit.stamp.value, endOf(stroke)];
  switch (kind) {
    case 'tower':
      return tower(kit, board, at);
    case 'gate':
    case 'gatehouse':
      return gateway(kit, board, at, kind === 'gatehouse');
    case 'building':
      return building(kit, board, at);
    case 'postern':
      if (!isWall(board, at)) return { squares: [at], words: 'Point at a wall.' };
      return {
        squares: [at],
        words: 'Click to cut a postern here.',
        apply: (plan) => [plan.add('posterns', { at: [at.x, at.y] })],
      };
    case 'stairs': {
      const { ground } = board.rows[at.y][at.x];
      const rises = (square: Square): boolean => isWall(board, square) || (cellAt(board, square)?.ground ?? 0) > ground;
      const leads = !isWall(board, at) && ORTHOGONALS.some((by) => rises(shifted(at, by)));
      if (!leads) return { squares: [at], words: 'Point at the ground beside a wall or a cliff.' };
      return {
        squares: [at],
        words: 'Click to build stairs up to it.',
        apply: (plan) => void plan.paint([at], () => ({ terrain: 'stairs', ground })),
      };
    }
  }
}
