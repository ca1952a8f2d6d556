import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { host } from '../../scripts/host.js';
import { FORMAT } from '../../src/play/history/game';
import { fixture, fixturePath } from '../support/files';
import { expect, test } from './phone';

const contentOf = ({ campaigns, libraries }) => {
  return {
    libraries,
    campaigns: campaigns.map((campaign) => ({ ...campaign, header: { ...campaign.header, id: '' } })),
  };
};

test('a backup carries everything to another phone, where replacing can be undone', async ({
  sample: old,
  newPhone,
}) => {
  await old.more(/^Import/);
  await old.upload('Choose files', fixturePath('lamps.spl'));
  await old.tap('Add');
  await old.sees('ready to use');
  await old.home();
  await old.tap(/Haste/, old.region('Parchments'));
  await old.roll(9);
  await old.home();
  await old.more(/^Backup and restore/);
  await old.sees(/The browser has (agreed|not promised)/);
  const backup = await old.download('Download');

  const phone = await newPhone();
  for (const button of ['Ready-made casters', /^Battle mage/, 'Play this one']) await phone.tap(button);
  await phone.more(/^Backup and restore/);
  const untouched = await phone.dump();
  for (const [text, cause] of [
    [backup.slice(0, -40), 'cut off'],
    [backup.replace(`"format":${FORMAT}`, `"format":${FORMAT + 1}`), 'newer Inkcast'],
    [backup.replace('"fp":9', '"fp":"nine"'), 'casters.0.fp'],
    [fixture('mage-v5.gcs'), 'not an Inkcast backup'],
  ]) {
    await phone.upload('Choose a backup', text, 'backup.json');
    await expect(phone.role('alert')).toContainText(cause);
  }
  await phone.upload('Choose a backup', `\ufeff${backup}\r\n`, 'backup.txt');
  await expect(phone.role('group', 'In this backup')).toContainText('Sample caster · 1 libram · 2 actions');
  expect(await phone.dump()).toEqual(untouched);
  await phone.tap('Replace mine');
  await expect(phone.region('Put away by a restore')).toBeVisible();
  const both = JSON.parse(await phone.download('Share'));
  const [inPlay, putAway] = [false, true].map((is) => both.campaigns.filter((each) => Boolean(each.putAway) === is));
  expect(contentOf({ ...both, campaigns: inPlay })).toEqual(contentOf(JSON.parse(backup)));
  expect(putAway.map(({ casters }) => casters[0].sheet.name)).toEqual(['Battle mage']);

  await phone.restart();
  await phone.hasFp(9);
  await phone.more(/^Backup and restore/);
  await phone.tap('Undo the last restore');
  await phone.sees('The restore is undone');
  await phone.upload('Choose a backup', backup, 'backup.json');
  await phone.tap('Add beside mine');
  await phone.sees('Restored beside');
  const { campaigns, libraries } = JSON.parse(await phone.download('Download'));
  expect(campaigns.filter(({ putAway }) => !putAway).map(({ casters }) => casters[0].sheet.name)).toEqual([
    'Sample caster',
    'Battle mage',
  ]);
  expect(libraries).toEqual(JSON.parse(backup).libraries);
});

test('undoing a restore takes no later play and no later library with it', async ({ sample: phone }) => {
  const importLamps = async () => {
    await phone.home();
    await phone.more(/^Import/);
    await phone.upload('Choose files', fixturePath('lamps.spl'));
    await phone.tap('Replace');
    await phone.sees('ready to use');
    await phone.home();
  };
  const restore = async () => {
    await phone.upload('Choose a backup', 'test/frozen/1/backup.json');
    await phone.tap('Add beside mine');
    await phone.sees('Restored beside');
  };
  await phone.more(/^Backup and restore/);
  await restore();
  await importLamps();
  await phone.more(/^Backup and restore/);
  await phone.tap('Undo the last restore');
  await phone.sees('The restore is undone');
  expect((await phone.dump()).libraries.map(([id]) => id)).toEqual(['lamps.spl']);

  await restore();
  await phone.home();
  await phone.tap('Spend 1 FP');
  await phone.hasFp(5);
  await phone.more(/^Backup and restore/);
  await phone.sees('Not yet backed up: 1 action');
  await expect(phone.role('button', 'Undo the last restore')).toHaveCount(0);
});

