import { download, shareFile } from '../../device/share';
import { type Backup, backupText } from '../../exchange/backup';
import { backupOfMemory, gatherBackup } from '../../storage/backups';
import { campaignDraft } from '../../storage/drafts';
import { notify } from '../../ui/notice';

export const fileName = (what: string): string => `inkcast-${what}-${new Date().toISOString().slice(0, 10)}`;

/** Everything that storage will give or, failing that, what is in memory. */
export async function exportBackup(how: 'download' | 'share' = 'download'): Promise<void> {
  const stored = await gatherBackup().catch((): Backup | null => null);
  const backup = stored ?? backupOfMemory();
  if (!backup)
    return notify('Nothing was exported', 'Storage did not answer. Your data is still in it: try again, or reload.');
  const text = backupText(backup);
  if (how === 'download') download(`${fileName('backup')}.json`, text);
  else if (!(await shareFile(fileName('backup'), text))) return;
  if (!stored) return notify('Storage did not answer', 'The file holds the open campaign, without its journal.');
  for (const { header, journal } of stored.campaigns)
    campaignDraft('backed-up', '', header.id).set(journal.at(-1)?.number ?? 0);
}
