import { chromium } from '@playwright/test';
import { iconPath } from '../build/game-icons';
import config from '../playwright.config';

/** The catapult stays within the middle four fifths, which is all that a round mask leaves. */
const ICON = `<body style="margin: 0"><svg viewBox="-160 -150 832 832" style="display: block; background: #181b23">
  <path fill="#ecc873" d="${iconPath('catapult', 512)}"/></svg>`;

const browser = await chromium.launch(config.use?.launchOptions);
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(ICON);
  await page.screenshot({ path: `assets/public/icon-${size}.png` });
}
await browser.close();
