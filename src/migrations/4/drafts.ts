import type { Converters4 } from './format-3';

/** The pages that these drafts belonged to are gone. Ringing also passes the silent switch, and the loot form prices a libram. */
const MOVED: Record<string, string> = { 'loud-chime': 'ring-when-locked', 'price-form': 'loot-form' };

const DROPPED = ['told-of-lock', 'pass-time'];

interface CasterForm3 {
  sheet: { spells: { spell: { name: string }; level: number }[] };
}

/** Entering a character asks which magics they use, and takes their book spells as typed lines. */
const entered = (form: CasterForm3): object => ({
  ...form,
  magics: [],
  list: form.sheet.spells.map(({ spell, level }) => `${spell.name} ${level}`).join('\n'),
});

export const drafts4: Converters4 = {
  draft(draft: { key: string[]; value: unknown }, { drafts }) {
    const [, , kind = '', name] = draft.key;
    if (kind === 'caster-form' && !name) {
      const { from, value } = draft.value as Record<'from' | 'value', CasterForm3>;
      return { key: draft.key.with(2, 'new-caster'), value: { from: entered(from), value: entered(value) } };
    }
    if (kind === 'resume' && (draft.value as { path: string[] }).path.join('/') === 'caster/new')
      return { ...draft, value: { title: 'Enter my character', path: ['enter'] } };
    const to = MOVED[kind];
    if (DROPPED.includes(kind) || (to && drafts.some(([key]) => key[2] === to))) return null;
    return to ? { ...draft, key: draft.key.with(2, to) } : draft;
  },
};
