import { unwrap } from 'idb';
import * as v from 'valibot';
import { setAsideKey, setAsideSchema } from '../exchange/backup/set-aside';
import { RECORD_KINDS } from '../play/campaign';
import { FORMAT } from '../play/history/game';
import { migrated } from '../play/migrations/chain';
import { byOpening, keysUnder, put, type Store, type Transaction } from './schema';
import { readSavedData } from './stored';

/** Runs inside the transaction that raises the version, so a failure or a kill leaves the old data as it was. */
export async function upgrade(tx: Transaction, from: number): Promise<void> {
  const ledgers = byOpening(await tx.objectStore('ledgers').getAll());
  const before = await readSavedData(tx, ledgers, async (id) => ({
    steps: await tx.objectStore('steps').getAll(keysUnder(id)),
    stepKeys: await tx.objectStore('steps').getAllKeys(keysUnder(id)),
    recordKeys: await tx.objectStore('records').getAllKeys(keysUnder(id)),
  }));
  const libraryKeys = await tx.objectStore('libraries').getAllKeys();
  const after = migrated(from, before);

  // Everything is read before anything is written: past the quota, a later read might never be answered.
  const store = (name: Store): IDBObjectStore => unwrap(tx).objectStore(name);
  const rewrite = (name: Store, keys: IDBValidKey[], was: unknown[] = [], is: unknown[] = []): void =>
    is.forEach((value, index) => value !== was[index] && store(name).put(value, keys[index]));
  after.campaigns.forEach((campaign, index) => {
    const old = before.campaigns[index];
    const keysOf = (kind: string): IDBValidKey[] => campaign.recordKeys.filter((key) => key[1] === kind);
    rewrite('records', keysOf('header'), [old?.header], [campaign.header]);
    for (const kind of RECORD_KINDS) rewrite('records', keysOf(kind), old?.[kind], campaign[kind]);
    rewrite('steps', campaign.stepKeys, old?.steps, campaign.steps);
    store('ledgers').put({ ...campaign.ledger, format: FORMAT });
  });
  rewrite('libraries', libraryKeys, before.libraries, after.libraries);
  store('drafts').clear();
  for (const [key, value] of after.drafts) store('drafts').put(value, key as IDBValidKey);
  store('aside').clear();
  for (const each of v.parse(v.array(setAsideSchema), after.setAside)) put(tx, 'aside', each, setAsideKey(each));
}
