import { createMemo, type JSX } from 'solid-js';
import { ownShops } from '../../../play/books/shops';
import { capitalised, count } from '../../../rules/words';
import { campaign } from '../../../storage/store';
import { RowLink, Section } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { Icon } from '../../../ui/kit/icon';
import { LongList } from '../../../ui/kit/search';
import { go } from '../../../ui/shell/router';

const SHOPS_AT_FIRST = 4;

/** The desk's section. */
export function Shops(): JSX.Element {
  const shops = createMemo(() => ownShops(campaign()));
  return (
    <Section
      title="Shops"
      aside={
        <Button kind="quiet" icon="plus" onClick={() => go('stock')}>
          Stock a shop
        </Button>
      }
    >
      <LongList
        class="rows"
        items={shops()}
        page={SHOPS_AT_FIRST}
        empty="Stock a bookseller, with titles and prices, for the players to browse and buy from."
      >
        {({ id, name, books, trade }) => (
          <RowLink
            title={name}
            detail={`${count(books.length, 'book')} · ${capitalised(trade?.size ?? '')}`}
            to={['shop', id]}
            mark={<Icon name="book" />}
          />
        )}
      </LongList>
    </Section>
  );
}
