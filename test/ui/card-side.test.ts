import { expect, test } from 'vitest';
import { hidesFewerAside } from '../../src/ui/battle/card-side';

const COLUMN = { left: 1012, top: 8, right: 1272, bottom: 712 };
const MIDDLE = { x: 600, y: 320 };
const threeAt = (x, y) => [0, 20, 40].map((along) => ({ x: x + along, y }));

test('the card leaves an army that it would hide, unless it would then hide as many, or the pointer', () => {
  const army = threeAt(1200, 220);
  expect(hidesFewerAside(army, MIDDLE, COLUMN)).toBe(true);
  expect(hidesFewerAside(army.slice(0, 1), MIDDLE, COLUMN)).toBe(false);
  expect(hidesFewerAside(threeAt(1200, 450), MIDDLE, COLUMN)).toBe(false);
  expect(hidesFewerAside([...army, ...threeAt(100, 550)], MIDDLE, COLUMN)).toBe(false);
  expect(hidesFewerAside(army, { x: 240, y: 550 }, COLUMN)).toBe(false);
});
