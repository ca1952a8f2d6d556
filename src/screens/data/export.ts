import { createSignal } from 'solid-js';
import { type Backup, backupText } from '../../exchange/backup/backup';
import { backupOfMemory, gatherBackup } from '../../storage/backups';
import { campaignDraft } from '../../storage/drafts';
import { saveJson } from '../../ui/kit/files';
import { notify } from '../../ui/kit/notice';

export const fileName = (what: string): string => `inkcast-${what}-${new Date().toISOString().slice(0, 10)}`;

/** How long each campaign's journal is in a backup. */
type Lengths = [campaignId: string, entries: number][];

/** A backup that was downloaded, and that the player has not yet said is saved. */
export const [unconfirmed, setUnconfirmed] = createSignal<Lengths>();

export function countAsSaved(lengths: Lengths): void {
  for (const [id, entries] of lengths) campaignDraft('backed-up', '', id).set(entries);
  setUnconfirmed();
  notify('The backup is made');
}

/** Everything that storage will give or, failing that, what is in memory. */
export async function exportBackup(give = saveJson): Promise<void> {
  setUnconfirmed();
  const stored = await gatherBackup().catch((): Backup | null => null);
  const backup = stored ?? backupOfMemory();
  if (!backup)
    return notify('Nothing was exported', 'Storage did not answer. Your data is still in it: try again, or reload.');
  const given = await give(fileName('backup'), backupText(backup));
  if (given === 'kept back') return;
  if (!stored) return notify('Storage did not answer', 'The file holds the open campaign, without its journal.');
  const lengths: Lengths = stored.campaigns.map(({ header, journal }) => [header.id, journal.at(-1)?.number ?? 0]);
  if (given === 'shared') countAsSaved(lengths);
  else setUnconfirmed(lengths);
}
