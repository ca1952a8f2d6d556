import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, test as base } from '@playwright/test';
import { chromiumOptions, PHONE, shellOptions } from '../../scripts/chromium.js';
import { host } from '../../scripts/host.js';
import { PATIENCE } from './playwright.config';

/** One browser profile, driven by role as a player would drive it. */
export class Phone {
  profile = mkdtempSync(join(tmpdir(), 'inkcast-'));
  taps = 0;
  errors = [];
  /** How far the phone's clock is from the real one, in milliseconds. */
  skew = 0;

  constructor(site, options = {}) {
    this.site = site;
    this.options = options;
  }

  async launch(hash = '') {
    const { args: more = [], before, wholeBrowser, ...options } = this.options;
    const { args, executablePath } = wholeBrowser ? chromiumOptions() : shellOptions();
    this.context = await chromium.launchPersistentContext(this.profile, {
      executablePath,
      args: [...args, ...more],
      ...PHONE,
      ...options,
    });
    this.context.setDefaultTimeout(PATIENCE);
    this.context.on('weberror', (error) => this.errors.push(error.error().message));
    // Every test also holds the app to its own origin and to its Content-Security-Policy.
    this.context.on(
      'request',
      (request) =>
        new URL(request.url()).origin === new URL(this.site.url).origin ||
        this.errors.push(`Asked for ${request.url()}`),
    );
    this.context.on(
      'console',
      (message) => message.text().includes('Content Security Policy') && this.errors.push(message.text()),
    );
    await this.context.addInitScript((skew) => {
      const real = Date.now;
      window.skew = skew;
      Date.now = () => real() + window.skew;
    }, this.skew);
    if (before) await this.context.addInitScript(before);
    const devtools = await this.context.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    this.processId = processInfo.find(({ type }) => type === 'browser').id;
    this.page = this.context.pages()[0];
    await this.page.goto(this.site.url + hash);
    return this;
  }

  async restart(laterBy = 0) {
    await this.context.close();
    this.skew += laterBy;
    await this.launch();
  }

  /** Ends the process that writes the database, with no chance to tidy up, and starts the browser again. */
  async kill(hash = '') {
    const closed = this.context.waitForEvent('close');
    process.kill(this.processId, 'SIGKILL');
    await closed;
    await this.launch(hash);
  }

  /** A second window on the same data. */
  async window(hash = '') {
    const other = Object.assign(Object.create(this), { page: await this.context.newPage() });
    await other.page.goto(this.site.url + hash);
    return other;
  }

  /** Reads or changes the app's database behind its back. `work` runs in the page, in one transaction. */
  database(work, argument) {
    return this.page.evaluate(`(async () => {
      const ask = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
      const database = await ask(indexedDB.open('inkcast'));
      const tx = database.transaction([...database.objectStoreNames], 'readwrite');
      const done = new Promise((resolve) => (tx.oncomplete = resolve));
      const result = await (${work})(Object.fromEntries([...database.objectStoreNames].map((name) => [name, tx.objectStore(name)])), ask, ${JSON.stringify(argument)});
      await done;
      database.close();
      return result;
    })()`);
  }

