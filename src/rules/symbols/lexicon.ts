import type { Difficulty } from '../skill-points';
import { fold, type Named, sameName } from '../words';

export interface Glyphed extends Named {
  /** A character of the player's choice; empty for the glyph drawn from the name. */
  glyph: string;
}

export interface MagicSymbol extends Glyphed {
  part: 'verb' | 'noun';
  /** The common word whose spells it opens; empty for the one of its own name. */
  standsFor: string;
  /** As a skill. */
  difficulty: Difficulty;
}

export const COMMON_VERBS = [
  'Communicate',
  'Control',
  'Create',
  'Heal',
  'Move',
  'Protect',
  'Sense',
  'Strengthen',
  'Transform',
  'Weaken',
] as const;
export const COMMON_NOUNS = [
  'Air',
  'Animal',
  'Body',
  'Earth',
  'Fire',
  'Food',
  'Image',
  'Light',
  'Magic',
  'Mind',
  'Plant',
  'Sound',
  'Spirit',
  'Water',
] as const;

export const commonWordOf = ({ name, standsFor }: MagicSymbol): string => fold(standsFor || name);

export const newSymbol = (
  id: string,
  name: string,
  part: MagicSymbol['part'],
  difficulty: Difficulty = 'hard',
): MagicSymbol => ({
  id,
  name,
  part,
  glyph: '',
  standsFor: '',
  difficulty,
});

export const newLexicon = (id: string, name: string, partial = false): Lexicon => ({
  id,
  name,
  partial,
  materials: '',
  symbols: [],
});

export interface Lexicon extends Named {
  symbols: MagicSymbol[];
  materials: string;

  /** Its source names only some of its symbols. */
  partial: boolean;
}

/** The symbols that are easier than Hard, by their ids. */
const EASIER = new Map<string, Difficulty>(
  (
    [
      ['easy', 'food sound'],
      ['average', 'air fire image light plant water communicate move protect strengthen weaken'],
    ] as const
  ).flatMap(([difficulty, words]) => words.split(' ').map((word) => [`common-words/${word}`, difficulty] as const)),
);

function lexicon(id: string, name: string, partial: boolean, verbs: string, nouns: string): Lexicon {
  const symbols = (names: string, part: MagicSymbol['part']): MagicSymbol[] =>
    names.split(' ').map((word) => {
      const symbolId = `${id}/${word.toLowerCase()}`;
      return newSymbol(symbolId, word, part, EASIER.get(symbolId));
    });
  return { ...newLexicon(id, name, partial), symbols: [...symbols(verbs, 'verb'), ...symbols(nouns, 'noun')] };
}

export const UND_RASK = lexicon('und-rask', 'Und-Rask', true, 'Empower Protect', 'Undead Wisdom');
export const QUALITHAR = lexicon('qualithar', 'Qualithar', true, 'Create Shape', 'Energy Space');
export const THULI_VANTU = lexicon('thuli-vantu', 'Thuli-Vantu', true, 'Move Control', 'Body Spirit');
export const COMMON_WORDS = lexicon(
  'common-words',
  'Common words',
  false,
  COMMON_VERBS.join(' '),
  COMMON_NOUNS.join(' '),
);

export const SHIPPED_LEXICONS = [UND_RASK, QUALITHAR, THULI_VANTU, COMMON_WORDS];

/** The lexicon's symbols for these words, in order; a symbol's name may be two of them. Null where it has none. */
export function symbolsFor(lexicon: Lexicon, words: string[]): { name: string; symbol: MagicSymbol | null }[] {
  const [first, second] = words;
  if (first === undefined) return [];
  const named = (name: string): MagicSymbol | undefined =>
    lexicon.symbols.find((symbol) => sameName(symbol.name, name));
  const pair = second && named(`${first} ${second}`);
  return [{ name: first, symbol: pair || (named(first) ?? null) }, ...symbolsFor(lexicon, words.slice(pair ? 2 : 1))];
}

export const hasSymbols = (lexicon: Lexicon, words: string[]): boolean =>
  symbolsFor(lexicon, words).every(({ symbol }) => symbol);
