import { RECORD_KINDS } from '../../src/play/model/campaign';
import { frozen, HOLD_CLOCK, limitStorage, openApp, plant, restartOutsideApp, restoreBackup } from './old-data';
import { expect, test } from './phone';

const EVENING = frozen('1-evening');

const ILSE = 'hDNaqroHTHzsrHpj';
const FAR_LANTERN = 't9q8x-GHn_OC-T3e';
const WARDING_FLAME = 'qdG6v8by4qrcSq3j.2';
const OWL_SIGHT_EFFECT = 'MLHf9YyZT9MbM_iL.0';
const MEND_CLOTH = 'y9LkZWn4n-_0d0bR';
const DEEP_WELL = 'JekLGo_TxH-6SWeC';
const TIDEMARKS = 'G_Gp37ixRvQyW4B_';
const oldCaster = (name) => EVENING.stores.records.find(([, record]) => record.sheet?.name === name)[1];

async function oldPhone(newPhone) {
  const phone = await newPhone({ before: HOLD_CLOCK });
  await phone.sees('Offline ready');
  await plant(phone, EVENING);
  return phone;
}

async function upgraded(newPhone) {
  const phone = await oldPhone(newPhone);
  phone.site.stop();
  await openApp(phone);
  await phone.atHome();
  return phone;
}

const shows = async (phone, role, ...names) => {
  for (const name of names) await expect(phone.role(role, name).first()).toBeVisible();
};
const reads = async (locator, ...texts) => {
  for (const text of texts) await expect(locator).toContainText(text);
};
const hasMeter = (phone, name, value) => expect(phone.role('meter', name)).toHaveAttribute('aria-valuenow', `${value}`);
const isChosen = (phone, name) => expect(phone.role('radio', name)).toBeChecked();
const holds = (phone, name, value) => expect(phone.role('textbox', name).first()).toHaveValue(value);

async function isAtTable(phone, name, time) {
  await shows(phone, 'heading', name);
  if (time) await phone.sees(time);
}

/** The task that takes time, whether or not its roll is due. */
const openTask = (phone) => phone.tap(/^(Open|Go to the roll)$/, phone.region('Under way'));

async function switchTo(phone, name) {
  await phone.home();
  await phone.tap('Casters');
  await phone.tap(new RegExp(`^${name}`), phone.role('dialog'));
  await isAtTable(phone, name);
}

async function openWinter(phone) {
  await openApp(phone, 'campaigns');
  await phone.tap(/^Winter/);
  await isAtTable(phone, 'Dagny', 'Day 1 · 0:21:02');
}

/** The form that took over from "Price a libram". */
async function openLootForm(phone) {
  await openApp(phone, 'make-loot');
  await phone.pick('Libram');
  await phone.unfold('Type one in');
}

async function isMidRitual(phone) {
  await isAtTable(phone, 'Ilse', 'Day 1 · 8:20:06');
  await reads(phone.region('Under way'), 'Ritual of Far Lantern', 'Pause');
  await expect(phone.timer).toHaveText('4:57');
  await phone.hasFp(11);
}

test('a version 1 database opens whole, mid-ritual, with its undo history', async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.goOffline();
  await plant(phone, frozen('1'));
  await openApp(phone);

  await expect(phone.timer).toHaveText('9:00');
  await phone.hasFp(6);
  await expect(phone.region('Running spells')).toContainText('Haste on me');
  await expect(phone.pieces('Runes', /Turn Spirit/)).toBeVisible();
  await expect(phone.pieces('Satchel', /Haste/)).toBeVisible();
  await phone.tap('Undo');
  await phone.hasFp(7);
  await phone.tap('Skip to end');
  await phone.roll(7);
  await phone.done();
  await phone.tab('Downtime');
  await phone.sees('30 of 320 days');
  expect((await phone.dump()).aside).toEqual([]);
});

