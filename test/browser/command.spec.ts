import { expect } from '@playwright/test';
import { LITTLE_CASTLE } from './little-castle';
import { test } from './player';

const FIELD = {
  ...LITTLE_CASTLE,
  attacker: { pieces: [LITTLE_CASTLE.attacker.pieces[0], ...[5, 6, 7].map((y) => ({ type: 'footman', at: [1, y] }))] },
};

test('a company is named, split and selected by number, and forms the line that is dragged', async ({
  page,
  player,
}) => {
  await player.open(FIELD);
  await page.keyboard.press('Shift+C');
  await page.getByLabel('Name of company 1').fill('<i>Van</i>');
  await page.getByRole('listitem', { name: 'Company 1' }).getByRole('button', { name: 'Split' }).click();
  await player.button('Close').click();
  await page.keyboard.press('1');
  await expect(page.getByRole('region', { name: 'Actions' })).toContainText('<i>Van</i> ×2');

  const before = await player.camera();
  await player.pointAt(3.5, 1.5);
  await page.mouse.down({ button: 'right' });
  await player.pointAt(3.5, 4.5);
  await expect(page.locator('.card')).toContainText('They stand in line, facing east.');
  await page.keyboard.press('x');
  await expect(page.locator('.card')).toContainText('facing west');
  await page.mouse.up({ button: 'right' });
  await player.waitForTurn();
  expect(await player.camera()).toEqual(before);

  await page.reload();
  await player.waitForTurn();
  await player.clickAt(3.5, 4.5);
  await expect(player.button('<i>Van</i> ×2')).toHaveAttribute('aria-pressed', 'true');
});
