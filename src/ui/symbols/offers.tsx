import { Index, type JSX, Show } from 'solid-js';
import { createMutable } from 'solid-js/store';
import { ownLexicon } from '../../play/model/campaign';
import type { LexiconSkill, Sheet } from '../../rules/sheet';
import { type SymbolAbility, symbolAbilityLevel, symbolAbilityName } from '../../rules/symbols/advances';
import { knownSpellsOf, learningObjections } from '../../rules/symbols/budget';
import { knownLevel, knownTrigger } from '../../rules/symbols/improvisation';
import { empowermentCost, isLearnable } from '../../rules/symbols/points';
import { lowestSkill, reachOf, skillsFor, slotsOf, symbolNames, unknownSymbols } from '../../rules/symbols/skills';
import { briefSpell, fullCost, isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { tidyTrigger } from '../../rules/symbols/triggers';
import { byName, capitalised, few, findNamed, levelled, type Named } from '../../rules/words';
import { campaign, caster, settings } from '../../storage/store';
import { LazyFold } from '../kit/blocks';
import { type Offer, Offers } from '../points/offers';
import type { Purchase } from '../points/purchase';
import { Glyph } from '../spells/glyph';
import { createSpellBook, type SpellBook } from './repertoire';
import { TriggerChoice } from './trigger-choice';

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

/** The triggers that have been picked for runes not yet learned, by spell. */
type Triggers = Record<string, string>;

const ChooseTrigger = (props: { spell: SymbolSpell; triggers: Triggers }): JSX.Element => (
  <Show when={!knownLevel(caster().sheet, props.spell)}>
    <div class="whole-row">
      <LazyFold summary="Learn it with another trigger">
        <TriggerChoice
          value={props.triggers[props.spell.id] ?? props.spell.trigger}
          onChange={(trigger) => (props.triggers[props.spell.id] = trigger)}
        />
      </LazyFold>
    </div>
  </Show>
);

/** The next level of each known spell, and then the spells that could be learned today. */
function spellOffers(book: SpellBook, triggers: Triggers): Offer[] {
  const { id: casterId, sheet } = caster();
  const next = (spell: SymbolSpell): number => knownLevel(sheet, spell) + 1;
  const triggerOf = (spell: SymbolSpell): string =>
    (next(spell) === 1 && tidyTrigger(triggers[spell.id] ?? '')) || knownTrigger(sheet, spell);
  return book.all
    .filter(
      (spell) =>
        (next(spell) === 1 || isLevelled(spell)) && !learningObjections(sheet, spell, next(spell), settings()).length,
    )
    .sort((a, b) => Number(next(b) > 1) - Number(next(a) > 1))
    .map((spell) => ({
      key: spell.id,
      name: spell.name,
      // Read when it is needed, so that picking a trigger does not draw the row again.
      get action(): Purchase {
        return { type: 'learnSpell', casterId, spell, level: next(spell), trigger: triggerOf(spell), gmAllows: false };
      },
      ...(spell.kind === 'rune' && { Choices: () => <ChooseTrigger spell={spell} triggers={triggers} /> }),
      level: (each) => knownLevel(each, spell),
      unlevelled: !isLevelled(spell),
      gain: () =>
        [
          symbolNames(spell),
          spell.kind === 'rune' ? `rune, when ${triggerOf(spell)}` : spell.kind,
          briefSpell(spell, next(spell)),
        ]
          .filter(Boolean)
          .join(' · '),
    }));
}

export function SymbolOffers(): JSX.Element {
  const book = createSpellBook();
  const triggers = createMutable<Triggers>({});
  return (
    <>
      <Offers title="Symbol magic" offers={() => powerOffers(book())} />
      <Index each={caster().sheet.lexicons}>
        {(known) => <Offers title={`Symbols of ${known().name}`} offers={() => symbolOffers(book(), known())} />}
      </Index>
      <Show when={caster().sheet.lexicons.length}>
        <Offers title="Symbol spells" offers={() => spellOffers(book(), triggers)} />
      </Show>
    </>
  );
}
