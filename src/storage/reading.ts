import * as v from 'valibot';
import { entry, header as headerSchema, ledger as ledgerSchema, RECORD_SCHEMAS } from '../exchange/schemas/records';
import { whole } from '../exchange/schemas/values';
import { Sieve } from '../exchange/set-aside';
import { byId, type Campaign, RECORD_KINDS, type RecordKind, type Records } from '../play/campaign';
import { type Change, FORMAT, type Game, newLedger } from '../play/game';
import type { Entry } from '../play/journal';
import { newGame } from '../play/new-game';
import { type Database, keysUnder, type LedgerRow, NewerData, withDatabase } from './database';
import { revisionOf } from './records';
import { setAside } from './set-aside';

/** A campaign as it lies in storage, not yet checked. */
export interface StoredCampaign {
  row: LedgerRow;
  lastEntry: { number: number; clock: unknown } | null;
  records: Record<Change['kind'], unknown[]>;
}

export async function readStored(database: Database, id: string): Promise<StoredCampaign | null> {
  const tx = database.transaction(['ledgers', 'records', 'journal']);
  const kinds = ['header', ...RECORD_KINDS] as const;
  const [, row, last, ...lists] = await Promise.all([
    tx.done,
    tx.objectStore('ledgers').get(id),
    tx.objectStore('journal').openCursor(keysUnder(id), 'prev'),
    ...kinds.map((kind) => tx.objectStore('records').getAll(keysUnder(id, kind))),
  ]);
  if (!row || row.replaced) return null;
  if (row.format > FORMAT) throw new NewerData();
  const records = Object.fromEntries(kinds.map((kind, index) => [kind, lists[index]])) as StoredCampaign['records'];
  return { row, records, lastEntry: last && { number: last.key[1], clock: (last.value as Entry | null)?.clock } };
}

const rowSchema = v.intersect([ledgerSchema, v.object({ clock: whole })]);

/** All of it that can be read. The casters matter more than the settings or the undo history, so those are made afresh. */
export function gameOf({ row, lastEntry, records }: StoredCampaign, sieve: Sieve): Game {
  const tables = RECORD_KINDS.map((kind) => [
    kind,
    byId(sieve.readable<Records[RecordKind]>(kind, RECORD_SCHEMAS[kind], records[kind])),
  ]);
  const [header = newGame(row.id, 'Recovered campaign', 0).campaign.header] = sieve.readable(
    'header',
    headerSchema,
    records.header,
  );
  const { clock, ...ledger } = sieve.readable('ledger', rowSchema, [row])[0] ?? {
    ...newLedger(row.id, Date.now()),
    revision: revisionOf(row),
    entries: lastEntry?.number ?? 0,
    clock: Math.floor(Number(lastEntry?.clock)) || 0,
  };
  const campaign = { header, clock, ...Object.fromEntries(tables) } as Campaign;
  const casterId = campaign.casters[ledger.casterId ?? '']?.id ?? Object.keys(campaign.casters)[0] ?? null;
  return { campaign, ledger: { ...ledger, casterId } };
}

async function sifted<T>(read: (sieve: Sieve) => T): Promise<T> {
  const sieve = new Sieve();
  const result = read(sieve);
  await setAside(sieve.damaged);
  return result;
}

/** Null when the campaign is gone or put away. */
export async function readGame(id: string): Promise<Game | null> {
  const stored = await withDatabase((database) => readStored(database, id));
  return stored && sifted((sieve) => gameOf(stored, sieve));
}

/** The entries numbered `from` to `to`, oldest first. */
export async function readJournal(campaignId: string, from: number, to: number): Promise<Entry[]> {
  if (from > to) return [];
  const range = IDBKeyRange.bound([campaignId, from], [campaignId, to]);
  const entries = await withDatabase((database) => database.getAll('journal', range));
  return sifted((sieve) => sieve.readable('journal', entry, entries));
}
