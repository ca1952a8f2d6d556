import { keptCode } from '../../play/model/loot';
import { campaignDraft, type Draft } from '../../storage/drafts';
import { campaign } from '../../storage/store';

/** The text that is being scanned or previewed in the open campaign. */
export const scanned = (): Draft<string> => campaignDraft('scanned');

/** A code that comes by link or file joins any that is being read, and never takes its place. */
export function arrive(code: string): void {
  const text = scanned().get() ?? '';
  // One that waits for a caster is kept already, and must not be cancelled with this one.
  const before = keptCode(text).id in campaign().waiting ? '' : text;
  if (!before.includes(code)) scanned().set(`${before}\n${code}`);
}
