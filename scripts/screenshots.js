// Plays docs/first-evening.md, and takes the pictures that the manual, the README and the manifest show.
// Build first, and commit the results.
import { chromium } from '@playwright/test';
import { chromiumOptions, PHONE } from './chromium.js';
import { host } from './host.js';

const [site, browser] = [await host(), await chromium.launch(chromiumOptions())];

async function newPhone() {
  const phone = await browser.newPage({ ...PHONE, deviceScaleFactor: 2, reducedMotion: 'reduce' });
  await phone.context().grantPermissions(['screen-wake-lock']);
  await phone.goto(site.url);
  return phone;
}
let page = await newPhone();

const named = (role, name) => page.getByRole(role, { name, exact: typeof name === 'string' }).first();

async function tap(...names) {
  for (const name of names) {
    await named('button', name).click();
    // A second tap on one spot within 300 ms is ignored.
    await page.waitForTimeout(400);
  }
}
async function tick(role, ...names) {
  for (const name of names) {
    await named(role, name).check();
    await page.waitForTimeout(400);
  }
}
async function fill(role, values) {
  for (const [name, value] of Object.entries(values)) await named(role, name).fill(String(value));
}

async function settle() {
  await page.evaluate(() => {
    document.activeElement.blur();
    scrollTo(0, 0);
  });
  await page.waitForTimeout(600);
}
/** The manifest declares its pictures as PNGs of 780 × 1688. */
async function shootForManifest(name) {
  await settle();
  await page.screenshot({ path: `public/screenshots/${name}.png` });
}
async function shoot(name) {
  await settle();
  await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 50 });
}

async function enterAMage() {
  await tap('Enter my character');
  await fill('textbox', { Name: 'My mage' });
  await tick('checkbox', 'Symbol magic', 'Librams');
  await fill('spinbutton', { IQ: 13, HT: 12 });
  await shoot('who');
  await tap('Next: your spells');
  await tick('checkbox', /^Haste/, /^Turn Spirit/);
  await shoot('spells');
  await tap('Next: your skills');
  await fill('spinbutton', { 'Symbol Drawing': 15, Move: 14, 'Innate Attack (Gaze)': 12, Magery: 2 });
  await shoot('skills');
  await tap('To the table');
}

async function draw() {
  await tap('Draw a parchment', /^Haste/);
  await shoot('draw');
  await tap('9', '10', 'Done');
  await tap('Place a rune', /^Turn Spirit/);
  await tick('radio', 'The door');
  await tap('10', '9', '8', 'Done');
}

async function fight() {
  await tap('Start fight');
  await shoot('fight');
  await tap(/^Haste/, '9');
  await shoot('result');
  await tap('Done', 'End fight', 'Refill', /^Draw Haste.* with real dice/, '9', '10', 'Done');
  await page.evaluate(() => (location.hash = '#/'));
  await tap('Rest, time', /^Rest to full/);
}

async function castFromALibram() {
  await tap('Add a libram');
  await fill('textbox', { Spell: 'Warding Flame' });
  await tick('radio', 'Regular');
  await fill('textbox', { Cost: 3, 'Casting time': '10 sec', 'Writer’s skill': 15 });
  await shoot('libram');
  await page.getByText('Duration, damage and more').click();
  await page.getByText('Prerequisites and price').click();
  await fill('textbox', { Lasts: '10 min', Prerequisites: 'None' });
  await tap('Save', 'Back');
  // Until the notice has gone.
  await page.waitForTimeout(6000);
  await shootForManifest('home');
  await tap(/^Warding Flame/);
  await shootForManifest('ritual');
  await page.emulateMedia({ colorScheme: 'dark' });
  await tap('Run timer');
  await page.waitForTimeout(8000);
  await shootForManifest('timer');
  await page.emulateMedia({ colorScheme: 'light' });
  await tap('Skip to end', '9', 'Done');
}

async function backUp() {
  await named('link', 'More').click();
  await named('link', /^Backup and restore/).click();
  await tap('Download');
  await shoot('backup');
  await tap('Yes, it is saved', 'Back');
}

async function showTheGm() {
  await named('link', /^Show the GM/).click();
  const code = await page.getByLabel('Text code').inputValue();
  page = await newPhone();
  await tap('I am the GM', 'Add a place', 'The crypt', 'Add a rune', /^Explosive Runes/, 'Add', 'Back');
  await page.evaluate(() => (location.hash = '#/receive'));
  await fill('textbox', { 'Text code': code });
  await tap('Read the code', 'Add', 'See the party');
  await page.waitForTimeout(6000);
  await shoot('desk');
}

try {
  for (const part of [enterAMage, draw, fight, castFromALibram, backUp, showTheGm]) await part();
} finally {
  await browser.close();
  site.stop();
}
