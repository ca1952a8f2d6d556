import { type Accessor, type Component, createMemo, For, Index, type JSX, Show } from 'solid-js';
import { ownLexicon } from '../../play/model/campaign';
import type { Sheet } from '../../rules/sheet';
import { knownLevel } from '../../rules/symbols/improvisation';
import { type Lexicon, type MagicSymbol, newLexicon } from '../../rules/symbols/lexicon';
import { findNamed } from '../../rules/words';
import { campaign } from '../../storage/store';
import { Button, Chips, IconButton } from '../kit/controls';
import { createKept } from '../shell/kept';
import { Glyph } from '../spells/glyph';
import { spellBook } from './repertoire';
import { type UseMark, useOf } from './spell-line';
import './palette.css';

interface Picked {
  lexiconId?: string;
  verb?: string | undefined;
  noun?: string | undefined;
  third?: string | undefined;
  /** The next symbol tapped becomes the third. */
  addingThird?: boolean;
  showsAll?: boolean;
}

export interface Palette {
  lexicon: Accessor<Lexicon>;
  /** The symbols picked: a verb, a noun or both, and then perhaps a third. */
  written: Accessor<MagicSymbol[]>;
  View: Component;
}

const NO_SYMBOLS: Picked = { verb: undefined, noun: undefined, third: undefined, addingThird: false };

/** A lexicon's glyphs, to be tapped. Without a sheet, those of every lexicon. */
export function createPalette(sheet: Accessor<Sheet | undefined>): Palette {
  const [picked, setPicked] = createKept<Picked>('palette', {});
  const pick = (more: Picked): unknown => setPicked({ ...picked(), ...more });
  const showsAll = createMemo(() => picked().showsAll);
  const own = createMemo(() => sheet()?.lexicons.flatMap((known) => ownLexicon(campaign(), known) ?? []) ?? []);
  const lexicons = createMemo(() =>
    own().length && !showsAll()
      ? own()
      : Object.values(campaign().lexicons).sort((a, b) => b.symbols.length - a.symbols.length),
  );
  const lexicon = createMemo(
    () => lexicons().find(({ id }) => id === picked().lexiconId) ?? lexicons()[0] ?? newLexicon('none', ''),
  );
  const known = createMemo(() => findNamed(sheet()?.lexicons ?? [], lexicon())?.symbols ?? []);
  const shown = createMemo(() =>
    lexicon().symbols.filter((symbol) => showsAll() || !known().length || findNamed(known(), symbol)),
  );
  const symbolAt = (place: 'verb' | 'noun' | 'third'): MagicSymbol | undefined =>
    shown().find(({ id }) => id === picked()[place]);
  const verb = createMemo(() => symbolAt('verb'));
  const noun = createMemo(() => symbolAt('noun'));
  const written = createMemo(() =>
    [verb(), noun(), verb() && noun() && symbolAt('third')].filter((symbol) => symbol !== undefined),
  );

  /** What tapping this symbol would give, beside the other one. */
  function markOf(symbol: MagicSymbol): UseMark | undefined {
    const [other, mage] = [symbol.part === 'verb' ? noun() : verb(), sheet()];
    if (!other || !mage) return undefined;
    const offered = spellBook().written(lexicon(), [other, symbol]);
    const spell = offered.find((each) => knownLevel(mage, each)) ?? offered[0];
    return spell && useOf(mage, spell);
  }
  const tap = ({ id, part }: MagicSymbol): unknown =>
    pick(
      picked().addingThird
        ? { third: id, addingThird: false }
        : { [part]: picked()[part] === id ? undefined : id, third: undefined },
    );

  const Row = (props: { part: MagicSymbol['part']; label: string }): JSX.Element => (
    <div class="glyph-row" role="group" aria-label={props.label}>
      <For each={shown().filter(({ part }) => part === props.part)}>
        {(symbol) => {
          const mark = createMemo(() => markOf(symbol));
          return (
            <button
              type="button"
              classList={{ unknown: sheet() && !findNamed(known(), symbol) }}
              data-dot={mark()?.dot}
              data-repeats
              aria-pressed={written().includes(symbol)}
              aria-description={mark()?.text}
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

  const Slip = (): JSX.Element => (
    <div class="piece parchment slip">
      <p role="status">
        <Index each={written()}>
          {(symbol) => (
            <span class="inked">
              <Glyph symbol={symbol()} />
              <bdi class="piece-name">{symbol().name}</bdi>{' '}
            </span>
          )}
        </Index>
        <Show when={written().length < 2 || picked().addingThird}>
          <span class="blank">{picked().addingThird ? 'any symbol' : verb() ? 'any noun' : 'any verb'}</span>
        </Show>
      </p>
      <Show when={written().length === 2 && !picked().addingThird}>
        <IconButton icon="plus" label="Add a third symbol" onClick={() => pick({ addingThird: true })} />
      </Show>
      <IconButton icon="close" label="Clear the symbols" onClick={() => pick(NO_SYMBOLS)} />
    </div>
  );

  const View = (): JSX.Element => (
    <div class="palette">
      <Show when={lexicons().length > 1}>
        <div class="sideways unlabelled">
          <Chips
            label="Lexicon"
            chips={lexicons().map(({ id, name }) => ({ value: id, label: name }))}
            value={lexicon().id}
            onChange={(lexiconId) => pick({ lexiconId })}
          />
        </div>
      </Show>
      <div class="glyph-rows">
        <Row part="verb" label="Verbs" />
        <Row part="noun" label="Nouns" />
        <Show when={own().length}>
          <Button kind="quiet" onClick={() => pick({ showsAll: !showsAll() })}>
            {showsAll() ? 'Only mine' : 'All symbols'}
          </Button>
        </Show>
      </div>
      <Show when={written().length > 0}>
        <Slip />
      </Show>
    </div>
  );

  return { lexicon, written, View };
}
