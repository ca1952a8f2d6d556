import { existsSync, readFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { homeScriptBytes, precacheBytes } from '../scripts/sizes.js';
import { goTo, SAMPLES, tap } from './subjects.js';
import { interleaved, ratio } from './timing.js';

const LIBRARY = `${SAMPLES}/magic-spells-v5.spl`;

/** Runs in the page: the script, style and layout that one input causes. */
const timeInput = async ([selector, index, text]) => {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50)));
  const controls = document.querySelectorAll(selector);
  const control = controls[index % controls.length];
  const started = performance.now();
  if (text) Object.assign(control, { value: text }).dispatchEvent(new Event('input', { bubbles: true }));
  else control.click();
  document.body.getBoundingClientRect();
  return performance.now() - started;
};

export async function spells(browser) {
  const { page } = await browser.open('wordy');
  await page.waitForLoadState();
  let round = 0;
  await goTo(page, 'spells/learn');
  await page.getByText('Find one by its symbols').click();
  const { compose } = await interleaved(['compose'], () =>
    page.evaluate(timeInput, ['[aria-label=Nouns] button', round++]),
  );

  await tap(page, 'Clear the symbols');
  const words = ['spell 4', 'fire', 'mo', 'rune water', 'spell 99'];
  const { search } = await interleaved(['search'], () =>
    page.evaluate(timeInput, ['[type=search]', 0, words[round++ % words.length]]),
  );
  await page.getByRole('searchbox').fill('spell 99');
  await page
    .getByRole('link', { name: /^Spell 99/ })
    .first()
    .waitFor();
  await page.close();
  return Object.entries({ 'Composing among 1,000 spells': compose, 'Searching 1,000 spells': search }).map(
    ([measure, time]) => ({
      measure,
      result: `${time.toFixed(1)} ms`,
      target: '33.3 ms',
      met: time <= 100 / 3,
    }),
  );
}

export async function sizes(browser) {
  const { page } = await browser.open('sample');
  await page.waitForLoadState();
  const [script, precache] = [(await homeScriptBytes(page)) / 1000, precacheBytes() / 1024];
  await page.close();
  return [
    { measure: 'Script needed for home', result: `${script.toFixed(1)} kB`, target: '49 kB', met: script <= 49 },
    {
      measure: 'Whole precache, gzipped',
      result: `${precache.toFixed(0)} KiB`,
      target: '450 KiB',
      met: precache <= 450,
    },
  ];
}

export async function idle(browser) {
  const before = () => {
    window.fired = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const schedule = window[name];
      window[name] = (callback, ...rest) => schedule((...args) => (window.fired++, callback(...args)), ...rest);
    }
  };
  const { page, devtools } = await browser.open('sample', { before });
  for (const name of [/^Warding Flame/, 'Run timer', 'Pause', 'Back']) await tap(page, name);
  await devtools.send('Performance.enable');
  const work = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return (
      metrics.find(({ name }) => name === 'RecalcStyleCount').value +
      (await page.evaluate(() => window.fired + document.getAnimations().length))
    );
  };
  await page.waitForTimeout(3000);
  const first = await work();
  await page.waitForTimeout(10_000);
  const done = (await work()) - first;
  await tap(page, 'Undo');
  await page.close();
  return [{ measure: 'Timers and frames in 10 s, clock stopped', result: String(done), target: '0', met: done === 0 }];
}

/** Runs in the page, through the table and the roll panel. */
async function elevenActions() {
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 10));
    return find();
  };
  const press = async (name) =>
    (
      await until(() =>
        [...document.querySelectorAll('button:not([aria-disabled=true])')].find(
          (each) => (each.ariaLabel ?? each.textContent) === name,
        ),
      )
    ).click();
  for (const name of ['Dice', 'Roll for me', 'Done']) await press(name);
  const fp = () => document.querySelector('[role=meter]')?.ariaValueNow;
  for (const name of Array(5).fill(['Spend 1 FP', 'Undo']).flat()) {
    const before = await until(fp);
    await press(name);
    await until(() => fp() !== before);
  }
}

export async function heap(browser) {
  const { page, devtools } = await browser.open('sample', { slowdown: 1 });
  await page.waitForLoadState();
  const after = async (actions) => {
    for (let done = 0; done < actions; done += 11) await page.evaluate(elevenActions);
    for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1024;
  };
  const [early, late] = [await after(110), await after(990)];
  await page.close();
  return [ratio('JS heap after 1,100 actions, against 110', late, early, 1.2, 'KiB')];
}

