import { answersTaskOf } from '../play/history/correction';
import type { Ledger, Step } from '../play/history/game';
import type { JournalEntry } from '../play/model/journal';
import { entryCount, type Evening, eveningsOf, type Filter, withEarlier } from '../play/history/journal-reading';
import { readJournal, readStep } from './reading';

/** The first read is small, so that the journal opens at once. A search then goes on in long strides. */
const FIRST_READ = 150;
const LATER_READS = 1500;

export interface Found {
  evenings: Evening[];
  /** How many entries are still to be looked through. Zero once enough are found. */
  unread: number;
}

/** Reads from the newest entry backwards until `most` pass the filter, and tells what it has after each read. */
export async function* searchJournal({ id, entries }: Ledger, filter: Filter, most: number): AsyncGenerator<Found> {
  let evenings: Evening[] = [];
  let unread = entries;
  do {
    const to = unread;
    const from = Math.max(1, to + 1 - (to === entries ? FIRST_READ : LATER_READS));
    evenings = withEarlier(evenings, (await readJournal(id, from, to)).reverse(), filter, most);
    unread = entryCount(evenings) < most ? from - 1 : 0;
    yield { evenings: evenings.filter((evening) => evening.entries.length), unread };
  } while (unread);
}

/** The whole of the evening in which an entry lies, oldest first. */
export async function readEvening(ledger: Ledger, number: number, reach = FIRST_READ): Promise<JournalEntry[]> {
  const [from, to] = [Math.max(1, number - reach), Math.min(ledger.entries, number + reach)];
  const evenings = eveningsOf(await readJournal(ledger.id, from, to));
  const evening = evenings.find((each) => each.some((entry) => entry.number === number)) ?? [];
  const mayGoOn = (from > 1 && evening === evenings[0]) || (to < ledger.entries && evening === evenings.at(-1));
  return mayGoOn ? readEvening(ledger, number, reach * 10) : evening;
}

/** The latest steps, oldest first, for as far back as they all answer one task. */
export async function readLastTask({ id, done, oldest }: Ledger): Promise<Step[]> {
  const steps: Step[] = [];
  for (let number = done; number > oldest; number--) {
    const step = await readStep(id, number);
    if (!step || !answersTaskOf(steps.at(-1) ?? step, step)) break;
    steps.unshift(step);
  }
  return steps;
}
