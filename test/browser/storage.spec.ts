import { readFileSync } from 'node:fs';
import { limitStorage, openApp, OUTSIDE, restartOutsideApp, restoreBackup } from './old-data';
import { expect, test } from './phone';

async function withSample(newPhone) {
  const phone = await newPhone();
  await phone.tap('Try a sample caster');
  await phone.atHome();
  return phone;
}

const damageOneRecord = (phone) =>
  phone.database(async ({ ledgers, records }, ask) => {
    const [id] = await ask(ledgers.getAllKeys());
    records.put({ id: 'damaged', spell: 'Torn Page' }, [id, 'librams', 'damaged']);
  });

async function backUp(phone) {
  await openApp(phone, 'backup');
  return phone.download('Download');
}

async function startCampaign(phone, name) {
  await openApp(phone, 'campaigns');
  await phone.type({ 'Campaign’s name': name });
  await phone.tap('Start it');
  await phone.tap('Try a sample caster');
  await phone.atHome();
}

test('a restore past the real quota says that it was not saved, and later taps still count', async ({ newPhone }) => {
  const backup = JSON.parse(readFileSync('test/frozen/1-evening/backup.json', 'utf8'));
  const [campaign] = backup.campaigns;
  const { journal } = campaign;
  campaign.journal = Array.from({ length: 2000 }, (_, index) => ({
    ...journal[index % journal.length],
    id: `entry-${index}`,
    number: index + 1,
  }));
  const phone = await newPhone();
  const lift = await limitStorage(phone, 700_000);
  await openApp(phone, 'backup');
  const before = await phone.dump();
  // The hang that this guards against came in nine tries of ten.
  for (let tries = 0; tries < 3; tries++) {
    await phone.upload('Choose a backup', JSON.stringify(backup), 'backup.json');
    await expect(phone.role('alert')).toHaveCount(0);
    await phone.tap('Restore');
    await expect(phone.role('alert')).toContainText('That was not saved. The phone’s storage is full.');
  }
  expect(await phone.dump()).toEqual(before);
  await lift();
  await openApp(phone);
  await phone.tap('Try a sample caster');
  await phone.tap('Spend 1 FP');
  await phone.hasFp(10);
});

test('with the connection cut after home’s first read, Export gives everything or nothing', async ({ newPhone }) => {
  const phone = await withSample(newPhone);
  await phone.tap('Casters');
  await phone.tap('Sample caster');
  await phone.sees('Sample caster 2');
  await phone.page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.allowed = 1;
    IDBDatabase.prototype.transaction = function (...args) {
      if (window.allowed-- <= 0) this.close();
      return transaction.apply(this, args);
    };
  });
  await phone.page.reload();
  await expect(phone.role('alert')).toContainText('cannot reach its storage');
  await phone.hasFp(11);
  let downloads = 0;
  phone.page.on('download', () => downloads++);
  await phone.tap('Export');
  await phone.sees('Nothing was exported');

  await phone.page.evaluate(() => (window.allowed = Infinity));
  const [{ casters, spells, lexicons }] = JSON.parse(await phone.download('Export')).campaigns;
  expect([casters.length, spells.length, lexicons.length]).toEqual([2, 6, 4]);
  expect(downloads).toBe(1);
});

test('with a damaged record and full storage the app opens, and its Export can be restored', async ({ newPhone }) => {
  const phone = await withSample(newPhone);
  await damageOneRecord(phone);
  await restartOutsideApp(phone);
  await limitStorage(phone, 1000);
  await openApp(phone);
  await expect(phone.role('alert')).toContainText('set aside, not erased');
  await phone.tap('Dismiss');
  await phone.tap('Spend 1 FP');
  await expect(phone.role('alert')).toContainText('storage is full');
  const backup = await phone.download('Export');
  expect((await phone.dump()).aside).toEqual([]);

  const other = await newPhone();
  await restoreBackup(other, backup);
  expect(await other.download('Export what was set aside')).toContain('Torn Page');
  await other.home();
  await other.hasFp(11);
});

test('a library with prerequisites nested 29 deep survives a backup and restore', async ({ newPhone }) => {
  const needs = (name) => ({
    type: 'spell_prereq',
    has: true,
    sub_type: 'name',
    qualifier: { compare: 'is', qualifier: name },
  });
  let prereqs = needs('Wick');
  for (let depth = 0; depth < 29; depth++)
    prereqs = { type: 'prereq_list', all: depth % 2 === 0, prereqs: [needs(`Step ${depth}`), prereqs] };
  const rows = [{ id: 'pDeep', name: 'Deep', difficulty: 'iq/h', college: ['Lamp'], casting_cost: '2', prereqs }];
  const phone = await withSample(newPhone);
  await openApp(phone, 'import');
  await phone.upload('Choose files', JSON.stringify({ version: 5, rows }), 'deep.spl');
  await phone.tap('Add');
  await phone.sees('ready to use');

  const other = await newPhone();
  await restoreBackup(other, await backUp(phone));
  const { libraries } = await other.dump();
  expect(JSON.stringify(libraries).match(/"(all|any)":/g)).toHaveLength(29);
  expect(libraries).toEqual((await phone.dump()).libraries);
});

