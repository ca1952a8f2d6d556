import { cpSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { frozen, openApp, plant } from './old-data';
import { expect, test } from './phone';

/** Takes the files whose address holds `part` out of Cache Storage, or all of it. */
const evict = (phone, part) =>
  phone.page.evaluate(async (part) => {
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      if (!part) await caches.delete(name);
      else for (const key of await cache.keys()) if (key.url.includes(part)) await cache.delete(key);
    }
  }, part);

/** The browser's ordinary cache could otherwise stand in for the worker's. */
const forgetDownloads = async (phone) =>
  (await phone.context.newCDPSession(phone.page)).send('Network.clearBrowserCache');

async function playing(newPhone) {
  const phone = await newPhone();
  await phone.sees('Offline ready');
  await phone.tap('Try a sample caster');
  await phone.tap('Spend 1 FP');
  await phone.hasFp(10);
  return phone;
}

test('an emptied cache is refilled online, and the app then opens offline', async ({ newPhone }) => {
  const phone = await playing(newPhone);
  await evict(phone);
  await phone.page.reload();
  await phone.tab('More');
  await phone.goOffline();
  await forgetDownloads(phone);
  await phone.restart();
  await phone.hasFp(10);
  await phone.add(/^Lexicons/);
  await phone.sees('Qualithar');
});

test('"Offline ready" goes when a file is lost offline, and returns with the network', async ({ newPhone }) => {
  const phone = await playing(newPhone);
  await phone.tab('More');
  await phone.sees('Offline ready');
  phone.site.serve(join(tmpdir(), 'inkcast-nothing'));
  await evict(phone, 'favicon');
  await phone.jump(0);
  await expect(phone.page.getByText('Offline ready')).toHaveCount(0);
  phone.site.serve('dist');
  await phone.page.evaluate(() => dispatchEvent(new Event('online')));
  await phone.sees('Offline ready');
});

for (const [chunk, path, says] of [
  ['index', '', 'slow to open'],
  ['engine', 'journal', 'Part of Inkcast did not load'],
  ['wizard', 'dice', 'Part of Inkcast did not load'],
  ['screens', 'backup', 'Part of Inkcast did not load'],
])
  test(`without its ${chunk} chunk the app says so, and a reload goes on once it can be had`, async ({ newPhone }) => {
    const phone = await playing(newPhone);
    await withoutChunk(phone, chunk, async () => {
      await phone.context.close();
      await phone.launch(`#/${path}`);
      await phone.sees(says);
      await expect(phone.role('button', 'Try a sample caster')).toHaveCount(0);
      if (chunk === 'screens') expect(await phone.download('Export a backup')).toContain('Sample caster');
      if (chunk === 'screens' || chunk === 'wizard') {
        await phone.tap('Go home');
        await phone.tap('Spend 1 FP');
        await phone.tap('Undo');
        await phone.sees('Undone');
        await openApp(phone, path);
        await phone.sees(says);
      }
    });
    await Promise.all([
      phone.page.waitForEvent('load'),
      phone.press(phone.role('button', 'Reload').or(phone.role('link', 'reload'))),
    ]);
    await phone.home();
    await phone.hasFp(10);
    phone.site.serve('dist');
    await phone.page.reload();
    await phone.tab('More');
    await phone.sees('Offline ready');
  });

test('without the code for an upgrade it blames no storage, and upgrades later', async ({ newPhone }) => {
  const phone = await playing(newPhone);
  await plant(phone, frozen('1-evening'));
  await withoutChunk(phone, 'formats', async () => {
    await phone.restart();
    await expect(phone.role('alert')).toContainText('Part of Inkcast did not load');
  });
  await phone.tap('Reload');
  await phone.atHome();
});

/** Neither the cache nor the network has the chunk meanwhile. The worker's script stays away, or the app would reload by itself. */
async function withoutChunk(phone, chunk, meanwhile) {
  const folder = join(phone.profile, 'site');
  cpSync('dist', folder, { recursive: true });
  const file = readdirSync('dist/assets').find((name) => name.startsWith(`${chunk}-`));
  for (const gone of [`assets/${file}`, 'sw.js']) rmSync(join(folder, gone));
  phone.site.serve(folder);
  await evict(phone, file);
  await forgetDownloads(phone);
  await meanwhile();
  cpSync('dist/assets', join(folder, 'assets'), { recursive: true });
  phone.site.serve(folder);
}

test('an old tab that blocks the upgrade is named, and the app goes on when it closes', async ({ newPhone }) => {
  const phone = await playing(newPhone);
  await plant(phone, frozen('1-evening'));
  const old = await phone.window('icon.svg');
  // Like a tab that the phone has frozen, it never answers the request to let go.
  await old.page.evaluate(
    () =>
      new Promise(
        (resolve) =>
          (indexedDB.open('inkcast').onsuccess = ({ target }) => resolve(void (window.held = target.result))),
      ),
  );
  await phone.page.bringToFront();
  await openApp(phone);
  await expect(phone.role('alert')).toContainText('An older Inkcast is open in another tab');
  await old.page.close();
  await phone.atHome();
  await expect(phone.role('alert')).toHaveCount(0);
});

test('a backup can be made after the cache has been emptied offline', async ({ newPhone }) => {
  const phone = await playing(newPhone);
  await phone.page.reload();
  await phone.page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('/screens-')),
  );
  phone.site.stop();
  await evict(phone);
  await forgetDownloads(phone);
  await phone.more(/^Backup and restore/);
  expect(await phone.download('Download')).toContain('Sample caster');
});
