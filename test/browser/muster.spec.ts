import { expect } from '@playwright/test';
import { test } from './player';

async function toBattle(player) {
  await player.button('Begin the battle').click();
  await expect(player.banner).toContainText('Round 1');
  await player.waitForTurn();
}

test('a besieger musters by hand, fills up with one click, and fights with what he bought', async ({
  player,
  page,
}) => {
  const [gold, hours] = [page.getByLabel('Gold left'), page.getByLabel('Hours left')];
  const [shop, panel] = [page.getByRole('navigation', { name: 'Shop' }), page.getByLabel('Chosen piece')];
  const take = async (shelf, name) => {
    for (const button of [shelf, name]) await shop.getByRole('button', { name: button }).click();
  };
  await player.begin('muster');
  const budget = Number((await gold.textContent()).replace(/\D/g, ''));
  const spent = (sum) => expect(gold).toHaveText(`${(budget - sum).toLocaleString('en-GB')} gp`);
  await expect(player.button('Begin the battle')).toHaveAttribute('aria-disabled', 'true');

  await take('Soldiers', 'Footman');
  for (const y of [12.5, 14.5, 16.5]) await player.clickAt(9.5, y);
  await player.clickAt(15.5, 14.5);
  await expect(player.orders).toContainText('inside your zone');
  await spent(300);

  await take('Artillery', 'Standard catapult');
  await player.clickAt(3.5, 20.5);
  await spent(1410);
  await expect(hours).toHaveText('10 hours');
  await player.press('Escape');
  await player.clickAt(3.5, 20.5, 0.5);
  await panel.getByRole('checkbox', { name: 'Finely made' }).check();
  await panel.getByRole('button', { name: 'Alchemist’s fire: one more' }).click();
  await panel.getByLabel('Loaded with').selectOption({ label: 'Alchemist’s fire' });
  await panel.getByLabel('Enchantment').selectOption({ index: 5 });
  await expect(player.orders).toContainText('gp short');
  await expect(panel.getByLabel('Enchantment')).toHaveValue('0');
  await spent(1910);
  await panel.getByRole('button', { name: 'Sell for 1,610 gp' }).click();
  await spent(300);
  await player.button('Undo').click();
  await spent(1910);

  await player.button('Sensible army').click();
  await expect(gold).toHaveText(/^\d\d? gp$/);
  await toBattle(player);
  await expect(player.button('Undo')).toHaveAttribute('aria-disabled', 'true');
  await player.clickAt(3.5, 20.5, 0.5);
  await expect(player.card).toContainText(/Loaded with\s*alchemist’s fire/);
  await expect(player.card).toContainText('Finely made');
});

test('a defender locks his gate, and meets the army that the AI has mustered, under the classic rules', async ({
  player,
  page,
}) => {
  await page.goto('/?seed=3&level=muster');
  for (const name of [/^Defend/, /^Classic/]) await page.getByRole('radio', { name }).check();
  await player.button('Begin the siege').click();
  await player.waitForTurn();
  for (const name of ['Works', 'Arcane lock']) await player.button(name).click();
  await player.clickAt(31.5, 15.9, 3);
  await player.button('Sensible army').click();
  await expect(page.getByLabel('Your army')).toContainText('Arcane lock');
  await toBattle(player);
  await expect(player.banner).toContainText('Classic');
  await expect(player.banner).toContainText(/Theirs \d\d/);
  await expect(player.banner).toContainText('Your turn');
});
