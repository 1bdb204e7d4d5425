import { describe, expect, test } from 'vitest';
import { soundFor } from '../../src/audio/sound-for';
import { partyOf } from '../../src/battle/pieces';
import { flagOf, MOST_SPECTATORS, standsOf } from '../../src/scene/arena/stands';
import { tiltOf, venueOf } from '../../src/scene/arena/venue';
import { Camera } from '../../src/scene/camera';
import { Director } from '../../src/scene/director';
import { nudged } from '../../src/scene/figure';
import { faceTheWalls } from '../../src/scene/opening-shot';
import { badgesOf } from '../../src/scene/overlay/mettle';
import { Field } from '../support/field';

const [WIDTH, HEIGHT] = [20, 10];
const FLOOR = Array(HEIGHT).fill('.'.repeat(WIDTH)).join('\n');

function bout(rest = {}, [one, other] = ['fencer', 'berserker']) {
  const [attackers, defenders] = [[{ type: one, at: [2, 2] }], [{ type: other, at: [16, 5] }]];
  return new Field(FLOOR, { attackers, defenders, objective: { type: 'duel' }, ...rest });
}

const joust = () => bout({ duel: { until: 'joust' } }, ['jouster', 'jouster']);

function playing(view, events) {
  const director = new Director(view, { onEvent() {}, onStep() {} }, () => {});
  void director.play([{ view, events }]);
  return director;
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
    const [view, camera] = [bout({ crowd: { people: 2000 } }).view(), new Camera()];
    faceTheWalls(camera, view);
    camera.turn(quarters);
    const behind = standsOf(view).spectators.map((one) => camera.unproject(camera.project({ ...one, z: one.z + 1 })));
    expect(behind.filter(({ x, y }) => x > 0 && y > 0 && x < WIDTH && y < HEIGHT)).toEqual([]);
  });

  test('fly more flags for the side that they like', () => {
    const view = bout({ crowd: { attacker: { attitude: 'helpful' }, defender: { attitude: 'hostile' } } }).view();
    const flags = standsOf(view).spectators.map((one) => flagOf(view, one));
    expect(flags.filter((side) => side === 'attacker').length).toBeGreaterThan(15);
    expect(flags).not.toContain('defender');
  });

  test.each([
    ['up', 'cheer', 'cheer'],
    ['booed', 'jeer', 'boo'],
  ])('rise at the news "%s", and then are still', (news, mood, sound) => {
    const event = { type: 'swayed', side: 'attacker', attitude: 'friendly', news };
    const director = playing(bout({ crowd: {} }).view(), [event]);
    director.advance(300);
    expect([director.troupe.stir.mood, soundFor(event, 'start', 'all').name]).toEqual([mood, sound]);
    director.advance(5000);
    expect([director.troupe.stir, director.isIdle]).toEqual([null, true]);
  });
});

describe('a joust', () => {
  test('has its barrier in the gap between the lanes, wherever the riders are', () => {
    const barrier = [
      { x: 4, y: 4.5 },
      { x: 16, y: 4.5 },
    ];
    expect(tiltOf(joust().view())).toEqual(barrier);
    expect(tiltOf(joust().set(0, { x: 9 }).set(1, { x: 9 }).view())).toEqual(barrier);
  });

  test('has both riders gallop at once', () => {
    const view = joust().view();
    const rides = view.pieces.map((piece, place) => ({
      type: 'moved',
      piece,
      gait: 'charge',
      path: [1, 2, 3, 4, 5, 6, 7].map((step) => ({ x: piece.x + (place ? -step : step), y: piece.y, z: 0 })),
    }));
    const director = playing(view, [{ type: 'course', who: partyOf(view.pieces[0]), leg: 'out' }, ...rides]);
    director.advance(400);
    const [one, other] = [...director.troupe.figures.values()];
    expect(one.x - 3).toBeGreaterThan(1);
    expect(17 - other.x).toBeCloseTo(one.x - 3);
  });
});

test('a man who dodges sways aside, and comes back to his square', () => {
  const view = bout().view();
  const director = playing(view, [{ type: 'guarded', who: partyOf(view.pieces[0]), by: 'dodge' }]);
  const stray = () => {
    const { x, y } = nudged(director.troupe.figures.get(0));
    return Math.hypot(x - 2.5, y - 2.5);
  };
  director.advance(320);
  expect(stray()).toBeGreaterThan(0.5);
  director.skip();
  expect(stray()).toBe(0);
});

test.each([
  [{ hp: -3, mettle: { respite: { until: 2 }, rage: { until: 9, hp: 0 } } }, ['dying', 'raging']],
  [{ hp: 12, mettle: { bruises: 12 } }, ['staggered']],
  [{ mettle: { feinted: { by: 0, until: 2 } } }, ['off guard']],
  [{}, []],
])('a man with %j is badged %j', (changes, words) => {
  const [, man] = bout().set(1, { flatFooted: false, ...changes }).state.pieces;
  expect(badgesOf(man).map(({ word }) => word)).toEqual(words);
});
