import { footwaysOf, waysFor } from '../battle/pieces';
import type { Soldier, View } from '../battle/state';

import { type Board, buildingSquares, type Gate, isWallLine, onBoard } from '../grid/board';
import { cachedByIdentity, remembered } from '../grid/cache';
import { flood, UNREACHED } from '../grid/flood';
import { indexOf, isMasonry, Lie, type Relief, reliefOf } from '../grid/relief';
import { type Square, shifted } from '../grid/square';
import { nodeOf } from '../grid/ways';
import { flowOn, flowTo, plainOf } from './flows';

/** The nearest square to this one that is open ground. */
export function groundNear(relief: Relief, square: Square): number {
  const isGround = (index: number): boolean => !isMasonry(relief.lie[index]) && relief.lie[index] !== Lie.Moat;
  const origin = indexOf(relief, square);
  return isGround(origin)
    ? origin
    : (flood(plainOf(relief, true), [origin], { budget: 40 }).reached.find(isGround) ?? origin);
}

/** The first open ground inside a gate, however thick the wall there is. */
function groundInside(relief: Relief, gate: Gate): number {
  let square = shifted(gate, gate.inward);
  while (onBoard(relief, square) && isMasonry(relief.lie[indexOf(relief, square)]))
    square = shifted(square, gate.inward);
  return groundNear(relief, onBoard(relief, square) ? square : gate);
}

/** A battle's objective is fixed when its camps are. */
const hearts = cachedByIdentity<Board, Map<View['camps'], number[]>>(() => new Map());

/** The squares at the heart of the defence: what the attacker makes for and the defender falls back on. */
export function heartOf(view: View): number[] {
  return remembered(hearts(view.board), view.camps, () => findHeart(view), 1);
}

function findHeart(view: View): number[] {
  const { objective, board } = view;
  const relief = reliefOf(board);
  const prize = 'target' in objective ? objective.target : null;
  const building = board.buildings[prize?.kind === 'building' ? prize.index : 0];
  const gate = board.gates[prize?.kind === 'gate' ? prize.index : 0];
  if (building && prize?.kind !== 'gate') return buildingSquares(building).map((square) => indexOf(relief, square));
  return [gate ? groundInside(relief, gate) : groundNear(relief, view.camps.defender)];
}

/** Whether a soldier can walk to the heart on his own feet. */
export function hasWayIn(view: View, soldier: Soldier): boolean {
  const ways = waysFor(view, soldier);
  return flowOn(ways, flowTo(footwaysOf(view), heartOf(view))).cost[nodeOf(ways, soldier)] !== UNREACHED;
}

const baileys = cachedByIdentity<Relief, Map<string, Uint8Array>>(() => new Map());

/** 1 for each square that can be walked to from the heart without crossing the line of the walls. */
export function baileyOf(view: View): Uint8Array {
  const ways = footwaysOf(view);
  const heart = heartOf(view);
  const known = baileys(ways.relief);
  return remembered(known, heart.join(), () => {
    const { width } = ways.relief;
    const crosses = (node: number): boolean =>
      isWallLine(view.board.rows[Math.floor(ways.square[node] / width)][ways.square[node] % width]);
    const inside = new Uint8Array(ways.square.length);
    for (const node of flood(ways, heart, { toll: (node) => (crosses(node) ? Infinity : 0) }).reached) inside[node] = 1;
    return inside;
  });
}
