import { FORMAT } from '../../src/play/history/game';
import { fixturePath } from '../support/files';
import { expect, test } from './phone';

/** Makes every write of a journal entry fail, after the action's other writes have been queued. */
const breakWrites = (phone, name) =>
  phone.page.evaluate((name) => {
    const put = (window.put ??= IDBObjectStore.prototype.put);
    IDBObjectStore.prototype.put = function (...args) {
      if (name && this.name === 'journal') throw new DOMException('Failed', name);
      return put.apply(this, args);
    };
  }, name);

/** `kind` is a kind of record, or a part of a caster. */
const spoil = (phone, kind, change) =>
  phone.database(
    async ({ records }, ask, { kind, change }) => {
      const key = (await ask(records.getAllKeys())).find((each) => each.includes(kind));
      records.put({ ...(await ask(records.get(key))), ...change }, key);
    },
    { kind, change },
  );

test('a full disk is reported at once, shows no result, and the same roll is saved when it recovers', async ({
  sample: phone,
}) => {
  await phone.tap(/Haste/, phone.region('Parchments'));
  const before = await phone.dump();
  await breakWrites(phone, 'QuotaExceededError');
  await phone.tap('9');
  await expect(phone.role('alert')).toContainText('That was not savedThe phone’s storage is full.');
  await expect(phone.status).toBeEmpty();
  expect(await phone.dump()).toEqual(before);
  await breakWrites(phone, '');
  await phone.tap('Try again');
  await expect(phone.status).toContainText('9 against 13');
  await expect(phone.role('alert')).toHaveCount(0);
});

test('trying again also does what was to follow, and the action can instead be made afresh', async ({
  sample: phone,
}) => {
  await phone.more(/^Import/);
  await phone.upload('Choose files', fixturePath('mage-v5.gcs'));
  await breakWrites(phone, 'QuotaExceededError');
  await phone.tap('Add');
  await phone.tap('Dismiss');
  await phone.tap('Add');
  await expect(phone.role('alert')).toContainText('not saved');
  await breakWrites(phone, '');
  await phone.tap('Try again');
  await phone.hasFp(7);
  expect((await phone.dump()).records.filter(([[, , , part]]) => part === 'sheet')).toHaveLength(2);
});

test('a dropped connection is reopened; when that fails too, what is in memory can be exported', async ({
  sample: phone,
}) => {
  await phone.page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      if (window.drops-- > 0) this.close();
      return transaction.apply(this, args);
    };
    window.drops = 1;
  });
  await phone.tap('Spend 1 FP');
  await phone.hasFp(10);
  await phone.page.evaluate(() => (window.drops = Infinity));
  await phone.tap('Spend 1 FP');
  await expect(phone.role('alert')).toContainText('not answering');
  expect(JSON.parse(await phone.download('Export')).campaigns[0].casters[0].fp).toBe(10);
  await phone.page.evaluate(() => (window.drops = 0));
  await phone.tap('Try again');
  await phone.hasFp(9);
});

test('storage that is denied from the start is explained, and play begins when it is allowed', async ({ newPhone }) => {
  const phone = await newPhone({
    before: () => {
      const { open } = IDBFactory.prototype;
      IDBFactory.prototype.open = function (...args) {
        if (!window.allowed) throw new DOMException('Denied', 'SecurityError');
        return open.apply(this, args);
      };
    },
  });
  await expect(phone.role('alert')).toContainText('cannot reach its storage');
  await phone.page.evaluate(() => (window.allowed = true));
  await phone.tap('Try again');
  await phone.tap('Try a sample caster');
  await phone.hasFp(11);
});

test('an unreadable caster is set aside and exported, never wiped, and the rest still opens', async ({
  sample: phone,
}) => {
  await phone.tap('Casters');
  await phone.tap('Sample caster');
  await phone.sees('Sample caster 2');
  await spoil(phone, 'sheet', { sheet: 'scribbles' });
  await phone.restart();
  await expect(phone.role('alert')).toContainText('set aside, not erased');
  await phone.tap('See it');
  expect(await phone.download('Export what was set aside')).toContain('scribbles');
  await phone.home();
  await phone.tap('Spend 1 FP');
  await phone.hasFp(10);
  expect(JSON.stringify((await phone.dump()).records)).toContain('scribbles');
});

test('a caster whose parchments are unreadable plays on without them', async ({ sample: phone }) => {
  await phone.tap('Spend 1 FP');
  await phone.hasFp(10);
  await spoil(phone, 'symbols', { symbols: { ready: 'scribbles' } });
  await phone.restart();
  await expect(phone.role('alert')).toContainText('set aside, not erased');
  await phone.tap('Dismiss');
  await phone.tap('Spend 1 FP');
  await phone.hasFp(9);
});