test('what version 0.2.0 stored opens offline, mid-ritual, with its journal, undo history and drafts', async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await phone.goOffline();
  const old = frozen('2');
  await plant(phone, old);
  await openApp(phone);

  await expect(phone.timer).toHaveText('9:00');
  await phone.hasFp(5);
  await expect(phone.region('Running spells')).toContainText('Haste on me');
  await expect(phone.pieces('Runes', /Turn Spirit/)).toBeVisible();
  await phone.tab('Journal');
  const [, { id }] = old.stores.ledgers.find(([, { replaced }]) => !replaced);
  const titles = old.stores.journal.filter(([[campaign]]) => campaign === id).map(([, { title }]) => title);
  await reads(phone.main, ...titles.slice(-5));
  await phone.home();
  await phone.tap('Undo');
  await phone.hasFp(6);
  await phone.restart();
  await phone.hasFp(6);
  await phone.tap('Skip to end');
  await isChosen(phone, /^7 energy/);
  await phone.roll(7);
  await phone.done();
  await reads(phone.region('Running spells'), 'Warding Flame');
  await openApp(phone, 'print');
  await reads(phone.main, 'The Red Ledger');
  await openApp(phone, 'edit-libram');
  await holds(phone, 'Spell', 'Draft Folio');
  expect((await phone.dump()).aside).toEqual([]);
});

test('the running ritual goes on, and is paid for with the energy that it had been changed to', async ({
  newPhone,
}) => {
  const phone = await upgraded(newPhone);
  await isMidRitual(phone);
  await phone.jump(60_000);
  await expect(phone.timer).toHaveText('3:57');
  await phone.jump(600_000);
  await phone.sees('Day 1 · 8:25:03');
  await openTask(phone);
  await isChosen(phone, /^6 energy/);
  await phone.hasTarget(8);
  await phone.roll(7);
  await phone.done();
  await phone.hasFp(6);
  await hasMeter(phone, 'Powerstone', 1);
});

test('every caster of both campaigns is as they were left', async ({ newPhone }) => {
  const phone = await upgraded(newPhone);
  await hasMeter(phone, 'Powerstone', 2);
  await shows(phone, 'button', 'Mist Ring 2-yard radius 40:57 left', 'Owl Sight on Captain Roe 21:57 left');
  await shows(phone, 'button', /^Haste .*Roll 13/, /^Moonstep.*Old Maren/, /^Mend Cloth .*Roll \d+/);
  await reads(phone.region('Librams'), 'Warding Flame', 'Far Lantern', 'Mist Ring', 'Owl Sight');
  await openApp(phone, `effect/${OWL_SIGHT_EFFECT}`);
  await shows(phone, 'button', 'Maintain for 1 energy');
  await phone.home();
  await phone.tap('Set Powerstone');
  await phone.sees('next point in 15 h 39 min 57 s');
  await openApp(phone, `learn/${WARDING_FLAME}`);
  await phone.sees('40 / 200');
  await isChosen(phone, /^With a teacher/);
  await openApp(phone, 'downtime');
  await shows(phone, 'button', /^Writing Deep Well Brother Odo · 30 of 200 days/);

  await switchTo(phone, 'Bram');
  await phone.hasFp(6);
  await reads(phone.region('Librams'), 'Warding Flame', 'Ember Dart', 'Sour Milk');
  await reads(phone.region('Missile'), /Ember Dart.*2 points/);
  await phone.tap(/^Sour Milk backfires/);
  await reads(phone.region('Roll'), 'The campaign’s backfires');
  await phone.roll(10);
  await phone.sees('Every lamp nearby burns green.');
  await phone.home();
  await phone.tap(/^Aim Haste/);
  await phone.hasTarget(12);

  await switchTo(phone, 'Cora');
  await phone.hasFp(6);
  await reads(phone.region('Under way'), 'Rest', '44:57');
  await reads(phone.region('Running spells'), 'Warding Flame on me', '4:57');
  await shows(phone, 'button', /^Haste .*Roll \d+/);

  await openWinter(phone);
  await hasMeter(phone, 'ST', 9);
  await shows(phone, 'button', /^Haste .*Roll \d+/, /^Turn Spirit The crypt door, permanent/);
  await phone.tap(/^Resolve Turn Spirit/);
  await reads(phone.region('Roll'), 'Will', 'Your margin');
  await phone.hasTarget(4);
  await phone.home();
  await expect(phone.timer).toHaveText('0:00');
  await openTask(phone);
  await reads(phone.region('Roll'), 'Draw Body');
  await phone.hasTarget(13);

  await switchTo(phone, 'Edda');
  await hasMeter(phone, 'ST', 11);
  await openTask(phone);
  await phone.hasTarget('≤8');
  await phone.tap('Success', phone.role('group', 'GM says'));
  await reads(phone.status, 'Success', /\b6 against/);
});

