import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { TWO_GATES } from '../support/two-gates';
import { testInEachBrowser } from './each-browser';

/** A new search, so that the page is loaded afresh. */
function openPage(visitor, page) {
  return visitor.open(`?seed=3&visit=${Date.now()}#${page}`);
}

async function inspectDialog(visitor, name) {
  await visitor.sees('dialog[open]');
  await visitor.inspect(name);
  await visitor.press('Escape');
  await expect.poll(() => visitor.textOf('dialog[open]')).toBe('');
}

async function visitDialogs(visitor, ...buttons) {
  for (const button of buttons) {
    await visitor.click(button);
    await inspectDialog(visitor, button);
  }
}

async function waitForPictures(visitor, count) {
  await expect
    .poll(() => visitor.driver.evaluate(() => document.querySelectorAll('.level-picture[width]').length))
    .toBeGreaterThanOrEqual(count);
}

async function begin(visitor, level, mode) {
  await openPage(visitor, `briefing=${level}`);
  await visitor.click(mode);
  await visitor.inspect(`briefing of ${level}`);
  await visitor.click('Begin the siege');
}

async function menus(visitor) {
  await visitor.sees('.title');
  await visitor.inspect('title');
  await visitor.click('Settings');
  for (const tab of ['Sound', 'Keys', 'Display']) {
    await visitor.click(tab);
    await visitor.inspect(`settings, ${tab}`);
  }
  await visitor.click('Skip');
  await visitor.click('Close');
  await visitDialogs(visitor, 'How to play', 'Credits');
  await visitor.click('Skirmish');
  await waitForPictures(visitor, 1);
  await inspectDialog(visitor, 'Skirmish');
  await openPage(visitor, 'tournament');
  await visitor.sees('main', /Begin the bout/);
  await visitor.inspect('tournament');
  await visitor.press('F1');
  await visitor.click('', 'input[type=search]');
  await visitor.press(...'catapult', 'Enter');
  await visitor.inspect('rulebook');
  await openPage(visitor, 'levels');
  await waitForPictures(visitor, 2);
  await visitor.inspect('levels');
}

async function tutorial(visitor) {
  await openPage(visitor, 'tutorial');
  await visitor.waitForTurn();
  await visitor.click('', '.roster li button');
  await visitor.inspect('tutorial');
}

async function campaign(visitor, folder) {
  await openPage(visitor, 'campaign');
  await visitor.sees('main', /Begin the siege/);
  await visitor.inspect('campaign');
  await visitor.click('Campaigns and files');
  await visitor.inspect('campaigns and files');
  const file = join(folder, 'two.json');
  writeFileSync(file, JSON.stringify({ ...TWO_GATES, sieges: TWO_GATES.sieges.toReversed() }));
  await visitor.driver.chooseFile('input[type=file]', file);
  await visitor.sees('main', /Second/);
  await visitor.click('Begin the siege');
  await visitor.waitForTurn();
  await visitor.endTurn();
  await visitor.sees('dialog[open]', /Work until dawn/);
  await visitor.inspect('night');
  await visitor.click('Work until dawn');
  await visitor.sees('dialog[open]', /To arms/);
  await visitor.inspect('dawn');
}

async function gameMaster(visitor) {
  await begin(visitor, 'siege', 'Game master');
  await visitor.waitForTurn();
  await visitor.click('trebuchet');
  await visitor.press('PageDown');
  await visitor.inspect('game master');
  for (const [key, name] of Object.entries({ F3: 'pieces and targets', F10: 'menu' })) {
    await visitor.press(key);
    await inspectDialog(visitor, name);
  }
  await visitor.press('F2');
  await visitor.sees('[aria-label=Hint]');
  await visitor.inspect('hint');
}

async function replay(visitor) {
  await begin(visitor, 'outpost', 'Watch');
  await visitor.click('Pause');
  await visitor.press('l', 'l');
  await visitor.inspect('replay');
  await visitDialogs(visitor, 'Every roll', 'Take over');
  await openPage(visitor, 'saves');
  await visitor.sees('.saves', /Export/);
  await visitor.inspect('saves');
}

async function muster(visitor) {
  await begin(visitor, 'muster', 'Hotseat');
  await visitor.sees('.handoff', /I am/);
  await visitor.inspect('handoff');
  await visitor.click('I am');
  await visitor.waitForTurn();
  await visitor.press('a');
  await visitor.click('', '[aria-label="Your army"] li button');
  await visitor.inspect('muster');
}

async function duel(visitor) {
  await openPage(visitor, 'duel');
  await visitor.sees('main', /Agree the terms/);
  await visitor.inspect('duel setup');
  await visitor.click('Agree the terms');
  await visitor.click('Begin the');
  await visitor.waitForTurn();
  await visitor.inspect('duel');
}

async function editor(visitor) {
  await openPage(visitor, 'edit=outpost');
  await visitor.sees('main.editor[aria-busy=false]');
  await visitor.inspect('editor');
  await visitDialogs(visitor, 'New or open', 'Share', 'Resize the map');
  await visitor.click('JSON');
  await visitor.inspect('editor’s JSON');
}

testInEachBrowser('@long every screen fits', async (visitor, folder) => {
  await visitor.open('?seed=3');
  for (const leg of [menus, tutorial, campaign, gameMaster, replay, muster, duel, editor])
    await test.step(leg.name, () => leg(visitor, folder));
});
