import * as v from 'valibot';
import { asSetAside, RecordReader } from '../exchange/backup/set-aside';
import { checkedDraft } from '../exchange/schemas/drafts';
import { sheet } from '../exchange/schemas/magic';
import {
  entry,
  header as headerSchema,
  ledger as ledgerSchema,
  RECORD_SCHEMAS,
  step,
  STORED_SCHEMAS,
} from '../exchange/schemas/records';
import { id as idSchema, whole } from '../exchange/schemas/values';
import { byId, type Campaign, RECORD_KINDS, type RecordKind, type Records } from '../play/model/campaign';
import { type Caster, newCaster } from '../play/model/caster';
import { seatIn } from '../play/model/actors';
import { joined, partsOf } from '../play/history/parts';
import { FORMAT, type Game, newLedger, type Step, UNDO_DEPTH } from '../play/history/game';
import type { JournalEntry } from '../play/model/journal';
import { newGame } from '../play/history/new-game';
import { NewerData, withDatabase } from './database';
import { showDraft } from './drafts';
import { revisionOf } from './records';
import { setAside } from './set-aside';
import { readDrafts, reading, readStored, type StoredCampaign } from './stored';

const rowSchema = v.intersect([ledgerSchema, v.object({ clock: whole })]);

/** A caster needs their sheet. Any other part that is damaged is set aside, and starts afresh. */
function mended(stored: unknown, reader: RecordReader): unknown {
  const read = v.safeParse(v.object({ id: idSchema, sheet }), stored);
  if (!read.success) return stored;
  const fresh = newCaster(read.output.id, read.output.sheet);
  const parts = [...partsOf(stored as Caster)].map(([name, part]) => {
    const blank = partsOf(fresh).get(name) ?? {};
    const isWhole = Object.keys(blank).every((field) => field in part);
    if (isWhole && v.is(STORED_SCHEMAS.casters, part)) return part;
    reader.damaged.push(asSetAside(`casters/${name}`, part));
    return blank;
  });
  return joined([fresh, ...parts]);
}

function readableRecords(kind: RecordKind, stored: unknown[], reader: RecordReader): Records[RecordKind][] {
  const schema: v.GenericSchema<unknown, Records[RecordKind]> = RECORD_SCHEMAS[kind];
  return stored.flatMap((value) => {
    const read = kind === 'casters' && v.safeParse(schema, value, { abortEarly: true });
    if (read && read.success) return [read.output];
    return reader.readable(kind, schema, [read ? mended(value, reader) : value]);
  });
}

/** All of it that can be read. The casters matter more than the settings or the undo history, so those are made afresh. */
export function gameOf({ ledger: row, lastEntry, ...records }: StoredCampaign, reader: RecordReader): Game {
  const tables = RECORD_KINDS.map((kind) => [kind, byId(readableRecords(kind, records[kind] ?? [], reader))]);
  const [header = newGame(row.id, 'Recovered campaign', 0).campaign.header] = reader.readable(
    'header',
    headerSchema,
    records.header === undefined ? [] : [records.header],
  );
  const { clock, ...ledger } = reader.readable('ledger', rowSchema, [row])[0] ?? {
    ...newLedger(row.id, Date.now()),
    revision: revisionOf(row),
    entries: lastEntry?.number ?? 0,
    clock: Math.floor(Number(lastEntry?.clock)) || 0,
  };
  const campaign = { header, clock, ...Object.fromEntries(tables) } as Campaign;
  return { campaign, ledger: { ...ledger, casterId: seatIn(campaign, ledger.casterId) } };
}

async function readSettingAside<T>(read: (reader: RecordReader) => T): Promise<T> {
  const reader = new RecordReader();
  const result = read(reader);
  await setAside(reader.damaged);
  return result;
}

/** Null when the campaign is gone or put away. */
export async function readGame(id: string): Promise<Game | null> {
  const stored = await withDatabase(async (database) => {
    const tx = reading(database);
    const row = await tx.objectStore('ledgers').get(id);
    if (row && row.format > FORMAT) throw new NewerData();
    return row && !row.replaced ? readStored(tx, row) : null;
  });
  return stored && readSettingAside((reader) => gameOf(stored, reader));
}

/** The entries numbered `from` to `to`, oldest first. */
export async function readJournal(campaignId: string, from: number, to: number): Promise<JournalEntry[]> {
  if (from > to) return [];
  const range = IDBKeyRange.bound([campaignId, from], [campaignId, to]);
  const entries = await withDatabase((database) => database.getAll('journal', range));
  return readSettingAside((reader) => reader.readable('journal', entry, entries));
}

/** Undefined when it has been written over, or is damaged. */
export async function readStep(campaignId: string, number: number): Promise<Step | undefined> {
  const stored = await withDatabase((database) => database.get('steps', [campaignId, number % UNDO_DEPTH]));
  const read = v.safeParse(step, stored);
  return read.success && read.output.number === number ? read.output : undefined;
}

export async function loadDrafts(): Promise<void> {
  for (const [key, value] of await withDatabase((database) => readDrafts(reading(database))))
    showDraft(key, checkedDraft(key[2], value));
}
