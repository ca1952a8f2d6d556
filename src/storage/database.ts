import {
  unwrap,
  type StoreKey,
  type StoreValue,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from 'idb';
import type { AnyRecord, Change, Ledger, Step } from '../play/game';
import type { Entry } from '../play/journal';
import type { Library } from '../rules/books/prerequisites';

export interface LedgerRow extends Ledger {
  format: number;
  clock: number;
  /** Put away by a restore or by undoing one. It can always be brought back. */
  replaced?: boolean;
}

export type RecordKey = [campaignId: string, kind: Change['kind'], id: string];

export interface Schema extends DBSchema {
  ledgers: { key: string; value: LedgerRow };
  records: { key: RecordKey; value: AnyRecord };
  journal: { key: [campaignId: string, number: number]; value: Entry };
  /** A ring: step N lies at N modulo the undo depth. */
  steps: { key: [campaignId: string, place: number]; value: Step };
  libraries: { key: string; value: Library };
  /** Copies of whatever could not be read. */
  aside: { key: string; value: unknown };
  drafts: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

const VERSION = 1;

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

let connection: Promise<Database> | undefined;

function connect(): Promise<Database> {
  const drop = (): void => void (connection = undefined);
  const opened: Promise<Database> = openDB<Schema>('inkcast', VERSION, {
    upgrade(database) {
      database.createObjectStore('ledgers', { keyPath: 'id' });
      for (const name of ['records', 'journal', 'steps', 'libraries', 'aside', 'drafts'] as const)
        database.createObjectStore(name);
    },
    blocking() {
      void opened.then((database) => database.close());
      drop();
    },
    terminated: drop,
  });
  return opened;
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

/** Every key that starts with these parts: an array sorts after any string or number. */
export const keysUnder = (...parts: string[]): IDBKeyRange => IDBKeyRange.bound(parts, [...parts, []]);

type Store = StoreNames<Schema>;
export type Transaction = IDBPTransaction<Schema, Store[], 'readwrite' | 'versionchange'>;

// A write has no promise of its own: past the quota, Chromium never answers some. Only the transaction's end counts.

export function put<S extends Store>(
  tx: Transaction,
  store: S,
  value: StoreValue<Schema, S>,
  key?: StoreKey<Schema, S>,
): void {
  unwrap(tx).objectStore(store).put(value, key);
}

export function erase<S extends Store>(tx: Transaction, store: S, key: StoreKey<Schema, S> | IDBKeyRange): void {
  unwrap(tx).objectStore(store).delete(key);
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
