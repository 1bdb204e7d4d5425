import { meanOf, type Square } from '../grid/square';
import type { Level, Placement } from '../level/level';
import { seedDice } from '../rules/dice';
import type { EngineType } from '../rules/engines';
import type { Side } from '../rules/sides';
import { newEngine, newSoldier } from './new-pieces';
import { menOf } from './pieces';
import { isExposed } from './sight/sightings';
import type { BattleState, Piece } from './state';

function pieceFrom(placement: Placement, id: number, all: readonly Placement[]): Piece {
  const { side, aboard } = placement;
  const piece =
    placement.kind === 'soldier'
      ? newSoldier(id, side, placement.type, placement)
      : newEngine(id, side, placement.type, placement, placement);
  return aboard === null ? piece : { ...piece, aboard: { id: aboard, type: all[aboard].type as EngineType } };
}

function campOf({ placements, board }: Level, side: Side): Square {
  const own = placements.filter((placement) => placement.side === side);
  const { x, y } = own.length > 0 ? meanOf(own) : { x: board.width / 2, y: board.height / 2 };
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function startBattle(level: Level, seed: number): BattleState {
  const { board, objective, rounds, fog, first, rules, wind, oil } = level;
  const pieces = level.placements.map(pieceFrom);
  const state: BattleState = {
    board,
    objective,
    rounds,
    fog,
    rules,
    wind,
    first,
    round: 1,
    active: first,
    awaiting: null,
    mustered: { attacker: menOf({ pieces }, 'attacker'), defender: menOf({ pieces }, 'defender') },
    camps: { attacker: campOf(level, 'attacker'), defender: campOf(level, 'defender') },
    breachedIn: null,
    result: null,
    pieces,
    nextId: pieces.length,
    dice: seedDice(seed),
    sighted: [],
    revealedUntil: pieces.map(() => -1),
    slain: { attacker: 0, defender: 0 },
    oil,
    sabotage: [],
    nextWork: 0,
  };
  return { ...state, sighted: pieces.map((piece) => isExposed(state, piece)) };
}
