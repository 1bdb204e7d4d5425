import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { PNG } from 'pngjs';
import type { Spot } from '../../src/grid/square';
import { cameraOf } from '../browser/camera-of';
import { layoutFaults } from '../browser/layout-faults';
import type { Driver } from './driver';

/** A folder to put a picture of each screen in. */
const PICTURES = process.env.PICTURES;
const POLLING = { timeout: 60_000, intervals: [50, 100, 200] };

/** Runs in the page. The middle of the first control with some words on it that a click would reach. */
function middleOfControl(words: string, selector: string) {
  for (const control of document.querySelectorAll(selector)) {
    if (!`${control.ariaLabel} ${control.textContent}`.includes(words)) continue;
    control.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    if (control.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

/** Someone at the page in any browser. */
export class Visitor {
  private pictures = 0;

  constructor(
    readonly driver: Driver,
    private readonly site: string,
    private readonly browserName: string,
  ) {}

  open(address = '') {
    return this.driver.open(this.site + address);
  }

  async click(words: string, selector = 'button:enabled, label.button') {
    await expect(async () => {
      const middle = await this.driver.evaluate(middleOfControl, words, selector);
      expect(middle, `the button "${words}"`).not.toBeNull();
      await this.driver.clickAt(middle);
    }).toPass(POLLING);
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.driver.press(key);
  }

  textOf(selector: string) {
    return this.driver.evaluate((selector) => document.querySelector(selector)?.textContent ?? '', selector);
  }

  async sees(selector: string, words = /./) {
    await expect.poll(() => this.textOf(selector), POLLING).toMatch(words);
  }

  async waitForTurn() {
    await this.sees('main.battle[aria-busy=false] .banner');
  }

  /** Ends the turn, though crews are idle or a stalled order stops the first try. */
  async endTurn() {
    const before = await this.textOf('.banner');
    for (let tries = 0; tries < 6 && (await this.textOf('.banner')) === before; tries++) {
      if (await this.textOf('dialog.idle')) await this.click('', 'dialog.idle footer button');
      else await this.press('e');
      await this.nextFrame();
      await this.waitForTurn();
    }
    expect(await this.textOf('.banner')).not.toBe(before);
  }

  private nextFrame() {
    return this.driver.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 200))));
  }

  async camera() {
    return cameraOf(await this.driver.evaluate(() => document.querySelector('.board-view').dataset.camera));
  }

  async switchLook() {
    const { look } = await this.camera();
    await this.press('v');
    await expect.poll(async () => (await this.camera()).look, POLLING).not.toBe(look);
  }

  async pixelOf(spot: Spot) {
    return (await this.camera()).project(spot);
  }

  /** Checks the layout of the screen as it stands, and takes its picture if pictures are wanted. */
  async inspect(name: string) {
    await this.nextFrame();
    expect.soft(await this.driver.evaluate(layoutFaults), name).toEqual([]);
    if (!PICTURES) return;
    const folder = join(PICTURES, this.browserName, test.info().titlePath[0].replace('.spec.ts', ''));
    mkdirSync(folder, { recursive: true });
    const number = String(++this.pictures).padStart(2, '0');
    writeFileSync(join(folder, `${number} ${name}.png`), await this.driver.screenshot());
  }

  /** The mean colour on the screen round each of some places. */
  async coloursAt(spots: Spot[]) {
    const { data, width } = PNG.sync.read(await this.driver.screenshot());
    const camera = await this.camera();
    const near = [-4, -2, 0, 2, 4];
    return spots.map((spot) => {
      const { x, y } = camera.project(spot);
      const starts = near.flatMap((down) =>
        near.map((across) => 4 * (Math.round(y + down) * width + Math.round(x + across))),
      );
      const [red, green, blue] = [0, 1, 2].map(
        (band) => starts.reduce((sum, start) => sum + data[start + band], 0) / starts.length,
      );
      return { red, green, blue };
    });
  }
}
