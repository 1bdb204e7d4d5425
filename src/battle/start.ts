import { meanOf, type Square } from '../grid/square';
import type { Level, Placement } from '../level/level';
import { seedDice } from '../rules/dice';
import { ENGINES } from '../rules/engines';
import type { Side } from '../rules/sides';
import { SOLDIERS } from '../rules/soldiers';
import { menOf } from './pieces';
import { isExposed } from './sight/sightings';
import { type BattleState, FRESH_ENGINE, newSoldier, type Piece } from './state';

function muster(placement: Placement, id: number): Piece {
  const { side, x, y, z } = placement;
  if (placement.kind === 'soldier') return newSoldier(id, side, placement.type, placement);
  const { type, ammo, loaded } = placement;
  const row = ENGINES[type];
  const crew = placement.crew.map((man) => ({ type: man, hp: SOLDIERS[man].hp }));
  const loadLeft = loaded || row.family === 'ram' ? 0 : row.load;
  return {
    kind: 'engine',
    id,
    side,
    type,
    x,
    y,
    z,
    hp: row.hp,
    crew,
    mishap: false,
    loadLeft,
    ammo,
    aim: null,
    ...FRESH_ENGINE,
  };
}

function campOf({ placements, board }: Level, side: Side): Square {
  const own = placements.filter((placement) => placement.side === side);
  const { x, y } = own.length > 0 ? meanOf(own) : { x: board.width / 2, y: board.height / 2 };
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function startBattle(level: Level, seed: number): BattleState {
  const { board, objective, rounds, fog, first } = level;
  const pieces = level.placements.map(muster);
  const state: BattleState = {
    board,
    objective,
    rounds,
    fog,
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
  };
  return { ...state, sighted: pieces.map((piece) => isExposed(state, piece)) };
}
