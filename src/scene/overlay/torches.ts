import type { View } from '../../battle/state';
import { lampsOf } from '../sky/lamps';
import type { Hides } from './areas';
import { fireball, glow } from './fumes';
import type { Sheet } from './sheet';

/** The flames of the torches that are in view. They flicker only while `time` passes. */
export function drawTorches(sheet: Sheet, { board }: View, hides: Hides, time: number): void {
  const { pen, camera, light } = sheet;
  for (const lamp of lampsOf(board, light)) {
    const at = camera.project(lamp);
    if (at.x < 0 || at.y < 0 || at.x > camera.width || at.y > camera.height || hides(lamp)) continue;
    const size = camera.scale * (1 + 0.1 * Math.sin(time / 70 + lamp.x * 5 + lamp.y * 3));
    glow(pen, at, size * 0.85, 0xffa040, 0.5 * light.lamps);
    fireball(pen, { x: at.x, y: at.y - size * 0.13 }, size * 0.13, 1);
    fireball(pen, at, size * 0.21, 1);
  }
}
