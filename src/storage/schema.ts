import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type StoreKey,
  type StoreNames,
  type StoreValue,
  unwrap,
} from 'idb';
import type { SetAside } from '../exchange/backup/set-aside';
import type { DraftKey } from '../exchange/schemas/drafts';
import type { PartName } from '../play/history/parts';
import type { AnyRecord, Change, Ledger, Step } from '../play/history/game';
import type { JournalEntry } from '../play/model/journal';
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
  /** Only a caster has parts. */
  records: { key: RecordKey | [...RecordKey, part: PartName]; value: AnyRecord };
  journal: { key: [campaignId: string, number: number]; value: JournalEntry };
  /** A ring: step N lies at N modulo the undo depth. */
  steps: { key: [campaignId: string, place: number]; value: Step };
  libraries: { key: string; value: Library };
  aside: { key: string; value: SetAside };
  drafts: { key: DraftKey; value: unknown };
}

export const STORES = ['ledgers', 'records', 'journal', 'steps', 'libraries', 'aside', 'drafts'] as const;

export type Database = IDBPDatabase<Schema>;
export type Store = StoreNames<Schema>;
export type Transaction = IDBPTransaction<Schema, Store[], 'readwrite' | 'versionchange'>;

/** Every key that starts with these parts: an array sorts after any string or number. */
export const keysUnder = (...parts: string[]): IDBKeyRange => IDBKeyRange.bound(parts, [...parts, []]);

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

/** The most recently opened first. */
export const byOpening = (rows: LedgerRow[]): LedgerRow[] =>
  rows.toSorted((a, b) => Number(Boolean(a.replaced)) - Number(Boolean(b.replaced)) || b.openedAt - a.openedAt);

export const inPlay = (rows: LedgerRow[]): LedgerRow[] => byOpening(rows).filter((row) => !row.replaced);
