import { expect, test } from 'vitest';
import { liveryOf } from '../../src/render/art/liveries';
import { soldierGearOf } from '../../src/render/diorama/models/soldiers/soldier-models';
import { at, meadow, TestBattle } from '../support/test-battle';

test('a level’s own types are told from their base and from each other, in both looks', () => {
  const types = { orc: { base: 'footman', name: 'orc' }, guard: { base: 'footman', name: 'Guard' } };
  const attackers = ['footman', 'orc', 'guard'].map((type, x) => at(type, x, 0));
  const men = new TestBattle(meadow(6, 4), { attackers, types }).state.pieces.slice(0, 3);
  expect(men.map((man) => liveryOf(man)?.initial)).toEqual([undefined, 'O', 'G']);
  expect(new Set(men.map((man) => soldierGearOf(man).livery)).size).toBe(3);
});
