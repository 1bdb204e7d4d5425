import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { createStore, setMany } from 'idb-keyval';
import { expect, test } from 'vitest';
import { Match } from '../../src/match/match';
import { NEW_TOURNAMENT } from '../../src/match/tournament/progress';
import { readBackupSummary, restoreSavesAndLevels, writeBackup } from '../../src/storage/backup/backup-file';
import { LevelStore } from '../../src/storage/levels/level-store';
import { newSaveSlot, SaveStore } from '../../src/storage/saves/save-store';
import { writeSaveFile } from '../../src/storage/saves/write-save-file';
import { HOTSEAT, matchOf, opponent } from '../support/match';
import { unpacked } from '../support/saves';
import { levelFrom } from '../support/test-battle';
import { textOf } from './released-files';

const SMALL = { campaigns: [], tournament: { ...NEW_TOURNAMENT, purse: 77 }, settings: { look: 'map' } };
const battle = () => matchOf(levelFrom('FFF....k'), HOTSEAT);

/** The stores of a browser of their own. Each opens its database on first use. */
async function browser() {
  globalThis.indexedDB = new IDBFactory();
  const stores = { saveStore: new SaveStore(), levelStore: new LevelStore() };
  await Promise.all([stores.saveStore.list(), stores.levelStore.list()]);
  return stores;
}

/** A browser with one autosave and one level. */
async function stocked() {
  const stores = await browser();
  const { id } = await stores.saveStore.append(newSaveSlot(), battle().history, 0);
  return { ...stores, id, level: await stores.levelStore.write('// Château', null) };
}

async function giveOrder({ saveStore }, id, piece) {
  const { history, slot } = await saveStore.load(id);
  const from = history.length;
  new Match(history, opponent).order([piece], { kind: 'hold' });
  await saveStore.append(slot, history, from);
}

/** For each save, the pieces that have been given an order in it. */
async function ordersIn({ saveStore }) {
  const loaded = await Promise.all((await saveStore.list()).map(({ id }) => saveStore.load(id)));
  return loaded.map(({ history }) => Object.keys(history.snapshot.orders.attacker).join()).sort();
}

const carry = async (from, to) => restoreSavesAndLevels(await writeBackup(from, SMALL), to);

test('a backup gives a new browser the same saves and levels, and restoring it twice adds nothing', async () => {
  const [home, away] = [await stocked(), await browser()];
  await giveOrder(home, home.id, 0);
  const file = await writeBackup(home, SMALL);
  expect(await readBackupSummary(file)).toMatchObject({ saves: 1, levels: 1, ...SMALL });
  expect(await restoreSavesAndLevels(file, away)).toEqual({ saves: 1, levels: 1, isWhole: true });
  expect([await away.saveStore.list(), await away.levelStore.list(), await ordersIn(away)]).toEqual([
    await home.saveStore.list(),
    [home.level],
    ['0'],
  ]);
  expect(await restoreSavesAndLevels(file, away)).toEqual({ saves: 0, levels: 0, isWhole: true });
});

test('of one battle the later stage is kept, and two that have gone different ways are both kept', async () => {
  const [home, away] = [await stocked(), await browser()];
  await carry(home, away);
  await giveOrder(away, home.id, 0);
  await carry(home, away);
  await carry(away, home);
  expect([await ordersIn(home), await ordersIn(away)]).toEqual([['0'], ['0']]);
  await giveOrder(home, home.id, 1);
  await giveOrder(away, home.id, 2);
  for (const saves of [1, 0]) expect((await carry(away, home)).saves).toBe(saves);
  expect(await ordersIn(home)).toEqual(['0,1', '0,2']);
});

test('a backup from before an autosave of format 1 was played on is still the same battle', async () => {
  const { records } = JSON.parse(textOf('browser-storage')).databases.find(({ name }) => name === 'mangonel');
  const oldBrowser = async () => {
    const stores = await browser();
    await setMany(records, createStore('mangonel', 'saves'));
    return stores;
  };
  const [home, away] = [await oldBrowser(), await oldBrowser()];
  const [{ id }] = await home.saveStore.list();
  await giveOrder(home, id, 0);
  expect([(await carry(away, home)).saves, (await carry(home, away)).saves]).toEqual([0, 1]);
  expect(await away.saveStore.recordsOf(id)).toEqual(await home.saveStore.recordsOf(id));
  expect(await away.saveStore.list()).toHaveLength(6);
});

test('a level that has been changed since is kept beside the backup’s', async () => {
  const home = await stocked();
  const file = await writeBackup(home, SMALL);
  await home.levelStore.write('// Changed', home.level);
  await restoreSavesAndLevels(file, home);
  expect((await home.levelStore.list()).map(({ text }) => text).sort()).toEqual(['// Changed', '// Château']);
});

test('a damaged backup gives all that can be read, and says that it is not whole', async () => {
  const home = await stocked();
  await giveOrder(home, home.id, 0);
  const text = await unpacked(await writeBackup(home, SMALL));
  for (const [faulty, levels] of [
    [text.replace('Château', 'Chateau'), 0],
    [text.slice(0, -60), 1],
  ]) {
    const away = await browser();
    expect(await restoreSavesAndLevels(new Blob([faulty]), away)).toEqual({ saves: 1, levels, isWhole: false });
    expect(await ordersIn(away)).toEqual(['0']);
  }
});

test('another kind of file is refused with the reason', async () => {
  const text = await unpacked(await writeBackup(await browser(), SMALL));
  const files = [
    await writeSaveFile(battle().history),
    '{}',
    text.replace('"format":1', '"format":2'),
    text.slice(0, 90),
  ];
  const refusals = await Promise.all(files.map((file) => readBackupSummary(new Blob([file]))));
  expect(refusals.map(({ refused }) => refused)).toEqual(
    [/one saved battle/, /not a backup/, /later version/, /cut short/].map((why) => expect.stringMatching(why)),
  );
});
