import { expect } from '@playwright/test';
import { test } from './player';

const questionOf = (player) => player.page.getByRole('region', { name: 'Question' });

/** Ends turns and lets every other question pass, until a reply is on offer or the battle is over. */
async function goOnUntilAsked(player, reply) {
  const [question, result] = [questionOf(player), player.page.locator('dialog.result')];
  const wanted = question.getByRole('button', { name: reply });
  for (let press = 0; press < 60 && !(await wanted.isVisible()) && !(await result.isVisible()); press++) {
    if (!(await question.isVisible())) await player.goOn('e');
    else await question.locator('.replies button').last().click();
    await player.waitForTurn();
  }
  return wanted;
}

async function begin(player) {
  await player.button(/^Begin the/).click();
  await player.waitForTurn();
}

async function skipAnimation(player) {
  for (let press = 0; press < 3; press++) await player.press('p');
}

test('a team duel has a counterspell and a parry, and a question lasts across a save', { tag: '@diorama' }, async ({
  player,
  page,
}) => {
  await page.goto('/?seed=3');
  await player.button('Duel').click();
  for (const corner of ['Attacker', 'Defender']) {
    await page
      .getByRole('group', { name: `${corner}: how many` })
      .getByText('2')
      .click();
    await page
      .getByRole('group', { name: `${corner} 2` })
      .getByText('Battle mage')
      .click();
  }
  await player.button('Agree the terms').click();
  await begin(player);
  await skipAnimation(player);

  const counter = await goOnUntilAsked(player, /Counter: dispel magic/);
  await expect(counter).toContainText('50% to stop it');
  const asked = await questionOf(player).textContent();
  await player.fromMenu('Leave');
  await player.continue();
  await expect(questionOf(player)).toHaveText(asked);
  await counter.click();
  await expect(await player.openLogLine('to counter the spell')).toContainText(
    /Your battle mage (manages|fails) to counter the spell \(\d+ \+ 6 = \d+ against DC 17\)/,
  );

  await (await goOnUntilAsked(player, 'Always parry')).click();
  await expect(page.getByRole('group', { name: 'Parry' }).getByRole('radio', { name: 'Always' })).toBeChecked();
  await expect(player.log).toContainText(/Your (fencer|battle mage) tries to parry/);
});

test('a champion is called out in mid-siege, and the result moves both armies', async ({ player }) => {
  await player.begin('champions');
  await skipAnimation(player);
  await (await goOnUntilAsked(player, /Accept/)).click();
  await expect(player.log).toContainText(/Their berserker calls out your champion knight.*comes out to fight/s);
  await expect(player.page.getByRole('region', { name: 'Score' })).toContainText(/Champion knight.*Berserker/);

  await player.waitForTurn();
  await player.act('Yield');
  await player.waitForTurn();
  await expect(player.log).toContainText(/Their army is heartened.*Your army is shaken/s);
});

test('a series of bouts carries its results forward, across a reload', async ({ player, page }) => {
  const bouts = page.getByRole('list', { name: 'The bouts' }).getByRole('listitem');
  await page.goto('/?seed=3');
  await player.button('Tournament').click();
  await expect(bouts).toHaveCount(6);

  await begin(player);
  await skipAnimation(player);
  for (let bout = 0; bout < 6; bout++) {
    if (bout > 0) await begin(player);
    await expect(page.getByRole('img', { name: /^The crowd is/ })).toHaveCount(2);
    await goOnUntilAsked(player, 'No such reply');
    await player.button('On with the tournament').click();
    await expect(bouts.nth(bout)).toContainText(/(Won|Lost), and \w+ the crowd/);
    if (bout !== 1) continue;
    const card = await bouts.allTextContents();
    await page.reload();
    await expect(bouts).toHaveText(card);
  }
  await expect(page.getByText(/You won \d of 6 bouts/)).toBeVisible();
});
