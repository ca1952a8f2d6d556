import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { ownLexicon } from '../../../play/campaign';
import { newForm } from '../../../rules/symbols/forms/table';
import { knownLevel, type SpellStanding } from '../../../rules/symbols/improvisation';
import { type MagicSymbol, newLexicon } from '../../../rules/symbols/lexicon';
import { blankSymbolSpell } from '../../../rules/symbols/spell';
import { findNamed } from '../../../rules/words';
import { campaign, caster } from '../../../storage/store';
import { Button, Chips, IconButton } from '../../../ui/kit/controls';
import { ChangingList } from '../../../ui/kit/search';
import { Page } from '../../../ui/shell/page';
import { createSpellBook } from '../../../ui/symbols/repertoire';
import { makeMyOwn } from '../../../ui/symbols/spell-actions';
import { Glyph } from '../../../ui/table/glyph';
import { accessTo } from '../access';
import { SpellCard } from '../spell-card';
import '../symbols.css';
import './compose.css';

interface Picked {
  lexiconId?: string;
  verb?: string;
  noun?: string;
  third?: string;
  /** The next symbol tapped becomes the third. */
  addingThird?: boolean;
  showsAll?: boolean;
}

// Kept while the app is open, so that coming back from a drawing finds the page as it was.
const [pickedBy, setPickedBy] = createSignal<Record<string, Picked>>({});

// As many as a phone shows above the palette, or a tablet side by side.
const MOST_CARDS = 2;

const MARKS: Record<SpellStanding, string> = {
  known: 'known',
  improvised: 'can be improvised',
  hardcore: 'hardcore',
  'out-of-reach': '',
};

