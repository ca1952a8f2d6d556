import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { vi } from 'vitest';
import 'fake-indexeddb/auto';

/** Empty storage. Windows hear nothing of each other, so that one can be caught out of date. */
export function newPhone() {
  vi.restoreAllMocks();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
    },
  );
}

/** The app's storage as a new window or a reload has it: nothing in memory but what it reads. */
export async function openApp() {
  vi.resetModules();
  delete globalThis.Solid$$; // Or Solid warns of the last window's copy.
  const session = await (await import('../../src/storage/start')).session();
  return {
    ...session,
    ...(await import('../../src/storage/store')),
    ...(await import('../../src/storage/backups')),
    ...(await import('../../src/storage/restore')),
    ...(await import('../../src/storage/campaigns')),
    ...(await import('../../src/storage/database')),
    ...(await import('../../src/storage/drafts')),
    ...(await import('../../src/storage/reading')),
    ...(await import('../../src/storage/schema')),
    ...(await import('../../src/storage/set-aside')),
  };
}

/** Reaches the database behind the app's back. */
export async function directly(use) {
  const database = await openDB('inkcast');
  return Promise.resolve(use(database)).finally(() => database.close());
}

/** Everything stored, in the shape of the frozen databases. */
export const dump = () =>
  directly(async (database) => {
    const stores = {};
    for (const name of database.objectStoreNames) {
      const [keys, values] = [await database.getAllKeys(name), await database.getAll(name)];
      stores[name] = keys.map((key, index) => [key, values[index]]);
    }
    return { version: database.version, stores };
  });

export async function install({ version, stores }) {
  const database = await openDB('inkcast', version, {
    upgrade(created) {
      for (const [name, rows] of Object.entries(stores)) {
        const store = created.createObjectStore(name, name === 'ledgers' ? { keyPath: 'id' } : {});
        for (const [key, value] of rows) store.put(value, store.keyPath ? undefined : key);
      }
    },
  });
  database.close();
}

/** Fails every write to one store, until the function that it returns is called. */
export function fillUp(name) {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === name) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, args);
  });
  return () => spy.mockRestore();
}
