import { onBoard } from '../../grid/board';
import { scatterPattern } from '../../grid/scatter';
import type { Square } from '../../grid/square';
import { outcomeChances } from '../../rules/attack';
import { lobs } from '../../rules/engines';
import { boxOf } from '../pieces';
import type { Engine, Field, Piece, SquareTarget } from '../state';
import { impactOf } from './firing';
import { piecesCaught } from './impact';
import type { Shot } from './shot';

export interface Landing {
  at: Square;
  chance: number;
  stray: boolean;
  /** The firer's own pieces that a stone here would catch. */
  friends: Piece[];
}

/** Every square of the map that a lobbed stone can land on, the target first, with its exact chance. */
export function landingsOf(field: Field, engine: Engine, shot: Shot, target: SquareTarget): Landing[] {
  if (!lobs(shot.row)) return [];
  const { hit, critical, miss } = outcomeChances(shot.attack);
  const own = { board: field.board, pieces: field.pieces.filter(({ side }) => side === engine.side) };
  const landing = (at: SquareTarget, chance: number, stray: boolean): Landing => {
    const friends = piecesCaught(own, impactOf(shot, at, stray)).map(({ piece }) => piece);
    return { at, chance, stray, friends };
  };
  const strays = miss < 1e-9 ? [] : scatterPattern(boxOf(engine), target, shot.increments);
  return [
    landing(target, hit + critical, false),
    ...strays
      .filter(({ at }) => onBoard(field.board, at))
      .map(({ at, share }) => landing({ kind: 'square', ...at }, miss * share, true)),
  ];
}

/** The chance that a shot catches any of the firer's own pieces. */
export function friendlyRisk(landings: readonly Landing[]): number {
  return landings.reduce((risk, { chance, friends }) => risk + (friends.length > 0 ? chance : 0), 0);
}
