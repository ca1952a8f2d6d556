import * as v from 'valibot';
import { type Backup, savedCampaign, savedDrafts } from '../exchange/backup/backup';
import { distinct, RecordReader, setAsideSchema } from '../exchange/backup/set-aside';
import { library } from '../exchange/schemas/magic';
import { entry } from '../exchange/schemas/records';
import { migrated } from '../migrations/chain';
import { StorageFailure, withDatabaseAsItIs } from './database';
import { draftsInMemory } from './drafts';
import { gameOf } from './reading';
import { byOpening, type Database, keysUnder } from './schema';
import { isWhole, savedGame } from './store';
import { reading, readSavedData } from './stored';

/** Only reads, and holds only what a restore will accept: the rest goes in as set aside. */
async function gather(database: Database, onAnswer: () => void): Promise<Backup> {
  const tx = reading(database);
  const ledgers = byOpening(await tx.objectStore('ledgers').getAll());
  onAnswer();
  const stored = await readSavedData(tx, ledgers, async (id) => ({
    journal: await tx.objectStore('journal').getAll(keysUnder(id)),
  }));
  const held = migrated(database.version, stored);
  const [reader, madeAt] = [new RecordReader(), Date.now()];
  const read = held.campaigns.map((each) => ({
    game: gameOf(each, reader),
    putAway: each.ledger.replaced,
    journal: reader.readable('journal', entry, each.journal),
  }));
  return {
    madeAt,
    campaigns: read.map(({ game, journal, putAway }) => ({
      ...savedCampaign(game, journal, madeAt),
      ...(putAway && { putAway }),
    })),
    libraries: reader.readable('libraries', library, held.libraries),
    drafts: savedDrafts(
      held.drafts as Backup['drafts'],
      read.map(({ game }) => game),
    ),
    setAside: distinct([...v.parse(v.array(setAsideSchema), held.setAside), ...reader.damaged]),
  };
}

const PATIENCE_MS = 2500;

/** It does not wait behind other saves, and fails if storage has not begun to answer in time. */
export const gatherBackup = (): Promise<Backup> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new StorageFailure(null)), PATIENCE_MS);
    const answered = (): void => clearTimeout(timer);
    withDatabaseAsItIs((database) => gather(database, answered))
      .then(resolve, reject)
      .finally(answered);
  });

/** For when storage will not answer: the open campaign without its journal, or null if it has not been read whole. */
export function backupOfMemory(): Backup | null {
  const [game, madeAt] = [isWhole() && savedGame(), Date.now()];
  return game
    ? {
        madeAt,
        campaigns: [savedCampaign(game, [], madeAt)],
        libraries: [],
        drafts: savedDrafts(draftsInMemory(), [game]),
        setAside: [],
      }
    : null;
}
