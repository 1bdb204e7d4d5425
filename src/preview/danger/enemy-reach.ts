import { footNavOf, isLooseHorse, spanOf } from '../../battle/core/pieces';
import type { Piece, View } from '../../battle/core/state';
import { newTurnFor } from '../../battle/core/turns';
import { nodeAt, nodeOf, spotOf } from '../../grid/nav-graph';
import { squaresOf } from '../../grid/square';
import { moveEndsOf } from '../../orders/danger/enemy-moves';
import { soldierNextTurn } from '../../orders/danger/next-turn';
import { addThreatArea } from '../../orders/danger/threat-map';
import { movementLeft } from '../../orders/movement/pace';
import { emptyShading, type Shading } from './shading';

/** Where one enemy could walk to in his next turn, and where he could strike. */
export interface EnemyReach {
  moves: Shading;
  strikes: Shading;
  /** Other marks have the stage, so only its edges are drawn. */
  isQuiet: boolean;
}

function movesOf(view: View, enemy: Piece): Shading {
  const moves = emptyShading(footNavOf(view));
  const mover = enemy.kind === 'soldier' ? soldierNextTurn(enemy) : ({ ...enemy, ...newTurnFor(enemy) } as Piece);
  const isStuck = isLooseHorse(enemy) || (enemy.kind === 'soldier' && enemy.effects?.held);
  const budget = isStuck ? 0 : movementLeft(mover, 'walk');
  if (budget === 0) return moves;
  const [ends, span] = [moveEndsOf(view, mover, budget), spanOf(enemy)];
  for (const node of ends.nodes) {
    const { x, y, z } = spotOf(ends.nav, node);
    for (const square of squaresOf({ x, y, span })) moves.levels[nodeAt(moves.nav, square.x, square.y, z)] = 1;
  }
  return moves;
}

export function enemyReachOf(view: View, enemy: Piece, target: Piece, isQuiet: boolean): EnemyReach {
  const strikes = emptyShading(footNavOf(view));
  addThreatArea(view, target, enemy, (node, damage) => {
    if (damage > 0) strikes.levels[node] = 1;
  });
  // His own square is no hole in his reach.
  if (enemy.kind === 'soldier' && strikes.levels.includes(1)) strikes.levels[nodeOf(strikes.nav, enemy)] = 1;
  return { moves: movesOf(view, enemy), strikes, isQuiet };
}
