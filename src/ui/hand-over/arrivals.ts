import { campaignDraft, type Draft } from '../../storage/drafts';

/** The text that is being scanned or previewed in the open campaign. */
export const scanned = (): Draft<string> => campaignDraft('scanned');

/** A code that comes by link or file joins any that is being read, and never takes its place. */
export function arrive(code: string): void {
  const before = scanned().get() ?? '';
  if (!before.includes(code)) scanned().set(`${before}\n${code}`);
}
