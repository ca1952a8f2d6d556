import { runnerImport } from 'vite';
import { goTo, tap } from './subjects.js';
import { median } from './timing.js';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const load = async (path) => (await runnerImport(`./src/${path}.ts`)).module;

/** A third each of spells, parchments and librams. */
async function packCodes(sizes) {
  const [{ encode }, { HASTE }, { blankLibram }] = await Promise.all(
    ['exchange/codes/code', 'content/symbols/article-spells', 'rules/books/libram'].map(load),
  );
  const item = (index) => {
    const [id, name] = [`item${index}`, `Spell ${index}`];
    const [spell, libram] = [{ ...HASTE, id, name }, blankLibram(id)];
    const parchment = {
      id,
      spell: { ...spell, level: 1 },
      maker: { id: 'gm', name: 'GM' },
      revision: 0,
      unread: false,
    };
    return [
      { kind: 'spell', spell },
      { kind: 'parchment', parchment },
      { kind: 'libram', libram: { ...libram, spell: { ...libram.spell, name, cost: '3' } } },
    ][index % 3];
  };
  return sizes.map((length) =>
    encode({ kind: 'pack', name: 'Loot', items: Array.from({ length }, (_, index) => item(index)) }),
  );
}

/** Runs in the page: from a tap on one button until the frame that shows `until` has been drawn. */
const timeTap = ([label, until]) =>
  new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (!document.querySelector(until)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document, { childList: true, subtree: true });
    [...document.querySelectorAll('button')].find((button) => button.textContent.trim() === label).click();
  });

async function timePack(page, code) {
  const read = async () => {
    await goTo(page, 'receive');
    await page.getByRole('textbox', { name: 'Text code' }).fill(code);
    return page.evaluate(timeTap, ['Read the code', 'article']);
  };
  const add = () => page.evaluate(timeTap, ['Add', '[role=meter]']);
  const times = { 'preview on an empty phone': await read(), 'take on an empty phone': await add() };
  times['preview on a phone that has it all'] = await read();
  // Only loot can be taken a second time.
  await page.getByRole('checkbox').first().check();
  times['take again on a phone that has it all'] = await add();
  for (let step = 0; step < 2; step++) {
    await tap(page, 'Undo');
    await page.getByText('Undone').waitFor();
    await page.reload();
  }
  return times;
}

export async function pack(browser) {
  const codes = await packCodes([100, 1000]);
  const { page } = await browser.open('sample');
  await page.getByRole('meter', { name: 'FP' }).waitFor();
  const rounds = codes.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, code] of codes.entries()) rounds[index].push(await timePack(page, code));
  await page.close();
  return Object.keys(rounds[0][0]).map((job) => {
    const [small, large] = rounds.map((times) => median(times.map((each) => each[job])));
    return {
      measure: `A pack of 1,000 items against 100, to ${job}`,
      result: `${(large / small).toFixed(2)}x (${large.toFixed(0)} / ${small.toFixed(0)} ms)`,
      target: '12x',
      met: large / small <= 12,
    };
  });
}
