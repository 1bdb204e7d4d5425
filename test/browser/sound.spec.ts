import { expect } from '@playwright/test';
import { OPEN_FIELD } from '../support/open-field';
import { test } from './player';

test.use({ sound: true });

test('sound starts at a gesture, rests while the tab is hidden, and obeys its settings', async ({ page, player }) => {
  await page.addInitScript(() => {
    localStorage.setItem('mangonel.look', 'map');
    const { start } = AudioBufferSourceNode.prototype;
    window.started = { notes: 0, loops: 0, effects: 0 };
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.started[this.loop ? 'loops' : times.length === 1 ? 'notes' : 'effects']++;
      start.apply(this, times);
    };
  });
  const read = (what) => expect.poll(() => page.evaluate(what));
  const hide = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);

  await player.begin('outpost');
  await read(() => window.started.notes).toBeGreaterThan(0);
  await read(() => window.started.loops).toBeGreaterThan(0);
  const before = await page.evaluate(() => window.started.effects);
  await expect(async () => {
    await player.button('Knight').click();
    expect(await page.evaluate(() => window.started.effects)).toBeGreaterThan(before);
  }).toPass();

  await hide(true);
  await read(() => window.Howler.ctx.state).toBe('suspended');
  await hide(false);
  await read(() => window.Howler.ctx.state).toBe('running');

  await player.press('o');
  await read(() => window.Howler.masterGain.gain.value).toBe(0);
  await player.fromMenu('Settings');
  await player.choose('Sound');
  await player.choose(/^On$/);
  await page.getByRole('slider', { name: 'Master volume' }).fill('50');
  await read(() => window.Howler.masterGain.gain.value).toBe(0.25);
  await read(() => localStorage.getItem('mangonel.volume.master')).toBe('50');
});

test.describe('a game that opens muted', () => {
  test.use({ sound: false });

  test('fetches no sound until it is unmuted', async ({ page, player }) => {
    const fetched = [];
    page.on('request', (request) => request.url().endsWith('.mp3') && fetched.push(request.url()));
    await player.open(OPEN_FIELD);
    expect(fetched).toEqual([]);
    await player.press('o');
    await expect.poll(() => page.evaluate(() => window.Howler.masterGain?.gain.value)).toBeGreaterThan(0);
    await expect.poll(() => fetched.length).toBeGreaterThan(0);
  });
});
