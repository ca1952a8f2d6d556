import { unwrap } from 'idb';
import * as v from 'valibot';
import { setAsideKey, setAsideSchema } from '../exchange/backup/set-aside';
import { migrated } from '../migrations/chain';
import { FORMER_KINDS } from '../migrations/saved-data';
import { type AnyRecord, FORMAT } from '../play/history/game';
import { RECORD_KINDS, type RecordKind } from '../play/model/campaign';
import type { JournalEntry } from '../play/model/journal';
import { putRecord } from './caster-records';
import { byOpening, erase, keysUnder, put, type Store, type Transaction } from './schema';
import { readSavedData } from './stored';

/** A damaged record, which may lack an id of its own, is kept too. */
function replaceAll(tx: Transaction, campaignId: string, kind: RecordKind, records: unknown[]): void {
  erase(tx, 'records', keysUnder(campaignId, kind));
  const taken = new Set<unknown>();
  records.forEach((record, index) => {
    const { id } = Object(record) as { id: unknown };
    const isOwn = typeof id === 'string' && !taken.has(id) && Object.keys(record as object).length > 1;
    taken.add(id);
    if (isOwn) putRecord(tx, [campaignId, kind, id], record as AnyRecord);
    else put(tx, 'records', record as AnyRecord, [campaignId, kind, `damaged ${index}`]);
  });
}

/** Runs inside the transaction that raises the version, so a failure or a kill leaves the old data as it was. */
export async function upgrade(tx: Transaction, from: number): Promise<void> {
  const ledgers = byOpening(await tx.objectStore('ledgers').getAll());
  const before = await readSavedData(tx, ledgers, async (id) => ({
    steps: await tx.objectStore('steps').getAll(keysUnder(id)),
    stepKeys: await tx.objectStore('steps').getAllKeys(keysUnder(id)),
    journal: await tx.objectStore('journal').getAll(keysUnder(id)),
    journalKeys: await tx.objectStore('journal').getAllKeys(keysUnder(id)),
  }));
  const libraryKeys = await tx.objectStore('libraries').getAllKeys();
  const after = migrated(from, before);

  // Everything is read before anything is written: past the quota, a later read might never be answered.
  const store = (name: Store): IDBObjectStore => unwrap(tx).objectStore(name);
  const rewrite = (name: Store, keys: IDBValidKey[] = [], was: unknown[] = [], is: unknown[] = []): void =>
    keys.forEach((key, index) => is[index] !== was[index] && store(name).put(is[index], key));
  for (const campaign of after.campaigns) {
    const { id } = campaign.ledger;
    // A step may have made the campaign.
    const old = before.campaigns.find(({ ledger }) => ledger.id === id);
    if (campaign.header !== undefined) store('records').put(campaign.header, [id, 'header', 'header']);
    for (const kind of FORMER_KINDS) erase(tx, 'records', keysUnder(id, kind));
    for (const kind of RECORD_KINDS) replaceAll(tx, id, kind, campaign[kind] ?? []);
    rewrite('steps', old?.stepKeys, old?.steps, campaign.steps);
    rewrite('journal', old?.journalKeys, old?.journal, campaign.journal);
    for (const entry of (campaign.journal?.slice(old?.journal.length) ?? []) as JournalEntry[])
      put(tx, 'journal', entry, [id, entry.number]);
    put(tx, 'ledgers', { ...campaign.ledger, format: FORMAT });
  }
  rewrite('libraries', libraryKeys, before.libraries, after.libraries);
  store('drafts').clear();
  for (const [key, value] of after.drafts) store('drafts').put(value, key as IDBValidKey);
  store('aside').clear();
  for (const each of v.parse(v.array(setAsideSchema), after.setAside)) put(tx, 'aside', each, setAsideKey(each));
}
