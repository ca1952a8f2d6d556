import { learnObjections } from '../../rules/books/learning';
import { castObjections, castQuestions, type Libram, prerequisiteQuestions } from '../../rules/books/libram';
import type { Sheet } from '../../rules/sheet';
import { byName } from '../../rules/words';
import { holdersOf, isNewer } from '../hand-over/loot';
import type { Shop } from '../model/books';
import { type Campaign, partyOf, partySheets } from '../model/campaign';
import { gone } from '../model/objections';
import { type Play, refuse } from '../model/play';
import { readerOf } from './shelf';

export const MOST_BOOKS = 100;

export const allShops = ({ shops }: Campaign): Shop[] => Object.values(shops).sort(byName);

/** Those that were stocked on this phone. */
export const ownShops = (campaign: Campaign): Shop[] => allShops(campaign).filter(({ trade }) => trade);

interface Reader {
  name: string;
  /** False where it rests on something that their sheet does not say. */
  isSure: boolean;
}

/** Who in the party could use a book. A scene with no mana is left behind sooner or later, and so bars nobody. */
export function readersOf(campaign: Campaign, book: Libram): Record<'cast' | 'learn', Reader[]> {
  const { mana, settings } = campaign.header;
  const sheets = partySheets(campaign);
  const withOwnShelf = (sheet: Sheet): Sheet => {
    const caster = partyOf(campaign).find((each) => each.sheet === sheet);
    return caster ? readerOf({ campaign, caster }) : sheet;
  };
  return {
    cast: sheets
      .map(withOwnShelf)
      .filter((sheet) => !castObjections(sheet, book, mana === 'none' ? 'normal' : mana, settings).length)
      .map((sheet) => ({ name: sheet.name, isSure: !castQuestions(sheet, book).length })),
    learn: sheets
      .filter((sheet) => !learnObjections(sheet, book, settings).length)
      .map((sheet) => ({ name: sheet.name, isSure: !prerequisiteQuestions(sheet, book).length })),
  };
}

/** The GM's own shop knows more than any copy of it, and stays as it is. */
export function receiveShop(play: Play, shop: Shop): void {
  const { shops, librams } = play.campaign;
  const here = shops[shop.id];
  if (here?.trade) return play.record({ is: 'shop-is-own' });
  const books = shop.books.filter((book) => isNewer(play.campaign, book, librams[book.id]));
  play.put('shops', { ...shop, books, trade: null });
  const lacking = (these: Libram[], those: Libram[]): number =>
    these.filter(({ id }) => !those.some((book) => book.id === id)).length;
  play.record(
    here
      ? { is: 'shop-updated', added: lacking(books, here.books), gone: lacking(here.books, books) }
      : { is: 'shop-arrived' },
  );
}

/** A book that has reached a shelf on this phone, or a player's card, is for sale no more. */
export function settleShops(play: Play): void {
  const { campaign, before } = play;
  if (campaign.librams === before.librams && campaign.cards === before.cards) return;
  const shelved = holdersOf(campaign);
  for (const shop of Object.values(campaign.shops)) {
    const sold = shop.books.filter(({ id }) => shelved.has(id));
    if (!sold.length) continue;
    play.put('shops', { ...shop, books: shop.books.filter((book) => !sold.includes(book)) });
    play.record({ is: 'shop-sold', spells: sold.map(({ spell }) => spell.name) });
  }
}

export const bookIn = ({ books }: Shop, bookId: string): Libram =>
  books.find(({ id }) => id === bookId) ?? refuse(gone('ware'));