test('a restore that is undone and then brought back still has its spell libraries', async ({ sample: phone }) => {
  await phone.more(/^Backup and restore/);
  await phone.upload('Choose a backup', 'test/frozen/1/backup.json');
  await phone.tap('Add beside mine');
  await phone.tap('Undo the last restore');
  await phone.tap('Bring back');
  await phone.sees('It is back among your campaigns');
  await phone.restart();
  await phone.more(/^Import/);
  await expect(phone.region('Libraries on this phone')).toContainText(/lamps 9 spells/i);
});

test('a restore that fails part of the way leaves nothing behind', async ({ sample: phone }) => {
  await phone.more(/^Backup and restore/);
  const backup = await phone.download('Download');
  await phone.upload('Choose a backup', backup, 'backup.json');
  await phone.tap('Yes, it is saved');
  await phone.sees('Not yet backed up: 0 actions');
  const before = await phone.dump();
  await phone.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === 'journal') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await phone.tap('Replace mine');
  await expect(phone.role('alert')).toContainText('Nothing has changed');
  expect(await phone.dump()).toEqual(before);
});

test('a restore of 50,000 entries shows its progress as it reads and as it writes', async ({ phone }) => {
  const backup = JSON.parse(readFileSync('test/frozen/1/backup.json', 'utf8'));
  const [{ journal }] = backup.campaigns;
  backup.campaigns[0].journal = Array.from({ length: 50_000 }, (_, index) => journal[index % journal.length]);
  await phone.tap('Restore');
  await phone.page.evaluate(() => {
    window.drawn = { Reading: new Set(), Restoring: new Set() };
    const look = () => {
      const meter = document.querySelector('[role=meter]');
      window.drawn[meter?.ariaLabel]?.add(meter.ariaValueNow);
      requestAnimationFrame(look);
    };
    look();
  });
  writeFileSync(join(phone.profile, 'backup.json'), JSON.stringify(backup));
  await phone.upload('Choose a backup', join(phone.profile, 'backup.json'));
  await phone.role('button', 'Restore').click({ timeout: 60_000 });
  await expect(phone.role('group', 'At the table')).toBeVisible({ timeout: 120_000 });
  const steps = await phone.page.evaluate(() => Object.values(window.drawn).map(({ size }) => size));
  expect([steps[0] > 0, steps[1] > 3]).toEqual([true, true]);
  expect(await phone.database(({ journal }, ask) => ask(journal.count()))).toBe(50_000);
});

test('a reminder appears after much play, and goes with a backup that the player says is saved', async ({
  sample: phone,
}) => {
  const reminder = phone.role('link', /Time for a backup/);
  await phone.tap('Start fight');
  await phone.role('button', 'Next turn').click({ clickCount: 96 });
  await phone.sees('Turn 97');
  await phone.tap('End fight');
  await phone.role('button', 'Start fight').waitFor();
  await expect(reminder).toHaveCount(0);
  await phone.tap('Spend 1 FP');
  await reminder.click();
  await phone.download('Download');
  await phone.tap('It is not there');
  await phone.sees('Not yet backed up: 100 actions');
  await phone.download('Download');
  await phone.tap('Yes, it is saved');
  await phone.tap('Back');
  await phone.atHome();
  await expect(reminder).toHaveCount(0);
});

test('an iPhone’s browser tab is warned before anything is typed, and no other browser is', async ({
  newPhone,
  phone,
}) => {
  await expect(phone.page.getByText(/its own storage/)).toHaveCount(0);
  const iphone = await newPhone({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) Safari/604.1' });
  await iphone.sees(/its own storage.*Safari can erase/);
});

test('on a plain-http address it plays, and says why it cannot install', async ({ newPhone }) => {
  const site = await host();
  const phone = await newPhone({
    site: { ...site, url: site.url.replace('127.0.0.1', 'lan.test') },
    args: ['--host-resolver-rules=MAP lan.test 127.0.0.1', '--no-proxy-server'],
  });
  await phone.sees(/plain-http address.*cannot be installed/);
  await phone.tap('Try a sample caster');
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await phone.tap('Run timer');
  await phone.sees('The screen may sleep');
  await phone.tap('Skip to end');
  await phone.tap('Roll for me');
  await expect(phone.status).toContainText('Paid 7 FP and 3 from the stone');
});

test('the policy stops an inline script and a request to another origin', async ({ phone }) => {
  const other = await host();
  const stopped = await phone.page.evaluate(async (url) => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    return [
      !window.ran,
      await fetch(url, { mode: 'no-cors' }).then(
        () => false,
        () => true,
      ),
    ];
  }, other.url);
  other.stop();
  expect(stopped).toEqual([true, true]);
  await expect.poll(() => phone.errors.length).toBeGreaterThanOrEqual(3);
  phone.errors.length = 0;
});
