import { createMemo, createSignal, Index, type JSX, Show, untrack } from 'solid-js';
import { readersOf } from '../../../play/books/shops';
import { isTicked, shopKey } from '../../../play/hand-over/pack';
import { withTruth } from '../../../play/hand-over/secrets';
import { canUndo } from '../../../play/history/game';
import type { Shop } from '../../../play/model/books';
import { cardsByName, partySheets } from '../../../play/model/campaign';
import type { Libram } from '../../../rules/books/libram';
import { campaign, ledger } from '../../../storage/store';
import { act, actThen, undo } from '../../../ui/actions/act';
import { SavedTick } from '../../../ui/actions/saved-controls';
import { QUALITY_NAMES } from '../../../ui/books/copy-text';
import { rolling } from '../../../ui/books/rolling';
import { TextField } from '../../../ui/form/fields';
import { Form, Submit } from '../../../ui/form/form';
import { tick } from '../../../ui/hand-over/loot';
import { LazyFold } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { Missing } from '../../../ui/shell/missing';
import { Page } from '../../../ui/shell/page';
import { back, go } from '../../../ui/shell/router';
import { PriceList } from './price-list';
import { Ware } from './ware';

const roll = async (shopId: string, bookId: string | null): Promise<unknown> =>
  act({ type: 'rollShopBook', shopId, bookId, ...(await rolling()) });

function readersText(book: Libram): string {
  const { cast, learn } = readersOf(campaign(), book);
  const names = (readers: typeof cast): string =>
    readers.map(({ name, isSure }) => (isSure ? name : `perhaps ${name}`)).join(', ') || 'nobody';
  if (!cast.length && !learn.length)
    return `Nobody ${cardsByName(campaign()).some(({ sheet }) => !sheet) ? 'whose sheet is here' : 'in the party'} can cast or learn it.`;
  return names(cast) === names(learn)
    ? `Can cast and learn: ${names(cast)}`
    : `Can cast: ${names(cast)} · Can learn: ${names(learn)}`;
}

function Stocked(props: { shopId: string; book: Libram }): JSX.Element {
  const truth = createMemo(() => withTruth(campaign(), props.book));
  const name = (): string => props.book.title || props.book.spell.name;
  return (
    <Ware book={props.book}>
      <p class="ware-truth" data-quality={truth().quality}>
        <b>{QUALITY_NAMES[truth().quality]}</b>{' '}
        <Show when={partySheets(campaign()).length}>
          <small>{readersText(truth())}</small>
        </Show>
      </p>
      <div class="buttons">
        <Button label={`Reroll ${name()}`} onClick={() => roll(props.shopId, props.book.id)}>
          Reroll
        </Button>
        <Button label={`Edit ${name()}`} onClick={() => go('shop-book', props.shopId, props.book.id)}>
          Edit
        </Button>
        <Button
          label={`Remove ${name()}`}
          onClick={() => act({ type: 'removeShopBook', shopId: props.shopId, bookId: props.book.id })}
        >
          Remove
        </Button>
      </div>
    </Ware>
  );
}

function Renaming(props: { shop: Shop }): JSX.Element {
  const [name, setName] = createSignal(untrack(() => props.shop.name));
  return (
    <Form onSubmit={() => act({ type: 'renameShop', shopId: props.shop.id, name: name() })}>
      <TextField label="Shop’s name" required value={name()} onChange={setName} />
      <Submit>Rename</Submit>
    </Form>
  );
}

const Keeping = (props: { shop: Shop }): JSX.Element => (
  <Page
    title={props.shop.name}
    class="shop"
    aside={
      <span class="on-screen">
        <Button kind="quiet" icon="undo" off={!canUndo(ledger())} onClick={undo}>
          Undo
        </Button>
      </span>
    }
    footer={
      <div class="buttons">
        <Button onClick={() => print()}>Print a price list</Button>
        <Button kind="primary" icon="code" onClick={() => go('hand', 'shop', props.shop.id)}>
          Hand it out
        </Button>
      </div>
    }
  >
    <div class="stack on-screen">
      <small>For the GM’s eyes. The price list and the code leave out each book’s quality.</small>
      <Show
        when={props.shop.books.length}
        fallback={<p class="empty">The shelves are bare. Roll a book, or add one.</p>}
      >
        <ul class="wares" aria-label="Books for sale">
          {/* By place, so that Reroll stays under the finger. */}
          <Index each={props.shop.books}>{(book) => <Stocked shopId={props.shop.id} book={book()} />}</Index>
        </ul>
      </Show>
      <div class="buttons">
        <Button icon="dice" onClick={() => roll(props.shop.id, null)}>
          Roll another
        </Button>
        <Button icon="plus" onClick={() => go('shop-book', props.shop.id)}>
          Add a book
        </Button>
      </div>
      <SavedTick
        label="In the GM’s pack"
        checked={isTicked(campaign(), 'pack', shopKey(props.shop))}
        onChange={(on) => tick('pack', [shopKey(props.shop)], on)}
      />
      <LazyFold summary="Rename or delete the shop">
        <Renaming shop={props.shop} />
        <Button onClick={() => actThen({ type: 'deleteShop', shopId: props.shop.id }, back)}>Delete the shop</Button>
      </LazyFold>
    </div>
    <PriceList shop={props.shop} />
  </Page>
);

/** A shop as its GM sees it. */
export default function ShopPage(props: ScreenProps): JSX.Element {
  const shop = createMemo(() => campaign().shops[props.args[0] ?? '']);
  return (
    <Show when={shop()?.trade && shop()} fallback={<Missing what="shop" />}>
      {(own) => <Keeping shop={own()} />}
    </Show>
  );
}
