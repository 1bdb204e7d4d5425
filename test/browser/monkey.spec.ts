import { expect } from '@playwright/test';
import { SeededDice, seedDice } from '../../src/rules/rolls/dice';
import { test } from './player';

const ACTIONS = Number(process.env.MONKEY ?? 180);
const SEED = Number(process.env.SEED ?? 1);
/** How many things it does before it is taken to another screen. */
const STAY = Math.min(100, ACTIONS / 12);
const KEYS = [
  ...'abcdefghijklmnpqrstuvwxyz0123456789[]/.+-?',
  ...['Enter', 'Enter', 'Enter', 'Tab', 'Tab', 'Shift+Tab', 'Escape', 'Space', 'Delete', 'Home', 'F1', 'F2', 'F2'],
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Shift+Z', 'Shift+W', 'e', 'e', 'n'],
];
/** The address and the buttons that lead to each kind of screen. */
const STARTS = [
  ['?level=outpost', 'Begin the siege'],
  ['', 'Level editor'],
  ['?level=muster', 'Begin the siege'],
  ['', 'Campaign'],
  ['?level=melee', 'Begin the bout'],
  ['', 'Tutorial'],
  ['', 'Saves and replays'],
  ['?level=brine-keep', 'Game master', 'Begin the siege'],
  ['', 'Skirmish'],
  ['?level=sally', 'Hotseat', 'Begin the siege'],
  ['', 'Tournament'],
  ['?level=fire', 'Watch', 'Begin the siege'],
];

/** The middles of the controls that a click would reach. Links to other sites are left alone. */
function controls() {
  return [...document.querySelectorAll('button:enabled, input, summary, a[href^="#"]')].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return width > 0 && control.contains(document.elementFromPoint(...middle)) ? [middle] : [];
  });
}

test.use({ sound: true });

test(`a monkey’s ${ACTIONS} clicks and keys raise no error, and leave it stuck nowhere`, async ({ page, player }) => {
  test.setTimeout(120_000 + ACTIONS * 1000);
  const dice = new SeededDice(seedDice(SEED));
  const oneOf = (things) => things[dice.roll(things.length) - 1];
  const anywhere = () => [dice.roll(1279), dice.roll(719)];
  const { mouse, keyboard } = page;
  const press = async () => {
    const reachable = await page.evaluate(controls);
    await mouse.click(...(reachable.length > 0 ? oneOf(reachable) : anywhere()));
  };
  const drag = async () => {
    await mouse.move(...anywhere());
    await mouse.down();
    await mouse.move(...anywhere());
    await mouse.up();
  };
  const deeds = [
    ...Array(3).fill(press),
    ...Array(4).fill(() => keyboard.press(oneOf(KEYS))),
    ...Array(3).fill(() =>
      mouse.click(...anywhere(), { button: dice.roll(6) > 1 ? 'left' : 'right', clickCount: dice.roll(2) }),
    ),
    drag,
    () => page.evaluate((by) => history.state?.position + by >= 0 && history.go(by), oneOf([-1, -1, 1])),
    () => mouse.wheel(0, dice.roll(400) - 200),
  ];
  page.on('filechooser', () => {});
  await page.addInitScript(() => {
    Object.assign(localStorage, { 'mangonel.look': 'map', 'mangonel.speed': '4', 'mangonel.scale': '100' });
    addEventListener('click', (event) => event.target.closest?.('a[href^="http"]') && event.preventDefault(), true);
  });

  for (let done = 0; done < ACTIONS; ) {
    const [address, ...way] = STARTS[Math.floor(done / STAY) % STARTS.length];
    // A Back that is still under way cancels the visit.
    await expect(() => page.goto(`/${address}${address ? '&' : '?'}seed=${SEED}`)).toPass({ timeout: 30_000 });
    for (const name of way) await player.button(name).or(page.getByRole('radio', { name })).first().click();
    for (const until = done + STAY; done < until; done++) await oneOf(deeds)();
    // Whatever it has set going comes to an end, or stops to ask something, and there is then something to press.
    await expect(page.locator('main[aria-busy=true]:not(:has(dialog[open]))')).toHaveCount(0, { timeout: 120_000 });
    await expect.poll(async () => (await page.evaluate(controls)).length).toBeGreaterThan(0);
  }
});
