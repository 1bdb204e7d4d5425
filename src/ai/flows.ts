import { cachedByIdentity, remembered } from '../grid/cache';
import { type Flood, flood } from '../grid/flood';
import { isMasonry, type Relief } from '../grid/relief';
import { DIRECTIONS } from '../grid/square';
import { DIAGONAL, STRAIGHT, type Ways } from '../grid/ways';

const FLOWS_KEPT = 48;
/** What getting past one man in a fight is reckoned to cost, in half squares. */
const PRESS_TOLL = 10;
const flowsOn = cachedByIdentity<Ways, Map<string, Flood>>(() => new Map());

/** The cost from every node to the nearest goal. Following `from` leads there. It knows of no piece but the `press`. */
export function flowTo(ways: Ways, goals: readonly number[], press: readonly number[] = []): Flood {
  const make = (): Flood => {
    const crowded = new Set(press);
    return flood(ways, goals, crowded.size > 0 ? { toll: (_, from) => (crowded.has(from) ? PRESS_TOLL : 0) } : {});
  };
  return remembered(flowsOn(ways), `${goals}|${press}`, make, FLOWS_KEPT);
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
