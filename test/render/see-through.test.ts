import { expect, test } from 'vitest';
import { Camera } from '../../src/render/camera/camera';
import { raycastBoard } from '../../src/render/diorama/raycast';
import { ALL_SOLID, seeThroughFor } from '../../src/render/diorama/see-through';
import { at, TestBattle } from '../support/test-battle';

const YARD = `
  ..............
  ..3333333333..
  ..3........3..
  ..3........3..
  ..3........3..
  ..3........3..
  ..3........3..
  ..3333333333..
  ..............`;
const HALL = { id: 'hall', at: [6, 3], size: 'large', material: 'stone' };

function cameraAt(quarters) {
  return Object.assign(new Camera(), {
    width: 800,
    height: 600,
    headings: { diorama: -0.63 + (quarters * Math.PI) / 2 },
  });
}

function yardWith(defender, options = {}) {
  return new TestBattle(YARD, { attackers: [at('footman', 13, 0)], defenders: [defender], ...options });
}

test.each([0, 1, 2, 3])('after %d quarter turns, no wall or roof hides a man anywhere in the yard', (quarters) => {
  const [camera, view] = [cameraAt(quarters), yardWith(at('footman', 3, 2), { buildings: [HALL] }).view('defender')];
  const man = view.pieces.find(({ side }) => side === 'defender');
  const isHidden = (seeThrough, x, y) =>
    raycastBoard(view, seeThrough, camera, camera.project({ x: x + 0.5, y: y + 0.5, z: 0.74 }), 0.84) !== null;
  const yard = [2, 3, 4, 5, 6].flatMap((y) => [3, 4, 5, 6, 7, 8, 9, 10].map((x) => [x, y]));
  const cutAwayFor = (x, y) => seeThroughFor({ ...view, pieces: [{ ...man, x, y }] }, camera, ALL_SOLID);
  expect(yard.filter(([x, y]) => isHidden(ALL_SOLID, x, y)).length).toBeGreaterThan(10);
  expect(yard.filter(([x, y]) => isHidden(cutAwayFor(x, y), x, y))).toEqual([]);
});

test('a click goes through the glass to the ground, and its stump still picks the wall', () => {
  const [camera, view] = [cameraAt(0), yardWith(at('footman', 7, 6)).view('defender')];
  const seeThrough = seeThroughFor(view, camera, ALL_SOLID);
  const pick = (x, y, z) => raycastBoard(view, seeThrough, camera, camera.project({ x, y, z }));
  expect(pick(7.5, 5.5, 0)).toEqual({ spot: { x: 7, y: 5, z: 0 } });
  expect(pick(6.5, 7.5, 0.3)).toEqual({ spot: { x: 6, y: 7, z: 3 }, course: 0 });
});

test('a man whom the side cannot see turns no wall to glass', () => {
  const field = yardWith(at('footman', 7, 6), { fog: true });
  const wallBeforeHim = (side) => seeThroughFor(field.view(side), cameraAt(0), ALL_SOLID).glass.has(7 * 14 + 6);
  expect([wallBeforeHim('attacker'), wallBeforeHim('defender')]).toEqual([false, true]);
});
