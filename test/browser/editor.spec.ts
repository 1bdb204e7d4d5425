import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Player, test } from './player';

const TOLL_GATE = readFileSync('test/support/toll-gate.json', 'utf8');

class Author extends Player {
  constructor(page) {
    super(page);
    this.problems = page.getByRole('region', { name: 'Problems' });
    this.json = page.getByRole('textbox', { name: 'The level as JSON' });
  }

  async settle() {
    await expect(this.page.locator('main.editor[aria-busy=false] .board-view')).toHaveAttribute('data-camera', /,/);
  }

  async take(tray, ...options) {
    await this.page.getByRole('navigation').getByRole('button', { name: tray, exact: true }).click();
    for (const option of options) await this.choose(new RegExp(`^${option}$`));
  }

  async drag(first, ...rest) {
    await this.pointAt(...first);
    await this.page.mouse.down();
    for (const point of rest) await this.pointAt(...point);
    await this.page.mouse.up();
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(button).click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}

test('a level is built from blank, played, shared, and opened from its link in a new profile', {
  tag: '@diorama',
}, async ({ page, player, browser }) => {
  const author = new Author(page);
  await page.goto('/?seed=3');
  await author.button('Level editor').click();
  await author.settle();
  await author.button('Playtest').click();
  await expect(page.getByRole('status').first()).toContainText('The attacker has no men');

  await author.take('Walls', 'Box', 'Wood');
  await author.drag([24.5, 7.5], [34.5, 18.5]);
  await author.take('Build', 'Gatehouse');
  await author.drag([24.5, 12.5, 3]);
  await author.take('Build', 'Building');
  await author.drag([31.5, 10.5]);
  await author.button('Make it the objective').click();
  await author.take('Pieces', 'Footman');
  await author.drag([8.5, 8.5], [9.5, 10.5]);
  await author.take('Pieces', 'Light catapult');
  await author.drag([4.5, 16.5]);
  await author.button('Add Shot').click();
  await page.getByRole('spinbutton', { name: 'Alchemist’s fire' }).fill('2');
  await author.take('Pieces', 'Defender', 'Archer');
  await author.drag([24.5, 17.5, 3]);
  await author.choose('Level');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('<img src=x> Keep');
  await page.getByRole('textbox', { name: 'Briefing' }).fill('<b>Burn</b> it.');
  await expect(author.problems).toHaveText('Ready to play');

  await author.button('Playtest').click();
  await player.waitForTurn();
  await expect(player.button('Footmen ×6')).toBeVisible();
  await player.goOn('e');
  await expect(player.banner).toContainText(/Round 2 of 15.*Take the keep/);
  await player.button('Back to the editor').click();
  await author.settle();
  await expect(author.button('Undo')).toBeEnabled();
  await author.button('Who plays').click();
  await author.choose(/Game master/);
  await author.button('Begin').click();
  await player.waitForTurn();
  await expect(page.getByRole('region', { name: 'Game master' })).toBeVisible();
  await player.button('Back to the editor').click();
  await author.settle();

  await author.button('Share').click();
  const file = await author.download('Export as a file');
  expect([file.name, JSON.parse(file.bytes).attacker.pieces[6]]).toEqual([
    'img-src-x-keep.json',
    { type: 'catapult-light', at: [4, 16], shot: { 'alchemists-fire': 2 } },
  ]);
  const { bytes } = await author.download('Export the map as a PNG');
  expect([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([
    'PNG',
    40 * 70,
    26 * 70,
  ]);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  const profile = await browser.newContext();
  const friend = new Player(await profile.newPage());
  await friend.page.goto(link);
  await expect(friend.page.locator('.briefing')).toContainText(/<img src=x> Keep<b>Burn<\/b> it\..*6 footmen/);
  await friend.button('Back').click();
  await friend.button('<img src=x> Keep').click();
  await friend.button('Begin the siege').click();
  await expect(friend.button('Light catapult')).toBeVisible();
  await friend.page.goto(link.slice(0, -20));
  await expect(friend.page.getByRole('dialog')).toContainText('This link is cut short');
  await friend.button('Close').click();
  await friend.page.goto('/');
  await friend.button(/^Play$/).click();
  await friend.button('Open a link').click();
  await friend.page.getByRole('textbox', { name: 'Link' }).fill(` https://elsewhere.test/game/${new URL(link).hash} `);
  await friend.button('Open it').click();
  await expect(friend.page.locator('.briefing')).toContainText('<img src=x> Keep');
  await profile.close();

  await page.goto('/');
  await author.button('Saves and replays').click();
  await expect(page.getByText('Nothing yet.')).toBeVisible();
});

test('the map and the JSON follow each other, and a broken draft survives a reload and a faulty file', async ({
  page,
  player,
}) => {
  const author = new Author(page);
  // The file is dropped on the title before the rest of the game has come.
  const title = readFileSync('dist/site/index.html', 'utf8');
  let letThrough = null;
  const dropped = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route(
    ({ pathname }) => pathname.endsWith('.js') && !title.includes(pathname.slice(1)),
    (route) => dropped.then(() => route.continue()),
  );
  await page.goto('/');
  await author.drop('mine.json', `\ufeff${TOLL_GATE.replaceAll('\n', '\r\n')}`);
  letThrough();
  await player.button('Open in the editor').click();
  await author.settle();
  const { scale } = await author.camera();
  await author.choose('JSON');
  await expect.poll(async () => (await author.camera()).scale).toBeLessThan(scale);
  await author.drag([6.5, 6.5], [9.5, 6.5]);
  await expect(author.json).toHaveValue(/"footman", "at": \[9, 6\]/);
  const moved = await author.json.inputValue();

  await author.json.fill(moved.replace('[9, 6]', '[6, 5]').replace('"archer"', '"arhcer"'));
  await expect(author.problems.getByRole('button')).toHaveText([
    /overlaps the footman at \[6, 5\]/,
    /Did you mean "archer"/,
  ]);
  await author.button('Did you mean').click();
  expect(await author.json.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toMatch(
    /^"arhcer"/,
  );
  await page.keyboard.press('Control+z');
  await expect(author.json).toHaveValue(moved);

  const broken = moved.replace('"rounds":', '"rounds"');
  await author.json.fill(broken);
  await expect(author.problems).toContainText('A colon is missing');
  await page.reload();
  await expect(author.json).toHaveValue(broken);
  await expect(page.getByRole('alert')).toContainText('Nothing is lost');
  await author.drop('other.json', '{ "format": 1, "map": ["..", "..."] ');
  await expect(page.getByRole('dialog')).toContainText('other.json:1:37: A { was never closed');
  await author.button('Close').click();
  await expect(author.json).toHaveValue(broken);
  await author.button('Leave').click();
  await expect(author.button('A draft, with 1 thing to mend')).toBeVisible();
});

test('the balance check can be cancelled, or played out to its figures', async ({ page, player }) => {
  const dialog = page.getByRole('dialog');
  await player.brief(JSON.parse(TOLL_GATE));
  await player.button('Open in the editor').click();
  await player.button('Balance check').click();
  await player.button('Cancel').click();
  await expect(dialog).toContainText(/Stopped: \d+ of 50/);
  await expect.poll(() => page.workers().length).toBe(0);
  await player.button('Close').click();
  await player.button('Balance check').click();
  await expect(dialog).toContainText(/Done: 50 of 50.*Attacker wins \d+%.*Defender wins \d+%.*Length: [\d.]+ rounds/, {
    timeout: 120_000,
  });
});

test('under mangonel play, the page follows the file as it is saved', async ({ page, player }, { outputDir }) => {
  const file = `${outputDir}-level.json`;
  writeFileSync(file, TOLL_GATE);
  const server = spawn(process.execPath, ['dist/cli/mangonel.js', 'play', file, '--port', '0', '--json']);
  try {
    await page.goto(JSON.parse(String(await once(server.stdout, 'data'))).url);
    await player.button('Begin the siege').click();
    await player.waitForTurn();
    await page.reload();
    await player.waitForTurn();
    writeFileSync(file, TOLL_GATE.replace('"rounds"', '"ronuds"'));
    await expect(page.getByRole('dialog')).toContainText('Did you mean "rounds"?');
    writeFileSync(file, TOLL_GATE.replace('The Toll Gate', 'The New Gate'));
    await expect(page.getByRole('heading', { name: 'The New Gate' })).toBeVisible();
    await page.goto('about:blank');
  } finally {
    server.kill();
  }
});
