import type { Spot } from '../../../grid/square';
import { clamp } from '../../../util/math';
import { GOLDEN_ANGLE, hash2D } from '../../art/noise';
import { DUST, shadeColour, tintColour } from '../../art/palette';
import { drawGlow, drawPuff } from '../../art/smoke-and-flame';
import type { DisplayState } from '../../display/display-state';
import { pointAhead } from '../../display/piece-sprite';
import { eraseOverSprites } from '../badges';
import type { OverlayCanvas } from '../overlay-canvas';
import type { VisualEffect } from './particles';

/** Dust hangs over a breach for this many rounds, thinner in each. */
const HANGS_FOR_ROUNDS = 3;
/** It is browner than smoke, which blocks sight. */
const BREACH_DUST = 0xa8957a;

/** The flash, the ring of dust that rolls out along the ground, and the column that climbs and thins. */
export function breachCloud(foot: Spot): VisualEffect {
  return ({ camera, ctx, light }, progress) => {
    const [rolled, climbed] = [1 - (1 - progress) ** 7, 1 - (1 - progress) ** 3];
    for (let puff = 0; puff < 26; puff++) {
      const at = pointAhead(foot, puff * GOLDEN_ANGLE, (2.2 + 2.6 * hash2D(puff, 1)) * rolled, 0, 0.3 + progress);
      const radius = camera.scale * (0.4 + rolled * (0.4 + 0.5 * hash2D(puff, 2)));
      drawPuff(ctx, camera.project(at), radius, tintColour(DUST, light.flat), 0.6 * (1 - progress) ** 4);
    }
    for (let puff = 0; puff < 22; puff++) {
      const share = puff / 22;
      const out = (0.5 + share * 1.8) * climbed * hash2D(puff, 3);
      const at = pointAhead(foot, puff * GOLDEN_ANGLE, out, 0, 0.6 + climbed * (2.5 + share * 5));
      const colour = tintColour(shadeColour(BREACH_DUST, 0.7 + 0.15 * (puff % 3)), light.flat);
      const radius = camera.scale * (0.5 + climbed * (0.3 + share * 0.9));
      drawPuff(ctx, camera.project(at), radius, colour, 0.6 * (1 - progress) ** 2);
    }
    drawGlow(ctx, camera.project({ ...foot, z: foot.z + 1 }), camera.scale * 5, 0xfff0c8, 1 - progress * 14);
  };
}

/** A plume over each new breach. It hides neither the gap nor any man, and so must be drawn first. */
export function drawHangingDust(overlay: OverlayCanvas, { view, dustClouds, sprites }: DisplayState): void {
  const { camera, ctx, light } = overlay;
  const hanging = dustClouds.filter(({ round }) => view.round - round < HANGS_FOR_ROUNDS);
  for (const { foot, round } of hanging) {
    const left = clamp(1 - (view.round - round) / HANGS_FOR_ROUNDS);
    for (let puff = 0; puff < 16; puff++) {
      const share = puff / 16;
      const out = camera.look === 'map' ? 1.8 + share * 1.4 : (0.3 + share * 1.3) * hash2D(puff, 4);
      const { x, y } = camera.project(pointAhead(foot, puff * GOLDEN_ANGLE, out, 0, 3.6 + share * 5));
      const drift = camera.look === 'map' ? 0 : camera.scale * share * share * 2;
      const alpha = left * (camera.look === 'map' ? 0.14 : 0.34 - share * 0.2);
      drawPuff(ctx, { x: x - drift, y }, camera.scale * (0.55 + share), tintColour(BREACH_DUST, light.flat), alpha);
    }
  }
  if (hanging.length > 0) eraseOverSprites(overlay, sprites.values(), overlay.isHidden);
}
