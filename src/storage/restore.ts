import { randomId } from '../device/random';
import { type Backup, entriesIn, restoredGame } from '../exchange/backup/backup';
import type { Progress } from '../exchange/progress';
import type { DraftKey, PhoneDrafts } from '../exchange/schemas/drafts';
import { changesBetween } from '../play/history/changes';
import type { JournalEntry } from '../play/model/journal';
import { openedAfter, rearrange } from './campaigns';
import { allOrNothing, withDatabase } from './database';
import { phoneDraft, showDraft } from './drafts';
import { reloadLibraries } from './libraries';
import { putCommit, revisionOf } from './records';
import { erase, inPlay, type LedgerRow, put, type Transaction } from './schema';
import { putAside } from './set-aside';
import { savedGame } from './store';

type Restored = PhoneDrafts['restored'];
const lastRestore = phoneDraft('restored');

const ENTRIES_AT_A_TIME = 500;

/** The revision moves on, so that no other window can write over the change. */
function setPutAway(tx: Transaction, rows: LedgerRow[], ids: string[], replaced: boolean): void {
  for (const row of rows)
    if (ids.includes(row.id)) put(tx, 'ledgers', { ...row, replaced, revision: revisionOf(row) + 1 });
}

/** Waiting on a request of its own lets the screen be drawn, and keeps the transaction open as a timer would not. */
async function putJournal(tx: Transaction, id: string, journal: JournalEntry[], onPut: () => void): Promise<void> {
  for (const entry of journal) {
    put(tx, 'journal', entry, [id, entry.number]);
    onPut();
    // Past the quota, the request may never be answered.
    if (entry.number % ENTRIES_AT_A_TIME === 0) await Promise.race([tx.objectStore('ledgers').count(), tx.done]);
  }
}

/** All or nothing. Replacing erases nothing: the campaigns that were here are put away. */
export async function restore(backup: Backup, replace: boolean, progress: Progress = () => undefined): Promise<void> {
  const newest = openedAfter(savedGame()?.ledger.openedAt ?? 0) + backup.campaigns.length;
  const games = backup.campaigns.map((saved, index) => restoredGame(saved, randomId(), newest - index));
  const added = games.map(({ game }) => game.ledger.id);
  const newIds = new Map([
    ['', ''],
    ...backup.campaigns.map(({ header }, index) => [header.id, added[index]] as const),
  ]);
  const drafts: Backup['drafts'] = [
    ...backup.drafts.flatMap(([[campaignId, ...rest], value]): Backup['drafts'] => {
      const id = newIds.get(campaignId);
      return id === undefined ? [] : [[[id, ...rest], value]];
    }),
    ...games.map(({ game, journal }): [DraftKey, number] => [[game.ledger.id, '', 'backed-up', ''], journal.length]),
  ];
  const total = entriesIn(backup);
  await rearrange((database) =>
    allOrNothing(database, ['ledgers', 'records', 'journal', 'libraries', 'aside', 'drafts'], async (tx) => {
      const rows = await tx.objectStore('ledgers').getAll();
      // A second attempt may find that the first did land.
      if (rows.some(({ id }) => added.includes(id))) return;
      const ownLibraries = await tx.objectStore('libraries').getAllKeys();
      const ownDrafts = new Set((await tx.objectStore('drafts').getAllKeys()).map(String));
      const libraries = backup.libraries.filter(({ id }) => !ownLibraries.includes(id));
      const restored: Restored = { added, putAway: replace ? inPlay(rows).map(({ id }) => id) : [] };
      setPutAway(tx, rows, restored.putAway, true);
      let written = 0;
      for (const [index, { game, journal }] of games.entries()) {
        const ledger = { ...game.ledger, ...(backup.campaigns[index]?.putAway && { replaced: true }) };
        putCommit(tx, { game: { ...game, ledger }, changes: changesBetween(null, game.campaign), entries: [] });
        await putJournal(tx, game.ledger.id, journal, () => void progress(++written / total));
      }
      for (const each of libraries) put(tx, 'libraries', each, each.id);
      for (const [key, value] of drafts) if (!ownDrafts.has(String(key))) put(tx, 'drafts', value, key);
      putAside(tx, backup.setAside);
      put(tx, 'drafts', restored, lastRestore.key);
    }),
  );
  await reloadLibraries();
}

/** What of a restore can be taken back with no play lost. `kept` are its campaigns that have been played since. */
export interface Undoing extends Restored {
  kept: string[];
}

/** Libraries stay: they belong to the phone, and a campaign that is put away may be brought back. */
function undoingOf({ added, putAway }: Restored, rows: LedgerRow[]): Undoing {
  const own = inPlay(rows).filter(({ id }) => added.includes(id));
  return {
    added: own.filter(({ made }) => !made).map(({ id }) => id),
    kept: own.filter(({ made }) => made).map(({ id }) => id),
    putAway,
  };
}

export async function undoableRestore(): Promise<Undoing | undefined> {
  const restored = lastRestore.get();
  const undoing = restored && undoingOf(restored, await withDatabase((database) => database.getAll('ledgers')));
  return undoing?.added.length ? undoing : undefined;
}

/** It judges again as it writes, since another window may have played meanwhile. */
export async function undoRestore(): Promise<void> {
  const restored = lastRestore.get();
  if (!restored) return;
  await rearrange((database) =>
    allOrNothing(database, ['ledgers', 'drafts'], async (tx) => {
      const rows = await tx.objectStore('ledgers').getAll();
      const { added, putAway } = undoingOf(restored, rows);
      setPutAway(tx, rows, added, true);
      setPutAway(tx, rows, putAway, false);

      erase(tx, 'drafts', lastRestore.key);
    }),
  );
  showDraft(lastRestore.key, undefined);
}

export const bringBack = (id: string): Promise<void> =>
  rearrange((database) =>
    allOrNothing(database, ['ledgers'], async (tx) =>
      setPutAway(tx, await tx.objectStore('ledgers').getAll(), [id], false),
    ),
  );
