import type { Converters3 } from './format-2';

interface Path3 {
  spells: unknown[];
  quotas: unknown[];
  requirements: unknown[];
  count: number | null;
}

const isEmpty = ({ spells, quotas, requirements, count }: Path3): boolean =>
  !spells.length && !quotas.length && !requirements.length && count === null;

/** An empty path may have been chosen, or never asked for. The book plays as before, until something tells its path. */
export const unknownPaths3: Converters3 = {
  libram: (book: { path: Path3 }) =>
    isEmpty(book.path) ? { ...book, path: { ...book.path, doubt: 'unchosen' } } : book,
  known: (known: { path: Path3 | null }) => (known.path && isEmpty(known.path) ? { ...known, path: null } : known),
};
