import { median } from './timing.js';

const ROUNDS = Number(process.env.ROUNDS ?? 5);

/** Runs in the page: from asking for the view until the first rows have been drawn. */
const timeOpening = () =>
  new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (!document.querySelector('a[href^="#/spell/book"]')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document, { childList: true, subtree: true });
    location.hash = '#/spells/reach';
  });

/** A new tab each time, so that reading the libraries counts. */
export async function reach(browser) {
  const times = { thousand: [], tenThousand: [] };
  for (let round = 0; round < ROUNDS; round++)
    for (const name of Object.keys(times)) {
      const { page } = await browser.open(name);
      await page.getByRole('meter', { name: 'FP' }).waitFor();

      times[name].push(await page.evaluate(timeOpening));
      await page.close();
    }
  const [small, large] = Object.values(times).map(median);
  return [
    {
      measure: 'Books within reach, 10,000 spells against 1,000',
      result: `${(large / small).toFixed(2)}x (${large.toFixed(0)} / ${small.toFixed(0)} ms)`,
      target: '12x',
      met: large / small <= 12,
    },
  ];
}
