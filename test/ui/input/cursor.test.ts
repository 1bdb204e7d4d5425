import { expect, test } from 'vitest';
import { boxOf } from '../../../src/battle/core/pieces';
import { boxAt } from '../../../src/grid/square';
import { Camera } from '../../../src/render/camera/camera';
import { describeClick } from '../../../src/text/cards/describe-click';
import { SCREEN_DIRECTIONS } from '../../../src/ui/input/controls';
import { cursorTargets } from '../../../src/ui/input/cursor-targets';
import { gridStepFor, picksAt } from '../../../src/ui/input/picks';
import { describeBearing, describePick } from '../../../src/ui/screen-reader/describe-pick';
import { MAX_SPOKEN_LINES, summariseEvents } from '../../../src/ui/screen-reader/summarise-events';
import { at, foot, piece, range, strip, TestBattle, withoutSurrender } from '../../support/test-battle';

const siege = () =>
  new TestBattle(range(24, 5, 20, '2'), {
    attackers: [at('catapult-light', 0, 1), at('archer', 12, 0)],
    defenders: [at('archer', 20, 4), at('footman', 22, 0)],
  });

test.each([0, 22, -22, 48, -48, 42, 138, 90, 180, -138])(
  'at %i°, each arrow moves its own way on the screen',
  (degrees) => {
    const camera = Object.assign(new Camera(), { headings: { diorama: (degrees * Math.PI) / 180 } });
    const steps = Object.values(SCREEN_DIRECTIONS).map((way) => {
      const step = gridStepFor(camera, way);
      const [from, to] = [{ x: 0, y: 0 }, step].map((square) => camera.project({ ...square, z: 0 }));
      expect((to.x - from.x) * way.x + (to.y - from.y) * way.y).toBeGreaterThan(0);
      return step;
    });
    expect(new Set(steps).size).toBe(4);
  },
);

test('a square offers the man on a wall, and then the foot of the wall', () => {
  const spot = { x: 20, y: 4, z: 2 };
  expect(picksAt(siege().view(), spot)).toEqual([
    { spot, piece: 2 },
    { spot, course: 0 },
  ]);
});

test('an engine’s first target is the wall, at a stack that has been hit, and a soldier’s is the nearest enemy', () => {
  const field = siege();
  const first = (id) => cursorTargets(field.view(), boxOf(field.get(id)), [field.get(id)])[0];
  expect(first(0)).toMatchObject({ spot: { x: 20, y: 1 }, course: 0 });
  field.arrange(({ board }) => board.rows[3][20].wall.cubes[0]--);
  expect(first(0).spot).toMatchObject({ x: 20, y: 3 });
  expect(first(1).piece).toBe(2);
});

test('a bearing has the distance as the rules count it', () => {
  const bearings = [
    [0, -3],
    [4, -4],
    [-5, 1],
    [0, 0],
  ].map(([x, y]) => describeBearing(boxAt({ x: 0, y: 0 }), boxAt({ x, y })));
  expect(bearings).toEqual(['3 squares north', '6 squares north-east', '5 squares west', '']);
});

test('the cursor says what is there, what confirming would do, the odds and the place', () => {
  const field = siege();
  const account = (id, square) => {
    const [view, held] = [field.view(), field.get(id)];
    const [pick] = picksAt(view, square);
    const proposal = describeClick({ view, pick, mode: 'auto', variant: 0 }, [held]);
    return describePick(view, pick, boxOf(held), { ...proposal, acts: !!proposal.intent });
  };
  expect(account(0, { x: 20, y: 1 })).toMatch(
    /^Stone wall, bottom block, 19 squares east\. 45 of 45 health\. Click to bombard\..* Hits 3 times in 4\. .* 75% to hit\. 2 squares high, column 20, row 1\.$/,
  );
  expect(account(1, { x: 20, y: 4 })).toMatch(
    /^Enemy archer, 10 squares south-east\..*% to hit.* On stone wall, 2 squares up, column 20, row 4\.$/,
  );
  expect(account(1, { x: 13, y: 0 })).toBe(
    'Grass, 1 square east. Click to move here. Move 1 square. 1 bow reaches here, about 4 damage. That would be fatal about 1 time in 5. Column 13, row 0.',
  );
});

test('an enemy engine says where it is aimed', () => {
  const field = siege().do({ type: 'aim', piece: 0, target: foot(20, 2) });
  const view = field.view('defender');
  expect(describePick(view, picksAt(view, { x: 0, y: 1 })[0], boxAt({ x: 22, y: 0 }), null)).toContain(
    'Aimed at stone wall, column 20, row 2.',
  );
});

test('nothing tells of a man behind a wall: not the cursor, the targets or the news', () => {
  const field = new TestBattle(range(9, 3, 4), {
    attackers: [at('archer', 0, 1)],
    defenders: [at('footman', 6, 1)],
    fog: true,
  });
  field.endTurn().walk(1, 7, 1);
  const view = field.view('attacker');
  const from = boxAt({ x: 0, y: 1 });
  expect(picksAt(view, { x: 7, y: 1 }).map((pick) => describePick(view, pick, from, null))).toEqual([
    'Grass, 7 squares east. Column 7, row 1. Out of your sight.',
  ]);
  expect(cursorTargets(view, from).filter((pick) => pick.piece === 1)).toEqual([]);
  expect(summariseEvents([{ events: field.emitted }], 'attacker', view)).toBe('');
  expect(summariseEvents([{ events: field.emitted }], 'defender', field.view('defender'))).toBe(
    'Your footman moved to column 7, row 1.',
  );
});

test('a melee is one line, and a long turn is cut to a few, with a count of the rest', () => {
  const field = withoutSurrender(strip('Ff', 10));
  const entries = Array.from({ length: 10 }, (_, id) => ({ events: field.attack(id, piece(10 + id), 2).emitted }));
  const view = field.view('defender');
  expect(summariseEvents(entries, 'defender', view)).toBe('Their 10 footmen strike at your footmen: all miss.');
  const turn = { events: [{ event: { type: 'turn', side: 'attacker', round: 2 }, audience: 'both' }] };
  const news = summariseEvents(
    entries.flatMap((entry) => [entry, turn]),
    'defender',
    view,
  );
  expect(news.match(/misses/g)).toHaveLength(MAX_SPOKEN_LINES);
  expect(news).toMatch(/4 more lines are in the log\.$/);
});
