import { test as base, expect } from '@playwright/test';
import { Camera } from '../../src/render/camera/camera';

/** Someone at the page, with a mouse and a keyboard. */
export class Player {
  constructor(page) {
    this.page = page;
    this.card = page.getByRole('complementary', { name: 'Odds' });
    this.banner = page.locator('.banner');
    this.orders = page.locator('.orders');
    this.log = page.locator('.log-panel');
  }

  button(name) {
    return this.page.getByRole('button', { name });
  }

  /** An action's button, on the bar or under More, which this opens if need be. */
  async action(name) {
    const button = this.orders.locator('.action-bar, .more-actions').getByRole('button', { name });
    await expect(this.orders.locator('.action-bar')).toBeVisible();
    const isFolded = (await button.count()) === 0 && (await this.orders.locator('.more-actions').count()) === 0;
    if (isFolded) await this.orders.getByRole('button', { name: 'More', exact: true }).click();
    return button;
  }

  /** Presses an action's button, wherever it is. */
  async act(name) {
    await (await this.action(name)).click();
  }

  async begin(level, choice) {
    await this.page.goto(`/?seed=3&level=${level}`);
    if (choice) await this.choose(choice);
    await this.button('Begin the siege').click();
    await this.waitForTurn();
  }

  /** Opens a level as a file, as far as its briefing. */
  async brief(level) {
    await this.page.goto('/?seed=3');
    await this.button(/^Play$/).click();
    const file = { name: 'level.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(level)) };
    await this.page.locator('input[type=file]').setInputFiles(file);
  }

  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([fileName, contents]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([contents], fileName));
        return transfer;
      },
      [name, text],
    );
    await this.page.dispatchEvent('main', 'drop', { dataTransfer });
  }

  async choose(name) {
    await this.page.getByRole('radio', { name }).check();
  }

  /** Opens a level as a file, and plays it with no animation. */
  async open(level, choice) {
    await this.brief(level);
    if (choice) await this.choose(choice);
    await this.button('Begin the siege').click();
    await this.waitForTurn();
    for (let press = 0; press < 3; press++) await this.press('p');
  }

  async continue() {
    await this.page.goto('/');
    await this.button(/^Continue/).click();
    await this.waitForTurn();
  }

  async fromMenu(name) {
    await this.button('Menu').click();
    await this.button(name).click();
  }

  /** Leaves a battle that could not be saved. */
  async leaveUnsaved() {
    await this.fromMenu('Leave');
    await this.button('Leave without saving').click();
  }

  async concede() {
    await this.fromMenu('Concede');
    await this.button('Give it up').click();
  }

  /** Turns on one of the mouse's settings, from a battle. */
  async setMouse(name) {
    await this.fromMenu('Settings');
    await this.choose('Mouse');
    await this.page.getByRole('checkbox', { name }).check();
    await this.button('Close').click();
    await this.button('Back to the battle').click();
  }

  /** Opens the latest line of the log that has some words, and returns the exact lines behind it. */
  async openLogLine(words) {
    const line = this.log.locator('.told', { has: this.page.locator('summary', { hasText: words }) }).last();
    await line.locator('summary').click();
    return line.getByRole('list');
  }

  /** Unfolds the details of every card from now on, or folds them again. */
  async toggleDetails() {
    await this.page.keyboard.press('Shift+I');
  }

  /** Every exact line of the log. */
  async rolls() {
    await this.button('Every roll').click();
    const lines = await this.page.getByRole('dialog').getByRole('listitem').allTextContents();
    await this.button('Close').click();
    return lines;
  }

  async waitForTurn() {
    await expect(this.page.locator('main.battle')).toHaveAttribute('aria-busy', 'false', { timeout: 120_000 });
  }

  async camera() {
    const [look, ...numbers] = (await this.page.locator('.board-view').getAttribute('data-camera')).split(',');
    const [x, y, scale, yaw, width, height] = numbers.map(Number);
    return Object.assign(new Camera(), { look, focus: { x, y }, scale, headings: { [look]: yaw }, width, height });
  }

  async pointAt(x, y, z = 0) {
    const pixel = (await this.camera()).project({ x, y, z });
    await this.page.mouse.move(pixel.x, pixel.y);
  }

  async clickAt(x, y, z = 0) {
    await this.pointAt(x, y, z);
    await this.page.mouse.down();
    await this.page.mouse.up();
    await this.waitForTurn();
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.waitForTurn();
  }

  /** Ends the turn with a key, whatever the crews are doing. */
  async goOn(key) {
    await this.press(key);
    if (!(await this.button('Go on anyway').isVisible())) return;
    await this.button('Go on anyway').click();
    await this.waitForTurn();
  }

  async goOnUntil(logged) {
    for (let press = 0; press < 12 && !(await this.log.textContent()).includes(logged); press++) await this.goOn('e');
    await expect(this.log).toContainText(logged);
  }

  async playToTheEnd() {
    const result = this.page.locator('dialog.result');
    for (let press = 0; press < 50 && !(await result.isVisible()); press++) await this.goOn('e');
    return result;
  }
}

/** Every test fails on any console error. */
export const test = base.extend({
  /** Whether Play leads to the tutorial. */
  newcomer: [false, { option: true }],
  /** Decoding and mixing sound is a fifth of a short test's work, so it is muted unless a test asks for it. */
  sound: [false, { option: true }],
  storageState: async ({ newcomer, sound, baseURL }, use) => {
    const localStorage = newcomer ? [] : [{ name: 'mangonel.tutorial', value: 'seen' }];
    if (!sound) localStorage.push({ name: 'mangonel.sound', value: 'off' });
    await use({ cookies: [], origins: [{ origin: baseURL, localStorage }] });
  },
  player: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(new Player(page));
    expect(errors).toEqual([]);
  },
});
