import { createEffect, createRoot } from 'solid-js';
import { unlockChime } from '../../device/chime';
import type { Action } from '../../play/actions';
import type { Commit } from '../../play/history/game';
import type { Outcome } from '../../play/model/facts';
import type { JournalEntry } from '../../play/model/journal';
import { phoneDraft } from '../../storage/drafts';
import type { Saved } from '../../storage/session';
import { session } from '../../storage/start';
import { actor, currentCaster, trouble } from '../../storage/store';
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
const COUNTED: Action['type'][] = ['turn', 'adjustPool', 'adjustStone'];
const saving = new Set<Action['type']>();
// One that storage has failed may never be tried again.
createRoot(() => createEffect(() => trouble() && saving.clear()));

/** What an action came to, and the journal's words for that. */
export interface Done {
  outcome: Outcome;
  entry: JournalEntry;
}

/** For a screen that shows the result itself. */
export async function actQuietly(action: Action): Promise<Done | null> {
  if (saving.has(action.type)) return null;
  if (!COUNTED.includes(action.type)) saving.add(action.type);
  clearNotice();
  const commit = await attempt((storage) => storage.perform(action)).finally(() => saving.delete(action.type));
  return commit?.outcome && commit.step ? { outcome: commit.outcome, entry: commit.step.entry } : null;
}

const LONGEST_NOTICE = 400;

/** A notice is read at a glance. Past a few notes it keeps to those of harm, and leaves the rest to the journal. */
function noticeOf({ notes, dangers = [] }: JournalEntry): string {
  let length = 0;
  const shown = notes.filter((note) => (length += note.length) <= LONGEST_NOTICE || dangers.includes(note));
  return [...shown, ...(shown.length < notes.length ? ['The journal has it in full.'] : [])].join(' ');
}

export async function act(action: Action): Promise<JournalEntry | null> {
  const entry = (await actQuietly(action))?.entry ?? null;
  if (entry?.notes.length) notify(entry.title, noticeOf(entry));
  return entry;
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

export const loudChime = phoneDraft('loud-chime');
export const readyChime = (): void => unlockChime(loudChime.get());

/** Runs a caster's task in real time, full screen. `first` is the action that begins it. */
export async function runTimer(casterId: string, how: 'go' | 'replace' | 'stay', first?: Action): Promise<void> {
  readyChime();
  if (first && !(await actQuietly(first))) return;
  const started = await attempt((storage) => storage.runTimer({ casterId, until: 0 }));
  if (started && how !== 'stay') ({ go, replace })[how]('timer');
}

export const pauseTimer = (): Promise<unknown> => attempt((storage) => storage.pauseTimer());
