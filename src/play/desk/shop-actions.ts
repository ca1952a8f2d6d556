import { shopName } from '../../content/books/titles/signs';
import type { Libram } from '../../rules/books/libram';
import type { Library } from '../../rules/books/prerequisites';
import { asEntered } from '../../rules/books/typed-spell';
import { priceFor } from '../books/scriptorium';
import { allShops, bookIn, MOST_BOOKS } from '../books/shops';
import { shopKey, tickId } from '../hand-over/pack';
import { concealed } from '../hand-over/secrets';
import type { Shop, Trade } from '../model/books';
import { gone } from '../model/objections';
import { type Play, refuse } from '../model/play';
import { rollBooks, SHOPS } from './stock';

/** Libraries belong to the phone, so they arrive with the dice. The action's own id will not do: new ids show it. */
export interface Rolling {
  libraries: Library[];
  seed: string;
}

interface InShop {
  shopId: string;
  bookId: string;
}

function ownShop(play: Play, shopId: string): Shop & { trade: Trade } {
  const shop = play.edit('shops', shopId);
  shop.edition++;
  return shop.trade ? (shop as Shop & { trade: Trade }) : refuse({ is: 'not-own-shop' });
}

/** Parts a book from its truth, and fixes its price, since a player's settings may differ. */
function forSale(play: Play, book: Libram): Libram {
  const entered = { ...book, spell: asEntered(book.spell) };
  const price = book.price ?? priceFor(entered, play.campaign.header.settings)?.dollars ?? refuse({ is: 'unpriced' });
  return concealed(play, { ...entered, price });
}

function rolled(play: Play, amount: number, trade: Trade, { libraries, seed }: Rolling, beside: Libram[]): Libram[] {
  const ids = Array.from({ length: amount }, () => play.newId());
  const books = rollBooks(ids, { libraries, seed, trade, settings: play.campaign.header.settings }, beside);
  if (!books.length) refuse({ is: 'nothing-to-roll', of: trade.topPrice === null ? 'stock' : 'cheap-stock' });
  return books.map((book) => forSale(play, book));
}

/** In the place of the book with that id, or else at the end. */
function display(shop: Shop, book: Libram, placeOf: string | null): void {
  const index = shop.books.findIndex(({ id }) => id === placeOf);
  if (index >= 0) shop.books[index] = book;
  else if (shop.books.push(book) > MOST_BOOKS) refuse({ is: 'shop-full', most: MOST_BOOKS });
}

export const shopActions = {
  stockShop(play: Play, { id, trade, ...rolling }: Rolling & { id: string; trade: Trade }): void {
    const names = allShops(play.campaign).map(({ name }) => name);
    const books = rolled(play, SHOPS[trade.size].books, trade, rolling, []);
    books.sort((a, b) => (a.price ?? 0) - (b.price ?? 0));
    play.put('shops', { id, name: shopName(trade.size, rolling.seed, names), books, trade, edition: 1 });
    play.title = { is: 'stock-shop', size: trade.size };
  },

  /** Rolls a book in the place of `bookId`, or one more. */
  rollShopBook(play: Play, { shopId, bookId, ...rolling }: Rolling & { shopId: string; bookId: string | null }): void {
    const shop = ownShop(play, shopId);
    if (bookId) bookIn(shop, bookId);
    for (const book of rolled(play, 1, shop.trade, rolling, shop.books)) display(shop, book, bookId);
    play.title = { is: 'change-stock', how: bookId ? 'reroll' : 'add', shop: shop.name };
  },

  saveShopBook(play: Play, { shopId, book }: { shopId: string; book: Libram }): void {
    const shop = ownShop(play, shopId);
    if (play.campaign.librams[book.id]) refuse(gone('ware'));
    play.title = {
      is: 'change-stock',
      how: shop.books.some(({ id }) => id === book.id) ? 'edit' : 'add',
      shop: shop.name,
    };
    display(shop, forSale(play, book), book.id);
  },

  removeShopBook(play: Play, { shopId, bookId }: InShop): void {
    const shop = ownShop(play, shopId);
    shop.books.splice(shop.books.indexOf(bookIn(shop, bookId)), 1);
    play.title = { is: 'change-stock', how: 'remove', shop: shop.name };
  },

  renameShop(play: Play, { shopId, name }: { shopId: string; name: string }): void {
    ownShop(play, shopId).name = name.trim() || refuse({ is: 'unnamed', what: 'shop' });
    play.title = { is: 'rename-shop', name: name.trim() };
  },

  deleteShop(play: Play, { shopId }: { shopId: string }): void {
    const shop = play.get('shops', shopId);
    play.remove('shops', shopId);
    play.remove('ticks', tickId('pack', shopKey(shop)));
    play.title = { is: 'delete-shop', name: shop.name };
  },
};
