import { createEffect, createRoot } from 'solid-js';
import { unlockChime } from '../../device/chime';
import type { Action } from '../../play/actions';
import type { Commit } from '../../play/history/game';
import type { Outcome } from '../../play/model/facts';
import type { JournalEntry } from '../../play/model/journal';
import type { Saved } from '../../storage/session';
import { session } from '../../storage/start';
import { actor, campaign, currentCaster, savedGame, trouble } from '../../storage/store';
import { clearNotice, notify } from '../kit/notice';
import { back, go, home, replace } from '../shell/router';

type Session = Awaited<ReturnType<typeof session>>;

/** Saves something, and tells the player if the rules refused it. */
export async function attempt(run: (storage: Session) => Promise<Saved>): Promise<Commit | null> {
  const storage = await session();
  const saved = await run(storage);
  if (saved && 'refused' in saved) notify(storage.refusalText(saved));
  return saved && 'game' in saved ? saved : null;
}

/** Every tap on one of these counts, however fast. Any other action acts once until it is saved. */
const COUNTED: Action['type'][] = ['turn', 'spendFp', 'adjustPool', 'adjustStone'];
const saving = new Set<Action['type']>();
// One that storage has failed may never be tried again.
createRoot(() => createEffect(() => trouble() && saving.clear()));

/** What an action came to, and the journal's words for that. */
export interface Done {
  outcome: Outcome;
  entry: JournalEntry;
  /** The entry's notes or, where time has passed, each caster's net change and then the rest. */
  lines: string[];
}

/** For a screen that shows the result itself. */
export async function actQuietly(action: Action): Promise<Done | null> {
  if (saving.has(action.type)) return null;
  if (!COUNTED.includes(action.type)) saving.add(action.type);
  clearNotice();
  const before = savedGame() && campaign();
  const commit = await attempt((storage) => storage.perform(action)).finally(() => saving.delete(action.type));
  if (!commit?.outcome || !commit.step) return null;
  const { outcome, step, game } = commit;
  const lines =
    before && outcome.seconds
      ? (await session()).describeTimePassed(before, game.campaign, outcome.facts)
      : step.entry.notes;
  return { outcome, entry: step.entry, lines };
}

const LONGEST_NOTICE = 160;

/** A notice is read at a glance. Past a few lines it keeps to those of harm, and leaves the rest to the journal. */
function noticeOf({ lines, entry: { dangers = [], seconds } }: Done): string {
  let length = 0;
  const shown = lines.filter(
    (line, index) => (length += line.length) <= LONGEST_NOTICE || !index || dangers.includes(line),
  );
  return [...shown, ...(shown.length < lines.length ? ['The journal has the rest.'] : [])].join(
    seconds > 1 ? '\n' : ' ',
  );
}

export async function act(action: Action): Promise<JournalEntry | null> {
  const done = await actQuietly(action);
  // A turn is announced by the table's heading.
  if (done && (done.lines.length || (done.entry.seconds && action.type !== 'turn')))
    notify(done.entry.title, noticeOf(done));
  return done?.entry ?? null;
}

/** Acts, and then leaves the screen if that worked. */
export async function actThen(action: Action, leave: () => void): Promise<void> {
  if (await act(action)) leave();
}

/** Home, unless the one who acts has come from elsewhere, as the GM has from the desk. */
export const toOwnTable = (): void => (actor().id === currentCaster()?.id ? home() : back());

export async function undo(): Promise<void> {
  const entry = (await attempt((storage) => storage.undo()))?.entries.at(-1);
  if (entry) notify('Undone', entry.title);
}

export async function redo(): Promise<void> {
  const entry = (await attempt((storage) => storage.redo()))?.entries.at(-1);
  if (entry) notify('Redone', entry.title);
}

/** Runs a caster's task in real time, full screen. `first` is the action that begins it. */
export async function runTimer(casterId: string, how: 'go' | 'replace' | 'stay', first?: Action): Promise<void> {
  unlockChime();
  clearNotice();
  if (first && !(await actQuietly(first))) return;
  const started = await attempt((storage) => storage.runTimer({ casterId, until: 0 }));
  if (started && how !== 'stay') ({ go, replace })[how]('timer');
}

export const pauseTimer = (): Promise<unknown> => attempt((storage) => storage.pauseTimer());