const IMPORTS = {
  picture: async (text) => {
    const file = new File([text], 'library.spl');
    const request = Object.assign(indexedDB.open('raw'), {
      onupgradeneeded: () => request.result.createObjectStore('raw'),
    });
    await new Promise((resolve) => (request.onsuccess = resolve));
    const started = performance.now();
    const json = JSON.parse(await file.text());
    const tx = request.result.transaction('raw', 'readwrite', { durability: 'strict' });
    tx.objectStore('raw').put(json, 'library');
    await new Promise((resolve) => (tx.oncomplete = resolve));
    return performance.now() - started;
  },
  sample: async (text) => {
    const changed = (find) =>
      new Promise((resolve) =>
        new MutationObserver((_, observer) => find() && (observer.disconnect(), resolve(find()))).observe(
          document.body,
          { childList: true, subtree: true },
        ),
      );
    const add = () => [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Add');
    const [input, files] = [document.querySelector('input[type=file]'), new DataTransfer()];
    files.items.add(new File([text], 'library.spl'));
    const started = performance.now();
    Object.assign(input, { files: files.files }).dispatchEvent(new Event('change'));
    (await changed(add)).click();
    await changed(() => !add());
    return performance.now() - started;
  },
};

export async function library(browser) {
  if (!existsSync(LIBRARY))
    return [{ measure: 'Library import', result: 'skipped: set SAMPLES to a folder', target: '', met: true }];
  const text = readFileSync(LIBRARY, 'utf8');
  // A new tab each time: a player imports a library once, with nothing warmed up.
  const { picture, sample } = await interleaved(['picture', 'sample'], async (name) => {
    const { page } = await browser.open(name);
    await page.waitForLoadState();
    if (name === 'sample') await goTo(page, 'import').then(() => page.getByLabel('Choose files').waitFor());
    await page.waitForTimeout(500);
    const taken = await page.evaluate(IMPORTS[name], text);
    // Left on the phone, it would make the next round a replacement.
    if (name === 'sample') await tap(page, 'Remove library').then(() => page.getByText('None yet').waitFor());
    await page.close();
    return taken;
  });

  const [{ readFile }, { catalogueOf, pathsTo }] = await Promise.all(
    ['exchange/import/read-file', 'rules/books/prerequisites'].map(
      async (name) => (await runnerImport(`./src/${name}.ts`)).module,
    ),
  );
  const timed = (work) =>
    interleaved(['it'], async () => {
      const started = performance.now();
      await work();
      return performance.now() - started;
    }).then(({ it }) => it);
  const { rows } = JSON.parse(text);
  const [once, tenfold] = [1, 10].map((times) =>
    Buffer.from(JSON.stringify({ version: 5, rows: Array(times).fill(rows).flat() })),
  );
  const { spells } = await readFile(once);
  const catalogue = catalogueOf([{ spells }]);
  const reading = await interleaved(['large', 'small'], async (size) => {
    const started = performance.now();
    const kept = [];
    for (const file of size === 'large' ? [tenfold] : Array(10).fill(once)) kept.push(await readFile(file));
    return performance.now() - started;
  });
  let slowest = 0;
  for (const spell of spells) slowest = Math.max(slowest, await timed(() => pathsTo(spell, catalogue)));
  return [
    ratio(`Importing ${spells.length} spells, against parsing and storing them raw`, sample, picture, 5),
    ratio('The slowest spell’s paths, against the parse (Node)', slowest, await timed(() => JSON.parse(text)), 1),
    ratio('A library ten times the size, against ten readings (Node)', reading.large, reading.small, 1.2),
  ];
}

const needing = (all, prereqs) => ({ type: 'prereq_list', all, prereqs });
const named = (type, key, qualifier) => ({ type, has: true, [key]: { compare: 'is', qualifier } });
const spellNamed = (index) => named('spell_prereq', 'qualifier', `Spell ${index}`);

const libraryOf = (size, needOf) =>
  Buffer.from(
    JSON.stringify({
      version: 5,
      rows: Array.from({ length: size }, (_, index) => ({
        id: `p${index}`,
        name: `Spell ${index}`,
        spell_class: 'Regular',
        casting_cost: '1-4',
        casting_time: '2 sec',
        prereqs: needOf(index),
      })),
    }),
  );

/** Needs no browser. Each spell asks for one of two earlier ones, so a larger library is also a deeper one. */
export async function paths() {
  const [{ readFile }, { catalogueOf, pathsTo }, { blankSheet }] = await Promise.all(
    ['exchange/import/read-file', 'rules/books/prerequisites', 'rules/sheet'].map(
      async (name) => (await runnerImport(`./src/${name}.ts`)).module,
    ),
  );
  const sheet = { ...blankSheet(), magery: 2 };
  const timed = (names, work) =>
    interleaved(names, async (name) => {
      const started = performance.now();
      await work(name);
      return performance.now() - started;
    });
  const earlier = (index) => needing(false, index ? [index >> 1, Math.floor(index / 3)].map(spellNamed) : []);
  const others = (index) =>
    needing(false, [
      named('trait_prereq', 'name', `Gift of ${index}s`),
      ...[...Array(40).keys()].filter((other) => other !== index).map(spellNamed),
    ]);
  const files = { small: libraryOf(1000, earlier), large: libraryOf(10_000, earlier), knot: libraryOf(40, others) };
  const reading = await timed(['large', 'small'], (name) => readFile(files[name]));
  const catalogues = {};
  for (const [name, file] of Object.entries(files)) catalogues[name] = catalogueOf([await readFile(file)]);
  const opening = await timed(Object.keys(files), (name) =>
    pathsTo(catalogues[name].get(`spell ${catalogues[name].size - 1}`), catalogues[name], sheet),
  );
  return [
    ratio('Reading 10,000 spells, against 1,000 (Node)', reading.large, reading.small, 10),
    ratio('The deepest spell’s paths among 10,000, against 1,000 (Node)', opening.large, opening.small, 10),
    {
      measure: 'Paths among 40 spells that are all alternatives (Node)',
      result: `${opening.knot.toFixed(1)} ms`,
      target: '100 ms',
      met: opening.knot <= 100,
    },
  ];
}
