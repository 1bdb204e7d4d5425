import { familyOf } from '../../battle/engines/crew';
import { isSoldier, pieceById, pieceInTheWay, spanOf } from '../../battle/pieces';
import type { Engine, Piece, Soldier, View } from '../../battle/state';
import { boxAt, boxSteps, type Square } from '../../grid/square';
import type { Assault, Detail, Mission } from '../memory';
import type { Haulage } from './haulage';

/** The orders of one turn, as they are drawn up. */
export class Staff {
  readonly missions: Mission[] = [];
  readonly errands: Detail[] = [];
  /** The view without those who will make way for an engine: its own side's men on foot, and the parties that bridge for it. */
  readonly cleared: View;

  constructor(
    readonly view: View,
    private readonly before: Assault | null,
  ) {
    const stays = (piece: Piece): boolean =>
      piece.side !== view.side ||
      !!piece.aboard ||
      (piece.kind === 'engine' && (piece.crew.length === 0 || this.earlier(piece)?.purpose !== 'bridge'));
    this.cleared = { ...view, pieces: view.pieces.filter(stays) };
  }

  /** An engine's mission in the last turn. */
  earlier(engine: Engine): Mission | undefined {
    return this.before?.missions.find(({ piece }) => piece === engine.id);
  }

  wasSpotting(id: number): boolean {
    return this.before !== null && errandOf(this.before, id)?.job === 'spot';
  }

  /** The men on foot who have no errand yet. */
  get idle(): Soldier[] {
    return this.view.pieces
      .filter(isSoldier)
      .filter(({ id, side, aboard }) => side === this.view.side && !aboard && !errandOf(this, id));
  }

  /** Whether nothing stands on a post, and no other engine is bound for it. */
  isFree(haul: Haulage, post: Square): boolean {
    const clashes = ({ mover, purpose, post: other }: Mission): boolean =>
      mover !== haul.mover.id &&
      (purpose === 'bridge') === (familyOf(haul.mover) === 'bridge') &&
      boxSteps(boxAt(post, haul.span), boxAt(other, spanOf(pieceById(this.view, mover) as Piece))) === 0;
    return (
      !this.missions.some(clashes) && !pieceInTheWay(this.cleared, haul.mover, { ...post, z: haul.heightAt(post) })
    );
  }
}

export function errandOf({ errands }: Pick<Assault, 'errands'>, id: number): Detail | undefined {
  return errands.find(({ soldier }) => soldier === id);
}

/** A mission with nothing to wait for. `work` is the turns that it takes once it is at its post. */
export function missionTo(
  haul: Haulage,
  engine: Engine,
  purpose: Mission['purpose'],
  { post, target }: Pick<Mission, 'post' | 'target'>,
  work: number = 0,
): Mission {
  return {
    piece: engine.id,
    mover: haul.mover.id,
    purpose,
    post,
    target: { x: target.x, y: target.y },
    crossings: [],
    rounds: Math.ceil(haul.roundsTo(post)) + work,
    waits: false,
  };
}
