import { describe, expect, test } from 'vitest';
import { eventsFor } from '../../src/battle/core/event';
import { cellAt } from '../../src/grid/board';
import { Animator } from '../../src/render/animations/animator';
import { boundsOf, Camera } from '../../src/render/camera/camera';
import { pickAtPixel, raycastBoard } from '../../src/render/diorama/raycast';
import { DisplayState } from '../../src/render/display/display-state';
import { fireAtPixel } from '../../src/render/overlay/hazards';
import {
  carrierTabBounds,
  isBehindTower,
  propAtPixel,
  spriteAtPixel,
  spriteBounds,
} from '../../src/render/overlay/sprite-bounds';
import { ENGINES } from '../../src/rules/engines/engines';
import { range, square, TestBattle } from '../support/test-battle';

const OPEN = () => false;
const at = (type, x, y, rest = {}) => ({ type, at: [x, y], ...rest });
const cameraFor = (look) =>
  Object.assign(new Camera(), { look, width: 800, height: 600, headings: { diorama: -0.8, map: 0 } });
const middleOf = ({ left, right, top, bottom }) => ({ x: (left + right) / 2, y: (top + bottom) / 2 });

function laden(carrier, men, engine = null) {
  const riders = [...(engine ? [engine] : []), ...Array(men).fill('footman')];
  const attackers = [carrier, ...riders].map((type) => at(type, 2, 2));
  return new TestBattle(range(20, 12, 16), { attackers, defenders: [at('archer', 18, 1)] });
}

/** Plays a command, and stops some milliseconds into it. */
function staged(field, command, milliseconds, ...rolls) {
  const animator = new Animator(field.view('attacker'), { onEvent() {}, onStep() {} }, () => {});
  field.do(command, ...rolls);
  void animator.play([{ view: field.view('attacker'), events: eventsFor('attacker', field.emitted) }]);
  animator.advance(milliseconds);
  return animator;
}

describe.each(['diorama', 'map'])('in the %s', (look) => {
  test.each([
    ['tower-large', ENGINES['tower-large'].capacity, 'ballista-light'],
    ['tower-huge', ENGINES['tower-huge'].capacity, null],
    ['tower-colossal', ENGINES['tower-colossal'].capacity, 'catapult-standard'],
    ['wagon', 2, 'cannon'],
    ['gallery-large', 0, 'ram-large'],
  ])('a %s with %d men and %s can be pointed at, and so can each of them', (carrier, men, engine) => {
    const camera = cameraFor(look);
    const sprites = [...new DisplayState(laden(carrier, men, engine).view()).sprites.values()];
    const own = sprites.filter(({ piece }) => piece.side === 'attacker');
    const corners = own
      .map((figure) => spriteBounds(camera, figure, OPEN))
      .flatMap(({ left, right, top, bottom }) => [
        { x: left, y: top },
        { x: right, y: bottom },
      ]);
    const { left, right, top, bottom } = boundsOf(corners);
    const picked = new Set();
    for (let y = top; y < bottom; y += 3)
      for (let x = left; x < right; x += 3) picked.add(spriteAtPixel(camera, sprites, OPEN, { x, y })?.piece.id);
    expect(own.map(({ piece }) => piece.id).filter((id) => !picked.has(id))).toEqual([]);
  });
});

test('on the map, the tab at the corner of a full tower picks the tower', () => {
  const camera = cameraFor('map');
  const sprites = [...new DisplayState(laden('tower-huge', 20).view()).sprites.values()];
  expect(spriteAtPixel(camera, sprites, OPEN, middleOf(carrierTabBounds(camera, sprites[0], OPEN))).piece.type).toBe(
    'tower-huge',
  );
});

test('riders keep their places on the deck while their tower rolls', () => {
  const field = laden('tower-huge', 4);
  const offsets = ({ sprites }) =>
    [1, 2, 3, 4].map((id) => Math.hypot(sprites.get(id).x - sprites.get(0).x, sprites.get(id).y - sprites.get(0).y));
  const before = offsets(new DisplayState(field.view()));
  const { display } = staged(field, field.move(0, 4, 2), 100);
  expect(display.sprites.get(0).x).toBeGreaterThan(3.5);
  expect(display.sprites.get(0).x).toBeLessThan(5.5);
  expect(offsets(display)).toEqual(before.map((offset) => expect.closeTo(offset)));
  expect(display.sprites.get(1).z).toBeCloseTo(6, 1);
});

test('a tower hides the ground behind it, but not the ground before it or its own deck', () => {
  const camera = Object.assign(cameraFor('diorama'), { headings: { diorama: 0, map: 0 } });
  const tower = new DisplayState(laden('tower-huge', 0).view()).sprites.get(0);
  const points = [
    { x: 3.5, y: 0.5, z: 0 },
    { x: 3.5, y: 7, z: 0 },
    { x: 3.5, y: 3.5, z: 6 },
    { x: 7, y: 0.5, z: 0 },
  ];
  expect(points.map((point) => isBehindTower(camera, tower, point))).toEqual([true, false, false, false]);
});

test('a ladder swings up to the wall, and pointing at it then picks its foot', () => {
  const field = new TestBattle(range(12, 8, 6), {
    attackers: [at('ladder-large', 4, 3, { crew: 4 })],
    defenders: [at('archer', 10, 1)],
  });
  const animator = staged(field, { type: 'action', piece: 0, action: 'raise', target: square(6, 3) }, 100);
  const [rising] = animator.display.props.values();
  animator.skip();
  const [ladder] = animator.display.props.values();
  expect(rising.pitch).toBeGreaterThan(Math.PI / 2);
  expect(ladder.z + Math.sin(ladder.pitch) * ladder.length).toBeGreaterThan(3);
  const camera = cameraFor('diorama');
  expect(propAtPixel(camera, [ladder], OPEN, camera.project({ x: 5.5, y: 3.5, z: 2 }))).toEqual({ x: 5, y: 3, z: 0 });
});

test('pointing at the flames over a wall picks the square that burns', () => {
  const { state } = new TestBattle(range(12, 8, 6), { attackers: [at('footman', 1, 1)] }).arrange(({ board }) =>
    board.hazards.push({ kind: 'fire', x: 6, y: 3 }),
  );
  const camera = cameraFor('diorama');
  const picks = [3.7, 6].map((z) => fireAtPixel(camera, state.board, camera.project({ x: 6.5, y: 3.5, z })));
  expect(picks).toEqual([{ x: 6, y: 3, z: 3 }, null]);
});

test('a glass building is picked by its roof, unless that is over the ground near a piece', () => {
  const pickedWith = (behind) => {
    const pieces = { attackers: [at('footman', 0, 15)], defenders: [at('footman', 9, 10), ...behind] };
    const buildings = [{ id: 'hall', at: [8, 8], size: 'huge' }];
    const view = new TestBattle(range(20, 16, 19), { ...pieces, buildings, fog: false }).view('attacker');
    const camera = cameraFor('diorama');
    const pixel = camera.project({ x: 10.5, y: 8.5, z: 3 });
    const seeThrough = { roofless: new Set([0]), glass: new Map() };
    const [picked, ground] = [pickAtPixel, raycastBoard].map((pick) => pick(view, seeThrough, camera, pixel).spot);
    return { picked, ground, building: cellAt(view.board, picked).building };
  };
  const { ground, building } = pickedWith([]);
  expect(building).toBe(0);
  expect(pickedWith([at('footman', ground.x, ground.y - 1)])).toEqual({ picked: ground, ground, building: undefined });
});
