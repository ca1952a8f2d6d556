import { hasSymbols, type Lexicon, newLexicon, newSymbol, symbolsFor } from '../rules/symbols/lexicon';
import { traitAt } from '../rules/symbols/points';
import type { SymbolSpell } from '../rules/symbols/spell';
import { capitalised, sameName } from '../rules/words';
import type { PastedSpell } from './pasted-spell';

export const NEW_LEXICON = 'new';

/** A pasted spell with the player's answers. */
export interface Review extends PastedSpell {
  /** Empty until it is settled. */
  lexiconId: string;
  usePrinted: boolean;
}

export const fittingLexicons = (spell: PastedSpell, lexicons: Lexicon[]): Lexicon[] =>
  lexicons.filter((lexicon) => hasSymbols(lexicon, spell.symbols));

export const costsDiffer = ({ printed, build }: PastedSpell): boolean =>
  printed !== null && build !== null && traitAt(build, 1, 'parchment').cost !== printed.first;

/** The lexicon is only taken for granted when one fits, or the text's own heading names one that does. */
export function reviewOf(spell: PastedSpell, lexicons: Lexicon[]): Review {
  const fitting = fittingLexicons(spell, lexicons);
  const certain = fitting.length === 1 ? fitting[0] : fitting.find(({ name }) => sameName(name, spell.heading));
  return { ...spell, lexiconId: certain?.id ?? '', usePrinted: true };
}

/** The spells, and the lexicons that had to be made or extended for symbols that none had. */
export function acceptReviews(
  reviews: Review[],
  known: Record<string, Lexicon>,
  newId: () => string,
): { spells: SymbolSpell[]; lexicons: Lexicon[] } {
  const extended = new Map<string, Lexicon>();
  const spells = reviews.map((review): SymbolSpell => {
    const { name, kind, trigger, effects, notes, printed, build, lexiconId } = review;
    const lexicon =
      structuredClone(extended.get(lexiconId) ?? known[lexiconId]) ?? newLexicon(newId(), 'Pasted symbols', true);
    for (const [index, word] of symbolsFor(lexicon, review.symbols).entries()) {
      if (hasSymbols(lexicon, [word.name]) || word.symbol) continue;
      lexicon.symbols.push(newSymbol(newId(), capitalised(word.name), index ? 'noun' : 'verb'));
      extended.set(lexiconId, lexicon);
    }
    const typed = !build || (costsDiffer(review) && review.usePrinted) ? printed : null;
    return {
      id: newId(),
      name,
      kind: kind ?? 'parchment',
      origin: 'own',
      trigger,
      notes,
      lexicon: { id: lexicon.id, name: lexicon.name },
      symbols: symbolsFor(lexicon, review.symbols).flatMap(({ symbol }) =>
        symbol ? { id: symbol.id, name: symbol.name, glyph: symbol.glyph } : [],
      ),
      form: { form: 'other', typed, traits: build ? [build] : [], effects },
      accessibility: null,
      modifiers: [],
    };
  });
  return { spells, lexicons: [...extended.values()] };
}
