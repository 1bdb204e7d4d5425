import { cachedLately } from '../../grid/cache';
import type { Side } from '../../rules/sides';
import type { BattleState, View } from '../state';

function see(state: BattleState, side: Side): View {
  // Each field is named, so that nothing added to the state reaches a view by accident.
  return {
    side,
    pieces: state.pieces.filter((piece) => piece.side === side || state.sighted[piece.id]),
    slain: state.slain[side],
    oil: state.oil[side],
    board: state.board,
    objective: state.objective,
    rounds: state.rounds,
    fog: state.fog,
    rules: state.rules,
    wind: state.wind,
    first: state.first,
    round: state.round,
    active: state.active,
    awaiting: state.awaiting,
    mustered: state.mustered,
    camps: state.camps,
    breachedIn: state.breachedIn,
    result: state.result,
  };
}

const VIEWS = {
  attacker: cachedLately((state: BattleState) => see(state, 'attacker')),
  defender: cachedLately((state: BattleState) => see(state, 'defender')),
};

export function viewOf(state: BattleState, side: Side): View {
  return VIEWS[side](state);
}
