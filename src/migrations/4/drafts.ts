import type { Converters4 } from './format-3';

/** The pages that these drafts belonged to are gone. Ringing also passes the silent switch, and the loot form prices a libram. */
const MOVED: Record<string, string> = { 'loud-chime': 'ring-when-locked', 'price-form': 'loot-form' };

const DROPPED = ['told-of-lock', 'pass-time'];

export const drafts4: Converters4 = {
  draft(draft: { key: string[] }, { drafts }) {
    const [, , kind = ''] = draft.key;
    const to = MOVED[kind];
    if (DROPPED.includes(kind) || (to && drafts.some(([key]) => key[2] === to))) return null;
    return to ? { ...draft, key: draft.key.with(2, to) } : draft;
  },
};
