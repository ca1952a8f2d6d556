import { tap } from './subjects.js';
import { interleaved, ratio } from './timing.js';

const SUBJECTS = ['picture', 'sample', 'heavy'];

/** Runs in the page. Nothing may be painted before home, which the check of its meter makes sure of. */
function watchPaint() {
  window.painted = new Promise((resolve) =>
    new PerformanceObserver((list) =>
      list.getEntriesByName('first-contentful-paint').forEach(({ startTime }) => resolve(startTime)),
    ).observe({ type: 'paint' }),
  );
  new MutationObserver(
    (_, observer) =>
      document.querySelector('[role=meter]') && ((window.homeAt = performance.now()), observer.disconnect()),
  ).observe(document, { childList: true, subtree: true });
}

export async function firstPaint(browser, name) {
  const { page } = await browser.open(name, { before: watchPaint });
  await new Promise((resolve) => setTimeout(resolve, 1200));
  const [painted, homeAt] = await page.evaluate(async () => [await window.painted, window.homeAt]);
  if (!(homeAt <= painted)) throw new Error('Something was painted before home.');
  await page.close();
  return painted;
}

/** Runs in the page: spends 1 FP as soon as there is a button for it. */
function spendAtOnce() {
  let tapped = false;
  window.answered = new Promise((resolve) =>
    new MutationObserver((_, observer) => {
      const button = document.querySelector('[aria-label="Spend 1 FP"]');
      if (button && !tapped) button.click();
      tapped ||= Boolean(button);
      if (document.querySelector('[role=meter]')?.ariaValueNow !== '10') return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true, attributes: true }),
  );
}

async function firstAction(browser) {
  const { page } = await browser.open('sample', { before: spendAtOnce });
  const answered = await page.evaluate(() => window.answered);
  await tap(page, 'Undo');
  await page.getByText('Undone').waitFor();
  await page.close();
  return answered;
}

export async function start(browser) {
  const { picture, sample, heavy, action } = await interleaved([...SUBJECTS, 'action'], (name) =>
    name === 'action' ? firstAction(browser) : firstPaint(browser, name),
  );
  return [
    ratio('Offline start to the first paint, against a picture', sample, picture, 1.5),
    ratio('Offline start to a first action, against a picture’s paint', action, picture, 2),
    ratio('Offline start, heavy against sample', heavy, sample, 1.1),
  ];
}

/** Runs in the picture of the pad: one strict write for each tap, and then the next screen, ready made. */
async function pictureWrites() {
  const request = Object.assign(indexedDB.open('picture'), {
    onupgradeneeded: () => request.result.createObjectStore('rolls'),
  });
  await new Promise((resolve) => (request.onsuccess = resolve));
  const pad = document.getElementById('app');
  const next = document.adoptNode(document.querySelector('template').content.firstElementChild);
  window.turnBack = () => next.replaceWith(pad);
  pad.onclick = () => {
    const tx = request.result.transaction('rolls', 'readwrite', { durability: 'strict' });
    tx.objectStore('rolls').put({ total: 9 }, Date.now());
    tx.oncomplete = () => pad.replaceWith(next);
  };
}

/** Runs in the page: from the next click until the frame that shows the result has been drawn. */
function timeNextTap() {
  window.taken = new Promise((resolve) =>
    addEventListener(
      'click',
      ({ timeStamp }) => {
        const afterFrame = () =>
          requestAnimationFrame(() =>
            scheduler.postTask(() => resolve(performance.now() - timeStamp), { priority: 'user-blocking' }),
          );
        new MutationObserver(
          (_, observer) => document.querySelector('.outcome') && (observer.disconnect(), afterFrame()),
        ).observe(document.body, { childList: true, subtree: true });
      },
      { once: true, capture: true },
    ),
  );
}

export async function roll(browser) {
  const pages = {};
  const tools = {};
  for (const name of SUBJECTS)
    ({ page: pages[name], devtools: tools[name] } = await browser.open(name, {
      slowdown: 1,
      path: name === 'picture' ? 'pad.html' : '',
    }));
  // A throttled tab keeps a core busy even when idle, so only the one being tapped is slowed.
  const slow = (name, rate) => tools[name].send('Emulation.setCPUThrottlingRate', { rate });
  await pages.picture.waitForLoadState();
  await pages.picture.evaluate(pictureWrites);
  for (const page of [pages.sample, pages.heavy]) await tap(page, /^Haste/);
  const { picture, sample, heavy } = await interleaved(SUBJECTS, async (name) => {
    const page = pages[name];
    await page.bringToFront();
    const total = page.getByRole('button', { name: '9', exact: true });
    await total.click({ trial: true });
    const { x, y } = await total.boundingBox();
    await page.evaluate(timeNextTap);
    await slow(name, 4);
    await page.waitForTimeout(400);
    await page.touchscreen.tap(x + 10, y + 10);
    await page.waitForTimeout(400);
    const taken = await page.evaluate(() => window.taken);
    await slow(name, 1);
    await (name === 'picture' ? page.evaluate(() => window.turnBack()) : tap(page, 'Undo'));
    await page.waitForTimeout(400);
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    return taken;
  });
  for (const page of Object.values(pages)) await page.close();
  return [
    ratio('Tap to painted result, against a picture', sample, picture, 1.2),
    ratio('Tap to painted result, heavy against sample', heavy, sample, 1.1),
  ];
}
