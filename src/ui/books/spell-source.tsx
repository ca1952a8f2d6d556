import { createMemo, lazy, Match, Switch, untrack } from 'solid-js';
import { priceFor } from '../../play/books/scriptorium';
import { amountsOf } from '../../rules/books/cost';
import type { Libram } from '../../rules/books/libram';
import type { LibrarySpell } from '../../rules/books/prerequisites';
import { bookSpellId } from '../../rules/books/spell';
import { readSeconds } from '../../rules/typed';
import { fold } from '../../rules/words';
import { catalogue } from '../../storage/libraries';
import { currentCaster, settings } from '../../storage/store';
import { Fold } from '../kit/blocks';
import { Chips, chipsOf } from '../kit/controls';
import type { SpellView } from '../shell/addresses';
import { createKept } from '../shell/kept';
import type { ListedSpell, SpellLine, SpellSource } from '../spells/listing';
import { type HeldSpell, heldSpells, unheld } from './held-spells';
import { OBJECTIONS } from './libram-text';
import { createReach, markOfReach, offerText } from './reach';
import { createCatalogue } from './reader';
import { bookLine } from './spell-line';
import { damageLine } from './spell-text';

const Grimoire = lazy(() => import('./grimoire'));

const USES = { all: 'All', cast: 'Cast', learn: 'Learn', write: 'Write' };
const SORTS = { name: 'Name', cost: 'Cost', time: 'Time', price: 'Price' };

const SORT_KEYS: Record<keyof typeof SORTS, (libram: Libram) => number | null | undefined> = {
  name: () => 0,
  cost: ({ spell }) => amountsOf(spell, null, settings(), 1)[0],
  time: ({ spell }) => readSeconds(spell.time),
  price: (libram) => libram.price ?? priceFor(libram, settings())?.dollars,
};

interface Indexed extends ListedSpell {
  held: HeldSpell;
  /** All that a search looks through, folded. */
  text: string;
}

function indexed(held: HeldSpell): Omit<Indexed, 'group' | 'line'> {
  const { name, colleges, classes, tags, notes } = held.spell;
  const copies = held.copies.flatMap(({ title, language }) => ['libram', title, language]);
  return {
    held,
    id: held.id,
    foldedName: fold(name),
    themes: colleges,
    text: fold([name, ...colleges, ...classes, ...tags, notes, damageLine(held.spell), ...copies].join(' ')),
  };
}

/** Known spells, the shelf and the libraries, as one list. */
export function createBookSource(): SpellSource {
  const spells = createCatalogue();
  const reach = createReach();
  const [use, setUse] = createKept<keyof typeof USES>('shelf use', 'all');
  const [sort, setSort] = createKept<keyof typeof SORTS>('shelf sort', 'name');

  const { compare } = new Intl.Collator();
  const held = createMemo(heldSpells);
  const own = createMemo(() =>
    [...held().values()]
      .sort((a, b) => Number(!a.known) - Number(!b.known) || compare(a.spell.name, b.spell.name))
      .map((each): Indexed => ({ ...indexed(each), group: 'own', line: (view) => bookLine(each, spells(), view) })),
  );
  const library = createMemo(() =>
    [...catalogue().values()]
      .sort((a, b) => compare(a.spell.name, b.spell.name))
      .map((row) => ({ row, ...indexed(unheld(row.spell)) })),
  );
  const listedLine = (row: LibrarySpell, view: SpellView | undefined): SpellLine => ({
    ...bookLine(held().get(bookSpellId(row.spell)) ?? unheld(row.spell), spells(), undefined),
    ...(view === 'reach' && { price: offerText(row) }),
    mark: currentCaster() && markOfReach(row, reach().get(row.key)),
  });
  /** Those that would open the most books come first. */
  const listed = createMemo(() => {
    const [near, rest] = [reach(), currentCaster() ? 'far' : 'library'] as const;
    const opens = ({ key }: LibrarySpell): number => {
      const found = near.get(key);
      return found?.group === 'near' ? found.opens : 0;
    };
    return library()
      .toSorted((a, b) => opens(b.row) - opens(a.row))
      .map(({ row, ...each }): Indexed => ({
        ...each,
        group: near.get(row.key)?.group ?? rest,
        line: (view) => listedLine(row, view),
      }));
  });
  const all = createMemo(() => {
    // "Light (Holy)" on a sheet is the library's "Light".
    const plainly = own().flatMap(({ held: { known } }) =>
      known ? bookSpellId({ ...known.spell, name: known.spell.name.replace(/ \(.*/s, '') }) : [],
    );
    const had = new Set([...held().keys(), ...plainly]);
    return [...own(), ...listed().filter(({ id }) => !had.has(id))];
  });

  function shelved(): Indexed[] {
    const [wanted, keyOf] = [use(), SORT_KEYS[sort()]];
    const lowest = ({ held: { copies } }: Indexed): number =>
      Math.min(...copies.map((copy) => keyOf(copy) ?? Number.MAX_SAFE_INTEGER));
    return own()
      .filter(({ held: { copies } }) => copies.some((copy) => wanted === 'all' || !OBJECTIONS[wanted](copy).length))
      .sort((a, b) => lowest(a) - lowest(b) || compare(a.foldedName, b.foldedName));
  }
  const VIEWS: Partial<Record<SpellView, () => Indexed[]>> = {
    memory: () => own().filter((each) => each.held.known),
    shelf: shelved,
    reach: () => listed().filter(({ group }) => group !== 'far'),
    grimoire: () => all().filter((each) => each.held.spell.id),
  };
  const inView = (view: SpellView | undefined): Indexed[] => ((view && VIEWS[view]) ?? all)();

  // Not by what is in reach: the libraries arrive late, and would move the chips under a finger.
  const readsBooks = (): boolean => own().length > 0 || (currentCaster()?.sheet.magery ?? null) !== null;

  return {
    views: () => [
      ...(own().some((each) => each.held.known) ? [{ value: 'memory', label: 'From memory' } as const] : []),
      ...(own().some((each) => each.held.copies.length) ? [{ value: 'shelf', label: 'Shelf' } as const] : []),
      ...(readsBooks() ? [{ value: 'reach', label: 'Books within reach' } as const] : []),
      ...(settings().grimoire ? [{ value: 'grimoire', label: 'Grimoire' } as const] : []),
    ],
    // The grimoire's tree has its colleges as chips.
    themes: (view) => (view === 'grimoire' ? [] : inView(view).flatMap(({ themes }) => themes)),
    find(search, view) {
      const words = search.split(' ');
      return inView(view).filter(({ text }) => words.every((word) => text.includes(word)));
    },
    layouts: { grimoire: () => <Grimoire held={held()} reach={reach()} /> },
    Filters: (props) => (
      <Switch>
        <Match when={props.view === 'shelf'}>
          <Fold summary="Filter and sort the shelf" open={untrack(() => use() !== 'all' || sort() !== 'name')}>
            <Chips label="Show those that I can" chips={chipsOf(USES)} value={use()} onChange={setUse} />
            <Chips label="Sort by" chips={chipsOf(SORTS)} value={sort()} onChange={setSort} />
          </Fold>
        </Match>
        <Match when={props.view === 'reach'}>
          <small>What you could cast, rested, from an ordinary copy (writer’s skill 15).</small>
        </Match>
      </Switch>
    ),
  };
}
