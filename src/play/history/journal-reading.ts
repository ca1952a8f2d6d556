import { MINUTE } from '../../rules/time';
import { matcher } from '../../rules/words';
import { type JournalEntry, rollText } from './journal';

// How the journal is grouped and searched. All of it follows from an entry's figures, never from its wording.

export const ENTRY_KINDS = {
  casting: 'Casting and dice',
  time: 'Time and rest',
  caster: 'Pools and belongings',
  campaign: 'Campaign',
} as const;
export type EntryKind = keyof typeof ENTRY_KINDS;

/** Six hours of real time with no action end an evening. In milliseconds. */
export const EVENING_GAP = 6 * 60 * 60 * 1000;

export type TimedEntry = JournalEntry & { seconds: number };

/** Oldest first. An entry that does not say how long it took is measured from the one that it followed. */
export function withSeconds(entries: JournalEntry[]): TimedEntry[] {
  let standing: JournalEntry | undefined;
  return entries.map((entry, index) => {
    const previous = entries[index - 1];
    // What stands was done after the last thing that stands. What was undone may have followed anything.
    const before = entry.fate !== 'stands' && previous && previous.clock <= entry.clock ? previous : standing;
    if (entry.fate === 'stands') standing = entry;
    return { ...entry, seconds: entry.seconds ?? Math.max(0, entry.clock - (before ?? entry).clock) };
  });
}

export function entryKind({ taskId, rolls, seconds, casterId }: TimedEntry): EntryKind {
  if (taskId !== null || rolls.length) return 'casting';
  if (seconds > 0) return 'time';
  return casterId === null ? 'campaign' : 'caster';
}

const isTurn = (entry: TimedEntry): boolean => entry.seconds === 1 && !entry.casterId && entryKind(entry) === 'time';

export interface Filter {
  search: string;
  casterId: string | null;
  kind: EntryKind | null;
}

export const NO_FILTER: Filter = { search: '', casterId: null, kind: null };

export function passes({ search, casterId, kind }: Filter): (entry: TimedEntry) => boolean {
  const matches = matcher(search);
  return (entry) =>
    (!casterId || entry.casterId === casterId) &&
    (!kind || entryKind(entry) === kind) &&
    (!search || matches(entry.casterName, entry.title, ...entry.rolls.map(rollText), ...entry.notes));
}

export interface Evening {
  /** The real time of the earliest action that has been read of it. */
  from: number;
  /** Those that pass the filter, newest first. */
  entries: TimedEntry[];
}

/** Takes in older entries, newest first. Those that are filtered out still hold their evening together. */
export function withEarlier(evenings: Evening[], entries: TimedEntry[], filter: Filter, most: number): Evening[] {
  const all = evenings.map((evening) => ({ ...evening, entries: [...evening.entries] }));
  const wanted = passes(filter);
  let room = most - entryCount(all);
  for (const entry of entries) {
    let evening = all.at(-1);
    if (!evening || Math.abs(evening.from - entry.at) >= EVENING_GAP) {
      if (room <= 0) break;
      all.push((evening = { from: entry.at, entries: [] }));
    }
    evening.from = entry.at;
    if (room > 0 && wanted(entry)) {
      evening.entries.push(entry);
      room--;
    }
  }
  return all;
}

export const entryCount = (evenings: Evening[]): number =>
  evenings.reduce((total, { entries }) => total + entries.length, 0);

/** A fight, or what lies between fights. */
export interface Stretch {
  /** A fight's length in game time, with the second that it began at. Null outside a fight. */
  fight: { from: number; turns: number } | null;
  /** Newest first, without the turns in which nothing happened. */
  entries: TimedEntry[];
}

/** A fight runs from a turn until time is skipped, or something takes over a minute. Newest first, in and out. */
export function stretchesOf(entries: TimedEntry[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const entry of entries.toReversed()) {
    const [current] = stretches;
    const [turn, stands] = [isTurn(entry), entry.fate === 'stands'];
    let fight = current?.fight ?? null;
    const skips = !turn && entryKind(entry) === 'time';
    if (fight && stands && (skips || entry.clock - fight.from - fight.turns > MINUTE)) fight = null;
    if (turn && stands) fight ??= { from: entry.clock - 1, turns: 0 };
    if (fight && stands) fight.turns = entry.clock - fight.from;
    const stretch = current?.fight === fight ? current : { fight, entries: [] };
    if (stretch !== current) stretches.unshift(stretch);
    if (!turn || !stands || entry.notes.length) stretch.entries.unshift(entry);
  }
  return stretches;
}
