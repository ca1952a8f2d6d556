import { Index, type JSX } from 'solid-js';
import { ownLexicon } from '../../play/model/campaign';
import type { LexiconSkill, Sheet } from '../../rules/sheet';
import { type SymbolAbility, symbolAbilityLevel, symbolAbilityName } from '../../rules/symbols/advances';
import { knownSpellsOf } from '../../rules/symbols/budget';
import { knownLevel } from '../../rules/symbols/improvisation';
import { empowermentCost, isLearnable } from '../../rules/symbols/points';
import { lowestSkill, reachOf, skillsFor, slotsOf, unknownSymbols } from '../../rules/symbols/skills';
import { fullCost, isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { byName, capitalised, few, findNamed, levelled, type Named } from '../../rules/words';
import { campaign, caster } from '../../storage/store';
import { type Offer, Offers } from '../points/offers';
import { Glyph } from '../spells/glyph';
import { type SpellBook, spellBook } from './repertoire';

const isOpen = (sheet: Sheet, spell: SymbolSpell, level: number): boolean =>
  !unknownSymbols(sheet, spell).length && isLearnable(fullCost(spell, level), sheet.empowerment);

/** The known spells that could be drawn only afterwards, then the spells and next levels that could be learned. */
function openedBy(book: SpellBook, before: Sheet, after: Sheet): string[] {
  const opens = (spell: SymbolSpell, level: number): boolean =>
    isOpen(after, spell, level) && !isOpen(before, spell, level);
  const known = knownSpellsOf({ sheet: before, spellById: book.byId }).filter((spell) => opens(spell, spell.level));
  const others = book.all.flatMap((spell) => {
    const level = isLevelled(spell) ? knownLevel(before, spell) + 1 : 1;
    return opens(spell, level) && !known.some(({ id }) => id === spell.id) ? { name: spell.name, level } : [];
  });
  return [...known, ...others].map(levelled);
}

/** A symbol is drawn at the lower of its own level and Symbol Drawing. */
function drawingGain(ability: SymbolAbility, before: Sheet): string {
  const drawing = 'lexicon' in ability ? (findNamed(before.lexicons, ability.lexicon)?.drawing ?? 0) : 0;
  return (symbolAbilityLevel(before, ability) ?? 0) < drawing
    ? '+1 to draw it'
    : 'No gain until Symbol Drawing is higher';
}

/** What a better sheet opens, and what it does for the spells that are known. */
function gainOf(book: SpellBook, ability: SymbolAbility, before: Sheet, after: Sheet): string {
  const opened = openedBy(book, before, after);
  const target = (sheet: Sheet, spell: SymbolSpell): number => lowestSkill(skillsFor(sheet, spell)) + sheet.talent;
  const surer = knownSpellsOf({ sheet: after, spellById: book.byId })
    .filter((spell) => !unknownSymbols(before, spell).length && target(after, spell) > target(before, spell))
    .map(({ name }) => name);
  const nextSlot = after.iq + 2 * slotsOf(after);
  const gains = [
    slotsOf(after) > slotsOf(before)
      ? `${slotsOf(after)} slots`
      : ability.kind === 'drawing' &&
        (symbolAbilityLevel(before, ability) === null ? 'a new lexicon' : `another slot at ${nextSlot}`),
    ability.kind === 'empowerment' && `spells of up to ${empowermentCost(after.empowerment)} points`,
    ability.kind === 'talent'
      ? '+1 to draw, activate and improvise'
      : surer.length > 0 && `+1 to activate ${few(surer)}`,
    opened.length > 0 && `opens ${few(opened)}`,
  ].filter(Boolean);
  if (gains.length) return capitalised(gains.join(' · '));
  return symbolAbilityLevel(before, ability) === null ? 'Opens no spell yet' : drawingGain(ability, before);
}

const offerOf = (book: SpellBook, ability: SymbolAbility, key: string): Offer => ({
  key,
  name: symbolAbilityName(ability),
  action: { type: 'raiseSymbolAbility', casterId: caster().id, ability, gmAllows: false },
  level: (sheet) => symbolAbilityLevel(sheet, ability),
  gain: (before, after) => gainOf(book, ability, before, after),
});

function powerOffers(book: SpellBook): Offer[] {
  const known = caster().sheet.lexicons;
  const others = Object.values(campaign().lexicons).filter((lexicon) => !findNamed(known, lexicon));
  const drawing = ({ id, name }: Named): Offer => offerOf(book, { kind: 'drawing', lexicon: { id, name } }, id);
  return [
    ...known.map(drawing),
    offerOf(book, { kind: 'empowerment' }, 'empowerment'),
    offerOf(book, { kind: 'talent' }, 'talent'),
    ...others.sort(byName).map(drawing),
  ];
}

/** The known symbols first, and then those that would open the most. */
function symbolOffers(book: SpellBook, known: LexiconSkill): Offer[] {
  const lexicon = { id: known.id, name: known.name };
  const all = ownLexicon(campaign(), known)?.symbols ?? [];
  const { opened } = reachOf(
    caster().sheet,
    book.all.filter((spell) => findNamed([known], spell.lexicon)),
  );
  const opens = ({ name }: Named): number => opened.get(name)?.length ?? 0;
  const unknown = all.filter((symbol) => !findNamed(known.symbols, symbol)).sort((a, b) => opens(b) - opens(a));
  return [...known.symbols, ...unknown].map(({ id, name, difficulty }) => ({
    ...offerOf(book, { kind: 'symbol', lexicon, symbol: { id, name, difficulty } }, id),
    mark: () => <Glyph symbol={findNamed(all, { id, name }) ?? { name, glyph: '' }} />,
  }));
}

export const SymbolOffers = (): JSX.Element => <Offers title="Symbol magic" offers={() => powerOffers(spellBook())} />;

export const SymbolsOnOffer = (): JSX.Element => (
  <Index each={caster().sheet.lexicons}>
    {(known) => <Offers title={`Symbols of ${known().name}`} offers={() => symbolOffers(spellBook(), known())} />}
  </Index>
);
