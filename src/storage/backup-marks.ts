import { campaignDraft, phoneDraft } from './drafts';
import { ledger } from './store';

export const actionsSinceBackup = (): number => ledger().entries - (campaignDraft('backed-up').get() ?? 0);

/** For a GM's work, which writes no journal: undoing a restore must then leave this campaign, and the libraries, alone. */
export function countAsPlayed(): void {
  const lastRestore = phoneDraft('restored');
  const restored = lastRestore.get();
  if (restored)
    lastRestore.set({ ...restored, added: restored.added.filter((id) => id !== ledger().id), libraries: [] });
}
