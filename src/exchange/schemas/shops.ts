import * as v from 'valibot';
import { SHOP_SIZES } from '../../content/books/titles/signs';
import { MOST_BOOKS } from '../../play/books/shops';
import type { Appraisal, Shop, Trade } from '../../play/model/books';
import { QUALITIES } from '../../rules/books/libram';
import { libram } from './magic';
import { amount, id, list, maybe, named, shape, text } from './values';

export const trade = shape<Trade>()(
  v.object({ size: v.picklist(SHOP_SIZES), colleges: list(text), topPrice: maybe(amount), libraryIds: list(text) }),
);

export const shop = shape<Shop>()(
  v.object({ ...named, books: v.pipe(list(libram), v.maxLength(MOST_BOOKS)), trade: maybe(trade), edition: amount }),
);

export const appraisal = shape<Appraisal>()(v.object({ id, title: text, spell: text, quality: v.picklist(QUALITIES) }));
