import { footwaysOf, pieceById } from '../battle/pieces';
import type { View } from '../battle/state';
import { buildingSquares, type Cell, gateSquares } from '../grid/board';
import { cachedByIdentity, remembered } from '../grid/cache';
import { flood } from '../grid/flood';
import { indexOf, isMasonry, Lie, type Relief, reliefOf } from '../grid/relief';
import { type Square, shifted } from '../grid/square';
import { plainOf } from './flows';

/** The nearest square to this one that is open ground. */
export function groundNear(relief: Relief, square: Square): number {
  const isGround = (index: number): boolean => !isMasonry(relief.lie[index]) && relief.lie[index] !== Lie.Moat;
  const origin = indexOf(relief, square);
  return isGround(origin)
    ? origin
    : (flood(plainOf(relief, true), [origin], { budget: 40 }).reached.find(isGround) ?? origin);
}

/** The squares at the heart of the defence: what the attacker makes for and the defender falls back on. */
export function heartOf(view: View): number[] {
  const { objective, board } = view;
  const relief = reliefOf(board);
  const prize = 'target' in objective ? objective.target : null;
  const building = board.buildings[prize?.kind === 'building' ? prize.index : prize ? -1 : 0];
  if (building) return buildingSquares(building).map((square) => indexOf(relief, square));
  const gate = board.gates[prize?.kind === 'gate' ? prize.index : 0];
  const quarry = prize?.kind === 'piece' ? pieceById(view, prize.index) : undefined;
  if (gate && !quarry)
    return gateSquares(gate).map((square) => groundNear(relief, clamped(relief, shifted(square, gate.inward))));
  return [groundNear(relief, quarry ?? view.camps.defender)];
}

function clamped({ width, height }: Relief, { x, y }: Square): Square {
  return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
}

/** Whether a square is on the line of the walls, standing or not. */
export function isWallLine(cell: Cell): boolean {
  return cell.wall !== undefined || cell.gate !== undefined;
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
