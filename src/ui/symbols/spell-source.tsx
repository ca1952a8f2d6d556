import { type Accessor, createMemo, type JSX, Show } from 'solid-js';
import type { Sheet } from '../../rules/sheet';
import { repertoireObjections } from '../../rules/symbols/budget';
import { newForm } from '../../rules/symbols/forms/table';
import { knownLevel, standingOf, STANDINGS } from '../../rules/symbols/improvisation';
import { COMMON_WORDS } from '../../rules/symbols/lexicon';
import { isLearnable } from '../../rules/symbols/points';
import { entryIdOf } from '../../content/symbols/repertoire/entry';
import { themesOf } from '../../content/symbols/search';
import { isWrittenWith, unknownSymbols } from '../../rules/symbols/skills';
import { blankSymbolSpell, fullCost, type SymbolSpell } from '../../rules/symbols/spell';
import { THEMES } from '../../content/symbols/themes';
import { findNamed, fold } from '../../rules/words';
import { currentCaster, settings } from '../../storage/store';
import { Button } from '../kit/controls';
import type { SpellView } from '../shell/addresses';
import type { Group, ListedSpell, SpellLine, SpellSource } from '../spells/listing';
import { createPalette, type Palette } from './palette';
import { createSpellBook, type SpellBook } from './repertoire';
import { makeMyOwn } from './spell-actions';
import { symbolLine } from './spell-line';

interface Ranked extends ListedSpell {
  spell: SymbolSpell;
  /** The same for one spell of the repertoire in every lexicon. */
  sameAs: string;
}

const VIEWS: Partial<Record<SpellView, (spell: SymbolSpell) => boolean>> = {
  parchment: ({ kind }) => kind === 'parchment',
  rune: ({ kind }) => kind === 'rune',
};

/** Where a spell goes in the list. Of two orders, the first number that differs decides. */
function placeOf(spell: SymbolSpell, sheet: Sheet | undefined): { group: Group; order: number[] } {
  const translated = Number(spell.lexicon.id !== COMMON_WORDS.id && spell.origin === 'inkcast');
  if (sheet && knownLevel(sheet, spell)) return { group: 'own', order: [-1] };
  // What the table made itself stays in sight, whoever can use it.
  if (spell.origin === 'own') return { group: 'made', order: [-1] };
  if (!sheet) return { group: 'near', order: [translated] };
  const lexicon = findNamed(sheet.lexicons, spell.lexicon);
  const lacking = unknownSymbols(sheet, spell).length;
  if (!lexicon || lacking) return { group: 'far', order: [lexicon ? 1 : 2, lacking, translated] };
  const standing = standingOf(sheet, { ...spell, level: 1 }, spell, settings());
  const isNear =
    !repertoireObjections(spell, settings()).length &&
    (standing !== 'out-of-reach' || isLearnable(fullCost(spell, 1), sheet.empowerment));
  return { group: isNear ? 'near' : 'far', order: [0, STANDINGS.indexOf(standing), -lexicon.drawing] };
}

const byOrder = (a: number[], b: number[]): number =>
  a.reduce((decided, each, index) => decided || each - (b[index] ?? 0), 0);

/** The campaign's spells and the repertoire's, as they stand with a sheet. */
export function createSymbolSource(
  book: Accessor<SpellBook>,
  sheet: Accessor<Sheet | undefined>,
  lineOf: (spell: SymbolSpell) => SpellLine,
): SpellSource & { palette: Palette } {
  const palette = createPalette(book, sheet);
  const ranked = createMemo(() =>
    book()
      .all.map((spell) => ({ spell, ...placeOf(spell, sheet()) }))
      .sort((a, b) => byOrder(a.order, b.order))
      .map(({ spell, group }): Ranked => ({
        spell,
        group,
        id: spell.id,
        foldedName: fold(spell.name),
        sameAs: spell.origin === 'inkcast' ? `${entryIdOf(spell)}/${spell.name}` : spell.id,
        themes: themesOf(spell).map((theme) => THEMES[theme].label),
        line: () => lineOf(spell),
      })),
  );

  function find(search: string, view: SpellView | undefined): Ranked[] {
    const [lexicon, written, isInView] = [palette.lexicon(), palette.written(), view && VIEWS[view]];
    const places = search
      ? new Map(
          book()
            .search(search)
            .map((spell, place) => [spell, place]),
        )
      : undefined;
    const seen = new Set<string>();
    const found = ranked().filter(({ spell, sameAs, group }) => {
      if (places?.has(spell) === false || isInView?.(spell) === false) return false;
      if (!written.every((symbol) => isWrittenWith(spell, lexicon, symbol))) return false;
      // The most usable stands for the rest, but whatever was paid for is listed.
      return (group === 'own' || !seen.has(sameAs)) && seen.add(sameAs);
    });
    return places ? found.sort((a, b) => (places.get(a.spell) ?? 0) - (places.get(b.spell) ?? 0)) : found;
  }

  // A caster with no lexicon finds these spells among those out of reach, and has no filters for them.
  const isUsed = (): boolean => sheet()?.lexicons.length !== 0;

  return {
    palette,
    find,
    views: () =>
      isUsed()
        ? [
            { value: 'parchment', label: 'Parchments' },
            { value: 'rune', label: 'Runes' },
          ]
        : [],
    themes: () => ranked().flatMap(({ themes }) => themes),
    excludesOthers: () => palette.written().length > 0,
    Filters: () => (
      <Show when={isUsed()}>
        <palette.View />
      </Show>
    ),
  };
}

/** For the Spells tab. */
export function createCastersSymbolSource(): SpellSource {
  const book = createSpellBook();
  const sheet = createMemo(() => currentCaster()?.sheet);
  const source = createSymbolSource(
    book,
    () => sheet(),
    (spell) => symbolLine(spell, sheet()),
  );
  const { lexicon, written } = source.palette;
  const invent = (): void =>
    makeMyOwn({
      ...blankSymbolSpell(),
      form: book().written(lexicon(), written().slice(0, 2))[0]?.form ?? newForm('bolt'),
      lexicon: { id: lexicon().id, name: lexicon().name },
      symbols: written().map(({ id, name, glyph }) => ({ id, name, glyph })),
    });
  const Next = (): JSX.Element => (
    <Show when={written().length > 1}>
      <Show when={!book().written(lexicon(), written()).length}>
        <small>
          {written().length > 2
            ? 'Each symbol is one more roll and one more second.'
            : 'Editing the lexicon can say which common words these two stand for.'}
        </small>
      </Show>
      <Button icon="plus" onClick={invent}>
        Invent a spell with these symbols
      </Button>
    </Show>
  );
  return { ...source, Next };
}
