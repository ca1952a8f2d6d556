import { createMemo, Index, type JSX, lazy, Show } from 'solid-js';
import { readerOf } from '../../play/books/shelf';
import { castObjections, type Libram } from '../../rules/books/libram';
import type { MemorisedSpell } from '../../rules/sheet';
import { campaign, caster, scene, settings } from '../../storage/store';
import { Section } from '../kit/blocks';
import { Button } from '../kit/controls';
import { Icon } from '../kit/icon';
import type { HomeView } from '../magic-view';
import { go } from '../shell/router';
import { Glyph } from '../spells/glyph';
import { Usable } from '../table/usable';
import { bindingOf } from './book';
import { copyText } from './copy-text';

const Figures = lazy(() => import('./figures'));

const booksAtHand = (): Libram[] => caster().books.atHand.flatMap((id) => campaign().librams[id] ?? []);

function Librams(): JSX.Element {
  const castable = createMemo(() =>
    booksAtHand().filter(
      (libram) => !castObjections(readerOf(scene()), libram, campaign().header.mana, settings()).length,
    ),
  );
  const barred = (): number => booksAtHand().length - castable().length;
  return (
    <Section
      title="Librams"
      aside={
        <>
          <Show when={barred()}>
            <small>{barred()} barred ·</small>
          </Show>
          <Button kind="quiet" onClick={() => go('spells', 'shelf')}>
            Shelf
          </Button>
          <Button kind="quiet" label="Add a libram" onClick={() => go('edit-libram')}>
            Add
          </Button>
        </>
      }
    >
      <Index each={castable()}>
        {(libram) => (
          <Usable
            Figures={Figures}
            kind="ritual"
            id={libram().id}
            look="book"
            binding={bindingOf(libram())}
            name={libram().spell.name}
            mark={<Glyph symbol={{ name: libram().spell.name, glyph: '' }} />}
            note={copyText(libram())}
            onClick={() => go('ritual', libram().id)}
          />
        )}
      </Index>
    </Section>
  );
}

function atHand(): MemorisedSpell[] {
  const { books, answers, sheet } = caster();
  const [pinnedSpells, recentSpells] = [books.pinned, answers.map(({ about }) => about)];
  const pinned = pinnedSpells.flatMap((id) => sheet.spells.find((known) => known.id === id) ?? []);
  const others = sheet.spells
    .filter((known) => !pinned.includes(known))
    .sort((a, b) => recentSpells.indexOf(a.id) - recentSpells.indexOf(b.id));
  // The latest casts choose the rows, but the sheet orders them: none moves under the thumb.
  const recent = new Set(others.slice(-4));
  return [...pinned, ...sheet.spells.filter((known) => recent.has(known))];
}

const FromMemory = (): JSX.Element => (
  <Section
    title="From memory"
    aside={
      <Button kind="quiet" onClick={() => go('spells', 'memory')}>
        All spells
      </Button>
    }
  >
    <Index each={atHand()}>
      {(known) => (
        <Usable
          Figures={Figures}
          kind="memory"
          id={known().id}
          look="known"
          name={known().spell.name}
          mark={<Icon name={caster().books.pinned.includes(known().id) ? 'pin' : 'star'} />}
          onClick={() => go('cast', known().id)}
        />
      )}
    </Index>
  </Section>
);

const remembers = (): boolean => caster().sheet.spells.length > 0 && !settings().libramsOnly;

export const BOOKS_AT_HOME: HomeView = {
  isUsed: () => settings().libramMagic && (booksAtHand().length > 0 || remembers()),
  terms: ['libram', 'writers-skill'],
  Rows: () => (
    <>
      <Show when={booksAtHand().length}>
        <Librams />
      </Show>
      <Show when={remembers()}>
        <FromMemory />
      </Show>
    </>
  ),
};
