import { withDatabase } from './database';
import { readHomeRecords } from './home-records';
import { setSavedGame } from './store';

type Session = typeof import('./session');
let opened: Promise<Session> | undefined;

/** The rules engine and the whole campaign, which home does not wait for. */
export const session = (): Promise<Session> =>
  (opened ??= import('./session').then(async (module) => {
    await module.open();
    return module;
  }));

/** Puts home's records in the store, if they can be had. Any other fault is for the full load to report. */
export const homeRecordsRead: Promise<unknown> = withDatabase(readHomeRecords).then(
  // A player who has data must not be greeted as a new one meanwhile.
  (game): unknown => (game === null ? session() : setSavedGame(game)),
  session,
);
