import { describe, expect, test } from 'vitest';
import { eventsFor } from '../../src/battle/core/event';
import { Animator } from '../../src/render/animations/animator';
import { Camera } from '../../src/render/camera/camera';
import { ShotCamera } from '../../src/render/camera/shot-camera';
import { MeshBuilder } from '../../src/render/diorama/mesh-builder';
import { buildSpill } from '../../src/render/diorama/rubble';
import { buildStack } from '../../src/render/diorama/walls';
import { ruinOnSquare } from '../../src/render/display/ruin';
import { groundChangedBetween } from '../../src/render/tiles/ground-shading';
import { at, faces, foot, strip, TestBattle } from '../support/test-battle';

/** A moat at column 9, and a wall two stacks thick behind it. */
const castle = () => new TestBattle(strip('.........~33......', 13), { attackers: [at('footman', 0, 0)] });

function razed(field, ...squares) {
  return field.arrange(({ board }) => {
    for (const [x, y] of squares) Object.assign(board.rows[y][x], { terrain: 'rubble' }).wall.cubes = [];
  });
}

const spillAlong = ({ board }, y) =>
  board.rows[y].map((_, x) => (ruinOnSquare(board, { x, y })?.spill ? '*' : '.')).join('');

function pointsOf(build) {
  const builder = new MeshBuilder();
  build(builder);
  const { vertices } = builder;
  return builder.colours.map((_, place) => ({
    x: vertices[place * 3],
    z: vertices[place * 3 + 1],
    y: vertices[place * 3 + 2],
  }));
}

describe('rubble', () => {
  test('spills on both sides of a breach, but not onto water', () => {
    expect(spillAlong(razed(castle(), [10, 6], [11, 6]).state, 6)).toBe('.....****.*******.');
  });

  test('stays outside while the inner stack stands', () => {
    expect(spillAlong(razed(castle(), [10, 6]).state, 6)).toBe('.......**.*.......');
  });

  test('leaves the middle of every square low enough to stand on', () => {
    const { board } = razed(castle(), [10, 6], [11, 6]).state;
    for (const x of [8, 10, 11, 12]) {
      const points = pointsOf((builder) => buildSpill(builder, board, { x, y: 6 }));
      const middle = points.filter((point) => Math.hypot(point.x - x - 0.5, point.y - 6.5) < 0.15);
      expect(points.length).toBeGreaterThan(0);
      expect(Math.max(0, ...middle.map(({ z }) => z))).toBeLessThan(0.5);
    }
  });

  test('has all the ground that it stains painted again', () => {
    const area = groundChangedBetween(castle().state.board, razed(castle(), [10, 6], [11, 6]).state.board, {
      x: 0,
      y: 0,
    });
    expect([area.x <= 5, area.x + area.width >= 17]).toEqual([true, true]);
  });
});

test('the stack beside a breach steps back as it rises, and keeps its height where a man stands', () => {
  const { board } = razed(castle(), [10, 6], [11, 6]).state;
  const points = pointsOf((builder) =>
    buildStack(builder, board, { x: 10, y: 5 }, board.rows[5][10].wall, () => false),
  );
  const reachAt = (height) => Math.max(...points.filter(({ z }) => Math.abs(z - height) < 0.01).map(({ y }) => y));
  expect(reachAt(1 / 3)).toBeGreaterThan(5.95);
  expect(reachAt(3)).toBeLessThan(5.75);
  expect(reachAt(3)).toBeGreaterThan(5.55);
});

describe('the camera', () => {
  const HOME = { focus: { x: 4, y: 5 }, scale: 16 };

  /** Shoots down the last cube of a thin wall at row 6, and returns the camera's scale on each frame. */
  function breach({ alreadyRazed = [], follows = true, skipAt = Infinity }) {
    const field = new TestBattle(strip(`${'.'.repeat(32)}3.......`, 13), { attackers: [at('catapult-light', 0, 4)] });
    razed(field, ...alreadyRazed).arrange(({ board }) => {
      board.rows[6][32].wall.cubes = [1];
    });
    const camera = Object.assign(new Camera(), { width: 800, height: 600, boardSize: { x: 40, y: 13 }, ...HOME });
    const animator = new Animator(field.view(), { onEvent() {}, onStep() {} }, () => {});
    animator.shotCamera = follows ? new ShotCamera(camera, () => camera.screen) : null;
    field.shoot(0, foot(32, 6), 18, faces(4, 24));
    void animator.play([{ events: eventsFor('attacker', field.emitted), view: field.view() }]);
    const scales = [];
    while (!animator.isIdle) {
      if (camera.scale >= skipAt) animator.skip();
      else animator.advance(50);
      scales.push(camera.scale);
    }
    expect(camera).toMatchObject({ ...HOME, home: null });
    return { scales, dustClouds: animator.display.dustClouds };
  }

  test('closes in on a breach, holds for over a second, and goes home', () => {
    const { scales, dustClouds } = breach({});
    expect(scales.filter((scale) => scale > 39.9).length * 50).toBeGreaterThan(1000);
    expect(dustClouds).toEqual([{ foot: { x: 32.5, y: 6.5, z: 0 }, round: 2 }]);
  });

  test('goes home at once when the moment is skipped', () => {
    expect(breach({ skipAt: 30 }).scales.filter((scale) => scale >= 30)).toHaveLength(1);
  });

  test('keeps still under reduced motion, and the dust still hangs', () => {
    const { scales, dustClouds } = breach({ follows: false });
    expect([new Set(scales), dustClouds.length]).toEqual([new Set([16]), 1]);
  });

  test('does not close in again when the breach is widened', () => {
    expect(Math.max(...breach({ alreadyRazed: [[32, 7]] }).scales)).toBeLessThan(23);
  });
});
