import { openDB } from 'idb';
import { createSignal } from 'solid-js';
import { FORMAT } from '../play/history/game';
import { type Database, type Schema, type Store, STORES, type Transaction } from './schema';

const NAME = 'inkcast';

/** The stored data comes from a later version of the app, and must be left alone. */
export class NewerData extends Error {}

/** The browser's storage failed, as against a fault in the app's own code. The message is for the player. */
export class StorageFailure extends Error {
  constructor(cause: unknown) {
    const full = cause instanceof DOMException && cause.name === 'QuotaExceededError';
    super(
      full
        ? 'The phone’s storage is full.'
        : 'The browser’s storage is not answering, or is switched off for this site.',
      { cause },
    );
  }
}

function failureOf(error: unknown): unknown {
  const name = error instanceof DOMException && error.name;
  if (name === 'VersionError') return new NewerData();
  return error instanceof NewerData || name === 'DataCloneError' ? error : new StorageFailure(error);
}

/** True while an upgrade waits for another window to let go of the old data. */
const [isBlocked, setBlocked] = createSignal(false);
export { isBlocked };

let connection: Promise<Database> | undefined;

type Upgrade = (tx: Transaction, from: number) => Promise<void>;

/**
 * The database's version is the format of what it holds. An upgrade cannot wait for its own code to load, so the
 * first attempt on older data is called off, and a second is made with that code at hand.
 */
async function connect(upgradeData?: Upgrade): Promise<Database> {
  const drop = (): void => void (connection = undefined);
  let [older, failure] = [false, undefined as unknown];
  const opened: Promise<Database> = openDB<Schema>(NAME, FORMAT, {
    upgrade(database, from, _, tx) {
      setBlocked(false);
      older = from > 0;
      tx.done.catch(() => (failure ??= tx.error));
      for (const name of STORES.filter((each) => !database.objectStoreNames.contains(each)))
        database.createObjectStore(name, name === 'ledgers' ? { keyPath: 'id' } : {});
      if (!older) return;
      if (!upgradeData) return tx.abort();
      upgradeData(tx, from).catch((error: unknown) => {
        failure = tx.error ?? error;
        if (!tx.error) tx.abort();
      });
    },
    blocked: () => setBlocked(true),
    blocking() {
      void opened.then((database) => database.close());
      drop();
    },
    terminated: drop,
  });
  try {
    return await opened;
  } catch (error) {
    if (older && !upgradeData) return connect((await import('./upgrade')).upgrade);
    throw failure ?? error;
  }
}

/** Reads the data in whatever format it is, so that it can be exported even when it cannot be upgraded. */
export async function withDatabaseAsItIs<T>(use: (database: Database) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>(NAME, undefined, {
    upgrade(_database, _from, _to, tx) {
      tx.done.catch(() => undefined);
      tx.abort();
    },
  });
  try {
    if (database.version > FORMAT) throw new NewerData();
    return await use(database);
  } finally {
    database.close();
  }
}

/** iOS can cut the connection in the background, so a failure is tried once more on a new one. */
export async function withDatabase<T>(use: (database: Database) => Promise<T>): Promise<T> {
  try {
    return await use(await (connection ??= connect()));
  } catch {
    void connection?.then(
      (database) => database.close(),
      () => undefined,
    );
    connection = undefined;
  }
  try {
    return await use(await (connection = connect()));
  } catch (error) {
    throw failureOf(error);
  }
}

/** One strict transaction: it is on the disk when this resolves, and if `write` throws, none of it is. */
export async function allOrNothing<T>(
  database: Database,
  stores: Store[],
  write: (tx: Transaction) => Promise<T> | T,
): Promise<T> {
  const tx = database.transaction(stores, 'readwrite', { durability: 'strict' }) as Transaction;
  const ended = Promise.allSettled([tx.done]);
  try {
    const result = await write(tx);
    // Left to itself, it would first wait for each write's answer.
    tx.commit();
    await tx.done;
    return result;
  } catch (error) {
    await Promise.allSettled([ended, Promise.resolve().then(() => tx.abort())]);
    throw tx.error ?? error;
  }
}

/** What to tell the player when a change has failed. */
export const notSavedText = (error: unknown): string =>
  `That was not saved. ${error instanceof StorageFailure ? error.message : `Inkcast is at fault (${String(error)}).`} Nothing has changed.`;
