import type { Board } from '../../grid/board';
import { footingNeeded, spanOfType, standingHeight } from '../../grid/footing';
import { reliefOf } from '../../grid/relief';
import { boxAt, boxSteps, covers, type Spot, type Square } from '../../grid/square';
import { inZone } from '../../level/muster';
import { carryingFault, deckOf, type PieceType } from '../../rules/carrying';
import { isCarrier } from '../../rules/engine-rows';
import { ENGINES, isEngineType } from '../../rules/engines';
import type { Kind } from '../../rules/kinds';
import { kindOf, typeOf } from '../../rules/kinds';
import { type Refusal, refuse } from '../command';
import { boxOf, isEngine, ridersOf, rowOf } from '../pieces';
import type { Piece } from '../state';
import type { Book } from './book';

export type Berthing = Spot & Pick<Piece, 'aboard'>;

export function carries(type: PieceType): boolean {
  return isEngineType(type) && isCarrier(ENGINES[type]);
}

/** Where a piece would be with its top left on a square: aboard, if that is on a carrier. `moving` is its id, if it has one. */
export function berthAt(book: Book, board: Board, kind: Kind, at: Square, moving?: number): Berthing | Refusal {
  const type = typeOf(kind);
  const others = book.army.filter(({ id }) => id !== moving);
  const grounded = others.filter(({ aboard }) => !aboard);
  const under = grounded.find((piece) => covers(boxOf(piece), at));
  const aboard = under && isEngine(under) && carries(under.type) && !carries(type);
  const box = aboard ? boxOf(under) : boxAt(at, spanOfType(type));
  if (!Number.isInteger(at.x) || !Number.isInteger(at.y) || !inZone(book.zone, box))
    return refuse('It must stand wholly inside your zone.');
  if (aboard) {
    const riders = ridersOf({ pieces: others }, under).map(kindOf);
    const fault = carryingFault(kindOf(under), riders, kind);
    if (fault) return refuse(fault);
    return { x: under.x, y: under.y, z: under.z + deckOf(under.type), aboard: { id: under.id, type: under.type } };
  }
  const other = grounded.find((piece) => boxSteps(boxOf(piece), box) === 0);
  if (other) return refuse(`Your ${rowOf(other).name} is in the way.`);
  const z = standingHeight(reliefOf(board), type, at);
  return z === null ? refuse(`It needs ${footingNeeded(type)}.`) : { x: at.x, y: at.y, z, aboard: null };
}
