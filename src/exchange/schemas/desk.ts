import * as v from 'valibot';
import { SHOP_SIZES } from '../../content/books/titles/signs';
import { MOST_BOOKS } from '../../play/books/shops';
import type { Shop, Trade } from '../../play/model/books';
import type { PartyCard } from '../../play/model/card';
import { FALLS } from '../../play/model/caster';
import type { Secret } from '../../play/model/loot';
import { QUALITIES } from '../../rules/books/libram';
import { libram, sheet } from './magic';
import { amount, between, id, level, list, maybe, named, shape, text, whole } from './values';

export const trade = shape<Trade>()(
  v.object({ size: v.picklist(SHOP_SIZES), colleges: list(text), topPrice: maybe(amount), libraryIds: list(text) }),
);

export const shop = shape<Shop>()(
  v.object({ ...named, books: v.pipe(list(libram), v.maxLength(MOST_BOOKS)), trade: maybe(trade), edition: amount }),
);

export const secret = shape<Secret>()(
  v.variant('kind', [
    v.object({
      kind: v.literal('libram'),
      id,
      title: text,
      spell: text,
      quality: v.picklist(QUALITIES),
      writerSkill: maybe(level),
    }),
    v.object({
      kind: v.literal('parchment'),
      id,
      spell: v.object({ ...named, level: amount, symbols: list(v.object({ ...named, glyph: text })) }),
    }),
  ]),
);

const mentions = list(v.object({ name: text, left: maybe(v.pipe(whole, v.minValue(0))), id: v.exactOptional(id) }));

export const standing = v.object({
  kind: v.literal('standing'),
  id,
  name: text,
  shownAt: amount,
  attributes: v.object({ iq: level, will: level, per: level, dx: level, ht: level }),
  pools: v.object({ fp: amount, hp: amount, er: amount }),
  full: v.object({ fp: between(1, 100_000), hp: between(1, 100_000), er: between(0, 100_000) }),
  stones: list(v.object({ name: text, capacity: amount, charge: amount })),
  fall: maybe(v.picklist(FALLS)),
  lists: v.object({
    tasks: mentions,
    effects: mentions,
    ready: mentions,
    runes: mentions,
    carried: mentions,
    librams: mentions,
  }),
});

export const card = shape<PartyCard>()(v.object({ id, standing: maybe(standing), sheet: maybe(sheet) }));