test('the phone keeps its theme, library, cards, home-made magic and one set-aside record', async ({ newPhone }) => {
  const phone = await upgraded(newPhone);
  await expect(phone.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await openApp(phone, 'print');
  await expect(phone.role('article').getByRole('heading')).toHaveText(['Dragon Tax', 'Haste']);
  await openApp(phone, 'spells/home-made');
  for (const [name, symbols, cost] of [
    ['Moonstep', /Call.*Moon/, 18],
    ['Undertow', /Call.*Wave/, 24],
    ['Halt', '', 19],
  ]) {
    await phone.role('searchbox').fill(name);
    await phone.follow(new RegExp(`^${name}`));
    await reads(phone.main, symbols);
    await phone.tap('Edit');
    await phone.sees(`Full cost ${cost} ·`);
    await phone.tap('Cancel');
    await phone.tap('Back');
  }
  await openApp(phone, `lexicon/${TIDEMARKS}`);
  await reads(phone.main, 'Tidemarks', 'Call', 'Moon', '☽', 'Wave');
  await openLootForm(phone);
  await phone.unfold('Prerequisites and price');
  // The draft never had a count of prerequisites, and there is no price without one.
  await reads(phone.region('Price'), 'No price yet');
  await phone.type({ 'How many prerequisites in all': 1 });
  await reads(phone.region('Price'), 'at $28', '×1.5');
  await openApp(phone, 'import');
  await phone.tap('Cancel');
  await reads(phone.region('Libraries on this phone'), 'lamps 9 spells');
  await phone.restart();
  await openApp(phone, 'backup');
  await reads(phone.region('Set aside'), '1 record could not be read');
  expect(await phone.download('Export what was set aside')).toContain('Torn Page');
  await expect(phone.role('alert')).toHaveCount(0);
});

test('every draft and remembered answer is still there', async ({ newPhone }) => {
  const phone = await upgraded(newPhone);
  await phone.follow('Pick up where you left off Add a libram');
  await holds(phone, 'Spell', 'Draft Folio');
  for (const [path, field, typed] of [
    [`caster/${ILSE}/attributes`, 'Name', 'Ilse the Unsaved'],
    ['enter', 'Name', 'Draft Novice'],
    ['edit-known', 'Spell', 'Draft Charm'],
    ['workshop', 'Name', 'Draft Sigil'],
    ['edit-lexicon', 'Name', 'Draft Script'],

    ['write', 'Spell', 'Draft Treatise'],
    ['paste', 'Name', 'Draft Skin'],
  ]) {
    await openApp(phone, path);
    await holds(phone, field, typed);
  }
  await openLootForm(phone);
  await holds(phone, 'Spell', 'Draft Tariff');
  await openApp(phone, 'add/rune');
  await phone.tap(/^Turn Spirit/);
  await isChosen(phone, 'Draft Gate');
  await openApp(phone, `cast/${MEND_CLOTH}`);
  await isChosen(phone, '2');
  await reads(phone.main, /Takes\s*3 s/);
  await openApp(phone, 'import');
  await shows(phone, 'heading', 'Draft Zoë');
  await switchTo(phone, 'Cora');
  await openApp(phone, 'draw/haste');
  await isChosen(phone, /^20 min/);
  await reads(phone.role('group', 'GM’s modifier'), '−2');
  await phone.hasTarget(13);
  await openApp(phone, 'journal');
  await expect(phone.page.getByText('Draft Road')).toBeAttached();
});

test('the old history is undone to its start and redone to its end, in both campaigns', async ({ newPhone }) => {
  const phone = await upgraded(newPhone);
  const undone = phone.role('list', 'Entries').getByText('undone', { exact: true });
  const keys = async () => (await phone.dump()).records.map(([key]) => key);
  // As the app reads them: a field that has a default is stored only once its record is next written.
  const records = async () => {
    await openApp(phone, 'backup');
    const { campaigns } = JSON.parse(await phone.download('Download'));
    return [await keys(), campaigns.map((each) => ['header', ...RECORD_KINDS].map((kind) => each[kind]))];
  };
  const walk = async (button, from, to) => {
    for (let count = from; count !== to;) {
      await phone.role('button', button).press('Enter');
      await expect(undone).toHaveCount((count += Math.sign(to - from)));
    }
  };
  const thereAndBack = async (alreadyUndone, entries) => {
    const before = await records();
    await openApp(phone, 'journal');
    await walk('Undo', alreadyUndone, entries);
    await expect(phone.role('button', 'Undo')).toBeDisabled();
    expect((await keys()).length).toBeLessThan(before[0].length);
    await walk('Redo', entries, alreadyUndone);
    expect(await records()).toEqual(before);
  };

  await thereAndBack(1, 35);
  await openApp(phone, 'journal');
  await walk('Redo', 1, 0);
  // With every caster undone only the loot cards were left, so the phone went to the desk, and it stays there.
  await phone.home();
  await phone.tap('Play Bram');
  await expect(phone.region('The party')).toHaveCount(0);
  await shows(phone, 'heading', 'Bram');
  await phone.hasFp(5);
  await phone.tap('Undo');
  await phone.hasFp(6);
  await phone.tap('Undo');
  await phone.sees('Undone Activate Haste');
  await phone.sees('Day 1 · 8:20:03');

  await openWinter(phone);
  await thereAndBack(0, 13);
  await phone.home();
  await phone.tap('Undo');
  await phone.sees('Day 1 · 0:11:02');
  expect((await phone.dump()).aside).toHaveLength(1);
});

test('every address of the first release opens its screen', async ({ newPhone }) => {
  const phone = await upgraded(newPhone);
  const { ready, carried, tasks } = oldCaster('Ilse');
  const opens = async (screens) => {
    for (const [path, title] of Object.entries(screens)) {
      await phone.home();
      await openApp(phone, path);
      await expect.soft(phone.role('heading', title).first(), path).toBeVisible({ timeout: 3000 });
    }
  };
  await opens({
    draw: 'Draw a parchment',
    'draw/haste': 'Draw Haste',
    rune: 'Place a rune',
    'rune/turn-spirit': 'Place Turn Spirit',
    [`activate/${ready[0].id}`]: 'Haste',
    [`study/${carried[0].id}`]: /^Study .*Moonstep/,
    [`ritual/${FAR_LANTERN}`]: 'Far Lantern',
    refill: 'Refill',
    [`cast/${MEND_CLOTH}`]: 'Mend Cloth',
    [`finish/${DEEP_WELL}`]: 'Finish the libram of Deep Well',
    dice: 'Roll 3d6',
    'dice/damage': /^Roll 1d/,
    [`task/${tasks[0].id}`]: 'Far Lantern',
    timer: 'Ritual of Far Lantern',
    time: 'Day 1 · 8:20:06',

    [`effect/${OWL_SIGHT_EFFECT}`]: 'Owl Sight on Captain Roe',
    casters: 'Casters',
    'add/rune': 'Add a rune',
    'edit-libram': 'Add a libram',
    [`spell/${FAR_LANTERN}`]: 'Far Lantern',
    [`learn/${WARDING_FLAME}`]: 'Learn Warding Flame',
    write: 'Write a libram',
    [`writing/${DEEP_WELL}`]: 'Writing Deep Well',

    'edit-known': 'Add a known spell',
    spells: 'Spells',
    workshop: 'New spell',
    paste: 'Paste spells',
    lexicons: 'Lexicons',
    [`lexicon/${TIDEMARKS}`]: 'Tidemarks',
    'edit-lexicon': 'New lexicon',
    settings: 'Campaign settings',
    import: 'Import',
    [`hand/libram/${FAR_LANTERN}`]: 'Hand over',
    receive: 'Receive',
    print: 'Loot cards',
    backup: 'Backup and restore',
    journal: 'Journal',
    more: 'More',
    campaigns: 'Campaigns',
    install: 'Install',
    guide: 'Guide',
    about: 'About Inkcast',
  });
  // These screens have been merged into others, so their addresses lead to the table.
  await opens({ rest: 'Ilse', energy: 'Ilse', correct: 'Ilse', scriptorium: 'Ilse', price: 'Ilse' });
  await opens({ 'caster/new': 'No such caster' });
  await switchTo(phone, 'Bram');
  await opens({ grow: /Ember Dart/ });
  await openWinter(phone);
  await opens({ [`trigger/${oldCaster('Dagny').runes[0].id}`]: 'Turn Spirit' });
});

async function isUntouched(phone) {
  // Chromium's `indexedDB.databases()` can give the version of an upgrade that was never committed.
  expect(await phone.database(({ ledgers }) => ledgers.transaction.db.version)).toBe(1);
  expect(await phone.dump()).toEqual(EVENING.stores);
}

/** Runs in the page. Drafts are written late, so the upgrade has by then rewritten the records and cleared a store. */
function atFirstDraft(interrupt) {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (!window.mended && this.name === 'drafts' && this.transaction.mode === 'versionchange') interrupt(this);
    return put.apply(this, args);
  };
}
const interruptUpgrade = (phone, interrupt) => phone.page.addInitScript(`(${atFirstDraft})(${interrupt})`);

