import * as v from 'valibot';
import { randomId } from '../device/random';
import { type Backup, restoredGame, savedCampaign } from '../exchange/backup';
import type { PhoneDrafts } from '../exchange/schemas/drafts';
import { library } from '../exchange/schemas/magic';
import { entry } from '../exchange/schemas/records';
import { distinct, setAsideSchema, Sieve } from '../exchange/set-aside';
import { changesBetween } from '../play/changes';
import { migrated } from '../play/migrations/chain';
import { openedAfter, rearrange } from './campaigns';
import { allOrNothing, withDatabaseAsItIs } from './database';
import { campaignDraft, phoneDraft, showDraft } from './drafts';
import { reloadLibraries } from './libraries';
import { gameOf } from './reading';
import { putCommit, revisionOf } from './records';
import { type Database, erase, inPlay, keysUnder, put, type Transaction } from './schema';
import { enqueue } from './session';
import { putAside } from './set-aside';
import { isWhole, ledger, savedGame } from './store';
import { readHoldings, reading } from './stored';

type Restored = PhoneDrafts['restored'];
const lastRestore = phoneDraft('restored');

/** Only reads, and holds only what a restore will accept: the rest goes in as set aside. */
async function gather(database: Database): Promise<Backup> {
  const tx = reading(database);
  const ledgers = inPlay(await tx.objectStore('ledgers').getAll());
  const stored = await readHoldings(tx, ledgers, async (id) => ({
    journal: await tx.objectStore('journal').getAll(keysUnder(id)),
  }));
  const held = migrated(database.version, stored);
  const [sieve, madeAt] = [new Sieve(), Date.now()];
  return {
    madeAt,
    campaigns: held.campaigns.map((each) =>
      savedCampaign(gameOf(each, sieve), sieve.readable('journal', entry, each.journal), madeAt),
    ),
    libraries: sieve.readable('libraries', library, held.libraries),
    setAside: distinct([...v.parse(v.array(setAsideSchema), held.setAside), ...sieve.damaged]),
  };
}

export const gatherBackup = (): Promise<Backup> => enqueue(() => withDatabaseAsItIs(gather));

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
        put(tx, 'drafts', done, lastRestore.key);
        return done;
      },
    );
    showDraft(lastRestore.key, restored);
    for (const { game, journal } of games) campaignDraft('backed-up', '', game.ledger.id).set(journal.length);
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
      erase(tx, 'drafts', lastRestore.key);
    }),
  );
  showDraft(lastRestore.key, undefined);
  await reloadLibraries();
}

export const bringBack = (id: string): Promise<void> =>
  rearrange((database) => allOrNothing(database, ['ledgers'], (tx) => setPutAway(tx, [id], false)));
