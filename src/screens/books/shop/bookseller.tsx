import { createMemo, For, type JSX, Show } from 'solid-js';
import { canUndo } from '../../../play/history/game';
import type { Shop } from '../../../play/model/books';
import { shelfOf } from '../../../play/model/campaign';
import { purseText } from '../../../play/wording/amounts';
import type { Libram } from '../../../rules/books/libram';
import { bookSpellId } from '../../../rules/books/spell';
import { campaign, caster, ledger, scene } from '../../../storage/store';
import { OBJECTIONS, verdictText } from '../../../ui/books/libram-text';
import { prospectText } from '../../../ui/books/prospect-text';
import { Button } from '../../../ui/kit/controls';
import { createPurchase } from '../../../ui/points/purchase';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { Missing } from '../../../ui/shell/missing';
import { Page } from '../../../ui/shell/page';
import { back, go } from '../../../ui/shell/router';
import { actThen, undo } from '../../../ui/actions/act';
import { priceText, Ware } from './ware';

function Offered(props: { shopId: string; book: Libram }): JSX.Element {
  const purchase = createPurchase(
    () => ({
      type: 'buyFromShop',
      casterId: caster().id,
      shopId: props.shopId,
      bookId: props.book.id,
      gmAllows: false,
    }),
    () => props.book.id,
  );
  const canCast = createMemo(() => !OBJECTIONS.cast(props.book).length);
  const isUseful = (): boolean => canCast() || !OBJECTIONS.learn(props.book).length;
  const isBought = (): boolean => props.book.id in campaign().librams;
  const hasAnother = (): boolean =>
    shelfOf(scene()).some(
      ({ id, spell }) => id !== props.book.id && bookSpellId(spell) === bookSpellId(props.book.spell),
    );
  return (
    <Ware book={props.book}>
      <p class="ware-verdict" classList={{ useful: isUseful() }}>
        {verdictText(props.book)} {canCast() && prospectText(props.book)}
        <Show when={hasAnother()}>
          <small>You have a libram of this spell already.</small>
        </Show>
      </p>
      <Show
        when={!isBought()}
        fallback={
          <Button icon="check" onClick={() => go('spell', props.book.id)}>
            Bought: open it
          </Button>
        }
      >
        <Button
          kind={isUseful() && !purchase.objections().length ? 'primary' : undefined}
          label={`Buy ${props.book.spell.name} for ${priceText(props.book)}`}
          onClick={purchase.tap}
        >
          Buy for {priceText(props.book)}
        </Button>
        <purchase.Objections />
      </Show>
    </Ware>
  );
}

function purseLine(): string {
  const { sheet, purse } = caster();
  return `${sheet.name}: ${purse === null ? 'no purse is kept' : purseText(purse)}`;
}

function Browsing(props: { shop: Shop }): JSX.Element {
  // A book that is bought keeps its place until the page is left, so that no other Buy slides under the finger.
  const books = createMemo((shown: Map<string, Libram>) => {
    const onSale = new Map(props.shop.books.map((book) => [book.id, book]));
    return new Map([...shown, ...onSale].filter(([id]) => onSale.has(id) || id in campaign().librams));
  }, new Map<string, Libram>());
  return (
    <Page
      title={props.shop.name}
      footer={
        <div class="spread">
          <bdi class="grow">{purseLine()}</bdi>
          <Button icon="undo" off={!canUndo(ledger())} onClick={undo}>
            Undo
          </Button>
        </div>
      }
    >
      <Show when={books().size} fallback={<p class="empty">The shelves are bare. Ask the GM for a newer code.</p>}>
        <small>Only the GM knows a book’s quality. Each chance assumes a sound book and a rested reader.</small>
        <Show when={caster().purse === null}>
          <small>Start a purse under Downtime, and prices come out of it.</small>
        </Show>
        <ul class="wares" aria-label="Books for sale">
          <For each={[...books().keys()]}>
            {(id) => <Show when={books().get(id)}>{(book) => <Offered shopId={props.shop.id} book={book()} />}</Show>}
          </For>
        </ul>
      </Show>
      <Show when={!props.shop.trade}>
        <Button kind="quiet" onClick={() => actThen({ type: 'deleteShop', shopId: props.shop.id }, back)}>
          Remove this shop from the phone
        </Button>
      </Show>
    </Page>
  );
}

/** A shop as a customer sees it. */
export default function Bookseller(props: ScreenProps): JSX.Element {
  return (
    <Show when={campaign().shops[props.args[0] ?? '']} fallback={<Missing what="shop" />}>
      {(shop) => <Browsing shop={shop()} />}
    </Show>
  );
}
