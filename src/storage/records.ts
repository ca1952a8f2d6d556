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

/** False when another window has written first. */
export const writeCommit = (database: Database, commit: Commit): Promise<boolean> =>
  allOrNothing(database, ['ledgers', 'records', 'journal', 'steps'], async (tx, queued) => {
    const { id, revision } = commit.game.ledger;
    const stored = await tx.objectStore('ledgers').get(id);
    if (stored && stored.format > FORMAT) throw new NewerData();
    // A retry may find that its first attempt did land.
    if (commit.step && stored?.last?.id === commit.step.entry.id) return true;
    if ((stored?.revision ?? 0) !== revision - 1) return false;
    putCommit(tx, commit, queued);
    return true;
  });

export async function readStep(campaignId: string, number: number): Promise<Step | undefined> {
  const step = await withDatabase((database) => database.get('steps', [campaignId, number % UNDO_DEPTH]));
  return step?.number === number ? step : undefined;
}
