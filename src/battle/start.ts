import { meanOf, type Square } from '../grid/square';
import type { Level, Placement } from '../level/level';
import { zoneMiddle } from '../level/muster';
import { seedDice } from '../rules/dice';
import type { EngineType } from '../rules/engines';
import type { Side } from '../rules/sides';
import { type Book, openBook } from './muster/book';
import { newEngine, newSoldier } from './new-pieces';
import { menOf, piecesOf } from './pieces';
import { isExposed } from './sight/sightings';
import type { BattleState, Piece } from './state';

export function pieceFrom(placement: Placement, id: number, all: readonly Placement[]): Piece {
  const { side, aboard } = placement;
  const piece =
    placement.kind === 'soldier'
      ? newSoldier(id, side, placement.type, placement)
      : newEngine(id, side, placement.type, placement, placement);
  return aboard === null ? piece : { ...piece, aboard: { id: aboard, type: all[aboard].type as EngineType } };
}

/** The middle of where a side's pieces stand. */
function campOf(pieces: readonly Piece[], side: Side, otherwise: Square): Square {
  const own = pieces.filter((piece) => piece.side === side);
  const { x, y } = own.length > 0 ? meanOf(own) : otherwise;
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** The state with a book opened for each side that musters, and the first of those to act. */
function withMuster(state: BattleState, { muster }: Level): BattleState {
  if (!muster.attacker && !muster.defender) return state;
  const bookFor = (side: Side): Book | null =>
    muster[side] && openBook(muster[side], piecesOf(state, side), state.nextId);
  const books = { attacker: bookFor('attacker'), defender: bookFor('defender') };
  return { ...state, muster: books, awaiting: muster.defender ? 'defender' : 'attacker' };
}

export function startBattle(level: Level, seed: number): BattleState {
  const { board, objective, rounds, fog, first, rules, wind, oil } = level;
  const pieces = level.placements.map(pieceFrom);
  const campFor = (side: Side): Square => {
    const terms = level.muster[side];
    return terms ? zoneMiddle(terms.zone) : campOf(pieces, side, { x: board.width / 2, y: board.height / 2 });
  };
  const state: BattleState = {
    board,
    objective,
    rounds,
    fog,
    refereed: false,
    rules,
    wind,
    first,
    round: 1,
    active: first,
    awaiting: null,
    mustered: { attacker: menOf({ pieces }, 'attacker'), defender: menOf({ pieces }, 'defender') },
    camps: { attacker: campFor('attacker'), defender: campFor('defender') },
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
  return withMuster({ ...state, sighted: pieces.map((piece) => isExposed(state, piece)) }, level);
}
