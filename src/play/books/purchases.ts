import { knownSpellAdvance, mageryAdvance } from '../../rules/books/advances';
import type { Libram } from '../../rules/books/libram';
import { handedOn } from '../model/loot';
import { gone } from '../model/objections';
import { type Play, refuse, waive } from '../model/play';
import { buy, type Buying } from '../points/buy';
import { overdrawing, payFromPurse } from '../points/purse';
import { priceFor } from './scriptorium';
import { shelve } from './shelf';
import { bookIn } from './shops';

export const bookPurchases = {
  raiseMagery(play: Play, args: Buying): void {
    if (play.get('casters', args.casterId).sheet.mageryLimit) refuse({ is: 'no-prices', of: 'limited-magery' });
    buy(play, args, (sheet) => mageryAdvance(sheet, play.campaign.header.settings));
  },

  raiseKnownSpell(play: Play, args: Buying & { id: string }): void {
    buy(play, args, (sheet) => {
      const known = sheet.spells.find(({ id }) => id === args.id) ?? refuse(gone('known-spell'));
      return knownSpellAdvance(sheet, known, play.campaign.header.settings);
    });
  },

  /** The book keeps today's price, whatever the settings become. */
  buyLibram(play: Play, { casterId, libram, gmAllows }: Buying & { libram: Libram }): void {
    const { caster, campaign } = play.as(casterId);
    if (campaign.librams[libram.id]) refuse({ is: 'shelved-already' });
    const price = libram.price ?? priceFor(libram, campaign.header.settings)?.dollars ?? refuse({ is: 'unpriced' });
    waive(play, overdrawing(caster, price), gmAllows);
    shelve(play, caster, { ...libram, price });
    payFromPurse(play, casterId, price);
    play.title = { is: 'buy-libram', spell: libram.spell.name };
  },

  buyFromShop(play: Play, { shopId, bookId, ...buying }: Buying & { shopId: string; bookId: string }): void {
    const shop = play.get('shops', shopId);
    const book = bookIn(shop, bookId);
    bookPurchases.buyLibram(play, { ...buying, libram: handedOn(book) });
    play.put('arrivals', { id: bookId, revision: book.revision });
    if (!shop.trade) play.record({ is: 'tell-of-purchase' });
  },
};
