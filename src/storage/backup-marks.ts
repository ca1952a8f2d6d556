import { type Draft, draft } from './drafts';

/** How long the campaign's journal was at its last backup. */
export const backedUpAt = (campaignId: string): Draft<number> => draft(`backed-up/${campaignId}`);

/** What the latest restore did, so that it can be undone. */
export interface Restored {
  added: string[];
  putAway: string[];
  libraries: string[];
}

export const RESTORED = 'restored';
export const lastRestore = draft<Restored>(RESTORED);
