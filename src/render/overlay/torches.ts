import type { View } from '../../battle/core/state';
import { drawFireball, drawGlow } from '../art/smoke-and-flame';
import { lampsOf } from '../sky/lamps';
import type { IsHidden } from './areas';
import type { OverlayCanvas } from './overlay-canvas';

/** The flames of the torches that are in view. They flicker only while `time` passes. */
export function drawTorches(overlay: OverlayCanvas, { board }: View, isHidden: IsHidden, time: number): void {
  const { ctx, camera, light } = overlay;
  for (const lamp of lampsOf(board, light)) {
    if (lamp.isGlow) continue;
    const at = camera.project(lamp);
    if (at.x < 0 || at.y < 0 || at.x > camera.width || at.y > camera.height || isHidden(lamp)) continue;
    const size = camera.scale * (1 + 0.1 * Math.sin(time / 70 + lamp.x * 5 + lamp.y * 3));
    drawGlow(ctx, at, size * 0.85, 0xffa040, 0.5 * light.lamps);
    drawFireball(ctx, { x: at.x, y: at.y - size * 0.13 }, size * 0.13, 1);
    drawFireball(ctx, at, size * 0.21, 1);
  }
}
