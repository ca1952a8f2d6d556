import { createMemo, createSignal, type JSX } from 'solid-js';
import { priceFor } from '../../../play/books/scriptorium';
import { shelfOf } from '../../../play/campaign';
import { amountsOf } from '../../../rules/books/cost';
import type { Libram } from '../../../rules/books/libram';
import { withToldPath } from '../../../rules/books/naming';
import { readSeconds } from '../../../rules/typed';
import { byName, matcher } from '../../../rules/words';
import { scene, settings } from '../../../storage/store';
import { Book } from '../../../ui/books/book';
import { OBJECTIONS, verdictText } from '../../../ui/books/libram-text';
import { ritualText } from '../../../ui/books/spell-text';
import { Button, Chips, chipsOf } from '../../../ui/kit/controls';
import { LongList, SearchBox } from '../../../ui/kit/search';
import { Page } from '../../../ui/shell/page';
import { go } from '../../../ui/shell/router';
import { TermLinks } from '../../../ui/shell/term';
import { createCatalogue, reader } from '../reader';

const FILTERS = { all: 'All', cast: 'Cast', learn: 'Learn', write: 'Write' };
const SORTS = { name: 'Name', cost: 'Cost', time: 'Time', price: 'Price' };

const priceOfBook = (libram: Libram): number =>
  libram.price ?? priceFor(libram, settings())?.dollars ?? Number.MAX_SAFE_INTEGER;

const SORT_KEYS: Record<keyof typeof SORTS, (libram: Libram) => number> = {
  name: () => 0,
  cost: ({ spell }) => amountsOf(spell, null, settings(), 1)[0] ?? Number.MAX_SAFE_INTEGER,
  time: ({ spell }) => readSeconds(spell.time) ?? Number.MAX_SAFE_INTEGER,
  price: priceOfBook,
};

// Kept while the app is open, so that coming back from a book finds the shelf as it was.
const [search, setSearch] = createSignal('');
const [filter, setFilter] = createSignal<keyof typeof FILTERS>('all');
const [sort, setSort] = createSignal<keyof typeof SORTS>('name');

export default function Shelf(): JSX.Element {
  const shelf = createMemo(() => shelfOf(scene()));
  const spells = createCatalogue();
  const flag = (libram: Libram): string =>
    withToldPath(libram, spells(), reader()) ? 'Check its path: a library or a sheet says otherwise. ' : '';
  const shown = createMemo(() => {
    const [matches, use, key] = [matcher(search()), filter(), SORT_KEYS[sort()]];
    return shelf()
      .filter(
        (libram) =>
          matches(libram.spell.name, libram.title, libram.language, ...libram.spell.colleges) &&
          (use === 'all' || !OBJECTIONS[use](libram).length),
      )
      .sort((a, b) => key(a) - key(b) || byName(a.spell, b.spell));
  });
  return (
    <Page
      title="The shelf"
      footer={
        <div class="buttons">
          <Button icon="quill" onClick={() => go('scriptorium')}>
            Scriptorium
          </Button>
          <Button kind="primary" icon="plus" onClick={() => go('edit-libram')}>
            Add a libram
          </Button>
        </div>
      }
    >
      <SearchBox label="Search by spell, college or language" value={search()} onChange={setSearch} />
      <Chips label="Show those that I can" chips={chipsOf(FILTERS)} value={filter()} onChange={setFilter} />
      <Chips label="Sort by" chips={chipsOf(SORTS)} value={sort()} onChange={setSort} />
      <LongList
        class="slots wide"
        items={shown()}
        empty={
          shelf().length
            ? 'No libram matches. Clear the search, or show all.'
            : 'The shelf is bare. Add a libram, or write one in the scriptorium.'
        }
      >
        {(libram) => (
          <Book
            libram={libram}
            faded={OBJECTIONS.cast(libram).length > 0}
            note={flag(libram) + verdictText(libram)}
            onClick={() => go('libram', libram.id)}
            detail={ritualText(libram.spell)}
          />
        )}
      </LongList>
      <TermLinks of={['libram', 'path']} />
    </Page>
  );
}
