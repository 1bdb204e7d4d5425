import { onBoard } from '../../grid/board';
import { scatterPattern } from '../../grid/scatter';
import { distance, isWithin, type Square } from '../../grid/square';
import { outcomeChances } from '../../rules/attack';
import { type Blast, piecesCaught } from '../areas/caught';
import { boxOf } from '../pieces';
import type { Engine, Field, Piece } from '../state';
import { pieceOf } from '../victim';
import { strayDice } from './firing';
import type { Shot } from './shot';
import { blastAt, blastOnHit } from './shot-blast';

export interface Landing {
  at: Square;
  chance: number;
  stray: boolean;
  /** The firer's own pieces that the shot would catch here. */
  friends: Piece[];
}

/** No shot that strays is felt further from where it lands than this, allowing for the width of the piece. */
const FELT_WITHIN = 12;

/** Every square of the map that a shot with an area can end on, with its exact chance. A square may be listed twice. */
export function landingsOf(field: Field, engine: Engine, shot: Shot): Landing[] {
  const { hit, critical, miss } = outcomeChances(shot.attack);
  const own = { ...field, pieces: field.pieces.filter(({ side }) => side === engine.side) };
  const friendsIn = (blast: Blast): Piece[] => [
    ...new Set(piecesCaught(own, blast).map(({ victim }) => pieceOf(victim) as Piece)),
  ];
  const landings = (hits: boolean, chance: number): Landing[] => {
    const dice = strayDice(shot, hits);
    const blast = !dice && hits ? blastOnHit(field, engine, shot) : null;
    if (blast) return [{ at: shot.at, chance, stray: false, friends: friendsIn(blast) }];
    const pattern = dice && chance > 1e-9 ? scatterPattern(boxOf(engine), shot.at, dice) : [];
    const spread = pattern.reduce((most, { at }) => Math.max(most, distance(at, shot.at)), 0);
    const about = own.pieces.filter((friend) => isWithin(friend, shot.at, spread + FELT_WITHIN));
    return pattern
      .filter(({ at }) => onBoard(field.board, at))
      .map(({ at, share }) => {
        const near = about.some((friend) => distance(friend, at) <= FELT_WITHIN);
        const friends = near
          ? friendsIn(blastAt(field, engine, shot, { at: { kind: 'square', ...at }, front: null }, true))
          : [];
        return { at, chance: chance * share, stray: true, friends };
      });
  };
  return [...landings(true, hit + critical), ...landings(false, miss)];
}

/** The chance that a shot catches any of the firer's own pieces. */
export function friendlyRisk(landings: readonly Landing[]): number {
  return landings.reduce((risk, { chance, friends }) => risk + (friends.length > 0 ? chance : 0), 0);
}
