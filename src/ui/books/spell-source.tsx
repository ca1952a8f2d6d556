import { createMemo, Show, untrack } from 'solid-js';
import { priceFor } from '../../play/books/scriptorium';
import { amountsOf } from '../../rules/books/cost';
import type { Libram } from '../../rules/books/libram';
import { readSeconds } from '../../rules/typed';
import { fold } from '../../rules/words';
import { catalogue } from '../../storage/libraries';
import { settings } from '../../storage/store';
import { Fold } from '../kit/blocks';
import { Chips, chipsOf } from '../kit/controls';
import type { SpellView } from '../shell/addresses';
import { createKept } from '../shell/kept';
import type { Group, ListedSpell, SpellSource } from '../spells/listing';
import { type HeldSpell, heldSpells, unheld } from './held-spells';
import { OBJECTIONS } from './libram-text';
import { createCatalogue } from './reader';
import { bookLine } from './spell-line';
import { damageLine } from './spell-text';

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

/** Known spells, the shelf and the libraries, as one list. */
export function createBookSource(): SpellSource {
  const spells = createCatalogue();
  const [use, setUse] = createKept<keyof typeof USES>('shelf use', 'all');
  const [sort, setSort] = createKept<keyof typeof SORTS>('shelf sort', 'name');

  const indexed = (held: HeldSpell, group: Group): Indexed => {
    const { name, colleges, classes, tags, notes } = held.spell;
    const copies = held.copies.flatMap(({ title, language }) => ['libram', title, language]);
    return {
      held,
      group,
      id: held.id,
      foldedName: fold(name),
      themes: colleges,
      text: fold([name, ...colleges, ...classes, ...tags, notes, damageLine(held.spell), ...copies].join(' ')),
      line: () => bookLine(held, spells(), undefined),
    };
  };
  const { compare } = new Intl.Collator();
  const held = createMemo(heldSpells);
  const own = createMemo(() =>
    [...held().values()]
      .sort((a, b) => Number(!a.known) - Number(!b.known) || compare(a.spell.name, b.spell.name))
      .map((each) => indexed(each, 'own')),
  );
  const library = createMemo(() =>
    [...catalogue().values()]
      .sort((a, b) => compare(a.key, b.key))
      .map(({ spell }) => indexed(unheld(spell), 'library')),
  );
  const all = createMemo(() => [...own(), ...library().filter(({ foldedName }) => !held().has(foldedName))]);

  function shelved(): Indexed[] {
    const [wanted, keyOf] = [use(), SORT_KEYS[sort()]];
    const lowest = ({ held: { copies } }: Indexed): number =>
      Math.min(...copies.map((copy) => keyOf(copy) ?? Number.MAX_SAFE_INTEGER));
    return own()
      .filter(({ held: { copies } }) => copies.some((copy) => wanted === 'all' || !OBJECTIONS[wanted](copy).length))
      .sort((a, b) => lowest(a) - lowest(b) || compare(a.foldedName, b.foldedName));
  }
  const inView = (view: SpellView): Indexed[] =>
    (view === 'shelf' ? shelved() : own().filter((each) => each.held.known)).map((each) => ({
      ...each,
      line: () => bookLine(each.held, spells(), view),
    }));

  return {
    views: () => [
      ...(own().some((each) => each.held.known) ? [{ value: 'memory', label: 'From memory' } as const] : []),
      ...(own().some((each) => each.held.copies.length) ? [{ value: 'shelf', label: 'Shelf' } as const] : []),
    ],
    themes: () => all().flatMap(({ themes }) => themes),
    find(search, view) {
      const words = search.split(' ');
      return (view ? inView(view) : all()).filter(({ text }) => words.every((word) => text.includes(word)));
    },
    Filters: (props) => (
      <Show when={props.view === 'shelf'}>
        <Fold summary="Filter and sort the shelf" open={untrack(() => use() !== 'all' || sort() !== 'name')}>
          <Chips label="Show those that I can" chips={chipsOf(USES)} value={use()} onChange={setUse} />
          <Chips label="Sort by" chips={chipsOf(SORTS)} value={sort()} onChange={setSort} />
        </Fold>
      </Show>
    ),
  };
}
