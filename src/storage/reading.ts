import * as v from 'valibot';
import { entry, header as headerSchema, ledger as ledgerSchema, RECORD_SCHEMAS } from '../exchange/schemas/records';
import { whole } from '../exchange/schemas/values';
import { byId, type Campaign, RECORD_KINDS, type RecordKind, type Records } from '../play/campaign';
import { FORMAT, type Game, newLedger } from '../play/game';
import type { Entry } from '../play/journal';
import { newGame } from '../play/new-game';
import { checksum } from '../rules/words';
import { type Database, keysUnder, NewerData, withDatabase } from './database';
import { setFoundUnreadable } from './store';

// Whatever cannot be read is left where it lies, copied aside for export, and played without.

async function setAside(database: Database, campaignId: string, kind: string, value: unknown): Promise<void> {
  const key = `${campaignId}/${kind}/${checksum(new TextEncoder().encode(JSON.stringify(value)))}`;
  if (await database.getKey('aside', key)) return;
  await database.put('aside', { campaignId, kind, value }, key);
  setFoundUnreadable(true);
}

export async function readable<T>(
  database: Database,
  campaignId: string,
  kind: string,
  schema: v.GenericSchema<T>,
  values: unknown[],
): Promise<T[]> {
  const good: T[] = [];
  for (const value of values) {
    const read = v.safeParse(schema, value, { abortEarly: true });
    if (read.success) good.push(read.output);
    else await setAside(database, campaignId, kind, value);
  }
  return good;
}

const rowSchema = v.intersect([ledgerSchema, v.object({ clock: whole })]);

/** Null when the campaign is gone or put away. */
export async function readGame(database: Database, id: string): Promise<Game | null> {
  const tx = database.transaction(['ledgers', 'records', 'journal']);
  const [stored, lastEntry, headers = [], ...lists] = await Promise.all([
    tx.objectStore('ledgers').get(id),
    tx.objectStore('journal').openCursor(keysUnder(id), 'prev'),
    ...['header', ...RECORD_KINDS].map((kind) => tx.objectStore('records').getAll(keysUnder(id, kind))),
  ]);
  if (!stored || stored.replaced) return null;
  if (stored.format > FORMAT) throw new NewerData();

  const tables: Partial<Record<RecordKind, unknown>> = {};
  for (const [index, kind] of RECORD_KINDS.entries()) {
    tables[kind] = byId(
      await readable(
        database,
        id,
        kind,
        RECORD_SCHEMAS[kind] as v.GenericSchema<Records[RecordKind]>,
        lists[index] ?? [],
      ),
    );
  }
  // The casters matter more than the settings or the undo history, so those are made afresh if need be.
  const [header = newGame(id, 'Recovered campaign', 0).campaign.header] = await readable(
    database,
    id,
    'header',
    headerSchema,
    headers,
  );
  let [row] = await readable(database, id, 'ledger', rowSchema, [stored]);
  if (!row) {
    row = {
      ...newLedger(id, Date.now()),
      revision: 1,
      entries: lastEntry?.key[1] ?? 0,
      clock: Math.floor(Number(lastEntry?.value?.clock)) || 0,
    };
    await database.put('ledgers', { ...row, format: FORMAT });
  }
  const { clock, ...ledger } = row;
  const campaign = { header, clock, ...tables } as Campaign;
  const casterId = campaign.casters[ledger.casterId ?? '']?.id ?? Object.keys(campaign.casters)[0] ?? null;
  return { campaign, ledger: { ...ledger, casterId } };
}

/** The entries numbered `from` to `to`, oldest first. */
export const readJournal = (campaignId: string, from: number, to: number): Promise<Entry[]> =>
  withDatabase(async (database) =>
    from > to
      ? []
      : readable(
          database,
          campaignId,
          'journal',
          entry,
          await database.getAll('journal', IDBKeyRange.bound([campaignId, from], [campaignId, to])),
        ),
  );
