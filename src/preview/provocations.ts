import {
  enemiesProvokedBy,
  isReadiedTriggered,
  provokesOnStep,
  reactionOf,
  readiedAgainst,
  withPieceAt,
} from '../battle/combat/reactions';
import type { Gait, Piece, Soldier, View } from '../battle/core/state';
import { sideOutsideRing } from '../battle/systems/duel/challenge';
import type { Spot } from '../grid/square';
import { terrainOf } from '../grid/terrain-grid';

/** What the enemies in view would do about one piece's move. */
interface Provocations {
  /** The spots that it is not safe to leave, and who would strike there. */
  provoking: Spot[];
  foes: Soldier[];
  /** Those who are sure to have an attack of opportunity. A rider who weaves may get past the others. */
  opportunities: Soldier[];
  readied: Soldier[];
  patrolled: boolean;
  leavesRing: boolean;
}

/** How many attacks some moves draw, and what else they risk. */
export interface ReactionRisk {
  opportunities: number;
  readied: number;
  /** A rider who weaves may be spared them. */
  avoidable?: boolean;
  patrolled?: boolean;
  leavesRing?: boolean;
  /** Enemies stand between a piece and the work that it is sent to. */
  blocked?: boolean;
}

export function leavesRing(view: View, piece: Piece, end: Spot | undefined): boolean {
  return !!view.duel && !!end && sideOutsideRing(withPieceAt(view, piece, end)[0], view.duel) === piece.side;
}

/** `provoked` are the enemies who strike at what the piece does besides moving. */
export function provocationsOf(
  view: View,
  piece: Piece,
  path: readonly Spot[],
  gait: Gait | 'charge',
  provoked: readonly Soldier[] = [],
): Provocations {
  const steps = [piece, ...path]
    .slice(0, path.length)
    .filter((_, step) => provokesOnStep(piece, gait, step))
    .map((spot) => ({ spot, foes: enemiesProvokedBy(view, piece, spot, gait) }))
    .filter(({ foes }) => foes.length > 0);
  const foes = [...new Set(steps.flatMap((step) => step.foes))];
  const triggers = (enemy: Soldier): Spot[] =>
    path.filter((spot) => isReadiedTriggered(terrainOf(view.board), enemy, piece, spot));
  const strikesAt = (enemy: Soldier, spot: Spot): boolean => {
    const [field, moved] = withPieceAt(view, piece, spot);
    return reactionOf(field, enemy, moved, 'readied', gait) !== null;
  };
  const watchers = readiedAgainst(view, piece);
  const patrols = gait !== 'step' && piece.kind === 'soldier' ? watchers.filter((enemy) => enemy.feats?.patrols) : [];
  return {
    provoking: steps.map(({ spot }) => spot),
    foes,
    opportunities: [...(gait === 'weave' ? [] : foes), ...provoked],
    readied: watchers.filter(
      (enemy) => !enemy.feats?.patrols && triggers(enemy).some((spot) => strikesAt(enemy, spot)),
    ),
    patrolled: patrols.some((enemy) => triggers(enemy).length > 0),
    leavesRing: leavesRing(view, piece, path.at(-1)),
  };
}

/** Sums up moves that are made together. No enemy has two attacks of a kind. */
export function reactionRisk(...moves: Provocations[]): ReactionRisk {
  const count = (kind: 'opportunities' | 'readied'): number =>
    new Set(moves.flatMap((move) => move[kind].map(({ id }) => id))).size;
  return {
    opportunities: count('opportunities'),
    readied: count('readied'),
    patrolled: moves.some((move) => move.patrolled),
    leavesRing: moves.some((move) => move.leavesRing),
  };
}
