import { type Board, buildingSquares, cellAt, cubesOf, gateSquares, type Wall } from '../../grid/board';
import type { Square } from '../../grid/square';
import { sum } from '../../rules/dice';
import { HOUSE_PRICES, TREATMENT_PRICES } from '../../rules/muster-prices';
import { treatment } from '../../rules/structures';
import type { Improvement } from './book';

/** A stack of wall is treated whole, and paid for by the cube. A building is paid for by the wing. */
export function improvementPrice(board: Board, improvement: Improvement): number {
  switch (improvement.kind) {
    case 'wall':
      return TREATMENT_PRICES.cube * cubesOf(cellAt(board, improvement));
    case 'gate':
      return TREATMENT_PRICES.gate[board.gates[improvement.index].size];
    case 'building':
      return sum(board.buildings[improvement.index].wings.map(({ size }) => TREATMENT_PRICES.building[size]));
    case 'lock':
      return HOUSE_PRICES.lock;
  }
}

export function improvementSquares(board: Board, improvement: Improvement): Square[] {
  if (improvement.kind === 'wall') return [{ x: improvement.x, y: improvement.y }];
  const { kind, index } = improvement;
  return kind === 'building' ? buildingSquares(board.buildings[index]) : gateSquares(board.gates[index]);
}

/** Why the castle has no use for an improvement, or null if it has. */
export function improvementFault(board: Board, improvement: Improvement): string | null {
  const { kind } = improvement;
  if (kind === 'lock') {
    const gate = board.gates[improvement.index];
    return !gate ? 'There is no gate there.' : gate.locked ? 'That gate is already locked.' : null;
  }
  const fabric =
    kind === 'wall'
      ? cellAt(board, improvement)?.wall
      : (kind === 'gate' ? board.gates : board.buildings)[improvement.index];
  return !fabric ? `There is no ${kind} there.` : fabric.treated ? `That ${kind} is already treated.` : null;
}

/** Makes an improvement on a draft of the board. */
export function improve(board: Board, improvement: Improvement): void {
  const times = treatment({ treated: true });
  if (improvement.kind === 'wall') {
    const wall = cellAt(board, improvement)?.wall as Wall;
    Object.assign(wall, { treated: true, cubes: wall.cubes.map((hp) => hp * times) });
  } else if (improvement.kind === 'building') {
    const building = board.buildings[improvement.index];
    Object.assign(building, { treated: true, hp: building.hp * times, maxHp: building.maxHp * times });
  } else {
    const gate = board.gates[improvement.index];
    Object.assign(gate, improvement.kind === 'lock' ? { locked: true } : { treated: true, hp: gate.hp * times });
  }
}
