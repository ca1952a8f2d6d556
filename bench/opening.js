import { existsSync } from 'node:fs';
import { firstPaint } from './start.js';
import { SAMPLES } from './subjects.js';
import { median, ratio } from './timing.js';

// How long each screen takes to open for the first time, three seconds after launch.

const ROUNDS = Number(process.env.ROUNDS ?? 5);

/**
 * Runs in the page: from a tap on the control whose text matches, or from going to an address, until the end of the
 * last frame that changed anything in sight.
 */
export function timeOpening(control) {
  return new Promise((resolve, reject) => {
    const isInSight = (node) =>
      (node.getBoundingClientRect ? node : node.parentElement)?.getBoundingClientRect().top < innerHeight;
    const found =
      control.startsWith('#') ||
      [...document.querySelectorAll('a, button, summary')].find((each) =>
        new RegExp(control).test(each.ariaLabel ?? each.textContent.trim()),
      );
    if (!found) return reject(new Error(`No ${control} in ${document.body.innerText}`));
    let [started, drawn, quiet] = [performance.now()];
    const observer = new MutationObserver((records) => {
      clearTimeout(quiet);
      quiet = setTimeout(() => (observer.disconnect(), resolve(drawn - started)), 1000);
      requestAnimationFrame(() => {
        if (records.some(({ addedNodes }) => [...addedNodes].some(isInSight)))
          scheduler.postTask(() => (drawn = performance.now()), { priority: 'user-blocking' });
      });
    });
    observer.observe(document.body, { childList: true, subtree: true });
    if (found === true) location.hash = control;
    else found.click();
  });
}

/** A new tab each time, so that nothing has been opened before. */
export async function firstOpening(browser, subject, control, path) {
  const { page } = await browser.open(subject, { path });
  await page.waitForLoadState();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 3000 - performance.now())));
  const taken = await page.evaluate(timeOpening, control);
  await page.close();
  return taken;
}

async function againstPicture(browser, openings, rounds) {
  if (!existsSync(SAMPLES))
    return [{ measure: 'First openings', result: 'skipped: set SAMPLES to a folder', target: '', met: true }];
  const [pictures, times] = [[], openings.map(() => [])];
  for (let round = 0; round < rounds; round++)
    for (const [index, [subject, , control]] of openings.entries()) {
      if (index % 4 === 0) pictures.push(await firstPaint(browser, 'picture'));
      times[index].push(await firstOpening(browser, subject, control));
    }
  return openings.map(([subject, name], index) =>
    ratio(`First opening of ${name}, ${subject}`, median(times[index]), median(pictures), 0.6),
  );
}

const TABS = ['Spells', 'Downtime', 'Journal', 'More'].map((name) => [name, `^${name}$`]);

const TAPS = {
  mage: [...TABS, ['drawing', '^Draw a parchment'], ['placing a rune', '^Place a rune'], ['activating', '^Haste']],
  wizard: [...TABS, ['a cast from memory', '^Stone Missile'], ['a ritual', '^Great Healing']],
};

export const taps = (browser) =>
  againstPicture(
    browser,
    Object.entries(TAPS).flatMap(([subject, openings]) => openings.map((opening) => [subject, ...opening])),
    ROUNDS,
  );

const ADDRESSES = {
  mage: `draw/haste rune/turn-spirit refill loadout add/parchment spells/learn spell/haste workshop paste lexicons
    lexicon/common-words edit-lexicon/common-words/copy reference print`,
  wizard: `dice time pool/fp hurt casters edit-libram write paste-known edit-known spells/learn spells/shelf enter
    ready settings import receive secrets pack desk stock make-loot reference backup campaigns install guide about`,
};

/** Every screen that needs no record of its own, once. */
export const screens = (browser) =>
  againstPicture(
    browser,
    Object.entries(ADDRESSES).flatMap(([subject, addresses]) =>
      addresses.split(/\s+/).map((address) => [subject, address, `#/${address}`]),
    ),
    1,
  );
