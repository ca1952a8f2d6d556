import { count, findNamed, listed } from '../helpers';
import type { Around } from '../converters';
import { allConverted, converted } from '../saved-data';
import type { Converters3 } from './format-2';

interface Named2 {
  id: string;
  name: string;
}
interface Lexicon2 extends Named2 {
  difficulty: string;
  symbols: Named2[];
}
interface Known2 extends Named2 {
  symbols: (Named2 & { level: number; points: number | null })[];
}
interface Sheet2 {
  name: string;
  iq: number;
  unspentPoints: number;
  budget: number | null;
  lexicons: Known2[];
}
interface Form2 {
  sheet: Sheet2;
  about: { id: string; difficulty: string };
  verbs: Named2[];
  nouns: Named2[];
}

const COMMON_WORDS = {
  easy: 'food sound',
  average: 'air fire image light plant water communicate move protect strengthen weaken',
};
const FIRST_LEVELS: Record<string, number> = { easy: 0, average: -1, hard: -2, 'very hard': -3 };

/** A lexicon had one difficulty. Where the player chose it, every symbol keeps it. */
const difficultyOf = ({ id }: Named2, ofLexicon: string): string =>
  (ofLexicon === 'hard' &&
    Object.entries(COMMON_WORDS).find(([, words]) =>
      words.split(' ').some((word) => id === `common-words/${word}`),
    )?.[0]) ||
  ofLexicon;

const graded = (symbols: Named2[], ofLexicon: string): unknown =>
  allConverted(symbols, (symbol: Named2) => ({ ...symbol, difficulty: difficultyOf(symbol, ofLexicon) }));

function pricedAs(known: Named2, { lexicons }: Around): string {
  const whole = (lexicons as (Lexicon2 | null)[]).filter((each): each is Lexicon2 => typeof each?.name === 'string');
  return findNamed(whole, known)?.difficulty ?? 'hard';
}

function pointsFor(level: number, iq: number, difficulty: string): number {
  const steps = Math.max(0, level - iq - (FIRST_LEVELS[difficulty] ?? -2));
  return steps < 2 ? steps + 1 : 4 * (steps - 1);
}

function notesOn({ name, iq, unspentPoints, budget, lexicons }: Sheet2, around: Around): string[] {
  const repriced = lexicons.flatMap((known) =>
    known.symbols.flatMap((symbol) => {
      const old = pricedAs(known, around);
      const [was, is] = [old, difficultyOf(symbol, old)].map(
        (each) => symbol.points ?? pointsFor(symbol.level, iq, each),
      );
      return was === is ? [] : `${symbol.name} ${is} (was ${was})`;
    }),
  );
  return [
    unspentPoints > 0 && `${name}’s first award of earned points is the ${unspentPoints} that the sheet had spare.`,
    unspentPoints < 0 && `${name} starts ${count(-unspentPoints, 'point')} overspent, as the sheet had it.`,
    budget !== null && `${name}’s budget of ${budget} is no longer kept: a budget now serves only to make a caster.`,
    repriced.length > 0 &&
      `Each symbol is now priced by its own difficulty, with no change of level. Points in ${name}’s: ${listed(repriced)}.`,
  ].filter((note) => note !== false);
}

const bare = ({ unspentPoints, budget, ...sheet }: Sheet2): object => sheet;

const FORMS: Record<string, (form: Form2) => object> = {
  'caster-form': (form) => ({ ...form, sheet: bare(form.sheet), budget: form.sheet.budget }),
  'import-form': (form) => ({ ...form, sheet: bare(form.sheet) }),
  'lexicon-form': ({ about: { difficulty, ...about }, verbs, nouns }) => ({
    about,
    verbs: graded(verbs, difficulty),
    nouns: graded(nouns, difficulty),
  }),
};

/** Spare points leave the sheet to become the first award, and each symbol has a difficulty of its own. */
export const points3: Converters3 = {
  lexicon: ({ difficulty, ...lexicon }: Lexicon2) => ({ ...lexicon, symbols: graded(lexicon.symbols, difficulty) }),
  sheet: (sheet: Sheet2, around) => ({
    ...sheet,
    lexicons: sheet.lexicons.map((known) => ({ ...known, symbols: graded(known.symbols, pricedAs(known, around)) })),
  }),
  caster: (caster: { sheet: Sheet2 }) => ({
    ...caster,
    sheet: bare(caster.sheet),
    points: { earned: Math.max(0, caster.sheet.unspentPoints), spent: Math.max(0, -caster.sheet.unspentPoints) },
    purse: null,
  }),
  task: (task: { terms: { sheet: Sheet2 } }) => ({ ...task, terms: { ...task.terms, sheet: bare(task.terms.sheet) } }),
  draft(draft: { key: string[]; value: Record<'from' | 'value', Form2> }) {
    const convert = FORMS[draft.key[2] ?? ''];
    return convert
      ? { ...draft, value: { from: convert(draft.value.from), value: convert(draft.value.value) } }
      : draft;
  },
  notes: (around) =>
    around.casters.flatMap(
      (caster) => converted([], () => notesOn((caster as { sheet: Sheet2 }).sheet, around)) as string[],
    ),
};
