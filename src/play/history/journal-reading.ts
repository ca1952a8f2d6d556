import { gameTime } from '../../rules/time';
import { matcher } from '../../rules/words';
import { amountOf } from '../../rules/working';
import type { Fight } from '../model/campaign';
import type { JournalEntry } from '../model/journal';
import { ROLLERS, rollText } from '../wording/journal';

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

export function entryKind({ taskId, rolls, seconds, casterId }: JournalEntry): EntryKind {
  if (taskId !== null || rolls.length) return 'casting';
  if (seconds > 0) return 'time';
  return casterId === null ? 'campaign' : 'caster';
}

const isTurn = (entry: JournalEntry): boolean => entry.seconds === 1 && !entry.casterId && entryKind(entry) === 'time';

export interface Filter {
  search: string;
  casterId: string | null;
  kind: EntryKind | null;
}

export const NO_FILTER: Filter = { search: '', casterId: null, kind: null };

/** "Day 33" is looked for as one word, and a typed hyphen stands for a minus. */
const asSearched = (text: string): string => text.replaceAll('−', '-').replace(/\bday\s+(\d+)/gi, 'day:$1:');

/** All that the journal shows of an entry. */
const textsOf = ({ casterName, title, clock, rolls, notes, fate, reroll }: JournalEntry): string[] => [
  ...[casterName, title, gameTime(clock), fate === 'stands' ? '' : fate, reroll ? 'reroll' : '', ...notes],
  ...rolls.flatMap((roll) => [
    rollText(roll),
    ROLLERS[roll.by],
    ...(roll.target?.working ?? []).map((line) => `${line.label} ${amountOf(line)}`),
  ]),
];

export function passes({ search, casterId, kind }: Filter): (entry: JournalEntry) => boolean {
  const matches = matcher(asSearched(search));
  return (entry) =>
    (!casterId || entry.casterId === casterId) &&
    (!kind || entryKind(entry) === kind) &&
    (!search || matches(asSearched(textsOf(entry).join(' '))));
}

export interface Evening {
  /** The real time of the earliest action that has been read of it. */
  from: number;
  /** Those that pass the filter, newest first. */
  entries: JournalEntry[];
}

/** Takes in older entries, newest first. Those that are filtered out still hold their evening together. */
export function withEarlier(evenings: Evening[], entries: JournalEntry[], filter: Filter, most: number): Evening[] {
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

/** Oldest first, in and out. */
export const eveningsOf = (entries: JournalEntry[]): JournalEntry[][] =>
  withEarlier([], entries.toReversed(), NO_FILTER, Infinity)
    .map((evening) => evening.entries.reverse())
    .reverse();

export const entryCount = (evenings: Evening[]): number =>
  evenings.reduce((total, { entries }) => total + entries.length, 0);

/** A fight, or what lies between fights. */
export interface Stretch {
  /** As it stood at its end. Null outside a fight. */
  fight: Fight | null;
  /** Newest first, without the turns in which nothing happened. */
  entries: JournalEntry[];
}

/** Newest first, in and out. */
export function stretchesOf(entries: JournalEntry[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const entry of entries.toReversed()) {
    const [current] = stretches;
    const stands = entry.fate === 'stands';
    // What was undone neither starts a fight nor ends one.
    const fight = stands ? entry.fight : (current?.fight ?? null);
    const stretch = current && current.fight?.from === fight?.from ? current : { fight, entries: [] };
    stretch.fight = fight;
    if (stretch !== current) stretches.unshift(stretch);
    if (!isTurn(entry) || !stands || entry.notes.length) stretch.entries.unshift(entry);
  }
  return stretches;
}
