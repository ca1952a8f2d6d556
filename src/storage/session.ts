import { batch } from 'solid-js';
import { requestPersistence } from '../device/persistence';
import { randomId } from '../device/random';
import { faultIn } from '../exchange/schemas/records';
import type { Action } from '../play/actions';
import { correct as correctRoll, type Correction } from '../play/history/correction';
import { canRedo, canUndo, type Commit, type Game } from '../play/history/game';
import * as history from '../play/history/history';
import { newGame } from '../play/history/new-game';
import { actorOf } from '../play/model/actors';
import type { Refused } from '../play/model/objections';
import type { OnPlan } from '../play/model/task';
import type { Live } from '../play/time/live';
import { namesIn } from '../play/wording/names';
import { describeObjection } from '../play/wording/objections';
import { NewerData, StorageFailure, withDatabase } from './database';
import { readLastTask } from './journal';
import { loadDrafts, readGame, readJournal, readStep } from './reading';
import { writeCommit } from './records';
import { inPlay, type LedgerRow } from './schema';
import { setAside } from './set-aside';
import {
  campaign,
  isStalled,
  isWhole,
  savedGame,
  setNow,
  setSavedGame,
  setStalled,
  setTrouble,
  setWhole,
  trouble,
} from './store';

// Every write goes through here, one at a time, and reaches the store only once it is saved.

/** Null when no campaign is open. */
export type Saved = Commit | Refused | null;

const otherWindows = new BroadcastChannel('inkcast');
let queue: Promise<unknown> = Promise.resolve();

/** Another tab, or a frozen copy of the app, can block storage for minutes with no event. */
const PATIENCE_MS = 3500;

function watched<T>(work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => setStalled(true), PATIENCE_MS);
  return work.finally(() => {
    clearTimeout(timer);
    setStalled(false);
  });
}

export function enqueue<T>(job: () => Promise<T>): Promise<T> {
  const result = queue.then(job);
  queue = result.catch(() => undefined);
  return result;
}

function show(game: Game): void {
  batch(() => {
    setNow(Date.now());
    setSavedGame(game);
    setWhole(true);
    setTrouble();
  });
}

function report(error: unknown, kind: 'unsaved' | 'unopened', retry: () => void): void {
  if (error instanceof NewerData) setTrouble({ kind: 'newer', cause: '' });
  else if (error instanceof StorageFailure) setTrouble({ kind, cause: error.message, retry });
  else setTrouble({ kind: 'fault', cause: `${String(error)}.` });
}

/** Its id is the same at every start, so that it finds its drafts again before it has ever been saved. */
function firstGame(rows: LedgerRow[]): Game {
  let number = 0;
  while (rows.some(({ id }) => id === `first-${number}`)) number++;
  return newGame(`first-${number}`, 'My campaign', Date.now());
}

/**
 * Reads this window's campaign again, or with `afresh` the most recently used one. A window keeps its own campaign and
 * caster, whatever another opens, so that nothing is saved where it was not meant for.
 */
async function latestGame(afresh = false): Promise<Game> {
  const own = afresh ? undefined : savedGame()?.ledger;
  const rows = await withDatabase((database) => database.getAll('ledgers'));
  let game: Game | null = own ? await readGame(own.id) : null;
  if (game && own && actorOf(game.campaign, own.casterId)) game.ledger.casterId = own.casterId;
  for (const { id } of inPlay(rows)) game ??= await readGame(id);
  return game ?? firstGame(rows);
}

export const reload = (afresh = false): Promise<void> => latestGame(afresh).then(show);

export const tellOtherWindows = (): void => otherWindows.postMessage('changed');

async function load(): Promise<void> {
  otherWindows.onmessage = (): void => void enqueue(() => reload()).catch(() => undefined);
  const [game] = await Promise.all([latestGame(), loadDrafts()]);
  show(game);
}

export const open = (): Promise<void> =>
  watched(enqueue(load)).catch((error: unknown) => report(error, 'unopened', () => void open()));

type Make = (game: Game) => Commit | Refused | Promise<Commit | Refused>;

/** When storage fails this waits on the player's "Try again", so that what was to follow the action still does. */
export function save(make: Make, campaignId = savedGame()?.ledger.id): Promise<Saved> {
  if (isStalled()) return Promise.resolve({ refused: { is: 'storage-stalled' } });
  const askedAt = performance.now();
  const saving = enqueue(async (): Promise<Saved> => {
    // Taps that have piled up behind a stall must not all land at once.
    if (performance.now() - askedAt > PATIENCE_MS) return { refused: { is: 'storage-stalled' } };
    // Home's few records are not enough to act on.
    if (!isWhole()) await load();
    const game = savedGame();
    if (!game) return null;
    if (campaignId && campaignId !== game.ledger.id) return { refused: { is: 'other-campaign' } };
    const commit = await make(game);
    if ('refused' in commit) return commit;
    // What would be set aside at the next start must never be written in the first place.
    const fault = faultIn(commit);
    if (fault) return { refused: { is: 'past-limits', field: fault } };
    await setAside();
    if (!(await withDatabase((database) => writeCommit(database, commit)))) {
      await reload();
      return { refused: { is: 'other-window' } };
    }
    show(commit.game);
    tellOtherWindows();
    if (commit.game.ledger.revision === 1) void requestPersistence();
    return commit;
  });
  return watched(saving).catch(
    (error: unknown) =>
      new Promise((resolve) => {
        report(error, 'unsaved', () => {
          setTrouble();
          resolve(save(make, campaignId));
        });
        if (!trouble()?.retry) resolve(null);
      }),
  );
}

export const refusalText = ({ refused }: Refused): string => describeObjection(refused, namesIn(campaign()));

export function perform(action: Action): Promise<Saved> {
  const id = randomId();
  return save((game) => history.perform(game, action, { id, now: Date.now() }));
}

export const rechoose = (on: OnPlan): Promise<Saved> =>
  save((game) => history.rechoose(game, on, { id: randomId(), now: Date.now() }));

export const undo = (): Promise<Saved> =>
  save(async (game) => {
    const { id, done } = game.ledger;
    const [step, previous] = await Promise.all([readStep(id, done), readStep(id, done - 1)]);
    if (!step || !canUndo(game.ledger)) return { refused: { is: 'nothing-to', move: 'undo' } };
    const since = await readJournal(id, step.entry.number + 1, game.ledger.entries);
    return history.undo(game, step, previous, Date.now(), since);
  });

export const redo = (): Promise<Saved> =>
  save(async (game) => {
    const step = await readStep(game.ledger.id, game.ledger.done + 1);
    return step && canRedo(game.ledger)
      ? history.redo(game, step, Date.now())
      : { refused: { is: 'nothing-to', move: 'redo' } };
  });

export const correct = (correction: Correction): Promise<Saved> =>
  save(async (game) =>
    correctRoll(game, await readLastTask(game.ledger), correction, { id: randomId(), now: Date.now() }),
  );

export const runTimer = (aim: Pick<Live, 'casterId' | 'until'>): Promise<Saved> =>
  save((game) => history.runTimer(game, aim, Date.now()));

export const pauseTimer = (): Promise<Saved> => save((game) => history.pauseTimer(game, Date.now()));

export const holdClock = (seen: number): Promise<Saved> => save((game) => history.holdClock(game, seen, Date.now()));

export const switchCaster = (casterId: string): Promise<Saved> =>
  save((game) => history.noteInLedger(game, { casterId }));

/** Screens reach the wording through the session, so that the table paints without it. */
export { describeTimePassed } from '../play/wording/net-change';
