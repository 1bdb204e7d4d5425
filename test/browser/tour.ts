import { expect } from '@playwright/test';
import { TWO_GATES } from '../support/two-gates';

/** Each leg goes through some of the screens, and calls `visit` with a name at each. */
export const LEGS = { menus, tutorial, campaign, siege, replay, muster, duel, editor };

async function visitDialog(player, visit, button, name = button) {
  await player.button(button).first().click();
  await expect(player.page.getByRole('dialog').last()).toBeVisible();
  await visit(name);
  await player.page.keyboard.press('Escape');
}

async function visitTabs(player, visit, button) {
  await player.button(button).click();
  await expect(player.button('Close')).toBeVisible();
  for (const tab of await player.page.locator('dialog > .tabs > label').all()) {
    await tab.click();
    await visit(`${button}, ${await tab.textContent()}`);
  }
  await player.button('Close').click();
}

async function menus(player, visit) {
  await player.page.goto('/?seed=3');
  await expect(player.button('Settings')).toBeVisible();
  await visit('title');
  for (const name of ['Settings', 'How to play']) await visitTabs(player, visit, name);
  for (const name of ['Credits', 'Skirmish']) await visitDialog(player, visit, name);
  await player.button('Rulebook').click();
  await player.page.getByRole('searchbox').fill('catapult');
  await player.page.keyboard.press('Enter');
  await visit('rulebook');
  await player.button('Close').click();
  await player.button('Tournament').click();
  await expect(player.button('Begin the bout')).toBeVisible();
  await visit('tournament');
  await player.button('Back').click();
  await player.button(/^Play$/).click();
  await visit('level list');
  await player.button('Open a link').click();
  await player.page.getByRole('textbox').fill('Not a link');
  await visit('open a link');
  await player.page.keyboard.press('Enter');
  await expect(player.page.getByRole('dialog')).toContainText('Copy the whole of it');
  await visit('a level’s problems');
  await player.page.keyboard.press('Escape');
  await player.page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: new Error('A made-up fault') })));
  await expect(player.button('Reload the page')).toBeVisible();
  await visit('unexpected error');
}

async function tutorial(player, visit) {
  await player.page.goto('/?seed=3');
  await player.button('Tutorial').click();
  await player.waitForTurn();
  await player.page.locator('.roster li button').first().click();
  await visit('tutorial');
  await player.concede();
  await expect(player.button('Try this lesson again')).toBeVisible();
  await visit('lesson’s result');
}

