import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { OPEN_FIELD } from '../support/open-field';
import { LITTLE_CASTLE } from './little-castle';
import { keepToOldLimits, nameAGraphicsCard, refuseWebGL, stallBlendModeProbe } from './machines';
import { test } from './player';

const PLAYING = { width: 1100, height: 600 };
const PICTURE = { width: 480, height: 300 };

/**
 * Every machine is held to the same pictures, give or take so many pixels for each look. Without a card the
 * diorama is drawn less finely, so all its edges differ.
 */
const MACHINES = {
  'with a graphics card': { script: nameAGraphicsCard, leeway: { map: 40, diorama: 150 } },
  'with WebGL in software': { script: () => {}, leeway: { map: 40, diorama: 4000 } },
  'with no WebGL': { script: refuseWebGL, leeway: { map: 40 } },
};

async function begin(player, level) {
  await player.brief(level);
  await player.button(/^Begin the/).click();
  await player.waitForTurn();
}

async function openEditor({ player, page }) {
  await player.brief({ ...LITTLE_CASTLE, weather: 'rain' });
  await player.button('Open in the editor').click();
  await expect(page.locator('main.editor[aria-busy=false] .board-view')).toHaveAttribute('data-camera', /,/);
}

async function paintWallAndTrees({ player, page }) {
  for (const [tray, from, to] of [
    ['Walls', [6.5, 6.5], [6.5, 9.5]],
    ['Ground', [3.5, 2.5], [6.5, 2.5]],
  ]) {
    await page.getByRole('navigation').getByRole('button', { name: tray, exact: true }).click();
    await player.pointAt(...from);
    await page.mouse.down();
    await player.pointAt(...to);
    await page.mouse.up();
  }
}

/** Each leaves a screen to be pictured. */
const SCENES = {
  async day({ player }) {
    await begin(player, LITTLE_CASTLE);
    await player.clickAt(2.5, 5.5);
    await player.clickAt(5.5, 4.5);
    await player.press('Escape');
  },

  night: ({ player }) => begin(player, { ...LITTLE_CASTLE, time: 'night', weather: 'snow' }),

  async muster({ player, page }) {
    const zone = [
      [2, 3],
      [6, 6],
    ];
    await begin(player, { ...LITTLE_CASTLE, attacker: { pieces: [], muster: { gold: 2000, hours: 4, zone } } });
    const shop = page.getByRole('navigation', { name: 'Shop' });
    for (const name of ['Soldiers', 'Footman']) await shop.getByRole('button', { name }).click();
    for (const x of [3.5, 5.5]) await player.clickAt(x, 4.5);
    await player.press('Escape');
  },

  async replay({ player, page }) {
    await begin(player, { ...LITTLE_CASTLE, time: 'dawn', fog: false });
    await player.button('Light catapult').click();
    await player.clickAt(12.5, 1.5);
    await player.playToTheEnd();
    await player.button('Watch the replay').click();
    await expect(page.locator('main.replay')).toHaveAttribute('aria-busy', 'false');
    await page.getByRole('slider').press('End');
    await expect(player.banner).toContainText('Round 8');
  },

  /** A breach in the north wall, and glass before the man whom the castle would hide. */
  async breach({ player }) {
    await begin(player, {
      ...LITTLE_CASTLE,
      fog: false,
      types: { breaker: { base: 'catapult-light', name: 'Breaker', damage: '20d12' } },
      attacker: { pieces: [{ type: 'breaker', at: [0, 2] }] },
      defender: { pieces: [{ type: 'footman', at: [13, 7] }] },
    });
    await player.button('Breaker').click();
    await player.clickAt(12.5, 1.5);
    await player.goOnUntil('is breached!');
    await player.press('Escape');
  },

  arena: ({ player }) => begin(player, JSON.parse(readFileSync('levels/tournament/joust.json', 'utf8'))),

  async editor(fixtures) {
    await openEditor(fixtures);
    await paintWallAndTrees(fixtures);
  },
};

test.use({ viewport: PLAYING, reducedMotion: 'reduce' });

async function prepare(page, look, ...scripts) {
  for (const script of scripts) await page.addInitScript(script);
  await page.addInitScript(keepToOldLimits, { textureSize: 4096 });
  await page.addInitScript((kept) => Object.assign(localStorage, kept), {
    'mangonel.look': look,
    'mangonel.speed': 'skip',
  });
}

