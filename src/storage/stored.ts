import type { IDBPTransaction } from 'idb';
import type { DraftKey } from '../exchange/schemas/drafts';
import { FORMER_KINDS, type HeldCampaign, type SavedData } from '../migrations/saved-data';
import { FORMAT } from '../play/history/game';
import { RECORD_KINDS, type RecordKind } from '../play/model/campaign';
import type { JournalEntry } from '../play/model/journal';
import { readCasters } from './caster-records';
import { type Database, keysUnder, type LedgerRow, type Schema, type Store, STORES } from './schema';

// Reading what is stored, in any format and not yet checked.

export type ReadTransaction = IDBPTransaction<Schema, Store[], IDBTransactionMode>;

export interface StoredCampaign extends HeldCampaign, Record<RecordKind, unknown[]> {
  ledger: LedgerRow;
  /** For rebuilding a damaged ledger. */
  lastEntry: { number: number; clock: unknown } | null;
}

export async function readStored(tx: ReadTransaction, ledger: LedgerRow): Promise<StoredCampaign> {
  const records = tx.objectStore('records');
  const kinds = [...RECORD_KINDS, ...(ledger.format < FORMAT ? FORMER_KINDS : [])];
  const [last, header, ...lists] = await Promise.all([
    tx.objectStore('journal').openCursor(keysUnder(ledger.id), 'prev'),
    records.get([ledger.id, 'header', 'header']),
    ...kinds.map((kind) =>
      kind === 'casters' ? readCasters(records, ledger.id) : records.getAll(keysUnder(ledger.id, kind)),
    ),
  ]);
  const tables = Object.fromEntries(kinds.map((kind, index) => [kind, lists[index]])) as Record<RecordKind, unknown[]>;
  return {
    ...tables,
    header,
    ledger,
    lastEntry: last && { number: last.key[1], clock: (last.value as JournalEntry | null)?.clock },
  };
}

export async function readDrafts(tx: ReadTransaction): Promise<[DraftKey, unknown][]> {
  const drafts = tx.objectStore('drafts');
  const [keys, values] = await Promise.all([drafts.getAllKeys(), drafts.getAll()]);
  return keys.map((key, index) => [key, values[index]]);
}

/** Its failure is that of its requests, which the reader sees. */
export function reading(database: Database): ReadTransaction {
  const tx = database.transaction([...STORES]);
  tx.done.catch(() => undefined);
  return tx;
}

/** The campaigns given, each with whatever `more` reads for it, and all that lies outside campaigns. */
export async function readSavedData<More extends object>(
  tx: ReadTransaction,
  ledgers: LedgerRow[],
  more: (campaignId: string) => Promise<More>,
): Promise<Omit<SavedData<StoredCampaign & More>, 'parcels'>> {
  const campaigns = [];
  for (const ledger of ledgers) campaigns.push({ ...(await readStored(tx, ledger)), ...(await more(ledger.id)) });
  return {
    campaigns,
    libraries: await tx.objectStore('libraries').getAll(),
    setAside: await tx.objectStore('aside').getAll(),
    drafts: await readDrafts(tx),
  };
}
