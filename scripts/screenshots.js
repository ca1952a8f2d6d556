// Takes the screenshots that the manifest and the README show. Build first, and commit the results.
import { chromium } from '@playwright/test';
import { chromiumOptions, PHONE } from './chromium.js';
import { host } from './host.js';

const [site, browser] = [await host(), await chromium.launch(chromiumOptions())];
const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2, reducedMotion: 'reduce' });

async function tap(...names) {
  for (const name of names) {
    await page.getByRole('button', { name, exact: typeof name === 'string' }).click();
    await page.waitForTimeout(400);
  }
}
const shoot = (name) => page.screenshot({ path: `public/screenshots/${name}.png` });

await page.goto(site.url);
await tap('Try a sample caster', 'Place a rune', /^Turn Spirit/, '10', '9', '8', 'Done');
await shoot('home');
await tap(/^Warding Flame/);
await shoot('ritual');
await page.emulateMedia({ colorScheme: 'dark' });
await tap('Start only', 'Back', 'Time', '+1 min', 'Run timer');
await page.waitForTimeout(2000);
await shoot('timer');

await page.emulateMedia({ colorScheme: 'light' });
await tap('Pause');
const toDesk = () => page.evaluate(() => (location.hash = '#/desk'));
await toDesk();
await tap('Add a place', 'The crypt', 'Add a rune', /^Explosive Runes/, 'Add');
await toDesk();
await tap('Roll a libram');
await page.evaluate(() => scrollTo(0, 0));
await page.waitForTimeout(6000);
await shoot('desk');

await browser.close();
site.stop();
