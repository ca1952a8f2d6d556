import { readFileSync } from 'node:fs';
import { expect, test } from './phone';

test('a version 1 database opens whole, mid-ritual, with its undo history', async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.page.goto(`${phone.site.url}icon.svg`);
  await phone.page.evaluate(
    async ({ version, stores }) => {
      await new Promise((resolve) => (indexedDB.deleteDatabase('inkcast').onsuccess = resolve));
      const request = indexedDB.open('inkcast', version);
      request.onupgradeneeded = () => {
        for (const [name, rows] of Object.entries(stores)) {
          const store = request.result.createObjectStore(name, name === 'ledgers' ? { keyPath: 'id' } : {});
          for (const [key, value] of rows) store.put(value, store.keyPath ? undefined : key);
        }
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    JSON.parse(readFileSync('test/frozen/1/database.json', 'utf8')),
  );
  await phone.page.goto(phone.site.url);

  await expect(phone.timer).toHaveText('9:00');
  await phone.hasFp(6);
  await expect(phone.region('Effects')).toContainText('Haste on me');
  await expect(phone.pieces('Runes', /Turn Spirit/)).toBeVisible();
  await expect(phone.pieces('Satchel', /Haste/)).toBeVisible();
  await phone.tap('Undo');
  await phone.hasFp(7);
  await phone.tap('Skip to end');
  await phone.roll(7);
  await phone.done();
  await phone.more(/^Scriptorium/);
  await phone.sees('30 of 320 days');
  expect((await phone.dump()).aside).toEqual([]);
});
