import { expect } from '@playwright/test';
import { test } from './player';

const bookOn = (page) => page.getByRole('dialog', { name: 'Rulebook' });
const titleOn = (page) => bookOn(page).getByRole('heading', { level: 3 });

test('the rulebook opens from the title, is searched, and has a way back', async ({ page, player }) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('/');
  await expect(player.button('Rulebook')).toBeVisible();
  expect(scripts.join()).not.toContain('rulebook');
  await player.button('Rulebook').click();
  const [book, title] = [bookOn(page), titleOn(page)];
  await expect(title).toHaveText('About these rules');

  await page.keyboard.type("FIEND'S mouth");
  await page.keyboard.press('Enter');
  await expect(title).toHaveText('Fiend’s mouth cannon');
  await expect(book.getByRole('article')).toContainText(/Damage8d6/);
  await expect(book.getByRole('article')).toBeFocused();
  await book.getByRole('article').getByRole('link', { name: 'blast shot' }).press('Enter');
  await expect(book.locator('.house').first()).toContainText(/half beyond.*House/);
  await player.button('Back to Fiend’s mouth cannon').click();
  await expect(title).toHaveText('Fiend’s mouth cannon');

  await page.keyboard.press('F1');
  await page.keyboard.type('<b>xylophone');
  await expect(book.getByRole('status')).toContainText('Nothing matches “<b>xylophone”');
  await player.button('Close').click();
  await expect(book).toBeHidden();
  await page.keyboard.press('F1');
  await expect(title).toHaveText('Fiend’s mouth cannon');
});

test('every entry is drawn, and fits its page', async ({ page, player: _ }) => {
  await page.goto('/#rule=no-such-entry');
  await expect(titleOn(page)).toHaveText('About these rules');
  const listed = await bookOn(page).locator('nav a').allTextContents();
  const pages = await bookOn(page).evaluate(async (book) => {
    const read = [];
    for (;;) {
      const boxes = [...book.querySelectorAll('article, .table')];
      read.push({
        title: book.querySelector('h3').textContent,
        filled: book.querySelector('article > header + *').textContent !== '',
        fits: boxes.every((box) => box.scrollWidth <= box.clientWidth),
      });
      const next = book.querySelector('footer span:last-child a');
      if (!next) return read;
      next.click();
      await new Promise((done) => setTimeout(done));
    }
  });
  expect(pages).toEqual(listed.map((title) => ({ title, filled: true, fits: true })));
});

test('a modifier leads to its rule from a pinned card and from the log', async ({ page, player }) => {
  const [book, title] = [bookOn(page), titleOn(page)];
  await player.begin('outpost');
  await player.press('Tab');
  await player.pointAt(26, 7.5, 0.5);
  await expect(player.card).toContainText('Wood wall');
  await player.press('.');
  await player.card.getByRole('button', { name: 'Details' }).click();
  await player.card.getByRole('link', { name: 'Engineering' }).click();
  await expect(title).toHaveText('Targeting checks and scatter');

  // These would end the turn, change the view and undo, if the battle heard them.
  const look = (await player.camera()).look;
  await page.keyboard.type('even z');
  await expect(book.getByRole('searchbox')).toHaveValue('even z');
  await player.button('Close').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await player.camera()).look).toBe(look);
  await expect(player.card).toContainText(/Wood wall.*Pinned/);

  // The click that frees the card gives no order.
  await player.clickAt(26, 7.5, 0.5);
  await expect(player.card).not.toContainText('Pinned');
  await expect(player.log).not.toContainText('catapult');
  // Any sooner, and the next click would be the second half of a double click.
  await page.waitForTimeout(600);
  await player.clickAt(26, 7.5, 0.5);
  await player.goOn('e');
  await player.goOn('e');

  await player.log
    .locator('summary', { hasText: /^Your light catapult/ })
    .first()
    .click();
  await player.log.getByRole('link', { name: 'Base attack +2' }).click();
  await expect(title).toHaveText('Attack rolls');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await player.button('Every roll').click();
  const log = page.getByRole('dialog', { name: 'Every roll' });
  await log.getByRole('link', { name: 'Targeting DC 15' }).first().click();
  await expect(title).toHaveText('Targeting checks and scatter');
  await page.keyboard.press('Escape');
  await expect(book).toBeHidden();
  await expect(log).toBeVisible();
});

test('the selected piece’s card can be clicked, and the menu opens the rulebook', async ({ page, player }) => {
  await player.begin('outpost');
  await player.button('Large ram').click();
  await player.card.getByRole('button', { name: 'Details' }).click();
  await player.card.getByRole('link').first().click();
  await expect(bookOn(page)).toBeVisible();
  await player.button('Close').click();
  // Close was over the board, and a card follows the pointer.
  await player.banner.hover();

  await player.press('.');
  await expect(player.card).toContainText('Pinned');
  await player.press('Escape');
  await expect(player.card).toContainText('Large ram');
  await expect(player.card).not.toContainText('Pinned');
  await player.press('Escape');
  await player.press('Escape');
  await player.button('Rulebook').click();
  await expect(bookOn(page)).toBeVisible();
});

test('by keyboard, the prompt says what Enter does wherever the focus is, and a line of the log opens', async ({
  page,
  player,
}) => {
  const prompt = page.locator('.prompt');
  await player.open({
    format: 1,
    name: 'Butts',
    map: ['........', '........'],
    attacker: { pieces: [{ type: 'archer', at: [0, 0] }] },
    defender: { pieces: [{ type: 'knight', at: [6, 1] }] },
    objective: { type: 'rout' },
    rounds: 5,
  });
  for (const key of ['Tab', 'PageDown']) await player.press(key);
  const promised = await prompt.textContent();
  expect(promised).toMatch(/^Press Enter to /);

  for (const key of ['.', 'Enter', 'Tab']) await player.press(key);
  const link = await player.card.locator('a:focus').textContent();
  await expect(prompt).toContainText(`Press Enter for “${link}”`);
  await player.press('Enter');
  await player.button('Close').press('Enter');
  await expect(page.locator('dialog.rulebook')).toHaveCount(0);
  await player.press('Escape');
  await expect(page.locator('.board-view')).toBeFocused();
  await expect(prompt).toHaveText(promised);

  await player.press('F6');
  await expect(prompt).toContainText(/^Press Enter for “.+”, or Esc to go back to the board/);
  await player.press('Escape');
  await player.press('Enter');
  await expect(player.log).toContainText(/Your archer .*their knight/);

  await player.button('Every roll').press('Tab');
  await expect(page.locator('.place-rings .ring')).not.toHaveCount(0);
  await expect(player.log).not.toContainText('against AC');
  await player.press('Enter');
  await expect(player.log).toContainText(/against AC \d+/);
});
