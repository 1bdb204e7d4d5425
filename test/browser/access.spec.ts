import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { GAMEPAD_BUTTONS } from '../../src/ui/input/gamepad-reader';
import { test } from './player';

/** The moat keeps the pikeman from mending the wall. */
const LEVEL = {
  format: 1,
  name: 'The Paling',
  map: Array(8).fill(`${'.'.repeat(15)}W.~..`),
  legend: { W: { wall: 'wood', height: 1 } },
  attacker: {
    pieces: [
      { type: 'catapult-light', at: [1, 3] },
      { type: 'footman', at: [6, 2] },
      { type: 'footman', at: [6, 5] },
    ],
  },
  defender: { pieces: [{ type: 'pikeman', at: [18, 7] }] },
  objective: { type: 'breach' },
  rounds: 30,
  fog: false,
};

test.beforeEach(({ page }) =>
  page.addInitScript(() => Object.assign(localStorage, { 'mangonel.look': 'map', 'mangonel.speed': 'skip' })),
);

async function begin(player, how = 'click', level = LEVEL) {
  await player.brief(level);
  const button = player.button('Begin the siege');
  await (how === 'keys' ? button.press('Enter') : button[how]());
  await player.waitForTurn();
}

async function expectNoFaults(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
}

test('a battle is won with keys, roles and what is announced', async ({ page, player }) => {
  const news = page.getByRole('log', { name: 'Announcements' }).getByRole('paragraph').last();
  const cursor = page.getByRole('log', { name: 'Cursor' });
  const [board, dialog] = [page.getByRole('application', { name: 'Battlefield' }), page.getByRole('dialog')];
  const hear = async (key, region, words) => {
    await page.keyboard.press(key);
    await expect(region).toContainText(words);
  };
  await begin(player, 'keys');
  await expect(board).toBeFocused();
  await expect(board).toHaveAccessibleDescription(/^20 columns by 8 rows\. Up is north\./);
  await expect(news).toContainText(
    'Round 1 of 30. Your turn. Breach the walls. You have 3 pieces, and 1 enemy is in sight.',
  );

  await hear('F3', dialog.getByRole('list', { name: 'Enemies in sight' }), 'Enemy pikeman, 17 squares east.');
  await expectNoFaults(page);
  await dialog.getByRole('button', { name: 'Your footman' }).first().press('Enter');
  await expect(news).toContainText('Footman selected.');
  await expect(board).toBeFocused();
  await hear(
    'ArrowRight',
    cursor,
    'Grass, 1 square east. Press Enter to move here. Move 1 square. No enemy in sight reaches here. Column 7, row 2.',
  );
  await hear('Enter', news, 'Your footman moved to column 7, row 2.');
  await hear('z', news, 'Taken back.');
  for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await hear('ArrowDown', cursor, 'Your footman, 3 squares south.');
  await hear('Shift+Enter', news, '2 footmen selected.');

  await hear('Tab', news, /Light catapult selected\. Needs orders\. Actions: Bombard \(B\)/);
  await page.keyboard.press('F6');
  await expect(page.getByRole('region', { name: 'Actions' }).getByRole('button').first()).toBeFocused();
  await hear('PageDown', cursor, /^Wood wall, last block, 13 squares east\..*Press Enter to bombard\..* 75% to hit/);
  await hear('Enter', news, 'Light catapult: Bombarding');
  await hear('e', news, 'Round 2 of 30. Your turn.');
  await hear('e', news, 'Your light catapult has a mishap, and is damaged. Round 3 of 30. Your turn.');
  await hear('F4', news, /^Round 3 of 30\..*Nothing is selected\.$/);
  for (let round = 4; round < 30 && !(await dialog.isVisible()); round++) {
    await page.keyboard.press('e');
    await expect(news.filter({ hasText: `Round ${round} of` }).or(dialog)).toBeAttached();
  }
  await expect(dialog).toContainText('Victory');
});

