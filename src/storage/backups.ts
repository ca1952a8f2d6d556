import * as v from 'valibot';
import { randomId } from '../device/random';
import { type Backup, restoredGame, savedCampaign, type SavedCampaign } from '../exchange/backup';
import { library } from '../exchange/schemas/magic';
import { entry } from '../exchange/schemas/records';
import { distinct, setAsideSchema, Sieve } from '../exchange/set-aside';
import { changesBetween } from '../play/changes';
import { backedUpAt, lastRestore, RESTORED, type Restored } from './backup-marks';
import { openedAfter, rearrange } from './campaigns';
import { allOrNothing, type Database, erase, keysUnder, put, type Transaction, withDatabase } from './database';
import { rememberDraft } from './drafts';
import { inPlay } from './home-records';
import { reloadLibraries } from './libraries';
import { gameOf, readStored } from './reading';
import { putCommit, revisionOf } from './records';
import { enqueue } from './session';
import { putAside } from './set-aside';
import { isWhole, ledger, savedGame } from './store';

/** Only reads, and holds only what a restore will accept: the rest goes in as set aside. */
async function gather(database: Database): Promise<Backup> {
  const [sieve, madeAt] = [new Sieve(), Date.now()];
  const campaigns: SavedCampaign[] = [];
  for (const { id } of inPlay(await database.getAll('ledgers'))) {
    const stored = await readStored(database, id);
    const journal = sieve.readable('journal', entry, await database.getAll('journal', keysUnder(id)));
    if (stored) campaigns.push(savedCampaign(gameOf(stored, sieve), journal, madeAt));
  }
  const libraries = sieve.readable('libraries', library, await database.getAll('libraries'));
  const earlier = v.parse(v.array(setAsideSchema), await database.getAll('aside'));
  return { madeAt, campaigns, libraries, setAside: distinct([...earlier, ...sieve.damaged]) };
}

export const gatherBackup = (): Promise<Backup> => enqueue(() => withDatabase(gather));

/** For when storage will not answer: the open campaign without its journal, or null if it has not been read whole. */
export function backupOfMemory(): Backup | null {
  const [game, madeAt] = [isWhole() && savedGame(), Date.now()];
  return game ? { madeAt, campaigns: [savedCampaign(game, [], madeAt)], libraries: [], setAside: [] } : null;
}

/** The revision moves on, so that no other window can write over the change. */
async function setPutAway(tx: Transaction, ids: string[], replaced: boolean): Promise<void> {
  for (const row of await tx.objectStore('ledgers').getAll())
    if (ids.includes(row.id)) put(tx, 'ledgers', { ...row, replaced, revision: revisionOf(row) + 1 });
}

/** All or nothing. Replacing erases nothing: the campaigns that were here are put away. */
export async function restore(backup: Backup, replace: boolean): Promise<void> {
  const newest = openedAfter(savedGame()?.ledger.openedAt ?? 0) + backup.campaigns.length;
  const games = backup.campaigns.map((saved, index) => restoredGame(saved, randomId(), newest - index));
  const added = games.map(({ game }) => game.ledger.id);
  await rearrange(async (database) => {
    const restored = await allOrNothing(
      database,
      ['ledgers', 'records', 'journal', 'libraries', 'aside', 'drafts'],
      async (tx): Promise<Restored> => {
        const putAway = replace
          ? inPlay(await tx.objectStore('ledgers').getAll())
              .map(({ id }) => id)
              .filter((id) => !added.includes(id))
          : [];
        await setPutAway(tx, putAway, true);
        const present = await tx.objectStore('libraries').getAllKeys();
        const libraries = backup.libraries.filter(({ id }) => !present.includes(id));
        const done = { added, putAway, libraries: libraries.map(({ id }) => id) };
        for (const { game, journal } of games)
          putCommit(tx, { game, changes: changesBetween(null, game.campaign), entries: journal });
        for (const each of libraries) put(tx, 'libraries', each, each.id);
        putAside(tx, backup.setAside);
        put(tx, 'drafts', done, RESTORED);
        return done;
      },
    );
    rememberDraft(RESTORED, restored);
    for (const { game, journal } of games) backedUpAt(game.ledger.id).set(journal.length);
  });
  await reloadLibraries();
}

/** The latest restore, for as long as undoing it would take no play with it. */
export function undoableRestore(): Restored | undefined {
  const restored = lastRestore.get();
  const { id, made } = ledger();
  return restored && !made && (restored.added.includes(id) || !restored.added.length) ? restored : undefined;
}

export async function undoRestore({ added, putAway, libraries }: Restored): Promise<void> {
  await rearrange((database) =>
    allOrNothing(database, ['ledgers', 'libraries', 'drafts'], async (tx) => {
      await setPutAway(tx, added, true);
      await setPutAway(tx, putAway, false);
      for (const id of libraries) erase(tx, 'libraries', id);
      erase(tx, 'drafts', RESTORED);
    }),
  );
  rememberDraft(RESTORED, undefined);
  await reloadLibraries();
}

export const bringBack = (id: string): Promise<void> =>
  rearrange((database) => allOrNothing(database, ['ledgers'], (tx) => setPutAway(tx, [id], false)));
