import { randomId } from '../device/random';
import type { Action } from '../play/actions';
import type { Header } from '../play/model/campaign';
import type { Caster } from '../play/model/caster';
import * as history from '../play/history/history';
import { newGame } from '../play/history/new-game';
import type { Named } from '../rules/words';
import { readCasters } from './caster-records';
import { allOrNothing, withDatabase } from './database';
import { forgetDrafts } from './drafts';
import { loadDrafts, readGame } from './reading';
import { writeCommit } from './records';
import { type Database, erase, keysUnder } from './schema';
import { enqueue, perform, reload, save, type Saved, tellOtherWindows } from './session';
import { savedGame } from './store';

/** Enough to tell two campaigns of one name apart. */
export interface Listed extends Named {
  casters: string[];
  entries: number;
  openedAt: number;
}

/** Those in play, or those that a restore has put away. The records may be damaged ones. */
export const listCampaigns = (putAway = false): Promise<Listed[]> =>
  withDatabase(async (database) =>
    Promise.all(
      (await database.getAll('ledgers'))
        .filter((row) => Boolean(row.replaced) === putAway)
        .sort((a, b) => b.openedAt - a.openedAt)
        .map(async ({ id, entries, openedAt }) => {
          const header = (await database.get('records', [id, 'header', 'header'])) as Header | undefined;
          const casters = (await readCasters(database.transaction('records').store, id)) as Partial<Caster>[];
          return {
            id,
            name: String(header?.name ?? 'Recovered campaign'),
            casters: casters.flatMap((each) => each.sheet?.name ?? []),
            entries: Number(entries) || 0,
            openedAt,
          };
        }),
    ),
  );

/** Later than the open campaign's, even if the phone's clock has been set back since. */
export const openedAfter = (previous: number): number => Math.max(Date.now(), previous + 1);

export const createCampaign = (name: string): Promise<Saved> =>
  save(({ ledger }) => history.noteInLedger(newGame(randomId(), name, openedAfter(ledger.openedAt)), {}));

export const openCampaign = (id: string): Promise<Saved> =>
  save(async ({ ledger }) => {
    const game = await readGame(id);
    return game
      ? history.noteInLedger(game, { openedAt: openedAfter(ledger.openedAt) })
      : { refused: { is: 'cannot-open' } };
  });

/** An action of that campaign, whether or not it is the open one. */
export function renameCampaign(id: string, name: string): Promise<unknown> {
  const action: Action = { type: 'saveSettings', rules: { name } };
  if (id === savedGame()?.ledger.id) return perform(action);
  return enqueue(async () => {
    const game = await readGame(id);
    const commit = game && history.perform(game, action, { id: randomId(), now: Date.now() });
    if (commit && 'game' in commit) await withDatabase((database) => writeCommit(database, commit));
    tellOtherWindows();
  });
}

/** For changes that reach past one campaign: makes them in their turn, then shows every window the result. */
export const rearrange = (change: (database: Database) => Promise<unknown>): Promise<void> =>
  enqueue(async () => {
    await withDatabase(change);
    await loadDrafts();
    await reload(true);
    tellOtherWindows();
  });

export async function deleteCampaign(id: string): Promise<void> {
  await rearrange((database) =>
    allOrNothing(database, ['ledgers', 'records', 'journal', 'steps', 'drafts'], (tx) => {
      erase(tx, 'ledgers', id);
      for (const name of ['records', 'journal', 'steps', 'drafts'] as const) erase(tx, name, keysUnder(id));
    }),
  );

  forgetDrafts(id);
}
