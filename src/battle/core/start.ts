import { meanSquare, type Square } from '../../grid/square';
import type { Level, Placement } from '../../level/level';
import { zoneMiddle } from '../../level/muster';
import type { EngineType } from '../../rules/engines/engines';
import { kindOf } from '../../rules/kinds';
import { seedDice } from '../../rules/rolls/dice';
import type { Side } from '../../rules/sides';
import { isSeenByEnemy } from '../sight/sightings';
import { apply, type CommandOutcome } from './apply';
import { hooks } from './hooks';
import { newEngine, newSoldier } from './new-pieces';
import { menOnSide, uniformCopy } from './pieces';
import type { BattleState, Piece } from './state';

export function pieceFrom(placement: Placement, id: number, all: readonly Placement[]): Piece {
  const { side, carrierIndex } = placement;
  const piece =
    placement.kind === 'soldier'
      ? newSoldier(id, side, kindOf(placement), placement)
      : newEngine(id, side, kindOf(placement), placement, placement);
  return carrierIndex === null
    ? piece
    : { ...piece, aboard: { id: carrierIndex, type: all[carrierIndex].type as EngineType } };
}

/** The middle of where a side's pieces stand. */
function campOf(pieces: readonly Piece[], side: Side, otherwise: Square): Square {
  const own = pieces.filter((piece) => piece.side === side);
  const { x, y } = own.length > 0 ? meanSquare(own) : otherwise;
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** A side's men before any muster, with its crews and its reinforcements. The briefing and the banner both show it. */
export function menAtStart({ placements }: Level, side: Side): number {
  return menOnSide({ pieces: placements.map(pieceFrom) }, side);
}

export function startBattle(level: Level, seed: number): BattleState {
  const { board, objective, rounds, fog, first, rules, wind, oil, types, placements } = level;
  const all = placements.map(pieceFrom);
  const pieces = all.filter(({ id }) => !placements[id].arrives).map(uniformCopy);
  const reserves = placements.flatMap(({ arrives }, id) => (arrives ? { round: arrives, piece: all[id] } : []));
  const campFor = (side: Side): Square => {
    const terms = level.muster[side];
    const middle = { x: board.width / 2, y: board.height / 2 };
    return terms ? zoneMiddle(terms.zone) : campOf(pieces, side, campOf(all, side, middle));
  };
  const state: BattleState = {
    board,
    objective,
    rounds,
    fog,
    hasGameMaster: false,
    rules,
    wind,
    first,
    round: 1,
    active: first,
    awaiting: null,
    mustered: { attacker: menAtStart(level, 'attacker'), defender: menAtStart(level, 'defender') },
    camps: { attacker: campFor('attacker'), defender: campFor('defender') },
    breachedIn: null,
    result: null,
    pieces,
    nextId: all.length,
    dice: seedDice(seed),
    sighted: [],
    revealedUntil: all.map(() => -1),
    slain: { attacker: 0, defender: 0 },
    oil,
    sabotage: [],
    nextWork: 0,
    ...(types.length > 0 && { types }),

    ...(level.sky && { sky: level.sky }),
    ...(level.guns && { guns: level.guns }),
    ...(reserves.length > 0 && { reserves }),
  };
  const sighted = all.map((piece) => !placements[piece.id].arrives && isSeenByEnemy(state, piece));
  const started = hooks.startBattle({ ...state, sighted }, level);
  const command = hooks.firstCommand(started);
  return command ? (apply(started, command) as CommandOutcome).state : started;
}
