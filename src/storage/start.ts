import { NewerData, withDatabase } from './database';
import { rememberDraft } from './drafts';
import { readGlance } from './glance';
import { setSavedGame, setTrouble } from './store';

type Session = typeof import('./session');
let opened: Promise<Session> | undefined;

/** The rules engine and the whole campaign, which home does not wait for. */
export const session = (): Promise<Session> =>
  (opened ??= import('./session').then(async (module) => {
    await module.open();
    return module;
  }));

/** Puts home's records in the store, if they can be had. */
export async function glance(): Promise<boolean> {
  try {
    const found = await withDatabase(readGlance);
    if (!found) return false;
    rememberDraft('resume', found.resume);
    setSavedGame(found.game);
    return true;
  } catch (error) {
    if (error instanceof NewerData) setTrouble({ kind: 'newer', cause: '' });
    return false;
  }
}
