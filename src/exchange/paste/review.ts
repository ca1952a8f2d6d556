import { steeringText } from '../../play/wording/objections';
import type { FreeForm } from '../../rules/symbols/forms/table';
import { COMMON_WORDS, hasSymbols, type Lexicon, newLexicon, newSymbol, symbolsFor } from '../../rules/symbols/lexicon';
import { type Build, type Levelling, type TypedCost, typedCostAt } from '../../rules/symbols/points';
import { kindObjections, type Priced, statisticsLine, type SymbolSpell } from '../../rules/symbols/spell';
import { capitalised, fold, sameName } from '../../rules/words';
import { LONGEST_TEXT } from '../schemas/values';
import { converted, costAsWritten, repackaged } from './conversion';
import { formOfTrait, inSetForm } from './forms';
import { levelledBy, withLevels } from './levels';
import type { PastedSpell } from './spell';

export const NEW_LEXICON = 'new';
export const PASTED_LEXICON = 'Pasted symbols';

/** A pasted spell with the player's answers. */
export interface Review extends PastedSpell {
  /** Empty until it is settled. */
  lexiconId: string;
  usePrinted: boolean;
  /** The traits, by place, whose base cost the player is asked for. */
  asked: number[];
  /** The player's price, where there is nothing to work one out from. */
  ownCost: TypedCost | null;
  /** The spell whose place it takes; empty for none. */
  replacesId: string;
  /** Its name on the sheet that is being imported; empty if it is from elsewhere. */
  onSheet: string;
}

export const fittingLexicons = (spell: PastedSpell, lexicons: Lexicon[]): Lexicon[] =>
  lexicons.filter((lexicon) => hasSymbols(lexicon, spell.symbols));

/** Of several of one name, the player's own. */
export function namesakeOf({ name }: PastedSpell, spells: SymbolSpell[]): SymbolSpell | undefined {
  const namesakes = spells.filter((spell) => sameName(spell.name, name));
  return namesakes.find(({ origin }) => origin === 'own') ?? namesakes[0];
}

/** The lexicon is only taken for granted when one fits, or the text's own heading names one that does. */
export function reviewOf(spell: PastedSpell, lexicons: Lexicon[], spells: SymbolSpell[] = []): Review {
  const fitting = fittingLexicons(spell, lexicons);
  const twin = namesakeOf(spell, spells);
  const old = twin?.origin === 'own' ? twin : undefined;
  const certain =
    fitting.find(({ name }) => sameName(name, spell.heading)) ??
    fitting.find(({ id }) => id === old?.lexicon.id) ??
    fitting.find(({ id }) => fitting.length === 1 || (!spell.symbols.length && id === COMMON_WORDS.id));
  const review: Review = {
    ...spell,
    // A corrected paste keeps what was chosen the first time.
    kind: spell.kind ?? old?.kind ?? null,
    symbols: spell.symbols.length || !old ? spell.symbols : old.symbols.map(({ name }) => name),
    trigger: spell.trigger || (old?.trigger ?? ''),
    lexiconId: certain?.id ?? '',
    usePrinted: true,
    asked: spell.traits.flatMap(({ base }, index) => (base ? [] : index)),
    ownCost: null,
    replacesId: '',
    onSheet: '',
  };
  // Replacing is taken for granted only where it loses nothing of the player's.
  return old && !modifiersBeyond(old, review).length ? { ...review, replacesId: old.id } : review;
}

/** The names of the limit and modifiers that a spell has, and a write-up of it lacks at any level. */
export function modifiersBeyond({ accessibility, modifiers }: SymbolSpell, review: Review): string[] {
  const written = fold(statisticsLine(pricedFrom(review), 1));
  const names = [accessibility ?? [], modifiers].flat().map(({ name }) => name);
  return names.filter((name) => !written.includes(fold(name.replace(/ \d+$/, ''))));
}

