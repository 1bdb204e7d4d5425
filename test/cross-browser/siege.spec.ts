import { expect } from '@playwright/test';
import { testInEachBrowser } from './each-browser';

const MAX_TURNS = 14;
const PALISADE = { x: 26, y: 7.5, z: 0.5 };
const GATE = { x: 26, y: 12, z: 0.8 };
const TOLL_HOUSE = { x: 34.5, y: 12.5, z: 0 };

async function clickOn(visitor, spot) {
  const pixel = await visitor.pixelOf(spot);
  await visitor.driver.pointAt(pixel);
  await visitor.sees('[aria-label=Odds]');
  await visitor.driver.clickAt(pixel);
  await visitor.waitForTurn();
}

/** The look is switched after each turn. */
async function endTurnsUntil(visitor, stage, isDone) {
  for (let turn = 1; turn <= MAX_TURNS; turn++) {
    await visitor.endTurn();
    if (await isDone()) return;
    await visitor.inspect(`${stage} ${turn}`);
    await visitor.switchLook();
  }
  expect(await isDone(), `the end of the ${stage}`).toBe(true);
}

testInEachBrowser('@long a whole siege, in both looks,', async (visitor) => {
  await visitor.open('?seed=1');
  await visitor.click('Play');
  await visitor.click('Skip tutorial');
  await visitor.click('The Toll Gate');
  await visitor.click('Begin the siege');
  await visitor.waitForTurn();
  await visitor.press('p', 'p');
  await visitor.inspect('opening');

  for (const [row, target] of [PALISADE, PALISADE, GATE].entries()) {
    await visitor.click('', `.roster li:nth-child(${row + 1}) button`);
    await clickOn(visitor, target);
  }
  await visitor.inspect('orders');
  await endTurnsUntil(visitor, 'bombardment', async () => /breach/i.test(await visitor.textOf('.log-panel')));

  await visitor.inspect('breach');
  await visitor.switchLook();
  await visitor.inspect('breach in the other look');
  await visitor.press('q', 't');
  await clickOn(visitor, TOLL_HOUSE);
  await visitor.sees('.roster', /Gathering|Storming/);
  await endTurnsUntil(visitor, 'storm', async () => !/Your turn/.test(await visitor.textOf('.banner')));

  await visitor.sees('dialog.result', /Victory|Defeat/);
  await visitor.inspect('result');
});