for (const [how, says, breakStorage] of [
  ['the real quota', 'storage is full', (phone) => limitStorage(phone, 1000)],
  [
    'a write that throws part-way',
    'not answering',
    async (phone) => {
      await interruptUpgrade(phone, () => {
        throw new DOMException('Failed', 'UnknownError');
      });
      return () => phone.page.evaluate(() => (window.mended = true));
    },
  ],
]) {
  test(`an upgrade stopped by ${how} says so, changes nothing, exports, and succeeds later`, async ({ newPhone }) => {
    const phone = await oldPhone(newPhone);
    await restartOutsideApp(phone);
    const mend = await breakStorage(phone);
    await openApp(phone);
    await reads(phone.role('alert'), says, 'Nothing has been erased');
    await expect(phone.role('button', 'Try a sample caster')).toHaveCount(0);
    const backup = await phone.download('Export');
    await isUntouched(phone);

    const other = await newPhone();
    await restoreBackup(other, backup);
    await reads(other.region('Set aside'), '1 record could not be read');
    await other.home();
    await isAtTable(other, 'Ilse', 'Day 1 · 8:20:06');
    await openTask(other);
    await isChosen(other, /^6 energy/);
    await openWinter(other);

    await mend();
    await phone.tap('Try again');
    await isMidRitual(phone);
    await expect(phone.role('alert')).toHaveCount(0);
  });
}

test('an upgrade that is killed part-way changes nothing, and succeeds at the next start', async ({ newPhone }) => {
  const phone = await oldPhone(newPhone);
  await interruptUpgrade(phone, (store) => {
    // The answer comes once every earlier write has been made. Asking again and again keeps the transaction open.
    const ask = () => (store.count().onsuccess = () => ((window.partWay = true), ask()));
    ask();
  });
  await openApp(phone);
  await phone.page.waitForFunction(() => window.partWay);
  await phone.kill('icon.svg');
  await isUntouched(phone);
  await openApp(phone);
  await isMidRitual(phone);
});
