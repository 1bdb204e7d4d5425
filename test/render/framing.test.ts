import { expect, test } from 'vitest';
import { startBattle } from '../../src/battle/core/start';
import { viewOf } from '../../src/battle/core/view';
import { terrainOf } from '../../src/grid/terrain-grid';
import { readLevel } from '../../src/level/read-level';
import { SHIPPED_LEVELS } from '../../src/level/shipped-levels';
import { cameraFacingWalls, frameBattle } from '../../src/render/camera/framing';
import { squaresInArea, wholeBoardArea } from '../../src/render/tiles/grid-area';

const openingView = (name) => viewOf(startBattle(readLevel(SHIPPED_LEVELS.get(name)).level, 1), 'attacker');

/** What the panels leave of a window of 1280x720. */
const ROOM = { left: 220, top: 52, right: 1004, bottom: 592 };
const SPARE = { left: 942, top: 8, right: 1272, bottom: 480 };

function framed(view, look, spare) {
  const camera = Object.assign(cameraFacingWalls(view, look), { width: 1280, height: 720 });
  frameBattle(camera, view, ROOM, 'armies', spare);
  return camera;
}

test.each([...SHIPPED_LEVELS.keys()])('%s opens with no wall or piece under a panel, in either look', (name) => {
  const view = openingView(name);
  const { board, pieces } = view;
  const tops = squaresInArea(wholeBoardArea(board))
    .filter(({ x, y }) => board.rows[y][x].wall)
    .map(({ x, y }) => ({ x, y, z: terrainOf(board).floor[y * board.width + x] }));
  const isFree = ({ x, y }) =>
    [ROOM, SPARE].some(({ left, top, right, bottom }) => x > left && x < right && y > top && y < bottom);
  for (const look of ['diorama', 'map']) {
    const camera = framed(view, look, SPARE);
    const middles = [...tops, ...pieces].map(({ x, y, z }) => camera.project({ x: x + 0.5, y: y + 0.5, z }));
    expect(middles.filter((pixel) => !isFree(pixel))).toEqual([]);
  }
});

test('the spare corner lets a large castle open larger, but no card will cover its gate', () => {
  const [view, look] = [openingView('siege'), 'diorama'];
  expect(framed(view, look, SPARE).project({ x: 32, y: 16, z: 0 }).x).toBeLessThan(ROOM.right);
  expect(framed(view, look, SPARE).scale).toBeGreaterThan(framed(view, look, null).scale * 1.15);
});
