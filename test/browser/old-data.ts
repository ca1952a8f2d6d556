import { readFileSync } from 'node:fs';

export const frozen = (name) => JSON.parse(readFileSync(`test/frozen/${name}/database.json`, 'utf8'));

// test/frozen/1-evening/README.md lists what the build that stored it showed at this instant.
const DUMPED_AT = 1798276253679;
export const HOLD_CLOCK = `Date.now = () => ${DUMPED_AT} + window.skew;`;

/** A page of the same origin on which the app does not run. */
export const OUTSIDE = 'icon.svg';
const leaveApp = (phone) => phone.page.goto(phone.site.url + OUTSIDE);

/** Puts a frozen database in place of the phone's own, and leaves the app closed. */
export async function plant(phone, database) {
  await leaveApp(phone);
  await phone.page.evaluate(async (json) => {
    const { version, stores } = JSON.parse(json);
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
  }, JSON.stringify(database));
}

/** Lowers the browser's real quota, in bytes, and returns a function that lifts it again. */
export async function limitStorage(phone, quotaSize) {
  const devtools = await phone.context.newCDPSession(phone.page);
  const { origin } = new URL(phone.site.url);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  return () => devtools.send('Storage.overrideQuotaForOrigin', { origin });
}

/** Starts the browser again with the app closed. Chromium takes a lower quota only before its first write. */
export async function restartOutsideApp(phone) {
  await phone.context.close();
  await phone.launch(OUTSIDE);
}

export const openApp = (phone, path = '') => phone.page.goto(`${phone.site.url}#/${path}`);

export async function restoreBackup(phone, text) {
  await openApp(phone, 'backup');
  await phone.upload('Choose a backup', text, 'backup.json');
  await phone.tap(/^(Restore|Replace mine)$/);
  await phone.sees(/^Restored/);
  await openApp(phone, 'backup');
}
