import type { View } from '../../battle/core/state';
import { onBoard } from '../../grid/board';
import { type Spot, squaresWithin } from '../../grid/square';
import { squareIndex, terrainOf } from '../../grid/terrain-grid';
import { CHALLENGE } from '../../rules/duel/duel-rules';
import { memoizeByIdentity } from '../../util/cache';
import { GOLD, RAGE_COLOUR } from '../art/palette';
import { drawGlow } from '../art/smoke-and-flame';
import type { PieceSprite } from '../display/piece-sprite';
import { drawArea, type IsHidden } from './areas';
import { drawBonds } from './effects/spells';
import type { OverlayCanvas } from './overlay-canvas';
import { chestOf } from './sprite-bounds';

/** Draws a glow round a raging soldier, and bonds round a held one. */
export function drawAura(overlay: OverlayCanvas, sprite: PieceSprite): void {
  const effects = sprite.piece.kind === 'soldier' ? sprite.piece.effects : undefined;
  if (effects?.rage)
    drawGlow(overlay.ctx, overlay.camera.project(chestOf(sprite)), overlay.camera.scale, RAGE_COLOUR, 0.25);
  if (effects?.held) drawBonds(overlay, chestOf(sprite));
}

const challengeRingSquares = memoizeByIdentity(({ board, duel }: View): Spot[] => {
  const [ring, terrain] = [duel?.ring, terrainOf(board)];
  if (!ring) return [];
  return squaresWithin(ring, CHALLENGE.ring)
    .filter((square) => onBoard(board, square))
    .map((square) => ({ ...square, z: terrain.floor[squareIndex(terrain, square)] }));
});

export function drawChallengeRing(overlay: OverlayCanvas, view: View, isHidden: IsHidden): void {
  if (view.duel?.ring) drawArea(overlay, challengeRingSquares(view), isHidden, 'rgba(255, 215, 102, 0.2)', [], GOLD);
}
