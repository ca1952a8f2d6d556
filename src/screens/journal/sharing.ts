import { fullDate, recapOf } from '../../exchange/backup/recap';
import { outgoingEntries } from '../../play/hand-over/outgoing';
import type { JournalEntry } from '../../play/model/journal';
import type { Evening } from '../../play/history/journal-reading';
import { grouped } from '../../rules/words';
import { readEvening } from '../../storage/journal';
import { readJournal } from '../../storage/reading';
import { campaign, ledger } from '../../storage/store';
import { copyAndSay } from '../../ui/kit/copy';
import { shareFile } from '../../ui/kit/files';
import { notify } from '../../ui/kit/notice';

/** The text for some entries, and what to tell its giver of those that it leaves out. */
function recap(entries: JournalEntry[]): { text: string; leftOut: string } {
  const open = outgoingEntries(campaign(), entries);
  const kept = entries.length - open.length;
  return {
    text: recapOf(campaign().header.name, open),
    leftOut: kept ? `${kept === 1 ? 'One entry is' : `${grouped(kept)} entries are`} left out, to keep a secret.` : '',
  };
}

async function shareEntries(what: string, entries: JournalEntry[]): Promise<void> {
  const { text, leftOut } = recap(entries);
  if ((await shareFile(`${campaign().header.name} ${what}`, text)) !== 'kept back' && leftOut) notify(leftOut);
}

export const shareJournal = async (): Promise<void> =>
  shareEntries('journal', await readJournal(ledger().id, 1, ledger().entries));

/** All of it, however little of it is shown. */
export async function shareEvening({ from, entries }: Evening): Promise<void> {
  const whole = await readEvening(ledger(), entries[0]?.number ?? 1);
  await shareEntries(fullDate(whole[0]?.at ?? from), whole);
}

export async function copyEntries(entries: JournalEntry[]): Promise<void> {
  const { text, leftOut } = recap(entries);
  await copyAndSay(text, leftOut);
}
