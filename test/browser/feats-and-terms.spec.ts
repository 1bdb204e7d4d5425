import { expect } from '@playwright/test';
import { test } from './player';

const at = (type, x, y) => ({ type, at: [x, y] });

const YARD = {
  format: 1,
  name: 'The yard',
  map: Array.from({ length: 12 }, (_, y) => `............${y === 9 ? '.' : '#'}.....`),
  attacker: { pieces: [at('musketeer', 5, 2), at('horse-archer', 2, 5), at('ogre', 9, 9)] },
  defender: { pieces: [at('knight', 6, 2), at('banner-knight', 9, 0), at('squire', 9, 5)] },
  objective: { type: 'rout' },
  rounds: 5,
  fog: false,
};

test('a rider spurs and takes cover, an ogre squeezes, and a musket is fired at a neighbour', async ({ player }) => {
  await player.open(YARD);
  await player.clickAt(3, 6, 1);
  await player.pointAt(10, 6, 1);
  await player.toggleDetails();
  await expect(player.card).toContainText('To throw him');
  await player.pointAt(10, 1, 1);
  await player.press('x');
  await expect(player.card).toContainText('Mounted Combat');
  await player.act(/^Horse$/);
  await player.button(/^Spur 80%/).hover();
  await player.act(/^Spur 80%/);
  await player.waitForTurn();
  await player.act(/^Horse$/);
  await player.act(/^Take cover 80%/);
  await player.waitForTurn();

  await player.press('Escape');
  await player.clickAt(10, 10, 1);
  await player.clickAt(12.5, 9.5);

  await player.press('Escape');
  await player.clickAt(5.5, 2.5, 0.5);
  await player.act('Point blank');
  await player.pointAt(6.5, 2.5, 0.5);
  await expect(player.card).toContainText('First, the knight strikes');
  await player.clickAt(6.5, 2.5, 0.5);
  expect((await player.rolls()).join('\n')).toMatch(
    /to spur his horse.*to take cover behind his horse.*Attack of opportunity/s,
  );
});

test('a duel is agreed with fists, magic on himself alone and a hidden coat pistol', async ({ page, player }) => {
  const pick = (group, choice) => page.getByRole('group', { name: group, exact: true }).getByText(choice).click();
  await page.goto('/?seed=3');
  await player.button('Duel').click();
  await pick('Attacker 1', 'Battle mage');
  await pick('Arms', 'Fists');
  await pick('Magic', 'On himself');
  await page.getByText('A hidden pistol').first().click();
  await pick('Attacker: which pistol', 'Coat pistol');
  await expect(page.getByRole('status').filter({ hasText: 'bare fists' })).toContainText('only on himself');
  await player.button('Agree the terms').click();
  await player.button(/^Begin the/).click();
  await player.waitForTurn();
  const question = page.getByRole('region', { name: 'Question' });
  while (await question.isVisible()) {
    await question.locator('.replies button').last().click();
    await player.waitForTurn();
  }
  await player.clickAt(3.5, 5.5, 0.5);
  await player.act('Spells');
  await expect(player.button(/^Fireball/)).toHaveAttribute('aria-disabled', 'true');
  await player.act(/^Shield/);
  await player.pointAt(3.5, 5.5, 0.5);
  await player.toggleDetails();
  await expect(player.card).toContainText('To AC and touch AC');
  await player.clickAt(3.5, 5.5, 0.5);
  await expect(player.log).toContainText('casts shield of faith');
});

test('a muster sells a ring, and a siege commander who halves the hours', async ({ page, player }) => {
  const [shop, panel] = [page.getByRole('navigation', { name: 'Shop' }), page.getByLabel('Chosen piece')];
  const buy = async (shelf, name, x, y) => {
    for (const button of [shelf, name]) await shop.getByRole('button', { name: button }).click();
    await player.clickAt(x, y);
    await player.press('Escape');
  };
  await player.begin('muster');
  await buy('Artillery', 'Standard catapult', 3.5, 20.5);
  await expect(page.getByLabel('Hours left')).toHaveText('8 hours');
  await buy('Soldiers', 'Siege commander', 9.5, 14.5);
  await expect(page.getByLabel('Hours left')).toHaveText('10 hours');
  await player.clickAt(9.5, 14.5, 0.5);
  await panel.getByLabel('Ring of protection').selectOption({ index: 1 });
  await player.button('Details').click();
  await expect(panel).toContainText('+1, for touch AC 12');
});
