import { type Commit, FORMAT, type Step, UNDO_DEPTH } from '../play/game';
import { allOrNothing, type Database, NewerData, type Transaction, withDatabase } from './database';

export function putCommit(
  tx: Transaction,
  { game: { ledger, campaign }, changes, entries, step }: Commit,
  queued: Promise<unknown>[],
): void {
  const { id } = ledger;
  const records = tx.objectStore('records');
  for (const { kind, id: key, after } of changes)
    queued.push(after ? records.put(after, [id, kind, key]) : records.delete([id, kind, key]));
  for (const entry of entries) queued.push(tx.objectStore('journal').put(entry, [id, entry.number]));
  if (step) queued.push(tx.objectStore('steps').put(step, [id, step.number % UNDO_DEPTH]));
  queued.push(tx.objectStore('ledgers').put({ ...ledger, format: FORMAT, clock: campaign.clock }));
}

/** The stored revision was not the one that a commit was made from. */
class Overtaken extends Error {
  /** A retry may find that its first attempt did land. */
  byItself = false;
}

/** False when another window has written first. */
export const writeCommit = (database: Database, commit: Commit): Promise<boolean> =>
  allOrNothing(database, ['ledgers', 'records', 'journal', 'steps'], async (tx, queued) => {
    const { id, revision } = commit.game.ledger;
    const asked = tx.objectStore('ledgers').get(id);
    queued.push(asked);
    // The writes are queued while the answer is on its way, and a throw takes them back.
    putCommit(tx, commit, queued);
    const stored = await asked;
    if (stored && stored.format > FORMAT) throw new NewerData();
    const byItself = Boolean(commit.step) && stored?.last?.id === commit.step?.entry.id;
    if (byItself || (stored?.revision ?? 0) !== revision - 1) throw Object.assign(new Overtaken(), { byItself });
    return true;
  }).catch((error: unknown) => {
    if (error instanceof Overtaken) return error.byItself;
    throw error;
  });

export async function readStep(campaignId: string, number: number): Promise<Step | undefined> {
  const step = await withDatabase((database) => database.get('steps', [campaignId, number % UNDO_DEPTH]));
  return step?.number === number ? step : undefined;
}
