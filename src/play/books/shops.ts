import { learnObjections } from '../../rules/books/learning';
import { castObjections, castQuestions, type Libram, prerequisiteQuestions } from '../../rules/books/libram';
import { byName } from '../../rules/words';
import { originalId } from '../hand-over/loot';
import type { Appraisal, Shop } from '../model/books';
import { type Campaign, partyOf } from '../model/campaign';
import { gone } from '../model/objections';
import { type Play, refuse } from '../model/play';
import { readerOf } from './shelf';

export const MOST_BOOKS = 100;

export const allShops = ({ shops }: Campaign): Shop[] => Object.values(shops).sort(byName);

/** Those that were stocked on this phone. */
export const ownShops = (campaign: Campaign): Shop[] => allShops(campaign).filter(({ trade }) => trade);

/** Only the GM's phone has one. */
export const appraisalOf = ({ appraisals }: Campaign, { id }: Libram): Appraisal | undefined =>
  appraisals[originalId(id)];

/** A shop's book as the GM knows it. */
export const appraised = (campaign: Campaign, book: Libram): Libram => ({
  ...book,
  quality: appraisalOf(campaign, book)?.quality ?? book.quality,
});

/** The truth of the books that no shop has any more. */
export function formerStock({ shops, appraisals }: Campaign): Appraisal[] {
  const onSale = new Set(Object.values(shops).flatMap(({ books }) => books.map(({ id }) => id)));
  return Object.values(appraisals)
    .filter(({ id }) => !onSale.has(id))
    .sort((a, b) => a.spell.localeCompare(b.spell));
}

interface Reader {
  name: string;
  /** False where it rests on something that their sheet does not say. */
  isSure: boolean;
}

/** Who in the party could use a book. A scene with no mana is left behind sooner or later, and so bars nobody. */
export function readersOf(campaign: Campaign, book: Libram): Record<'cast' | 'learn', Reader[]> {
  const { mana, settings } = campaign.header;
  const party = partyOf(campaign);
  return {
    cast: party
      .map((caster) => readerOf({ campaign, caster }))
      .filter((sheet) => !castObjections(sheet, book, mana === 'none' ? 'normal' : mana, settings).length)
      .map((sheet) => ({ name: sheet.name, isSure: !castQuestions(sheet, book).length })),
    learn: party
      .filter(({ sheet }) => !learnObjections(sheet, book, settings).length)
      .map(({ sheet }) => ({ name: sheet.name, isSure: !prerequisiteQuestions(sheet, book).length })),
  };
}

/** How the header remembers a sale, so that no later copy of the shop offers the book again. */
export const saleOf = (bookId: string): string => `${bookId}/bought`;

/** The GM's own shop knows more than any copy of it, and stays as it is. */
export function receiveShop(play: Play, shop: Shop): void {
  const { shops, header } = play.campaign;
  const here = shops[shop.id];
  if (here?.trade) return play.record({ is: 'shop-is-own' });
  const books = shop.books.filter(({ id }) => !header.received.includes(saleOf(id)) && !play.campaign.librams[id]);
  play.put('shops', { ...shop, books, trade: null });
  const lacking = (these: Libram[], those: Libram[]): number =>
    these.filter(({ id }) => !those.some((book) => book.id === id)).length;
  play.record(
    here
      ? { is: 'shop-updated', added: lacking(books, here.books), gone: lacking(here.books, books) }
      : { is: 'shop-arrived' },
  );
}

/** A book that has reached a shelf on this phone, by whatever way, is for sale no more. */
export function settleShops(play: Play): void {
  const { campaign, before } = play;
  if (campaign.librams === before.librams) return;
  const shelved = new Set(Object.keys(campaign.librams).map(originalId));
  for (const shop of Object.values(campaign.shops)) {
    const sold = shop.books.filter(({ id }) => shelved.has(id));
    if (!sold.length) continue;
    play.put('shops', { ...shop, books: shop.books.filter((book) => !sold.includes(book)) });
    play.record({ is: 'shop-sold', shop: shop.name, spells: sold.map(({ spell }) => spell.name) });
  }
}

export const bookIn = ({ books }: Shop, bookId: string): Libram =>
  books.find(({ id }) => id === bookId) ?? refuse(gone('ware'));
