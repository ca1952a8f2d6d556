import { phoneDraft } from '../../storage/drafts';

export const scanned = phoneDraft('scanned');

/** A code that comes by link or file joins any that are waiting, and never takes their place. */
export function arrive(code: string): void {
  const waiting = scanned.get() ?? '';
  if (!waiting.includes(code)) scanned.set(`${waiting}\n${code}`);
}
