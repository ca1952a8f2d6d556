import type { IDBPObjectStore } from 'idb';
import { type CasterParts, partsOf } from '../play/history/parts';
import type { AnyRecord } from '../play/history/game';
import { keysUnder, put, type RecordKey, type Schema, type Store, type Transaction } from './schema';

type RecordStore = Pick<IDBPObjectStore<Schema, Store[], 'records'>, 'getAll' | 'getAllKeys'>;

/** A campaign's casters, or one of them, put together from their parts and not yet checked. */
export async function readCasters(records: RecordStore, campaignId: string, ...casterId: string[]): Promise<unknown[]> {
  const range = keysUnder(campaignId, 'casters', ...casterId);
  const [keys, values] = await Promise.all([records.getAllKeys(range), records.getAll(range)]);
  const casters = new Map<string, object>();
  keys.forEach(([, , id, part], index) => {
    const value: unknown = values[index];
    // A part that is not even an object stays in sight, to be set aside.
    const fields = typeof value === 'object' && value ? value : { [part ?? 'state']: value };
    casters.set(id, { ...casters.get(id), ...fields, id });
  });
  return [...casters.values()];
}

export function putRecord(tx: Transaction, key: RecordKey, record: AnyRecord): void {
  if (key[1] !== 'casters') put(tx, 'records', record, key);
  else for (const [name, part] of partsOf(record as CasterParts)) put(tx, 'records', part, [...key, name]);
}