test('with its header and ledger unreadable, a campaign’s casters and the other campaigns still open', async ({
  sample: phone,
}) => {
  await spoil(phone, 'header', { settings: null });
  await phone.database(
    async ({ ledgers }, ask) => void ledgers.put({ id: (await ask(ledgers.getAllKeys()))[0], last: 7 }),
  );
  await phone.restart();
  await phone.tap('Dismiss');
  await phone.tap('Spend 1 FP');
  await phone.hasFp(10);
  await phone.more(/^Campaigns/);
  await phone.type({ 'Campaign’s name': 'Other' });
  await phone.tap('Start it');
  await phone.tap('Try a sample caster');
  await phone.hasFp(11);
});

test('a crashed screen offers an export and a way home', async ({ sample: phone }) => {
  await phone.tab('Spells');
  await phone.tap('Add');
  await phone.page.evaluate(() => (String.prototype.localeCompare = null));
  await phone.follow(/^Lexicons/);
  await expect(phone.role('alert')).toContainText('Your data has not been changed');
  expect(await phone.download('Export a backup')).toContain('Sample caster');
  await phone.tap('Go home');
  await phone.hasFp(11);
});

for (const [what, advance] of Object.entries({
  format: (phone) =>
    phone.database(
      async ({ ledgers }, ask, format) => void ledgers.put({ ...(await ask(ledgers.getAll()))[0], format }),
      FORMAT + 1,
    ),
  database: (phone) =>
    phone.page.evaluate(
      (format) =>
        new Promise(
          (resolve) => (indexedDB.open('inkcast', format).onsuccess = ({ target }) => resolve(target.result.close())),
        ),
      FORMAT + 1,
    ),
})) {
  test(`data with a newer ${what} version is refused and left untouched`, async ({ sample: phone }) => {
    await advance(phone);
    const before = await phone.dump();
    await phone.tap('Spend 1 FP');
    await expect(phone.role('alert')).toContainText('from a newer Inkcast');
    await phone.restart();
    // The full load follows the first paint, and must refuse as well.
    await phone.page.waitForTimeout(2000);
    await expect(phone.role('alert')).toContainText('from a newer Inkcast');
    await expect(phone.role('button')).toHaveCount(0);
    expect(await phone.dump()).toEqual(before);
  });
}

test('two windows stay in step', async ({ sample: first }) => {
  const second = await first.window();
  await second.tap('Spend 1 FP');
  await first.hasFp(10);
  await first.tap(/Haste/, first.region('Parchments'));
  await first.roll(14);
  await second.hasFp(8);
  await second.takeTurns(1);
  await second.sees('Turn 2');
  await expect(first.status).toContainText('14 against 13');
  await expect(first.role('button', 'Undo')).toHaveCount(0);
  // One step takes the turn back, and the next the start of the fight.
  await second.tap('Undo');
  await second.sees('Turn 1');
  await second.role('button', 'Undo').press('Enter');
  await expect(first.role('button', 'Undo')).toBeVisible();
  await first.tap('Undo');
  await expect(first.role('group', 'Dice total')).toBeVisible();
});

test('a window that missed a change cannot overwrite it', async ({ sample: first }) => {
  const second = await first.window();
  await second.tap('Spend 1 FP');
  await first.hasFp(10);
  await first.page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await first.tap('Spend 1 FP');
  await first.hasFp(9);
  await second.tap('Spend 1 FP');
  await second.sees('Another window changed this campaign first');
  await second.tap('Spend 1 FP');
  await first.hasFp(8);
});

test('the phone’s clock set back or far forward, or a new time zone, never corrupts the game clock', async ({
  sample: phone,
}) => {
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await phone.tap('Run timer');
  await phone.sees('left');
  await phone.jump(120_000);
  await expect(phone.timer).toHaveText(/^7:5\d$/);
  await phone.jump(-86_400_000);
  const held = await phone.timer.textContent();
  await expect(phone.timer).not.toHaveText(held);
  await expect(phone.timer).toHaveText(/^7:[345]\d$/);
  phone.options.timezoneId = 'Pacific/Kiritimati';
  await phone.restart();
  await expect(phone.timer).toHaveText(/^7:\d\d$/);
  await phone.restart(21 * 86_400_000);
  await phone.sees('Day 1 · 0:10:00');
  await phone.sees(/Finished 20 days/);
  await expect.poll(async () => (await phone.dump()).ledgers[0][1].clock).toBe(600);
  await phone.restart(-22 * 86_400_000);
  await phone.sees('Day 1 · 0:10:00');
  await phone.hasFp(11);
});

test('the timer keeps the screen awake, and chimes and buzzes at its end', async ({ newPhone }) => {
  const phone = await newPhone({
    before: () => {
      window.did = [];
      navigator.vibrate = () => window.did.push('buzz');
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.did.push('chime');
      navigator.wakeLock.request = async () => (
        window.did.push('lock'),
        Object.assign(new EventTarget(), { release: () => window.did.push('release') })
      );
    },
  });
  await phone.tap('Try a sample caster');
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await phone.tap('Run timer');
  await phone.role('button', 'Pause').waitFor();
  await phone.jump(598_000);
  await phone.sees('Time is up');
  await expect
    .poll(() => phone.page.evaluate(() => [...new Set(window.did)].sort()))
    .toEqual(['buzz', 'chime', 'lock', 'release']);
});