async function showBoardOnly({ page, player }) {
  await page.mouse.move(-1, -1);
  await page.addStyleTag({ path: 'test/browser/board-only.css' });
  await page.setViewportSize(PICTURE);
  await expect.poll(async () => (await player.camera()).width).toBe(PICTURE.width);
}

function expectPicture(target, name, maxDiffPixels) {
  return expect.soft(target).toHaveScreenshot(`${name}.webp`, { maxDiffPixels, threshold: 0.06 });
}

for (const [machine, { script, leeway }] of Object.entries(MACHINES))
  for (const [scene, setUp] of Object.entries(SCENES))
    test(`the board ${machine}: ${scene}`, async ({ page, player }) => {
      await prepare(page, 'map', script);
      await setUp({ page, player });
      await showBoardOnly({ page, player });
      for (const [look, maxDiffPixels] of Object.entries(leeway)) {
        await page.keyboard.press(look === 'map' ? 'Home' : 'v');
        await expect.poll(async () => (await player.camera()).look).toBe(look);
        await expectPicture(page, `${scene}-${look}`, maxDiffPixels);
      }
    });

// With the pictures above, these three guard src/render/phaser/phaser-patches.ts against an upgrade.
test('the map at night, drawn before Phaser has probed for blend modes', async ({ page, player }) => {
  await prepare(page, 'map', refuseWebGL, stallBlendModeProbe);
  await SCENES.night({ page, player });
  expect(await page.evaluate(() => window.hasStalledProbe)).toBe(true);
  await showBoardOnly({ page, player });
  await page.keyboard.press('Home');
  await expectPicture(page, 'night-map', 40);
});

/** Runs in the page. How much darker than its neighbours the darkest line of pixels is, in the middle of a canvas. */
function deepestSeam(canvas) {
  const SIDE = 240;
  const { data } = canvas
    .getContext('2d')
    .getImageData((canvas.width - SIDE) / 2, (canvas.height - SIDE) / 2, SIDE, SIDE);
  const [rows, columns] = [Array(SIDE).fill(0), Array(SIDE).fill(0)];
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    rows[Math.floor(pixel / SIDE)] += data[4 * pixel + 1] / SIDE;
    columns[pixel % SIDE] += data[4 * pixel + 1] / SIDE;
  }
  const dips = (lines) => lines.slice(1, -1).map((green, place) => (lines[place] + lines[place + 2]) / 2 - green);
  return Math.max(...dips(rows), ...dips(columns));
}

test('with no WebGL, a turned map has no hairlines between its tiles', async ({ page, player }) => {
  await prepare(page, 'map', refuseWebGL);
  await begin(player, { ...OPEN_FIELD, map: Array(25).fill('.'.repeat(25)), fog: false });
  const canvas = page.locator('.board-view canvas').first();
  const unturned = await canvas.evaluate(deepestSeam);
  for (const quarters of [1, 2]) {
    await player.press(']');
    await expect.poll(async () => (await player.camera()).yaw).toBeCloseTo((quarters * Math.PI) / 2);
    expect(await canvas.evaluate(deepestSeam)).toBeLessThan(unturned + 3);
  }
});

test('the diorama, with ground that is uploaded in parts', async ({ page, player }) => {
  await prepare(page, 'diorama', nameAGraphicsCard);
  await openEditor({ page, player });
  // The diorama's ground is kept while the map is shown, so only what is painted meanwhile is uploaded.
  await page.keyboard.press('v');
  await expect.poll(async () => (await player.camera()).look).toBe('map');
  await paintWallAndTrees({ page, player });
  await showBoardOnly({ page, player });
  await page.keyboard.press('v');
  await expectPicture(page, 'editor-diorama', 150);
});

/** So that a change to a menu's layout changes no picture. */
function fixThumbnailBox() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.level-picture { position: fixed; inset: 0; z-index: 9; width: 320px; height: 208px }');
  document.adoptedStyleSheets = [sheet];
}

for (const [look, script] of Object.entries({ diorama: nameAGraphicsCard, map: refuseWebGL }))
  test(`a level file’s thumbnail is drawn as the ${look}`, async ({ page, player }) => {
    await prepare(page, 'map', script, fixThumbnailBox);
    await player.brief({ ...LITTLE_CASTLE, time: 'dusk' });
    const thumbnail = page.getByRole('img', { name: 'Picture of Little castle' });
    await expect(thumbnail).toHaveAttribute('width');

    await expectPicture(thumbnail, `thumbnail-${look}`, 150);
  });
