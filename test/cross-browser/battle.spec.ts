import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { packLevel } from '../../src/storage/levels/level-link';
import { testInEachBrowser } from './each-browser';

const LEVEL = {
  format: 1,
  name: 'Château d’Été',
  map: Array(9).fill('..............~~~.WWW...'),
  legend: { W: { wall: 'stone', height: 1 } },
  attacker: {
    pieces: [
      { type: 'catapult-light', at: [0, 0] },
      { type: 'footman', at: [1, 7] },
    ],
  },
  defender: { pieces: [{ type: 'footman', at: [23, 8] }] },
  objective: { type: 'rout' },
  rounds: 10,
};
const GRASS = { x: 9.5, y: 5.5, z: 0 };
const MOAT = { x: 15.5, y: 5.5, z: 0 };
const WALL = { x: 19.5, y: 5.5, z: 1 };

function hueOf({ red, green, blue }) {
  const [least, most] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  if (most < 70) return 'dark';
  if (most - least < 35) return 'grey';
  return most === green ? 'green' : most === blue ? 'blue' : 'red';
}

async function expectBoard(visitor, look) {
  await expect.poll(async () => (await visitor.camera()).look).toBe(look);
  await expect
    .poll(async () => (await visitor.coloursAt([GRASS, MOAT, WALL])).map(hueOf))
    .toEqual(['green', 'blue', 'grey']);
}

async function endTurn(visitor, nextRound) {
  await visitor.press('e');
  await visitor.sees('main.battle[aria-busy=false] .banner', new RegExp(`Round ${nextRound} of 10.*Your turn`));
}

testInEachBrowser('a short battle', async (visitor, downloads) => {
  const { driver } = visitor;

  await test.step('open a level’s link, and begin', async () => {
    await visitor.open(`?seed=9#level=${await packLevel(JSON.stringify(LEVEL))}`);
    await visitor.sees('.page h1', /Château d’Été/);
    await visitor.click('Begin the siege');
    await visitor.waitForTurn();
    await expectBoard(visitor, 'diorama');
  });

  await test.step('give an order, and end turns', async () => {
    await visitor.click('Light catapult');
    const target = await visitor.pixelOf({ x: 18.5, y: 1.5, z: 1 });
    await driver.pointAt(target);
    await visitor.sees('[aria-label=Odds]', /Stone wall.*% to hit/);
    await driver.clickAt(target);
    await visitor.sees('.roster', /Bombarding/);
    // The mouse has not moved, so the card is still about the wall.
    await visitor.sees('.card', /Stone wall/);
    await visitor.waitForTurn();
    await endTurn(visitor, 2);
  });

  await test.step('play on in the other look', async () => {
    await driver.press('v');
    await expectBoard(visitor, 'map');
    await endTurn(visitor, 3);
    await visitor.sees('.log-panel', /Your light catapult has a mishap/);
    await visitor.click('Every roll');
    await visitor.sees('dialog .log', /Your light catapult .* against DC 15/);
    await visitor.click('Close');
  });
  const log = await visitor.textOf('.log-panel .log');

  await test.step('reload', async () => {
    await driver.reload();
    await visitor.waitForTurn();
    await visitor.sees('.banner', /Round 3/);
    await expectBoard(visitor, 'map');
  });

  await test.step('export the battle, play on, and go back to the file', async () => {
    await visitor.click('Menu');
    await visitor.click('Export as a file');
    const file = join(downloads, 'battle-château-d-été-round-3.jsonl.gz');
    await expect(() => gunzipSync(readFileSync(file))).toPass({ timeout: 60_000 });
    await visitor.click('Back to the battle');
    await endTurn(visitor, 4);
    await visitor.click('Menu');
    await visitor.click('Leave');
    await visitor.open();
    await visitor.sees('.title', /Continue/);
    await visitor.click('Saves and replays');
    await visitor.sees('.saves', /Round 4/);
    await driver.chooseFile('.saves > footer input[type=file]', file);
    await visitor.click('Load');
    await visitor.waitForTurn();
    expect(await visitor.textOf('.log-panel .log')).toBe(log);
    await driver.press('v');
    await expectBoard(visitor, 'diorama');
  });
});