  /** Every store, as pairs of a key and a value. */
  dump() {
    return this.database(async (stores, ask) => {
      const all = {};
      for (const [name, store] of Object.entries(stores)) {
        const values = await ask(store.getAll());
        all[name] = (await ask(store.getAllKeys())).map((key, index) => [key, values[index]]);
      }
      return all;
    });
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.tap(button)]);
    return readFileSync(await download.path(), 'utf8');
  }

  /** `file` is a path, or text under a name. */
  upload(label, file, name) {
    return this.page
      .getByLabel(label)
      .setInputFiles(name ? { name, buffer: Buffer.from(file), mimeType: 'application/octet-stream' } : file);
  }

  /** Moves the phone's clock under the running app, as a lock and unlock would. */
  async jump(milliseconds) {
    this.skew += milliseconds;
    await this.page.evaluate((skew) => {
      window.skew = skew;
      document.dispatchEvent(new Event('visibilitychange'));
    }, this.skew);
  }

  /** Waits until the app is installed for offline use, then takes the network away. */
  async goOffline() {
    await expect(this.page.getByText('Offline ready')).toBeVisible();
    this.site.stop();
  }

  role(role, name, within = this.page) {
    return within.getByRole(role, { name, exact: typeof name === 'string' });
  }
  region(name) {
    return this.role('region', name);
  }
  get status() {
    return this.page.getByRole('status');
  }
  get timer() {
    return this.page.getByRole('timer');
  }
  get main() {
    return this.page.getByRole('main');
  }
  pieces(region, name) {
    return this.role('button', name, this.region(region));
  }

  async press(locator) {
    this.taps++;
    await locator.click();
  }
  tap(name, within) {
    return this.press(this.role('button', name, within).first());
  }
  pick(name) {
    return this.press(this.role('radio', name));
  }
  tick(name) {
    return this.press(this.role('checkbox', name).or(this.role('switch', name)));
  }
  follow(name) {
    return this.press(this.role('link', name).first());
  }
  unfold(text) {
    return this.press(this.page.locator('summary', { hasText: text }));
  }
  moreOptions() {
    return this.unfold(/^More options/);
  }
  /** Begins the task on screen with no time passing, which leads back to the table. */
  async beginOnly() {
    await this.moreOptions();
    await this.tap('Begin, and roll later');
    await this.atHome();
  }
  /** Opens the ways to give away or discard the parchment on screen. */
  async partWith() {
    await this.moreOptions();
    await this.unfold('Give it away');
  }
  /** Types a name or a place that no chip offers. */
  async name(field, words) {
    await this.tap('+ Name');
    await this.type({ [field]: words });
  }
  /** Moves the clock on by turns, beginning a fight if there is none. */
  async takeTurns(turns) {
    await this.atHome();
    if (await this.role('button', 'Start fight').isVisible()) await this.tap('Start fight');
    for (let turn = 0; turn < turns; turn++) await this.tap('Next turn');
  }
  choose(name, label) {
    return this.role('combobox', name).selectOption({ label });
  }

  async type(fields, within) {
    for (const [name, value] of Object.entries(fields))
      await this.role('textbox', name, within)
        .or(this.role('spinbutton', name, within))
        .fill(String(value));
  }

  /** Enters real dice, each after the last has been answered. */
  async roll(...totals) {
    for (const total of totals) {
      const before = await this.status.textContent();
      await this.tap(String(total), this.role('group', 'Dice total'));
      await expect(this.status).not.toHaveText(before);
    }
  }

  async done() {
    await this.tap('Done');
    await this.atHome();
  }
  atHome() {
    return expect(this.role('group', 'At the table')).toBeVisible();
  }
  async home() {
    await this.page.evaluate(() => (location.hash = '#/'));
    await this.atHome();
  }
  /** Waits until nothing more will change by itself: the figures are in, and any notice has gone. */
  async settled() {
    await expect(this.page.locator('[aria-busy=true]')).toHaveCount(0);
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) {
        await new Promise(requestAnimationFrame);
        document.getAnimations().forEach((animation) => animation.finish());
      }
    });
  }
  async more(name) {
    await this.tab('More', name);
  }
  /** Opens one section of the current caster's sheet for editing. */
  async editSheet(section) {
    await this.more(/^Character sheet/);
    await this.tap(`Edit ${section}`);
  }

  /** Saves a section, and leaves the sheet. */
  async saveSheet() {
    await this.tap('Save');
    await expect(this.role('button', 'Edit skills')).toBeVisible();
    await this.tap('Back');
  }

  async award(points) {
    await this.tab('Downtime');
    await this.type({ 'Points earned': points });
    await this.tap('Award');
    await this.sees(`Earn ${points} point`);
  }

  /** Opens a tab, and follows a link on it. */
  async tab(name, link) {
    await this.press(this.role('link', name, this.role('navigation', 'Main')));
    if (link) await this.follow(link);
  }
  /** Follows one of the Spells tab's ways to add. */
  async add(link) {
    await this.tab('Spells');
    await this.tap('Add');
    await this.follow(link);
  }
  /** Searches the Spells tab, and opens the spell of that name. */
  async openSpell(name) {
    await this.tab('Spells');
    await this.role('searchbox').fill(name);
    await this.follow(new RegExp(`^${name}`));
  }

  hasFp(value) {
    return expect(this.role('meter', 'FP')).toHaveAttribute('aria-valuenow', String(value));
  }
  sees(text) {
    return expect(this.page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  }
  hasTarget(value) {
    return expect(this.region('Roll').getByRole('paragraph').first()).toHaveText(String(value));
  }

  /** Holds what `play` does to a number of taps, with no keyboard. */
  async within(most, play) {
    await this.page.evaluate(() => {
      window.keyboard = false;
      addEventListener(
        'focusin',
        ({ target }) => (window.keyboard ||= target.matches('textarea, input:not([type=radio], [type=checkbox])')),
      );
    });
    this.taps = 0;
    await play();
    expect(this.taps).toBeLessThanOrEqual(most);
    expect(await this.page.evaluate(() => window.keyboard)).toBe(false);
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async newPhone({}, use) {
    const phones = [];
    await use(async ({ site, ...options } = {}) => {
      phones.push(new Phone(site ?? (await host()), options));
      return phones.at(-1).launch();
    });
    for (const phone of phones) {
      await phone.context.close();
      phone.site.stop();
      rmSync(phone.profile, { recursive: true, force: true, maxRetries: 5 });
    }
    expect(phones.flatMap((phone) => phone.errors)).toEqual([]);
  },

  /** On first launch, offline after its one visit. */
  async phone({ newPhone }, use) {
    const phone = await newPhone();
    await phone.goOffline();
    await use(phone);
  },

  /** At home with the sample caster, offline. */
  async sample({ phone }, use) {
    await phone.tap('Try a sample caster');
    await phone.atHome();
    await use(phone);
  },
});

export { expect };
