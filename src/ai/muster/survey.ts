import type { View } from '../../battle/state';
import { cellAt, cubesOf, type Gate } from '../../grid/board';
import { flood, trail } from '../../grid/flood';
import { least } from '../../grid/pick';
import { Lie, reliefOf, roomsConnect, squareAt } from '../../grid/relief';
import type { Spot, Square } from '../../grid/square';
import { hardnessOf } from '../../rules/structures';
import { plainOf } from '../flows';
import { groundNear, heartOf } from '../goal';

/** In half squares: what a square of moat counts for on the way in, and a hit on a wall or gate. */
const TOLL = { moat: 8, hit: 4 };
/** The mean of a standard catapult's stone. */
const STONE_DAMAGE = 21;

/** What lies between the attacker's camp and the heart of the defence. Both sides can see it. */
export interface Survey {
  /** The top of the first wall or gate on the easiest way in, or the heart itself if nothing bars the way. */
  front: Spot;
  barred: boolean;
  /** In cubes above the ground before it, and in squares of moat before it. */
  height: number;
  moat: number;
  /** Roughly how many hits it takes to open that way. */
  hits: number;
  /** The gate nearest the attacker. */
  gate: Gate | undefined;
}

export function surveyOf(view: View): Survey {
  const { board, camps } = view;
  const relief = reliefOf(board);
  const hitsAt = (index: number): number => {
    const cell = cellAt(board, squareAt(relief, index));
    const gate = relief.lie[index] === Lie.ShutGate ? board.gates[cell?.gate as number] : undefined;
    const fabric = gate ?? cell?.wall;
    if (!fabric) return 0;
    // A gate is breached at half, and the cubes above a wall's first come down broken.
    const hp = gate ? gate.hp / 2 : (cell?.wall?.cubes[0] ?? 0) * cubesOf(cell) ** 0.5;
    return hp / Math.max(1, STONE_DAMAGE - hardnessOf(fabric, false));
  };
  const toll = (to: number, from: number): number =>
    Math.abs(relief.ground[to] - relief.ground[from]) > 1 || !roomsConnect(relief, from, to)
      ? Infinity
      : Math.round(Math.min(400, hitsAt(to) * TOLL.hit)) + (relief.lie[to] === Lie.Moat ? TOLL.moat : 0);
  const camp = groundNear(relief, camps.attacker);
  const heart = heartOf(view);
  const found = flood(plainOf(relief, false), [camp], { toll });
  const route = [camp, ...trail(found, least(heart, (index) => found.cost[index]) ?? heart[0]).reverse()];
  const first = route.findIndex((index) => hitsAt(index) > 0);
  const front = first > 0 ? route[first] : heart[0];
  const fromCamp = ({ x, y }: Square): number => Math.hypot(x - camps.attacker.x, y - camps.attacker.y);
  return {
    front: { ...squareAt(relief, front), z: relief.floor[front] },
    barred: first > 0,
    height: first > 0 ? relief.floor[front] - relief.ground[route[first - 1]] : 0,
    moat: route.slice(0, first > 0 ? first : undefined).filter((index) => relief.lie[index] === Lie.Moat).length,
    hits: route.reduce((hits, index) => hits + hitsAt(index), 0),
    gate: least(board.gates, fromCamp),
  };
}

/** Some squares, the lowest score first. Those that score Infinity are left out. */
export function ranked(squares: readonly Square[], score: (square: Square) => number): Square[] {
  return squares
    .map((square) => ({ square, score: score(square) }))
    .filter((one) => one.score < Infinity)
    .sort((a, b) => a.score - b.score)
    .map(({ square }) => square);
}
