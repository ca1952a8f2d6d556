import { createMemo, For, type JSX, on, Show } from 'solid-js';
import { pointsLeft } from '../../play/points/points';
import { briefObjection } from '../../play/wording/objections';
import type { Sheet } from '../../rules/sheet';
import { empowermentObjections, spellPoints } from '../../rules/symbols/budget';
import { newForm } from '../../rules/symbols/forms/table';
import { knownLevel } from '../../rules/symbols/improvisation';
import { activation, isWrittenWith, skillsFor, unknownSymbols } from '../../rules/symbols/skills';
import { blankSymbolSpell, isLevelled, type SymbolSpell } from '../../rules/symbols/spell';
import { byName, capitalised, findNamed, levelled, listed, percent } from '../../rules/words';
import { figureText } from '../../rules/working';
import { campaign, caster, currentCaster, settings } from '../../storage/store';
import { Section } from '../kit/blocks';
import { Button } from '../kit/controls';
import { Cells, Lines } from '../kit/lines';
import { hashOf } from '../shell/router';
import { KeptFold } from '../spells/kept-fold';
import type { Listed, SpellGroup, SpellLine } from '../spells/listing';
import { SpellRows } from '../spells/spell-row';
import { chanceOfDrawing } from './access';
import { SymbolsOnOffer } from './offers';
import { createPalette } from './palette';
import { spellBook } from './repertoire';
import { LearnButton, makeMyOwn } from './spell-actions';
import { distinctSpells, doesLine, lineFor, listedSymbolSpell, symbolLine, useOf } from './spell-line';

// The Spells tab's lists of symbol spells.

function KnownLine(props: { spell: SymbolSpell }): JSX.Element {
  const sheet = (): Sheet => caster().sheet;
  const level = (): number => knownLevel(sheet(), props.spell) || 1;
  const use = createMemo(() => useOf(sheet(), props.spell));
  const roll = (): number =>
    activation(skillsFor(sheet(), props.spell), true, campaign().header.mana, settings()).target.value;
  return (
    <a class="line" href={hashOf('spell', props.spell.id)} data-name={props.spell.id}>
      <span class="grow">
        <bdi class="row-title">{levelled({ ...props.spell, level: level() })}</bdi>{' '}
        <small dir="auto">{use().dot === 'full' ? doesLine(props.spell, level()) : use().text}</small>
      </span>
      <Cells
        of={[
          ['Draw', use().dot ? percent(chanceOfDrawing(props.spell)) : ''],
          ['Roll', use().dot ? figureText(roll()) : ''],
        ]}
      />
    </a>
  );
}

/** Those that the caster knows, and those that the table has made, whoever can use them. */
export function MySymbolSpells(): JSX.Element {
  const listed = createMemo(() => Object.values(campaign().spells).sort(byName));
  const isKnown = (spell: SymbolSpell): boolean => Boolean(currentCaster() && knownLevel(caster().sheet, spell));
  const made = createMemo(() =>
    listed()
      .filter((spell) => spell.origin === 'own' && !isKnown(spell))
      .map((spell) => listedSymbolSpell(spell, lineFor(currentCaster()?.sheet))),
  );
  return (
    <>
      <Show when={listed().some(isKnown)}>
        <Lines title="Symbol spells" heads={['Draw', 'Roll']}>
          <For each={listed().filter(isKnown)}>{(spell) => <KnownLine spell={spell} />}</For>
        </Lines>
      </Show>
      <Show when={made().length}>
        <Section title="Home-made">
          <SpellRows spells={made()} />
        </Section>
      </Show>
    </>
  );
}

export const allSymbolSpells = (): SpellGroup[] => [
  {
    title: 'Symbol spells',
    spells: () =>
      distinctSpells(currentCaster()?.sheet).map((spell) => listedSymbolSpell(spell, lineFor(currentCaster()?.sheet))),
  },
];

