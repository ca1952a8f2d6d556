import { fingerprint, fold } from '../../words';
import { mod } from '../forms/form';
import type { SetForm } from '../forms/table';
import { type COMMON_NOUNS, type COMMON_VERBS, commonWordOf, type Glyphed, type Lexicon } from '../lexicon';
import type { SymbolSpell } from '../spell';

type Verb = (typeof COMMON_VERBS)[number];
type Noun = (typeof COMMON_NOUNS)[number];

/** One of Inkcast's own spells, in no lexicon yet. No price is stored: it follows from the form. */
export interface RepertoireEntry {
  /** Fixed once released, as sheets and parchments hold it. */
  id: string;
  verb: Verb;
  noun: Noun;
  name: string;
  sentence: string;
  form: SetForm;
  /** With a trigger it is a rune. */
  trigger?: string;
  /** An Accessibility, and its percentage. */
  only?: [what: string, percent: number];
}

type Written = [
  noun: Noun,
  name: string,
  sentence: string,
  form: SetForm,
  more?: Pick<RepertoireEntry, 'trigger' | 'only'>,
];

/** A verb's spells. A second one for a pair goes after the first, since the order makes the id. */
export const spellsOfVerb = (verb: Verb, written: Written[]): RepertoireEntry[] =>
  written.map(([noun, name, sentence, form, more], index) => {
    const before = written.slice(0, index).filter(([other]) => other === noun).length;
    return { id: fold(`${verb}-${noun}${before ? `-${before + 1}` : ''}`), verb, noun, name, sentence, form, ...more };
  });

/** The entries as spells of a lexicon, through the common words that its symbols stand for. */
export function repertoireIn(lexicon: Lexicon, entries: RepertoireEntry[]): SymbolSpell[] {
  const byWord = new Map<string, Glyphed[]>();
  for (const symbol of lexicon.symbols) {
    const { id, name, glyph } = symbol;
    byWord.set(commonWordOf(symbol), [...(byWord.get(commonWordOf(symbol)) ?? []), { id, name, glyph }]);
  }
  return entries.flatMap(({ id, verb, noun, name, sentence, form, trigger = '', only }) =>
    (byWord.get(fold(verb)) ?? []).flatMap((first) =>
      (byWord.get(fold(noun)) ?? []).map((second): SymbolSpell => ({
        id: `${id}.${fingerprint([first.id, second.id]).toString(36)}`,
        name,
        kind: trigger ? 'rune' : 'parchment',
        origin: 'inkcast',
        lexicon: { id: lexicon.id, name: lexicon.name },
        symbols: [first, second],
        trigger,
        form,
        accessibility: only ? mod(...only) : null,
        modifiers: [],
        notes: sentence,
      })),
    ),
  );
}
