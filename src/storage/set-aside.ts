import * as v from 'valibot';
import { distinct, type SetAside, setAsideKey, setAsideSchema } from '../exchange/backup/set-aside';
import { allOrNothing, withDatabase } from './database';
import { put, type Transaction } from './schema';
import { setFoundUnreadable } from './store';

// Whatever cannot be read is left where it lies, played without, and copied aside in case it is written over.

let uncopied: SetAside[] = [];

/** Storage may be full, and that must not keep the rest from opening. What is left over is tried before the next save. */
export async function setAside(damaged: SetAside[] = []): Promise<void> {
  uncopied = distinct([...uncopied, ...damaged]);
  if (!uncopied.length) return;
  const stored = new Set((await storedAside().catch(() => [])).map(setAsideKey));
  uncopied = uncopied.filter((each) => !stored.has(setAsideKey(each)));
  if (!uncopied.length) return;
  if (damaged.length) setFoundUnreadable(true);
  await withDatabase((database) => allOrNothing(database, ['aside'], (tx) => putAside(tx, uncopied))).then(
    () => (uncopied = []),
    () => undefined,
  );
}

export function putAside(tx: Transaction, records: SetAside[]): void {
  for (const each of records) put(tx, 'aside', each, setAsideKey(each));
}

const storedAside = async (): Promise<SetAside[]> =>
  v.parse(v.array(setAsideSchema), await withDatabase((database) => database.getAll('aside')));

export const readSetAside = async (): Promise<SetAside[]> => distinct([...(await storedAside()), ...uncopied]);
