import { expect, test } from 'vitest';
import { aimMarksIn } from '../../src/preview/aim-marks';
import { Camera } from '../../src/render/camera/camera';
import { aimAtPixel } from '../../src/render/overlay/board-labels';
import { labelFitsIn, layOutLabels } from '../../src/render/overlay/label-layout';
import { OverlayCanvas } from '../../src/render/overlay/overlay-canvas';
import { occupiedRoomWalls } from '../../src/render/overlay/room-walls';
import { at, foot, range, TestBattle } from '../support/test-battle';

const SCREEN = { left: 0, top: 0, right: 800, bottom: 600 };
const labelAt = (x, kind = 'stalled') => ({
  kind,
  at: { x, y: 100 },
  width: 50,
  height: 14,
  leeway: 70,
  repeatGap: 130,
});

test('one name does for the like signs of a crowd', () => {
  const labels = [labelAt(100), labelAt(120), labelAt(140, 'working'), labelAt(400)];
  expect(layOutLabels(labels, [], SCREEN).placed.map(({ label }) => label.at.x)).toEqual([100, 140, 400]);
});

test('a label fits only where the whole of it does', () => {
  expect([24, 25, 775, 776].map((x) => labelFitsIn(labelAt(x), SCREEN))).toEqual([false, true, true, false]);
});

test('the walls of a building are outlined, but for its door, while a man is in it', () => {
  const wallsWithManAt = (x, y) =>
    occupiedRoomWalls(
      new TestBattle(Array(6).fill('........').join('\n'), {
        attackers: [at('footman', 0, 0)],
        defenders: [at('footman', x, y)],
        buildings: [{ id: 'hall', at: [3, 2], size: 'large', material: 'stone', door: 'west' }],
      }).view('defender'),
    );
  expect(wallsWithManAt(7, 5)).toEqual([]);
  const walls = wallsWithManAt(3, 2);
  expect([0, 1, 2, 3].map((side) => walls.filter((wall) => wall.side === side).length)).toEqual([2, 2, 2, 1]);
});

test('an aim is found on both sides of the wall’s face, as far as its ring', () => {
  const field = new TestBattle(range(30, 4, 20), {
    attackers: [at('catapult-light', 0, 1)],
    defenders: [at('footman', 25, 3)],
  });
  field.layOn(0, foot(20, 1));
  const view = field.view();
  const overlay = new OverlayCanvas(null, Object.assign(new Camera(), { look: 'map', scale: 20 }));
  const { x, y } = overlay.project(aimMarksIn(view)[0].point);
  const found = [-7, -5, 5, 7].map((by) => !!aimAtPixel(overlay, view, { x: x + by, y }));
  expect(found).toEqual([false, true, true, false]);
});
