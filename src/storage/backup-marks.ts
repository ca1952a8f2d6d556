import { campaignDraft } from './drafts';
import { ledger } from './store';

export const actionsSinceBackup = (): number => ledger().entries - (campaignDraft('backed-up').get() ?? 0);
