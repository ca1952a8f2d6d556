import { randomId } from '../device/random';
import type { Header } from '../play/campaign';
import { noteInLedger } from '../play/history';
import { newGame } from '../play/new-game';
import type { Named } from '../rules/words';
import { type Database, keysUnder, withDatabase } from './database';
import { inPlay } from './glance';
import { readGame } from './records';
import { inTurn, reload, save, type Saved, tellOtherWindows } from './session';

export const listCampaigns = (): Promise<Named[]> =>
  withDatabase(async (database) =>
    Promise.all(
      inPlay(await database.getAll('ledgers')).map(async ({ id }) => {
        const header = (await database.get('records', [id, 'header', 'header'])) as Header | undefined;
        return { id, name: header?.name ?? 'Unreadable campaign' };
      }),
    ),
  );

/** Later than the open campaign's, even if the phone's clock has been set back since. */
export const openedAfter = (previous: number): number => Math.max(Date.now(), previous + 1);

export const createCampaign = (name: string): Promise<Saved> =>
  save(({ ledger }) => noteInLedger(newGame(randomId(), name, openedAfter(ledger.openedAt)), {}));

export const openCampaign = (id: string): Promise<Saved> =>
  save(async ({ ledger }) => {
    const game = await withDatabase((database) => readGame(database, id));
    return game
      ? noteInLedger(game, { openedAt: openedAfter(ledger.openedAt) })
      : { refused: 'That campaign cannot be opened.' };
  });

async function erase(database: Database, id: string): Promise<void> {
  const tx = database.transaction(['ledgers', 'records', 'journal', 'steps'], 'readwrite', { durability: 'strict' });
  const owned = (['records', 'journal', 'steps'] as const).map((name) => tx.objectStore(name).delete(keysUnder(id)));
  await Promise.all([tx.objectStore('ledgers').delete(id), ...owned, tx.done]);
}

export const deleteCampaign = (id: string): Promise<void> =>
  inTurn(async () => {
    await withDatabase((database) => erase(database, id));
    await reload();
    tellOtherWindows();
  });
