import { goTo } from './subjects.js';
import { interleaved, median, ratio } from './timing.js';

/** Runs in the page: when the desk, with all three of its regions, has been drawn. */
function watchForDesk() {
  window.deskDrawn = () =>
    new Promise((resolve) =>
      new MutationObserver((_, observer) => {
        if (![...document.querySelectorAll('h2')].some(({ textContent }) => textContent === 'Shops')) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      }).observe(document, { childList: true, subtree: true }),
    );
  window.started = window.deskDrawn();
}

async function fromMore(page) {
  await goTo(page, 'more');
  await page.getByRole('heading', { name: 'More' }).waitFor();
  await page.waitForTimeout(300);
  return page.evaluate(async () => {
    const [start, drawn] = [performance.now(), window.deskDrawn()];
    location.hash = '#/desk';
    return (await drawn) - start;
  });
}

export async function desk(browser) {
  const opening = { sample: [], fullDesk: [] };
  const starting = await interleaved(Object.keys(opening), async (name) => {
    const { page } = await browser.open(name, { before: watchForDesk, path: '#/desk' });
    await page.waitForLoadState();
    const started = await page.evaluate(() => window.started);
    opening[name].push(await fromMore(page));
    await page.close();
    return started;
  });
  const [empty, full] = Object.values(opening).map(median);
  return [
    ratio('Opening the desk, full against empty', full, empty, 1.5),
    ratio('Offline start at the desk, full against empty', starting.fullDesk, starting.sample, 1.5),
  ];
}
