import { readFileSync } from 'node:fs';
import { test } from '../browser/player';
import { arena } from './arena';
import { countersOf, spread } from './page';

// With no fog every enemy is in sight, which is the most that the threat can have to count.
const LEVELS = [
  { ...JSON.parse(readFileSync('levels/river.json', 'utf8')), playAs: 'attacker', fog: false },
  JSON.parse(arena(256, 256, 500, { fog: false }).text),
];

for (const level of LEVELS)
  for (const look of ['diorama', 'map'])
    test(`the threat on ${level.name}, on the ${look}`, async ({ page, player }) => {
      await page.addInitScript((value) => localStorage.setItem('mangonel.look', value), look);
      const spent = await countersOf(page, 'threadTicks');
      const session = await page.context().newCDPSession(page);
      const memory = async () => {
        const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
        return (usedSize + backingStorageSize) / 1e6;
      };
      /** The script from a key's press until its picture is on the screen. */
      const scriptOf = async (key) => {
        const before = await spent('ScriptDuration');
        await page.keyboard.press(key);
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
        return (await spent('ScriptDuration')) - before;
      };
      await player.open({ ...level, attacker: { ...level.attacker, muster: undefined } });
      await page.waitForTimeout(1000);

      const [before, first] = [await memory(), await scriptOf('Shift+T')];
      const grown = (await memory()) - before;
      const afresh = [];
      for (let round = 0; round < 8; round++) {
        await scriptOf('Shift+T');
        // A turn of 500 a side takes long to play, so there it is worked out for another piece instead.
        await (level.map.length > 100 ? page.keyboard.press('Tab') : player.goOn('e'));
        afresh.push(await scriptOf('Shift+T'));
      }
      console.table({
        'showing it for the first time': spread([first]),
        'working it out afresh': spread(afresh),
      });
      console.table({ 'memory that the first showing takes, MB': Math.round(grown) });
    });
