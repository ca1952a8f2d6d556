import { createMemo, For, type JSX, lazy, Show } from 'solid-js';
import { createInStages } from '../../device/paint';
import { notation } from '../../rules/books/cost';
import { costReduction, secondsAtSkill } from '../../rules/books/memory';
import { powersOf } from '../../rules/books/power';
import type { LibrarySpell } from '../../rules/books/prerequisites';
import { bookSpellId } from '../../rules/books/spell';
import type { Mana } from '../../rules/mana';
import type { MemorisedSpell } from '../../rules/sheet';
import { span } from '../../rules/time';
import { readSeconds } from '../../rules/typed';
import { byName } from '../../rules/words';
import { catalogue } from '../../storage/libraries';
import { campaign, caster, currentCaster, settings } from '../../storage/store';
import { Section } from '../kit/blocks';
import { Button } from '../kit/controls';
import { Cells, Lines, SCREENFUL } from '../kit/lines';
import { go, hashOf } from '../shell/router';
import { KeptFold } from '../spells/kept-fold';
import type { SpellGroup, SpellLine } from '../spells/listing';
import { SpellRows } from '../spells/spell-row';
import { type HeldSpell, heldSpells, unheld } from './held-spells';
import { BookSpellsOnOffer } from './offers';
import { createReach, offerText, reachText } from './reach';
import { bestCopy, bookDoes, bookLine, listedBookSpell } from './spell-line';
import { energyRange, powerOf } from './spell-text';

// The Spells tab's lists of book spells.

const Grimoire = lazy(() => import('./grimoire'));

function KnownLine(props: { known: MemorisedSpell }): JSX.Element {
  const mana = (): Mana => campaign().header.mana;
  const time = (): string => {
    const seconds = readSeconds(props.known.spell.time);
    return seconds === null
      ? notation(props.known.spell.time)
          .replace(/ sec\w*\.?/, ' s')
          .slice(0, 8)
      : span(secondsAtSkill(props.known, seconds, mana()));
  };
  return (
    <a class="line" href={hashOf('spell', props.known.id)} data-name={props.known.id}>
      <span class="grow">
        <bdi class="row-title">{props.known.spell.name}</bdi> <small dir="auto">{bookDoes(props.known.spell)}</small>
      </span>
      <Cells
        of={[
          ['Skill', props.known.level],
          ['Energy', energyRange(props.known.spell, costReduction(props.known, mana()), powerOf(props.known.spell))],
          ['Time', time() || '?'],
        ]}
      />
    </a>
  );
}

export function MyBookSpells(): JSX.Element {
  const spells = createMemo(() => currentCaster()?.sheet.spells ?? []);
  const sorted = createMemo(() => spells().toSorted((a, b) => byName(a.spell, b.spell)));
  const shown = createInStages(() => sorted(), SCREENFUL);
  return (
    <Show when={sorted().length}>
      <Lines title={settings().libramsOnly ? 'Known' : 'From memory'} heads={['Skill', 'Energy', 'Time']}>
        <For each={shown()}>{(known) => <KnownLine known={known} />}</For>
      </Lines>
    </Show>
  );
}

const sortedHeld = (): HeldSpell[] => [...heldSpells().values()].sort((a, b) => byName(a.spell, b.spell));

const readsBooks = (): boolean => !currentCaster() || powersOf(caster().sheet).length > 0 || heldSpells().size > 0;

function unheldRows(): LibrarySpell[] {
  // "Light (Holy)" on a sheet is the library's "Light".
  const plainly = sortedHeld().map(({ spell }) => bookSpellId({ ...spell, name: spell.name.replace(/ \(.*/s, '') }));
  const had = new Set([...heldSpells().keys(), ...plainly]);
  return [...catalogue().values()].filter(({ spell }) => !had.has(bookSpellId(spell)));
}

export const allBookSpells = (): SpellGroup[] => [
  { title: 'Yours', spells: () => sortedHeld().map((held) => listedBookSpell(held, held)) },
  {
    title: 'Libraries',
    spells: () => (readsBooks() ? unheldRows() : []).map((row) => listedBookSpell(row, unheld(row.spell))),
  },
];

export const BookSpellsToLearn = (): JSX.Element => (
  <Show when={readsBooks()}>
    <Section title="Book spells">
      <Show when={currentCaster()}>
        <BookSpellsOnOffer />
      </Show>
      <Show when={settings().grimoire}>
        <KeptFold summary="Inkcast’s own colleges">
          <Grimoire />
        </KeptFold>
      </Show>
    </Section>
  </Show>
);

/** Those that would open the most books come first, and those that are one spell away last. */
function WithinReach(): JSX.Element {
  const reach = createReach();
  const spells = createMemo(() => {
    const opens = ({ key }: LibrarySpell): number => {
      const found = reach().get(key);
      return found?.group === 'near' ? found.opens : -1;
    };
    const lineOf = (row: LibrarySpell): SpellLine => ({
      ...bookLine(unheld(row.spell), reachText(row, reach().get(row.key))),
      does: offerText(row),
    });
    return [...catalogue().values()]
      .filter(({ key }) => reach().has(key))
      .sort((a, b) => opens(b) - opens(a) || byName(a.spell, b.spell))
      .map((row) => listedBookSpell(row, unheld(row.spell), () => lineOf(row)));
  });
  return (
    <>
      <small>What you could cast, rested, from an ordinary copy (writer’s skill 15).</small>
      <SpellRows spells={spells()} empty="None. Import a library to see its spells here." />
    </>
  );
}

export function Shelf(): JSX.Element {
  const spells = createMemo(() =>
    sortedHeld()
      .filter(({ copies }) => copies.length)
      .map((held) => ({ ...held, known: undefined, id: bestCopy(held.copies)?.id ?? held.id }))
      .map((held) => listedBookSpell(held, held)),
  );
  return (
    <>
      <SpellRows spells={spells()} empty="The shelf is empty." />
      <Button icon="plus" onClick={() => go('edit-libram')}>
        Add a libram
      </Button>
      <Show when={readsBooks()}>
        <KeptFold summary="Books within reach">
          <WithinReach />
        </KeptFold>
      </Show>
    </>
  );
}
