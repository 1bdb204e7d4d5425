import { describe, expect, test } from 'vitest';
import { soundForEvent } from '../../src/audio/event-sounds';
import { subjectOfPiece } from '../../src/battle/core/pieces';
import { BADGE_MARKS, marksOfPiece } from '../../src/preview/mark-kinds/piece-marks';
import { Animator } from '../../src/render/animations/animator';
import { flagHeldBy, MOST_SPECTATORS, standsOf } from '../../src/render/arena/stands';
import { joustBarrierOf, venueOf } from '../../src/render/arena/venue';
import { cameraFacingWalls } from '../../src/render/camera/framing';
import { drawnPosition } from '../../src/render/display/piece-sprite';
import { TestBattle } from '../support/test-battle';

const [WIDTH, HEIGHT] = [20, 10];
const FLOOR = Array(HEIGHT).fill('.'.repeat(WIDTH)).join('\n');

function bout(rest = {}, [one, other] = ['fencer', 'berserker']) {
  const [attackers, defenders] = [[{ type: one, at: [2, 2] }], [{ type: other, at: [16, 5] }]];
  return new TestBattle(FLOOR, { attackers, defenders, objective: { type: 'duel' }, ...rest });
}

const joust = () => bout({ duel: { until: 'joust' } }, ['jouster', 'jouster']);

function playing(view, events) {
  const animator = new Animator(view, { onEvent() {}, onStep() {} }, () => {});
  void animator.play([{ view, events }]);
  return animator;
}

describe('the stands', () => {
  test('go up for a crowd, and a duel without one has a yard', () => {
    const fields = [bout({ crowd: {} }), bout(), bout({ objective: { type: 'rout' } })];
    expect(fields.map((field) => venueOf(field.view()))).toEqual(['arena', 'yard', 'field']);
  });

  test.each([2, 25, 300])('seat all of %d people', (people) => {
    expect(standsOf(bout({ crowd: { people } }).view()).spectators).toHaveLength(people);
  });

  test('draw only so many of a mob', () => {
    const { length } = standsOf(bout({ crowd: { people: 100_000 } }).view()).spectators;
    expect(length).toBeGreaterThan(600);
    expect(length).toBeLessThanOrEqual(MOST_SPECTATORS);
  });

  test.each([0, 1, 2, 3])('put no head in front of the floor after %d quarter turns', (quarters) => {
    const view = bout({ crowd: { people: 2000 } }).view();
    const camera = cameraFacingWalls(view, 'diorama');
    camera.turn(quarters);
    const behind = standsOf(view).spectators.map((one) => camera.unproject(camera.project({ ...one, z: one.z + 1 })));
    expect(behind.filter(({ x, y }) => x > 0 && y > 0 && x < WIDTH && y < HEIGHT)).toEqual([]);
  });

  test('fly more flags for the side that they like', () => {
    const view = bout({ crowd: { attacker: { attitude: 'helpful' }, defender: { attitude: 'hostile' } } }).view();
    const flags = standsOf(view).spectators.map((one) => flagHeldBy(view, one));
    expect(flags.filter((side) => side === 'attacker').length).toBeGreaterThan(15);
    expect(flags).not.toContain('defender');
  });

  test.each([
    ['up', 'cheer', 'cheer'],
    ['booed', 'jeer', 'boo'],
  ])('rise at the news "%s", and then are still', (change, mood, sound) => {
    const event = { type: 'swayed', side: 'attacker', attitude: 'friendly', change };
    const animator = playing(bout({ crowd: {} }).view(), [event]);
    animator.advance(300);
    expect([animator.display.crowdPose.mood, soundForEvent(event, 'start', 'all').name]).toEqual([mood, sound]);
    animator.advance(5000);
    expect([animator.display.crowdPose, animator.isIdle]).toEqual([null, true]);
  });
});

describe('a joust', () => {
  test('has its barrier in the gap between the lanes, wherever the riders are', () => {
    const barrier = [
      { x: 4, y: 4.5 },
      { x: 16, y: 4.5 },
    ];
    expect(joustBarrierOf(joust().view())).toEqual(barrier);
    expect(joustBarrierOf(joust().set(0, { x: 9 }).set(1, { x: 9 }).view())).toEqual(barrier);
  });

  test('has both riders gallop at once', () => {
    const view = joust().view();
    const rides = view.pieces.map((piece, place) => ({
      type: 'moved',
      piece,
      gait: 'charge',
      path: [1, 2, 3, 4, 5, 6, 7].map((step) => ({ x: piece.x + (place ? -step : step), y: piece.y, z: 0 })),
    }));
    const animator = playing(view, [{ type: 'course', who: subjectOfPiece(view.pieces[0]), leg: 'out' }, ...rides]);
    animator.advance(400);
    const [one, other] = [...animator.display.sprites.values()];
    expect(one.x - 3).toBeGreaterThan(1);
    expect(17 - other.x).toBeCloseTo(one.x - 3);
  });
});

test('a man who dodges sways aside, and comes back to his square', () => {
  const view = bout().view();
  const animator = playing(view, [{ type: 'guarded', who: subjectOfPiece(view.pieces[0]), by: 'dodge' }]);
  const stray = () => {
    const { x, y } = drawnPosition(animator.display.sprites.get(0));
    return Math.hypot(x - 2.5, y - 2.5);
  };
  animator.advance(320);
  expect(stray()).toBeGreaterThan(0.5);
  animator.skip();
  expect(stray()).toBe(0);
});

test.each([
  [{ hp: -3, duel: { respite: { until: 2 } }, effects: { rage: { until: 9, hp: 0 } } }, ['dying', 'raging']],
  [{ hp: 12, effects: { nonlethalDamage: 12 } }, ['staggered']],
  [{ effects: { feinted: { by: 0, until: 2 } } }, ['off-guard']],
  [{}, []],
])('a man with %j is badged %j', (changes, words) => {
  const [, man] = bout().set(1, { flatFooted: false, ...changes }).state.pieces;
  expect(marksOfPiece(BADGE_MARKS, man)).toEqual(words);
});