async function campaign(player, visit) {
  const { page } = player;
  await page.goto('/?seed=3');
  await player.button('Campaign').click();
  await expect(player.button('Begin the siege')).toBeVisible();
  await visit('campaign');
  await player.button('Campaigns and files').click();
  await visit('campaigns and files');
  const buffer = Buffer.from(JSON.stringify({ ...TWO_GATES, sieges: TWO_GATES.sieges.toReversed() }));
  await page.locator('input[type=file]').setInputFiles({ name: 'two.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('heading', { name: 'Two gates' })).toBeVisible();
  await player.button('Begin the siege').click();
  await player.waitForTurn();
  await player.goOn('e');
  await expect(player.button('Work until dawn')).toBeVisible();
  await visit('night');
  await player.button('View the field').click();
  await visit('field at night');
  await page.locator('.night-call').click();
  await player.button('Work until dawn').click();
  await expect(player.button('To arms')).toBeVisible();
  await visit('dawn');
  await player.button('To arms').click();
  await player.button('Large ram').click();
  await visit('battle with goals');
  await player.clickAt(10.5, 1.5);
  await expect(await player.playToTheEnd()).toBeVisible();
  await visit('spoils');
  await player.choose('Tables');
  await visit('result tables');
}

async function siege(player, visit) {
  await player.page.goto('/?seed=3&level=siege');
  await expect(player.button('Begin the siege')).toBeVisible();
  await visit('briefing');
  await player.choose('Game master');
  await player.button('Begin the siege').click();
  await player.waitForTurn();
  await player.button('Standard trebuchet').click();
  // The first of two clicks holds the odds, as a tap does.
  await player.setMouse('Click twice');
  await player.clickAt(32.5, 22.5, 3);
  await expect(player.card).toContainText('to hit');
  await visit('battle');
  await player.press('F3');
  await visit('pieces and targets');
  await player.button('Close').click();
  await player.press('F2');
  await visit('hint');
  await visitDialog(player, visit, 'Menu');
  await visitDialog(player, visit, 'Add', 'add a piece');
  await player.press('Escape');
  await player.button('My dice').click();
  await player.press('F2');
  await player.press('Enter');
  await player.press('e');
  await visit('idle crews');
  await player.button('Go on anyway').click();
  await player.waitForTurn();
  await player.press('e');
  await player.button('Go on anyway').click();
  await player.waitForTurn();
  await player.button('Standard trebuchet').click();
  await player.button(/^Fire$/).click();
  await expect(player.button('Use my roll')).toBeVisible();
  await visit('dice');
}

async function replay(player, visit) {
  await player.begin('outpost', 'Watch');
  await player.button('Pause').click();
  await player.page.getByRole('slider').fill('15');
  await visitDialog(player, visit, 'Result');
  await player.page.getByRole('slider').fill('3');
  await expect(player.banner).toContainText('Round 3');
  await visit('replay');
  for (const name of ['Every roll', 'Take over']) await visitDialog(player, visit, name);
  await player.button('Menu').click();
  await visitDialog(player, visit, 'Save under a name');
  await player.button('Leave').click();
  await player.button('Saves and replays').click();
  await expect(player.button('Export').first()).toBeVisible();
  await visit('saves');
  await visitDialog(player, visit, 'Delete');
}

async function muster(player, visit) {
  await player.page.goto('/?seed=3&level=muster');
  await player.choose('Hotseat');
  await player.button('Begin the siege').click();
  await expect(player.button('I am')).toBeEnabled();
  await visit('handoff');
  await player.button('I am').click();
  await player.waitForTurn();
  await player.press('a');
  await visit('muster');
  await player.page.getByLabel('Your army').getByRole('button').first().click();
  await visit('fitting out');
}

async function duel(player, visit) {
  const question = player.page.getByRole('region', { name: 'Question' });
  await player.page.goto('/?seed=3');
  await player.button('Duel').click();
  await player.page.getByRole('group', { name: 'Crowd' }).getByRole('radio').nth(2).check();
  await visit('duel setup');
  await player.button('Agree the terms').click();
  await player.button('Begin the').click();
  await player.waitForTurn();
  for (let turn = 0; turn < 8 && !(await question.isVisible()); turn++) await player.goOn('e');
  await expect(question).toBeVisible();
  await visit('question');
  while (await question.isVisible()) {
    await question.locator('.replies button').last().click();
    await player.waitForTurn();
  }
  await visit('duel');
}

async function editor(player, visit) {
  await player.page.goto('/?seed=3&level=outpost');
  await player.button('Open in the editor').click();
  await expect(player.page.locator('main.editor')).toHaveAttribute('aria-busy', 'false');
  await visit('editor');
  for (const name of ['New or open', 'Share', 'Balance check']) await visitDialog(player, visit, name);
  await visitDialog(player, visit, 'Resize the map');
  await player.button('Playtest').click();
  await player.waitForTurn();
  await player.button('Footm').click();
  await visit('playtest');
  await player.button('Back to the editor').click();
  await player.choose('JSON');
  await player.page.getByRole('textbox', { name: 'The level as JSON' }).fill('{ "format": 1,');
  await expect(player.page.getByRole('region', { name: 'Problems' })).toContainText('to mend');
  await visit('editor with a fault');
  await player.button('Leave').click();
  await expect(player.button('Delete')).toBeVisible();
  await visit('my levels');
}