test('an army is mustered by keyboard', async ({ page, player }) => {
  const pikeman = page.getByRole('navigation', { name: 'Shop' }).getByRole('button', { name: 'Pikeman' });
  await page.goto('/?seed=3&level=muster');
  await player.button('Begin the siege').press('Enter');
  await player.waitForTurn();
  for (const key of ['F6', ...Array(5).fill('Tab')]) await page.keyboard.press(key);
  await expect(pikeman).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(player.orders).toContainText('Press Enter to hire the pikeman here');
  for (const key of ['Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(player.banner).toContainText('2 men');
});

test('a key is rebound, swapped with the one that had it, kept and reset', async ({ page, player }) => {
  const said = page.getByRole('dialog', { name: 'Settings' }).getByRole('status');
  const openKeys = async () => {
    await player.button('Settings').click();
    await player.choose('Keys');
  };
  await page.goto('/');
  await openKeys();
  await player.button('All soldiers: Q').click();
  await page.keyboard.press('F5');
  await expect(said).toContainText('F5 has a use that cannot change');
  await page.keyboard.press('e');
  await expect(said).toHaveText('“All soldiers” is now E. “End turn” is now Q.');
  await player.button('Hint: F2').click();
  await page.keyboard.press('Escape');
  await expect(player.button('Hint: F2')).toHaveAttribute('aria-pressed', 'false');
  await expectNoFaults(page);

  await begin(player);
  await expect(player.button('End turn').locator('kbd')).toHaveText('Q');
  await player.press('e');
  await expect(page.getByRole('region', { name: 'Actions' })).toContainText('Footmen ×2');
  await player.goOn('q');
  await expect(player.banner).toContainText('Round 2');
  await player.press('?');
  await player.choose('Keys');
  await expect(page.getByRole('dialog')).toContainText('End turnQ');
  await player.button('Close').click();

  await player.button('Menu').click();
  await openKeys();
  await player.button('Reset all keys').click();
  await expect(player.button('End turn: E')).toBeVisible();
});

test('a mouse alone holds the odds, pins them, selects several and cancels', async ({ page, player }) => {
  await begin(player, 'click', { ...LEVEL, legend: { W: { wall: 'wood', height: 2 } } });
  await player.clickAt(6.5, 2.5);
  await expect(player.button('Several')).toBeHidden();
  await player.setMouse('Show buttons');
  await player.button('Several').click();
  await player.clickAt(6.5, 5.5);
  await expect(player.orders).toContainText('Footmen ×2');
  await player.button('Cancel').click();
  await player.clickAt(2, 4);
  await player.setMouse('Click twice');
  await player.clickAt(15.5, 3.5);
  await player.button('Other part').click();
  await expect(player.card).toContainText('top block');
  await player.button('Pin').click();
  await expect(player.card.getByRole('button', { name: 'Details' })).toBeFocused();
  await player.button('Pin').click();
  await player.clickAt(15.5, 3.5);
  await expect(page.getByRole('navigation')).toContainText('Bombarding');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('one tap selects or previews, a second commits, and fingers pan and pinch', async ({ page, player }) => {
    const roster = page.getByRole('navigation');
    const tapAt = async (x, y) =>
      page.touchscreen.tap(...Object.values((await player.camera()).project({ x, y, z: 0 })));
    await begin(player, 'tap');
    await tapAt(2, 4);
    await expect(player.orders).toContainText('Tap the foot of a wall');
    await tapAt(15.5, 1.5);
    await tapAt(15.5, 3.5);
    await expect(player.card).toContainText('75% to hit');
    await expect(player.orders).toContainText('Tap again to bombard.');
    await expect(roster).toContainText('Needs orders');

    const screen = await page.context().newCDPSession(page);
    const slide = async (...frames) => {
      for (const [place, points] of [...frames, []].entries()) {
        const type = place === 0 ? 'touchStart' : points.length > 0 ? 'touchMove' : 'touchEnd';
        await screen.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: points.map((x, id) => ({ x, y: 300, id })),
        });
      }
    };
    const before = await player.camera();
    const held = before.unproject({ x: 640, y: 300 });
    await slide([560, 720], [570, 710], [590, 690]);
    await expect.poll(async () => (await player.camera()).scale).toBeCloseTo((before.scale * 100) / 160);
    await slide([640], [670], [700]);
    await expect.poll(async () => (await player.camera()).project(held).x).toBeCloseTo(700);
    await expect(roster).toContainText('Needs orders');

    await tapAt(15.5, 3.5);
    await expect(roster).toContainText('Bombarding');
  });
});

test('a gamepad begins a battle and wins it, and is read only while it is connected', async ({ page, player }) => {
  await page.addInitScript(() => {
    window.pads = { list: [], reads: 0 };
    navigator.getGamepads = () => ++window.pads.reads && window.pads.list;
  });
  const frames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const hold = (names, axes = [0, 0, 0, 0]) =>
    page.evaluate(
      (pad) => {
        window.pads.list = [null, { mapping: 'standard', ...pad }];
        return new Promise(requestAnimationFrame);
      },
      { axes, buttons: GAMEPAD_BUTTONS.map((name) => ({ pressed: names.includes(name) })) },
    );
  const press = async (...chords) => {
    for (const chord of chords) for (const names of [chord.split('+'), []]) await hold(names);
  };
  const dialog = page.getByRole('dialog');
  await player.brief(LEVEL);
  await expect(player.button('Begin the siege')).toBeVisible();
  expect(await page.evaluate(() => window.pads.reads)).toBe(0);
  await hold([]);
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await press('↓');
  await expect(page.locator(':focus')).toHaveCount(1);
  for (let step = 0; step < 12 && !(await player.button('Begin the siege').and(page.locator(':focus')).count()); step++)
    await press('RB');
  await press('A');
  await player.waitForTurn();

  await press('Start');
  await expect(player.button('Back to the battle')).toBeFocused();
  await press('↓');
  await expect(player.button('Save under a name')).toBeFocused();
  await press('B');
  await expect(dialog).toBeHidden();

  const { focus, scale } = await player.camera();
  await hold([], [0, 0, 1, 0]);
  await expect.poll(async () => (await player.camera()).focus.x).toBeGreaterThan(focus.x);
  await press('LT+↓');
  await expect.poll(async () => (await player.camera()).scale).toBeLessThan(scale);

  await press('LB', 'X', '→');
  await expect(player.button('Bombard')).toBeFocused();
  await press('A', 'RB');
  await expect(player.orders).toContainText('Press A to bombard.');
  await press('A');
  await expect(page.getByRole('navigation')).toContainText('Bombarding');
  for (let turn = 0; turn < 20 && !(await dialog.isVisible()); turn++) {
    await press('LT+Y');
    await player.waitForTurn();
  }
  await expect(dialog).toContainText('Victory');

  await page.evaluate(() => Object.assign(window.pads, { list: [null] }));
  await frames();
  const reads = await page.evaluate(() => window.pads.reads);
  await frames();
  expect(await page.evaluate(() => window.pads.reads)).toBe(reads);
});
