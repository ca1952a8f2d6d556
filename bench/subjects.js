import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { runnerImport } from 'vite';
import { fullDesk } from './full-desk.js';
import { manySpells } from './many-spells.js';
import { chromiumOptions, PHONE } from '../scripts/chromium.js';
import { host } from '../scripts/host.js';

// The things measured, each on an origin of its own in one browser, installed and then taken offline.

/** A folder with a real sheet, `iragahr-v4.gcs`, and a real library, `magic-spells-v5.spl`. */
export const SAMPLES = process.env.SAMPLES ?? '../shared/samples';

export const tap = (page, name) =>
  page
    .getByRole('button', { name, exact: typeof name === 'string' })
    .first()
    .click();
export const goTo = (page, path) => page.evaluate((path) => (location.hash = `#/${path}`), path);

const atHome = (page) => page.getByRole('meter', { name: 'FP' }).waitFor();

const { readBackup } = (await runnerImport('./src/exchange/backup/backup.ts')).module;

const copies = (amount, make) => Array.from({ length: amount }, (_, index) => make(index));

const frozen = await readBackup(readFileSync('test/frozen/1/backup.json'));

/** The sample caster's backup, grown to 50,000 entries, 50 casters, 1,000 librams and 9,000 library spells. */
function heavyBackup(light) {
  const [campaign] = light.campaigns;
  const [[caster], [libram], { journal }, { spells }] = [
    campaign.casters,
    campaign.librams,
    frozen.campaigns[0],
    frozen.libraries[0],
  ];
  campaign.casters.push(
    ...copies(49, (index) => ({ ...caster, id: `caster${index}`, books: { ...caster.books, atHand: [] } })),
  );
  campaign.librams.push(
    ...copies(999, (index) => ({
      ...libram,
      id: `libram${index}`,
      spell: { ...libram.spell, name: `Spell ${index}` },
    })),
  );
  caster.books.atHand.push(...copies(5, (index) => `libram${index}`));
  campaign.journal = copies(50_000, (index) => ({ ...journal[index % journal.length], id: `entry${index}` }));
  light.libraries = copies(10, (id) => ({
    id: `library${id}`,
    name: 'Library',
    spells: copies(900, (index) => ({ ...spells[index % spells.length], key: `spell ${id} ${index}` })),
  }));
  return JSON.stringify(light);
}

/** The sample caster's backup, with every common word known and 1,000 spells written in them. */
function wordyBackup(light) {
  const [{ casters, lexicons, spells }] = light.campaigns;
  const { id, name, symbols } = lexicons.find((lexicon) => lexicon.id === 'common-words');
  const [verbs, nouns] = ['verb', 'noun'].map((part) => symbols.filter((symbol) => symbol.part === part));
  casters[0].sheet.lexicons = [
    { id, name, drawing: 15, symbols: symbols.map((symbol) => ({ ...symbol, level: 13, points: null })) },
  ];
  spells.push(
    ...copies(1000, (index) => ({
      ...spells[index % spells.length],
      id: `spell${index}`,
      name: `Spell ${index}`,
      lexicon: { id, name },
      symbols: [verbs[index % verbs.length], nouns[Math.floor(index / verbs.length) % nouns.length]],
    })),
  );
  return JSON.stringify(light);
}

async function restoreGrown(page, grow) {
  await PREPARE.sample(page);
  await goTo(page, 'backup');
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Download')]);
  const buffer = Buffer.from(grow(JSON.parse(readFileSync(await download.path(), 'utf8'))));
  await page.getByLabel('Choose a backup').setInputFiles({ name: 'grown.json', mimeType: 'application/json', buffer });
  await tap(page, 'Replace mine');
  await page.getByText('Put away by a restore').waitFor();
}

const WORKER = (files) => `
self.addEventListener('install', (event) => event.waitUntil(caches.open('picture').then((cache) => cache.addAll(${JSON.stringify(files)}))));
self.addEventListener('fetch', (event) => event.respondWith(caches.match(event.request).then((found) => found ?? Response.error())));`;

/** Runs in the page: its DOM and stylesheet, with no script. */
function withoutScript() {
  const copy = document.documentElement.cloneNode(true);
  copy.querySelectorAll('script, link[rel=modulepreload], link[rel=manifest]').forEach((each) => each.remove());
  return `<!doctype html>${copy.outerHTML}`;
}