const sentencesIn = (notes: string): string[] =>
  notes
    .split(/(?<=[.!?])\s+|\n/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

/** The sentences of a spell's notes that a write-up of it lacks. */
export function notesBeyond(old: SymbolSpell, review: Review): string[] {
  const written = new Set(sentencesIn(review.notes));
  return sentencesIn(old.notes).filter((sentence) => !written.has(sentence));
}

const MOST_AT_ONCE = 12;

/** From a long list, the player picks the spells to review. */
export const toReview = (found: Review[]): { reviews: Review[]; offered: Review[] } =>
  found.length > MOST_AT_ONCE ? { reviews: [], offered: found } : { reviews: found, offered: [] };

/** None while a base cost is missing. */
function writtenTraits({ traits, printed }: PastedSpell): Build[] {
  if (traits.some(({ base }) => !base)) return [];
  return traits.map((build) => levelledBy(build, build.levelling, printed?.perLevel ?? null));
}

/** What it costs as written, by the printed figure if there is one. */
export const oldCost = (spell: PastedSpell): number | null =>
  spell.printed ? typedCostAt(spell.printed, 1) : costAsWritten(writtenTraits(spell)) || null;

/** By how much the printed price of a level was rounded up, if it was. */
function roundedBy(traits: Build[], { perLevel }: TypedCost): number {
  const over = (perLevel ?? 0) - (costAsWritten(traits, 101) - costAsWritten(traits)) / 100;
  return over > 0 && over < 1 ? over : 0;
}

/** Says so, if the printed cost is not what the statistics come to. */
export function costMismatch(spell: PastedSpell): string | undefined {
  const { printed } = spell;
  const traits = writtenTraits(spell);
  if (!printed || !traits.length) return undefined;
  const [first, worked] = [typedCostAt(printed, 1), costAsWritten(traits)];
  if (first !== worked) return `The printed cost is ${first}, but its statistics come to ${worked}.`;
  if (printed.perLevel === null) return undefined;
  // A first level that is printed rounded up may put a later one out by a point.
  const level = [2, 3, 4, 5].find(
    (each) =>
      Math.abs(typedCostAt(printed, each) - costAsWritten(traits, each)) > 1 + (each - 1) * roundedBy(traits, printed),
  );
  return level
    ? `Level ${level} is printed as ${typedCostAt(printed, level)}, but its statistics come to ${costAsWritten(traits, level)}.`
    : undefined;
}

function freeFormOf(review: Review): FreeForm {
  const { sorcery, effects, usePrinted, ownCost } = review;
  const traits = writtenTraits(review).map(sorcery ? converted : repackaged);
  // Sorcery's price is never the symbol spell's.
  const printed = sorcery ? null : review.printed;
  const typed = traits.length ? (usePrinted && costMismatch(review) ? printed : null) : (printed ?? ownCost);
  return { form: 'other', typed, traits, effects };
}

/** In a set form wherever one has its price and its effects. Otherwise the free form plays its traits as their forms do. */
export function pricedFrom(review: Review, kind = review.kind ?? 'parchment'): Priced {
  const free = { kind, form: freeFormOf(review), accessibility: null, modifiers: [] };
  return inSetForm(free, review.notes) ?? free;
}

export function answerLevels(review: Review, levelling: Levelling): void {
  for (const [index, build] of withLevels(review.traits, levelling, review.printed?.perLevel ?? null).entries())
    Object.assign(review.traits[index] ?? {}, build);
  review.levels = 'answered';
}

/** Why it cannot be added as the kind that was chosen. */
export function kindFault(review: Review): string | undefined {
  const { kind, traits, notes } = review;
  if (!kind) return 'Choose whether it is a parchment or a rune.';
  const forms = traits.flatMap((build) => formOfTrait(build, notes) ?? []);
  const [steered] = forms.flatMap((form) => kindObjections({ kind, form, accessibility: null, modifiers: [] }));
  return steered?.is === 'needs-steering' ? steeringText(steered) : undefined;
}

/** The spells, and the lexicons that had to be made or extended for symbols that none had. */
export function acceptReviews(
  reviews: Review[],
  known: Record<string, Lexicon>,
  newId: () => string,
  listed: Record<string, SymbolSpell> = {},
): { spells: SymbolSpell[]; lexicons: Lexicon[] } {
  const extended = new Map<string, Lexicon>();
  const spells = reviews.map((review, place): SymbolSpell => {
    const { name, trigger, notes, lexiconId, replacesId } = review;
    const all = [...extended.values(), ...Object.values(known)];
    const lexicon =
      structuredClone(
        all.find(({ id }) => id === lexiconId) ?? all.find((each) => sameName(each.name, PASTED_LEXICON)),
      ) ?? newLexicon(newId(), PASTED_LEXICON, true);
    for (const [index, word] of symbolsFor(lexicon, review.symbols).entries()) {
      if (hasSymbols(lexicon, [word.name]) || word.symbol) continue;
      lexicon.symbols.push(newSymbol(newId(), capitalised(word.name), index ? 'noun' : 'verb'));
      extended.set(lexicon.id, lexicon);
    }
    const replaces = replacesId && reviews.findIndex((each) => each.replacesId === replacesId) === place;
    const old = replaces ? listed[replacesId] : undefined;
    return {
      id: replaces ? replacesId : newId(),
      name,
      origin: 'own',
      trigger,
      notes: [notes, old && notesBeyond(old, review).join(' ')].filter(Boolean).join('\n').slice(0, LONGEST_TEXT),
      lexicon: { id: lexicon.id, name: lexicon.name },
      symbols: symbolsFor(lexicon, review.symbols).flatMap(({ symbol }) =>
        symbol ? { id: symbol.id, name: symbol.name, glyph: symbol.glyph } : [],
      ),
      ...pricedFrom(review),
    };
  });
  return { spells, lexicons: [...extended.values()] };
}
