import { expect, test } from 'vitest';
import title from '../../levels/scenery/title.json?raw';
import { readLevel } from '../../src/level/read-level';
import { bakedLightingOf } from '../../src/render/diorama/baked-lighting';
import { MeshBuilder } from '../../src/render/diorama/mesh-builder';
import { lampsOf, tintAt } from '../../src/render/sky/lamps';
import { lightOf } from '../../src/render/sky/light';
import { playGame } from '../../src/simulation/simulate';
import { trial } from '../support/shipped';
import { at, range, TestBattle } from '../support/test-battle';

const under = (time, weather = 'clear') => lightOf({ sky: { time, weather } });
const walled = () => new TestBattle(range(12, 6, 6), { attackers: [at('footman', 0, 0)] });
const redOf = (colour) => colour >> 16;

test('torches burn on both faces of a wall after dark, and give way to the breach’s glow when it falls', () => {
  const field = walled();
  const torches = (time) => lampsOf(field.state.board, under(time)).map(({ x, y }) => [Math.floor(x), Math.floor(y)]);
  expect(torches('day')).toEqual([]);
  expect(torches('night')).toEqual([
    [7, 2],
    [5, 2],
  ]);
  field.raze(6, 2);
  expect(lampsOf(field.state.board, under('night'))).toEqual([
    { x: 7.5, y: 2.5, z: 1, isGlow: true },
    { x: 5.5, y: 2.5, z: 1, isGlow: true },
  ]);
});

test('a torch warms the ground before it, and not the ground behind its wall', () => {
  const night = under('night');
  const [east] = lampsOf(walled().state.board, night);
  expect(redOf(tintAt(night, [east], 8, 2.5, 0))).toBeGreaterThan(redOf(night.gloom) * 2);
  expect(tintAt(night, [east], 5.5, 2.5, 0)).toBe(night.gloom);
});

test('snow lies on the top of a box, and not on its sides', () => {
  const builder = new MeshBuilder(bakedLightingOf(under('day', 'snow')));
  builder.box([0, 0, 0], [1, 1, 1], 0x804020);
  expect(new Set(builder.colours.slice(0, 16))).toEqual(new Set([0x804020]));
  expect(Math.min(...builder.colours.slice(16).map((colour) => colour & 255))).toBeGreaterThan(220);
});

test('the walls fall in the siege behind the title', () => {
  const { state } = playGame(readLevel(title).level, trial('normal', 'normal'));
  expect(state.breachedIn).not.toBeNull();
});
