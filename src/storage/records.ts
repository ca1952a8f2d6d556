import { type Commit, FORMAT, UNDO_DEPTH } from '../play/history/game';
import { putRecord } from './caster-records';
import { allOrNothing, NewerData } from './database';
import { type Database, erase, keysUnder, type LedgerRow, put, type Transaction } from './schema';

export function putCommit(
  tx: Transaction,
  { game: { ledger, campaign }, changes, entries, step, earlierSteps = [] }: Commit,
): void {
  const { id } = ledger;
  for (const { kind, id: key, after } of changes) {
    if (after) putRecord(tx, [id, kind, key], after);
    else erase(tx, 'records', keysUnder(id, kind, key));
  }
  for (const entry of entries) put(tx, 'journal', entry, [id, entry.number]);
  for (const each of step ? [...earlierSteps, step] : []) put(tx, 'steps', each, [id, each.number % UNDO_DEPTH]);
  put(tx, 'ledgers', { ...ledger, format: FORMAT, clock: campaign.clock });
}

/** A damaged ledger still counts as saved. */
export const revisionOf = (row: LedgerRow | undefined): number =>
  row ? (Number.isSafeInteger(row.revision) ? row.revision : 1) : 0;

/** The stored revision was not the one that a commit was made from. */
class Overtaken extends Error {
  /** A retry may find that its first attempt did land. */
  byItself = false;
}

/** False when another window has written first. */
export const writeCommit = (database: Database, commit: Commit): Promise<boolean> =>
  allOrNothing(database, ['ledgers', 'records', 'journal', 'steps'], async (tx) => {
    const { id, revision } = commit.game.ledger;
    const asked = tx.objectStore('ledgers').get(id);
    asked.catch(() => undefined);
    // The writes are queued while the answer is on its way, and a throw takes them back.
    putCommit(tx, commit);
    const stored = await asked;
    if (stored && stored.format > FORMAT) throw new NewerData();
    const byItself = Boolean(commit.step) && stored?.last?.id === commit.step?.entry.id;
    if (byItself || revisionOf(stored) !== revision - 1) throw Object.assign(new Overtaken(), { byItself });
    return true;
  }).catch((error: unknown) => {
    if (error instanceof Overtaken) return error.byItself;
    throw error;
  });
