import { onBoard } from '../grid/board';
import { cachedByIdentity, remembered } from '../grid/cache';
import { type Flood, flood } from '../grid/flood';
import { indexOf, isMasonry, type Relief } from '../grid/relief';
import { DIRECTIONS, squaresOf } from '../grid/square';
import { DIAGONAL, STRAIGHT, spotOf, type Ways } from '../grid/ways';

/** A round of marching, in half squares. */
export const MARCH = 24;
const FLOWS_KEPT = 64;
/** What getting past one man in a fight is reckoned to cost, in half squares. */
const PRESS_TOLL = 10;
const flowsOn = cachedByIdentity<Ways, Map<string, Flood>>(() => new Map());
const NOBODY: readonly number[] = [];
/** Every piece asks for the same long lists, so each pair is spelt out once. */
const keyOf = cachedByIdentity((goals: readonly number[]) =>
  cachedByIdentity((press: readonly number[]) => `${goals}|${press}`),
);

/** The cost from every node to the nearest goal. Following `from` leads there. It knows of no piece but the `press`. */
export function flowTo(ways: Ways, goals: readonly number[], press: readonly number[] = NOBODY): Flood {
  const make = (): Flood => {
    const crowded = new Set(press);
    return flood(ways, goals, crowded.size > 0 ? { toll: (_, from) => (crowded.has(from) ? PRESS_TOLL : 0) } : {});
  };
  return remembered(flowsOn(ways), keyOf(goals)(press), make, FLOWS_KEPT);
}

const widened = cachedByIdentity<Flood, Map<Ways, Flood>>(() => new Map());

/** A flow over the footways, as a big creature must follow it: by his own ways, to within a step of its goals. */
export function flowOn(ways: Ways, flow: Flood): Flood {
  if (flow.ways === ways) return flow;
  return remembered(widened(flow), ways, () => {
    const goals = flow.reached.filter((node) => flow.cost[node] === 0).map((node) => spotOf(flow.ways as Ways, node));
    const beside = goals.flatMap(({ x, y, z }) =>
      squaresOf({ x: x - ways.span, y: y - ways.span, span: ways.span + 2 })
        .flatMap((square) => (onBoard(ways.relief, square) ? indexOf(ways.relief, square) : []))
        .filter((node) => Math.abs(ways.z[node] - z) <= 1),
    );
    return flood(ways, beside);
  });
}

const plains = new Map<string, Flood['ways']>();

/** The board as a crow flies it, for routes that go through walls. */
export function plainOf({ width, height }: Relief, diagonals: boolean): Flood['ways'] {
  const build = (): Flood['ways'] => {
    const plain = { next: new Int32Array(width * height * 8), cost: new Uint8Array(width * height * 8) };
    for (let link = 0; link < plain.next.length; link += diagonals ? 1 : 2) {
      const x = ((link >> 3) % width) + DIRECTIONS[link % 8].x;
      const y = Math.floor((link >> 3) / width) + DIRECTIONS[link % 8].y;
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      plain.next[link] = y * width + x;
      plain.cost[link] = link % 2 ? DIAGONAL : STRAIGHT;
    }
    return plain;
  };
  return remembered(plains, `${width} ${height} ${diagonals}`, build, 4);
}

/** Half squares from each square to the nearest wall top, where an unseen archer may stand. */
export const distanceToWalls: (relief: Relief) => Int32Array = cachedByIdentity((relief) => {
  const walls: number[] = [];
  for (let index = 0; index < relief.lie.length; index++) if (isMasonry(relief.lie[index])) walls.push(index);
  return flood(plainOf(relief, true), walls).cost;
});
