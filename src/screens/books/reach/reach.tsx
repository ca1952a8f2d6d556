import { createMemo, createSignal, type JSX, Show, untrack } from 'solid-js';
import { readerOf } from '../../../play/books/reader';
import { priceFor } from '../../../play/books/scriptorium';
import { ordinaryCopy } from '../../../rules/books/copies';
import { isMinimum } from '../../../rules/books/path';
import type { LibrarySpell } from '../../../rules/books/prerequisites';
import { booksInReach, type BooksInReach } from '../../../rules/books/reach';
import { count, dollars, grouped, matcher } from '../../../rules/words';
import { catalogue, isCatalogueRead } from '../../../storage/libraries';
import { campaign, scene, settings } from '../../../storage/store';
import { RowLink } from '../../../ui/kit/blocks';
import { Chips } from '../../../ui/kit/controls';
import { LongList, SearchBox } from '../../../ui/kit/search';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { Page } from '../../../ui/shell/page';
import { readdress } from '../../../ui/shell/router';
import { prospectText } from '../prospect-text';
import { reader } from '../../../ui/books/reader';

const VIEWS = { within: 'In reach', away: 'One away', learn: 'Learn next' };
type View = keyof typeof VIEWS;

const EMPTY: Record<View, string> = {
  within: 'No book is within reach. Give this caster Magery or some known spells, or import a library.',
  away: 'No book is just one spell away.',
  learn: 'No one spell would open another book.',
};

interface Line {
  row: LibrarySpell;
  note: string;
}

function linesOf({ within, oneAway }: BooksInReach): Record<View, Line[]> {
  const opening = ({ row, opens }: BooksInReach['within'][number]): Line => ({
    row,
    note: opens ? `Learning it opens ${count(opens, 'book')}` : '',
  });
  return {
    within: within.map(opening),
    away: oneAway.map(({ row, by }) => ({ row, note: `Needs ${by.slice(0, 3).join(' or ')}` })),
    learn: within
      .filter(({ opens }) => opens)
      .sort((a, b) => b.opens - a.opens)
      .map(opening),
  };
}

/** Only a row that is drawn has its path found and its ritual tried. */
function BookRow(props: Line): JSX.Element {
  const libram = createMemo(() => ordinaryCopy(props.row, catalogue(), reader()));
  const price = (): string => {
    const { dollars: amount } = priceFor(libram(), settings()) ?? {};
    return amount === undefined ? '' : `${isMinimum(libram().path) ? 'at least ' : ''}${dollars(amount)}`;
  };
  return (
    <RowLink
      title={props.row.spell.name}
      to={['book', props.row.key]}
      detail={
        <>
          <i class="clamped">{props.row.spell.notes}</i>{' '}
          {[props.row.spell.id && 'Grimoire', ...props.row.spell.colleges, price()].filter(Boolean).join(' · ')}
          <br /> {prospectText(libram())}
          <Show when={props.note}>
            <br /> <b>{props.note}</b>
          </Show>
        </>
      }
    />
  );
}

export default function BooksWithinReach(props: ScreenProps): JSX.Element {
  const views = Object.keys(VIEWS) as View[];
  const [view, setView] = createSignal(untrack(() => views.find((each) => each === props.args[0]) ?? 'within'));
  const [search, setSearch] = createSignal('');
  const lines = createMemo(() =>
    linesOf(booksInReach(readerOf(scene()), catalogue(), campaign().header.mana, settings())),
  );
  const shown = createMemo(() => {
    const matches = matcher(search());
    return lines()[view()].filter(({ row: { spell } }) => matches(spell.name, ...spell.colleges));
  });
  return (
    <Page title="Books within reach">
      <small>
        What could you cast, if you had the book? Chances are for an ordinary copy (writer’s skill 15), when you are
        rested.
      </small>
      <Show when={isCatalogueRead()}>
        <Chips
          label="Show"
          chips={views.map((value) => ({ value, label: VIEWS[value], detail: grouped(lines()[value].length) }))}
          value={view()}
          onChange={(value) => readdress('reach', setView(value))}
        />
        <SearchBox label="Search by spell or college" value={search()} onChange={setSearch} />
        <LongList
          class="rows"
          page={10}
          items={shown()}
          empty={search() ? 'No spell matches. Clear the search.' : EMPTY[view()]}
        >
          {(line) => <BookRow {...line} />}
        </LongList>
      </Show>
    </Page>
  );
}
