import * as v from 'valibot';
import type { Appraisal, Shop } from '../../play/books/belongings';
import { MOST_BOOKS } from '../../play/books/shops';
import { QUALITIES } from '../../rules/books/libram';
import { SHOP_SIZES, type Trade } from '../../rules/books/shop/stock';
import { libram } from './magic';
import { amount, id, list, maybe, named, shape, text } from './values';

export const trade = shape<Trade>()(
  v.object({ size: v.picklist(SHOP_SIZES), colleges: list(text), topPrice: maybe(amount), libraryIds: list(text) }),
);

export const shop = shape<Shop>()(
  v.object({ ...named, books: v.pipe(list(libram), v.maxLength(MOST_BOOKS)), trade: maybe(trade), edition: amount }),
);

export const appraisal = shape<Appraisal>()(v.object({ id, title: text, spell: text, quality: v.picklist(QUALITIES) }));