test('a set-aside record stays one through backups and restores', async ({ newPhone }) => {
  const phone = await withSample(newPhone);
  await damageOneRecord(phone);
  await phone.page.reload();
  await phone.tap('See it');
  for (const [button, done] of [
    ['Add beside mine', 'Restored beside'],
    ['Replace mine', 'Restored in place'],
  ]) {
    await phone.upload('Choose a backup', await backUp(phone), 'backup.json');
    await phone.tap(button);
    await phone.sees(done);
    await expect(phone.region('Set aside')).toContainText('1 record could not be read');
  }
  expect(JSON.parse(await backUp(phone)).setAside).toHaveLength(1);
  expect((await phone.dump()).aside).toHaveLength(1);
});

test('an exception in a handler is reported as a fault of the app, and changes nothing', async ({ newPhone }) => {
  const phone = await withSample(newPhone);
  const before = await phone.dump();
  await phone.page.evaluate(() => {
    const { min } = Math;
    const slip = () => {
      Math.min = min;
      throw new TypeError('A slip');
    };
    // Not before the tap, or the app's warming up could meet it first.
    addEventListener('click', () => (Math.min = slip), { capture: true, once: true });
  });
  await phone.tap('Spend 1 FP');
  await expect(phone.role('alert')).toContainText(
    'Inkcast has made a mistakeTypeError: A slip. This is a fault in the app',
  );
  expect(await phone.dump()).toEqual(before);
  await phone.tap('Dismiss');
  await phone.tap('Spend 1 FP');
  await phone.hasFp(10);
});

test('drafts stay in their own campaign', async ({ newPhone }) => {
  const forms = Object.entries({
    enter: 'Name',
    'edit-known': 'Spell',
    workshop: 'Name',
    'edit-lexicon': 'Name',

    paste: 'Write-ups',
    'edit-libram': 'Spell',
  });
  const phone = await withSample(newPhone);
  const eachForm = async (use, useRune) => {
    for (const [path, field] of forms) {
      await phone.home();
      await openApp(phone, path);
      await use(phone.role('textbox', field).first(), `Draft of ${path}`);
    }
    await phone.home();
    await openApp(phone, 'add/rune');
    await useRune();
  };
  await eachForm(
    (field, text) => field.fill(text),
    async () => {
      await phone.tap(/^Turn Spirit/);
      await phone.name('Place', 'The cellar');
    },
  );
  await startCampaign(phone, 'Other');
  await eachForm(
    (field) => expect(field).toHaveValue(''),
    () => expect(phone.role('searchbox', 'Search spells')).toBeVisible(),
  );
  await openApp(phone, 'campaigns');
  await phone.tap(/^My campaign/);
  await phone.atHome();
  await phone.page.reload();
  await eachForm(
    (field, text) => expect(field).toHaveValue(text),
    () => expect(phone.role('radio', 'The cellar')).toBeChecked(),
  );
});

test('a form saves into its own campaign after another tab has opened a different one', async ({ newPhone }) => {
  const phone = await withSample(newPhone);
  const form = await phone.window('#/enter');
  await form.type({ Name: 'Novice' });
  await form.tick('Librams');
  await form.tap(/^Next/);
  await form.type({ 'Spells and their levels': 'Ignite Fire-15' });
  await form.tap(/^Next/);
  await startCampaign(phone, 'Other');
  await form.tap('To the table');
  await expect(form.role('heading', 'Novice')).toBeVisible();
  await openApp(phone, 'campaigns');
  await expect(phone.role('button', /^My campaign/)).toContainText('Novice');
  await expect(phone.role('button', /^Other/)).toContainText('Open now · Sample caster · 1 action');
});

/** Holds every store from another tab, as a frozen copy of the app would, and returns a function that lets go. */
async function hangStorage(phone) {
  const other = await phone.window(OUTSIDE);
  await other.page.evaluate(async () => {
    const database = await new Promise(
      (resolve) => (indexedDB.open('inkcast').onsuccess = ({ target }) => resolve(target.result)),
    );
    const ledgers = database.transaction([...database.objectStoreNames], 'readwrite').objectStore('ledgers');
    const hold = () => (ledgers.count().onsuccess = () => window.letGo || hold());
    hold();
  });
  await phone.page.bringToFront();
  return () => other.page.evaluate(() => (window.letGo = true));
}

test('storage that hangs is reported, an export works meanwhile, and the taps do not land at once', async ({
  newPhone,
}) => {
  const phone = await withSample(newPhone);
  await phone.tap('Spend 1 FP');
  await phone.hasFp(10);
  const letGo = await hangStorage(phone);
  for (let taps = 0; taps < 3; taps++) await phone.tap('Spend 1 FP');
  await expect(phone.role('alert')).toContainText('Storage is not answering');
  const backup = await phone.download('Export');
  await phone.sees('The file holds the open campaign, without its journal.');

  await letGo();
  await expect(phone.role('alert')).toHaveCount(0);
  await phone.hasFp(9);
  await phone.page.reload();
  await phone.hasFp(9);
  const other = await newPhone();
  await restoreBackup(other, backup);
  await other.home();
  await other.hasFp(10);
});