export default function Compose(): JSX.Element {
  const book = createSpellBook();
  const picked = (): Picked => pickedBy()[caster().id] ?? {};
  const pick = (more: Picked): unknown => setPickedBy({ ...pickedBy(), [caster().id]: { ...picked(), ...more } });

  const lexicons = createMemo(() => {
    const own = caster().sheet.lexicons.flatMap((known) => ownLexicon(campaign(), known) ?? []);
    return own.length && !picked().showsAll
      ? own
      : Object.values(campaign().lexicons).sort((a, b) => b.symbols.length - a.symbols.length);
  });
  const lexicon = createMemo(
    () => lexicons().find(({ id }) => id === picked().lexiconId) ?? lexicons()[0] ?? newLexicon('none', ''),
  );
  const known = createMemo(() => findNamed(caster().sheet.lexicons, lexicon())?.symbols ?? []);
  const shown = createMemo(() =>
    lexicon().symbols.filter((symbol) => picked().showsAll || !known().length || findNamed(known(), symbol)),
  );
  const symbolAt = (place: 'verb' | 'noun' | 'third'): MagicSymbol | undefined =>
    shown().find(({ id }) => id === picked()[place]);
  const pair = (): MagicSymbol[] => [symbolAt('verb'), symbolAt('noun')].filter((symbol) => symbol !== undefined);
  const written = createMemo(() =>
    pair().length < 2 ? pair() : [...pair(), ...[symbolAt('third')].filter((symbol) => symbol !== undefined)],
  );
  const spells = createMemo(() =>
    (written().length < 2 ? [] : book().written(lexicon(), written()))
      .map((spell) => ({ spell, rank: accessTo(spell).rank }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ spell }) => spell),
  );

  /** What tapping this symbol would give, beside the other one. */
  const markOf = (symbol: MagicSymbol, other: MagicSymbol | undefined): SpellStanding | undefined => {
    const offered = other ? book().written(lexicon(), [other, symbol]) : [];
    const spell = offered.find((each) => knownLevel(caster().sheet, each)) ?? offered[0];
    const access = spell && accessTo(spell);
    return access?.open ? access.standing : undefined;
  };
  const tap = ({ id, part }: MagicSymbol): unknown =>
    pick(
      picked().addingThird
        ? { third: id, addingThird: false }
        : { [part]: picked()[part] === id ? undefined : id, third: undefined },
    );
  const fromScratch = (): void => {
    const [like] = book().written(lexicon(), pair());
    const symbols = written().map(({ id, name, glyph }) => ({ id, name, glyph }));
    makeMyOwn({
      ...blankSymbolSpell(),
      form: like?.form ?? newForm('bolt'),
      lexicon: { id: lexicon().id, name: lexicon().name },
      symbols,
    });
  };

  const chosenVerb = createMemo(() => symbolAt('verb'));
  const chosenNoun = createMemo(() => symbolAt('noun'));
  const chosen = { verb: chosenVerb, noun: chosenNoun };
  const Row = (props: { part: MagicSymbol['part']; label: string }): JSX.Element => (
    <div class="glyph-row" role="group" aria-label={props.label}>
      <For each={shown().filter(({ part }) => part === props.part)}>
        {(symbol) => {
          const mark = createMemo(() => markOf(symbol, chosen[symbol.part === 'verb' ? 'noun' : 'verb']()));
          return (
            <button
              type="button"
              classList={{ unknown: !findNamed(known(), symbol) }}
              data-mark={mark()}
              data-repeats
              aria-pressed={written().includes(symbol)}
              aria-description={MARKS[mark() ?? 'out-of-reach']}
              onClick={() => tap(symbol)}
            >
              <Glyph symbol={symbol} />
              <bdi>{symbol.name}</bdi>
            </button>
          );
        }}
      </For>
    </div>
  );

  return (
    <Page
      title="Compose"
      class="compose"
      aside={
        <Button kind="quiet" onClick={() => pick({ showsAll: !picked().showsAll })}>
          {picked().showsAll ? 'Only mine' : 'All symbols'}
        </Button>
      }
      footer={
        <div class="palette">
          <Show when={lexicons().length > 1}>
            <div class="sideways">
              <Chips
                label="Lexicon"
                chips={lexicons().map(({ id, name }) => ({ value: id, label: name }))}
                value={lexicon().id}
                onChange={(lexiconId) => pick({ lexiconId })}
              />
            </div>
          </Show>
          <Row part="verb" label="Verbs" />
          <Row part="noun" label="Nouns" />
        </div>
      }
    >
      <div class="piece parchment slip" role="status">
        <For each={written()}>
          {(symbol) => (
            <span class="inked">
              <Glyph symbol={symbol} />
              <bdi class="piece-name">{symbol.name}</bdi>{' '}
            </span>
          )}
        </For>
        <Show when={written().length < 2 || picked().addingThird}>
          <span class="blank">
            {picked().addingThird
              ? 'Tap any symbol'
              : symbolAt('verb')
                ? 'Tap a noun'
                : symbolAt('noun')
                  ? 'Tap a verb'
                  : 'Tap a verb and a noun'}
          </span>
        </Show>
        <Show when={written().length === 2 && !picked().addingThird}>
          <IconButton icon="plus" label="Add a third symbol" onClick={() => pick({ addingThird: true })} />
        </Show>
        <Show when={written().length === 3 || picked().addingThird}>
          <IconButton
            icon="close"
            label="No third symbol"
            onClick={() => pick({ third: undefined, addingThird: false })}
          />
        </Show>
      </div>
      <Show
        when={written().length > 1}
        fallback={
          <ul class="legend" aria-label="Marks">
            <li data-mark="known">A spell that you know</li>
            <li data-mark="improvised">One that you can improvise freely</li>
            <li data-mark="hardcore">One that takes a hardcore roll first</li>
          </ul>
        }
      >
        <ChangingList
          class="spell-cards"
          items={spells()}
          page={MOST_CARDS}
          empty={
            written().length > 2
              ? 'No spell is written with these three yet. Each symbol is one more roll and one more second.'
              : 'No spell is written with these two yet. Editing the lexicon can say which common words they stand for.'
          }
        >
          {(spell) => <SpellCard spell={spell()} />}
        </ChangingList>
        <Button icon="plus" onClick={fromScratch}>
          Invent a spell with these symbols
        </Button>
      </Show>
    </Page>
  );
}
