import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { launchFirefox } from './firefox';
import { serveSite } from './site';
import { Visitor } from './visitor';
import { launchWebKit } from './webkit';

/** Declares a test for each browser, with a fresh profile. It fails on any error in the page. */
export function testInEachBrowser(title: string, play: (visitor: Visitor, downloads: string) => Promise<void>): void {
  for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit }))
    test(`${title} in ${name}`, async () => {
      const downloads = test.info().outputPath('downloads');
      mkdirSync(downloads);
      const site = await serveSite();
      const driver = await launch(downloads);
      try {
        await play(new Visitor(driver, site.url, name), downloads);
      } finally {
        expect.soft(site.errors).toEqual([]);
        try {
          writeFileSync(test.info().outputPath('last.png'), await driver.screenshot());
        } finally {
          site.close();
          await driver.close();
        }
      }
    });
}
