import { fingerprint, fold, type Named } from '../../../rules/words';
import { mod } from '../../../rules/symbols/forms/form';
import type { SetForm } from '../../../rules/symbols/forms/table';
import {
  type COMMON_NOUNS,
  type COMMON_VERBS,
  commonWordOf,
  type Glyphed,
  type Lexicon,
} from '../../../rules/symbols/lexicon';
import type { Modifier } from '../../../rules/symbols/modifiers';
import type { SymbolSpell } from '../../../rules/symbols/spell';
import type { Theme } from '../themes';
import { type TriggerName, TRIGGERS } from '../../../rules/symbols/triggers';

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
  themes: Theme[];
  /** With a trigger to suggest, it is a rune. */
  trigger?: TriggerName;
  modifiers?: Modifier[];
  /** It plays otherwise than as first released. So its spells have other ids, and never replace one that a player has. */
  revised?: true;
  /** An Accessibility, and its percentage. */
  only?: [what: string, percent: number];
}

type Written = [
  noun: Noun,
  name: string,
  sentence: string,
  form: SetForm,
  themes: Theme[],
  more?: Pick<RepertoireEntry, 'trigger' | 'only' | 'modifiers' | 'revised'>,
];

/** A verb's spells. A second one for a pair goes after the first, since the order makes the id. */
export const spellsOfVerb = (verb: Verb, written: Written[]): RepertoireEntry[] =>
  written.map(([noun, name, sentence, form, themes, more], index) => {
    const before = written.slice(0, index).filter(([other]) => other === noun).length;
    return {
      id: fold(`${verb}-${noun}${before ? `-${before + 1}` : ''}`),
      verb,
      noun,
      name,
      sentence,
      form,
      themes,
      ...more,
    };
  });

/** Ends the id of a revised entry's spell. */
export const REVISED = '.2';

/** For a spell of the repertoire, in any lexicon and any version. */
export const entryIdOf = ({ id }: Named): string => id.split('.')[0] ?? '';

/** The entries as spells of a lexicon, through the common words that its symbols stand for. */
export function repertoireIn(lexicon: Lexicon, entries: RepertoireEntry[]): SymbolSpell[] {
  const byWord = new Map<string, Glyphed[]>();
  for (const symbol of lexicon.symbols) {
    const { id, name, glyph } = symbol;
    byWord.set(commonWordOf(symbol), [...(byWord.get(commonWordOf(symbol)) ?? []), { id, name, glyph }]);
  }
  return entries.flatMap(({ id, verb, noun, name, sentence, form, trigger, only, modifiers = [], revised }) =>
    (byWord.get(fold(verb)) ?? []).flatMap((first) =>
      (byWord.get(fold(noun)) ?? []).map((second): SymbolSpell => ({
        id: `${id}.${fingerprint([first.id, second.id]).toString(36)}${revised ? REVISED : ''}`,
        name,
        kind: trigger ? 'rune' : 'parchment',
        origin: 'inkcast',
        lexicon: { id: lexicon.id, name: lexicon.name },
        symbols: [first, second],
        trigger: trigger ? TRIGGERS[trigger].when : '',
        form,
        accessibility: only ? mod(...only) : null,
        modifiers,
        notes: sentence,
      })),
    ),
  );
}