/** The spells of a verb and a noun, and the way to invent one more. */
function BySymbols(): JSX.Element {
  const { lexicon, written, View } = createPalette(() => currentCaster()?.sheet);
  const spells = createMemo(() =>
    spellBook()
      .all.filter((spell) => written().every((symbol) => isWrittenWith(spell, lexicon(), symbol)))
      .map((spell) => listedSymbolSpell(spell, lineFor(currentCaster()?.sheet))),
  );
  const invent = (): void =>
    makeMyOwn({
      ...blankSymbolSpell(),
      form: spellBook().written(lexicon(), written().slice(0, 2))[0]?.form ?? newForm('bolt'),
      lexicon: { id: lexicon().id, name: lexicon().name },
      symbols: written().map(({ id, name, glyph }) => ({ id, name, glyph })),
    });
  return (
    <>
      <View />
      <Show when={written().length}>
        <SpellRows spells={spells()} empty="No spell is written with these yet." />
      </Show>
      <Show when={written().length > 1}>
        <Button icon="plus" onClick={invent}>
          Invent a spell with these symbols
        </Button>
      </Show>
    </>
  );
}

const nextLevel = (sheet: Sheet, spell: SymbolSpell): number => knownLevel(sheet, spell) + 1;

function learningLine(spell: SymbolSpell): SpellLine {
  const { sheet } = caster();
  const level = isLevelled(spell) ? nextLevel(sheet, spell) : 1;
  const [short] = empowermentObjections(sheet, spell, level);
  const lacking = unknownSymbols(sheet, spell);
  const note = short
    ? capitalised(briefObjection(short))
    : lacking.length
      ? `With the ${lacking.length > 1 ? 'symbols' : 'symbol'} ${listed(lacking)}`
      : '';
  return symbolLine(spell, level, !isLevelled(spell) && knownLevel(sheet, spell) ? 'Known' : note);
}

/** What the caster's lexicons could teach them: first what they can afford, and last what Empowerment does not cover. */
function toLearn(): Listed<SymbolSpell>[] {
  const { sheet } = caster();
  const left = pointsLeft(caster());
  const rank = (spell: SymbolSpell): number => {
    const level = nextLevel(sheet, spell);
    if (empowermentObjections(sheet, spell, level).length) return Number.MAX_SAFE_INTEGER;
    const price = spellPoints(sheet, spell, level) + unknownSymbols(sheet, spell).length;
    return price <= left ? 0 : price;
  };
  return distinctSpells(sheet)
    .filter((spell) => findNamed(sheet.lexicons, spell.lexicon) && (isLevelled(spell) || !knownLevel(sheet, spell)))
    .map((spell) => ({ spell, rank: rank(spell) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ spell }) => listedSymbolSpell(spell, learningLine));
}

const Price = (props: { spell: SymbolSpell }): JSX.Element => (
  <Show when={isLevelled(props.spell) || !knownLevel(caster().sheet, props.spell)}>
    <LearnButton spell={props.spell} level={nextLevel(caster().sheet, props.spell)} brief />
  </Show>
);

export function SymbolSpellsToLearn(): JSX.Element {
  // A row keeps its place once it is bought, so that the next one does not slide under the thumb.
  const casterId = createMemo(() => currentCaster()?.id);
  const spells = createMemo(on(casterId, (id) => (id ? toLearn() : [])));
  return (
    <Show when={currentCaster()?.sheet.lexicons.length !== 0}>
      <Section title="Symbol spells">
        <KeptFold summary="Find one by its symbols">
          <BySymbols />
        </KeptFold>
        <Show
          when={currentCaster()}
          fallback={<SpellRows spells={allSymbolSpells().flatMap((group) => group.spells())} />}
        >
          <SpellRows
            spells={spells()}
            After={Price}
            empty="Your lexicons have no more spells. Invent one, under Add."
          />
          <SymbolsOnOffer />
        </Show>
      </Section>
    </Show>
  );
}