/** Writes home, and the pad for activating Haste with the screen that follows it, as static pages. */
async function takePictures(page, folder) {
  const settled = () => page.waitForTimeout(1000);
  cpSync('dist', folder, { recursive: true });
  await PREPARE.sample(page);
  await settled();
  writeFileSync(join(folder, 'index.html'), await page.evaluate(withoutScript));
  await tap(page, /^Haste/);
  await settled();
  const pad = await page.evaluate(withoutScript);
  await tap(page, '9');
  await settled();
  const next = await page.locator('#app').evaluate(({ outerHTML }) => outerHTML);
  writeFileSync(
    join(folder, 'pad.html'),
    pad.replace('</body>', () => `<template>${next}</template></body>`),
  );
  const assets = readdirSync('dist/assets').filter((name) => !name.endsWith('.js'));
  writeFileSync(join(folder, 'sw.js'), WORKER(['./', 'pad.html', ...assets.map((name) => `assets/${name}`)]));
}

const PREPARE = {
  picture: (page) =>
    page.evaluate(() =>
      navigator.serviceWorker.register('sw.js').then(() => navigator.serviceWorker.ready.then(() => {})),
    ),
  async sample(page) {
    await page.getByText('Offline ready').waitFor();
    await tap(page, 'Try a sample caster');
    await atHome(page);
  },
  /** The first ready-made mage, with a parchment of Haste. */
  async mage(page) {
    await page.getByText('Offline ready').waitFor();
    await goTo(page, 'ready');
    await tap(page, 'Play this one');
    await atHome(page);
    await goTo(page, 'add/parchment');
    await tap(page, /^Haste/);
    await tap(page, 'Add');
    await atHome(page);
  },
  /** An imported wizard, with the library and one libram. */
  async wizard(page) {
    await page.getByText('Offline ready').waitFor();
    await goTo(page, 'import');
    for (const [file, then] of [
      ['magic-spells-v5.spl', () => page.getByText('ready to use').first().waitFor()],
      ['iragahr-v4.gcs', () => atHome(page)],
    ]) {
      await page.getByLabel('Choose files').setInputFiles(join(SAMPLES, file));
      await tap(page, 'Add');
      await then();
    }
    await goTo(page, 'edit-libram');
    await page.getByRole('textbox', { name: 'Spell', exact: true }).fill('Great Healing');
    await tap(page, /^Great Healing/);
    await tap(page, 'Save');
    await page.getByRole('heading', { name: 'Great Healing' }).waitFor();
  },
  heavy: (page) => restoreGrown(page, heavyBackup),
  wordy: (page) => restoreGrown(page, wordyBackup),
  fullDesk: async (page) => restoreGrown(page, await fullDesk()),
  thousand: async (page) => restoreGrown(page, await manySpells(1000)),
  tenThousand: async (page) => restoreGrown(page, await manySpells(10_000)),
};

export async function launch() {
  const profile = mkdtempSync(join(tmpdir(), 'inkcast-'));
  const context = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), ...PHONE });
  context.setDefaultTimeout(120_000);
  const urls = {};
  async function visit(folder, prepare) {
    const site = await host(folder);
    const page = await context.newPage();
    await page.goto(site.url);
    await prepare(page);
    await page.close();
    site.stop();
    return site.url;
  }
  async function install(name) {
    if (name !== 'picture') return visit('dist', PREPARE[name]);
    const folder = join(profile, 'picture');
    await visit('dist', (page) => takePictures(page, folder));
    return visit(folder, PREPARE.picture);
  }
  return {
    /** A new tab, with the CPU slowed and every service worker stopped. Another `origin` is a copy to change. */
    async open(name, { slowdown = 4, before, origin = name, path = '' } = {}) {
      urls[origin] ??= await install(name);
      const page = await context.newPage();
      const devtools = await context.newCDPSession(page);
      await devtools.send('ServiceWorker.enable');
      await devtools.send('ServiceWorker.stopAllWorkers');
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
      if (before) await page.addInitScript(before);
      await page.waitForTimeout(300);
      await page.goto(urls[origin] + path, { waitUntil: 'commit' });
      return { page, devtools };
    },
    close: () => context.close().then(() => rmSync(profile, { recursive: true })),
  };
}
