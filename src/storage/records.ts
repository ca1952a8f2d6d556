import { byId, type Campaign, type Header, RECORD_KINDS } from '../play/campaign';
import { type Commit, FORMAT, type Game, type Step, UNDO_DEPTH } from '../play/game';
import type { Entry } from '../play/journal';
import { type Database, keysUnder, type LedgerRow, NewerData, withDatabase } from './database';

export const rowOf = ({ ledger, campaign }: Game): LedgerRow => ({ ...ledger, format: FORMAT, clock: campaign.clock });

export async function readGame(database: Database, id: string): Promise<Game | null> {
  const tx = database.transaction(['ledgers', 'records']);
  const records = tx.objectStore('records');
  const [row, header, ...tables] = await Promise.all([
    tx.objectStore('ledgers').get(id),
    records.get([id, 'header', 'header']) as Promise<Header>,
    ...RECORD_KINDS.map(async (kind) => [kind, byId(await records.getAll(keysUnder(id, kind)))] as const),
  ]);
  if (!row || row.replaced) return null;
  const { format, clock, ...ledger } = row;
  if (format > FORMAT) throw new NewerData();
  return { ledger, campaign: { header, clock, ...Object.fromEntries(tables) } as Campaign };
}

/** Writes all of a commit or none of it. False when another window has written first. */
export async function writeCommit(database: Database, { game, changes, entries, step }: Commit): Promise<boolean> {
  const { id, revision } = game.ledger;
  const tx = database.transaction(['ledgers', 'records', 'journal', 'steps'], 'readwrite', { durability: 'strict' });
  const done = tx.done.then(
    () => null,
    (error: unknown) => error ?? new Error('The write was aborted.'),
  );
  const stored = await tx.objectStore('ledgers').get(id);
  if (stored && stored.format > FORMAT) throw new NewerData();
  // A retry may find that its first attempt did land.
  if (stored?.revision === revision && entries.length && stored.last?.id === entries.at(-1)?.id) return true;
  if ((stored?.revision ?? 0) !== revision - 1) return false;
  const records = tx.objectStore('records');
  const writes: Promise<unknown>[] = [];
  try {
    for (const { kind, id: key, after } of changes)
      writes.push(after ? records.put(after, [id, kind, key]) : records.delete([id, kind, key]));
    for (const entry of entries) writes.push(tx.objectStore('journal').put(entry, [id, entry.number]));
    if (step) writes.push(tx.objectStore('steps').put(step, [id, step.number % UNDO_DEPTH]));
    writes.push(tx.objectStore('ledgers').put(rowOf(game)));
    tx.commit();
  } catch (error) {
    tx.abort();
    throw error;
  } finally {
    void Promise.allSettled(writes);
  }
  const failure = await done;
  if (failure) throw failure as Error;
  return true;
}

export async function readStep(campaignId: string, number: number): Promise<Step | undefined> {
  const step = await withDatabase((database) => database.get('steps', [campaignId, number % UNDO_DEPTH]));
  return step?.number === number ? step : undefined;
}

/** The entries numbered `from` to `to`, oldest first. */
export const readJournal = (campaignId: string, from: number, to: number): Promise<Entry[]> =>
  withDatabase(async (database) =>
    from > to ? [] : database.getAll('journal', IDBKeyRange.bound([campaignId, from], [campaignId, to])),
  );
