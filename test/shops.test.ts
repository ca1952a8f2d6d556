import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GRIMOIRE } from '../src/content/books/grimoire/all';
import { GRIMOIRE_TITLES } from '../src/content/books/titles/grimoire-titles';
import { SHOP_SIZES, shopName } from '../src/content/books/titles/signs';
import { titleFor } from '../src/content/books/titles/titles';
import { encode } from '../src/exchange/codes/code';
import { readFile } from '../src/exchange/import/read-file';
import { ownShops, readersOf } from '../src/play/books/shops';
import { anyTrade, rollBook, rollBooks } from '../src/play/desk/stock';
import { heldTwice } from '../src/play/hand-over/cards';
import { outgoing } from '../src/play/hand-over/outgoing';
import { chosenPack } from '../src/play/hand-over/pack';
import { withTruth } from '../src/play/hand-over/secrets';
import { standingOf } from '../src/play/hand-over/standing-of';
import { shelfOf } from '../src/play/model/campaign';
import { casterParcel } from '../src/play/model/parcel';
import { blankLibram } from '../src/rules/books/libram';
import { blankPath } from '../src/rules/books/path';
import { blankBookSpell } from '../src/rules/books/spell';
import { withDefaults } from '../src/rules/fields';
import { lotsOf } from '../src/rules/lots';
import { SETTINGS } from '../src/rules/settings';
import { decode } from './support/codes';
import { libraryFile, spell } from './support/library';
import { luckOf } from './support/moves';
import { NO_SHARED, shared } from './support/shared';
import { Table } from './support/table';

const settings = withDefaults(SETTINGS, {});
const range = (length) => Array.from({ length }, (_, index) => String(index));
const libraryOf = async (id, file) => ({ id, name: id, spells: (await readFile(file)).spells });
const rolled = (amount, seed, trade = {}, more = {}) =>
  rollBooks(range(amount), {
    libraries: [GRIMOIRE],
    settings,
    seed,
    trade: { ...anyTrade('town'), ...trade },
    ...more,
  });
const distinct = (values) => new Set(values).size;
const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

/** The article's: 200 days and 40 for each prerequisite, at $25; ×2 if Very Hard, ×3 for Magery 3, ×5 for both. */
function articlePrice({ spell: { veryHard, magery }, path }) {
  const prerequisites = path.quotas.reduce((total, { amount }) => total + amount, path.spells.length);
  return (200 + 40 * prerequisites) * 25 * (magery >= 3 ? (veryHard ? 5 : 3) : veryHard ? 2 : 1);
}

describe('the tables', () => {
  test('whatever is asked, a shop keeps to it at the article’s prices, with no title twice', () => {
    for (const seed of range(60)) {
      const { pick } = luckOf(+seed);
      const trade = {
        size: pick(SHOP_SIZES),
        colleges: pick([[], ['tide'], ['Hearth', 'Masque']]),
        topPrice: pick([null, 5000, 9000]),
      };
      const books = rolled(15, seed, trade);
      expect(books).toEqual(rolled(15, seed, trade));
      expect(distinct(books.map(({ title }) => title))).toBe(15);
      for (const book of books) {
        expect(book.price).toBe(articlePrice(book));
        expect(book.price).toBeLessThanOrEqual(trade.topPrice ?? Infinity);
        if (trade.colleges.length)
          expect(trade.colleges.join().toLowerCase()).toContain(book.spell.colleges[0].toLowerCase());
      }
    }
  });

  test('a second copy of a spell comes only after a first of each', () => {
    const names = rolled(15, 'a', { colleges: ['Tide'] }).map(({ spell }) => spell.name);
    expect([distinct(names.slice(0, 10)), distinct(names.slice(10))]).toEqual([10, 5]);
  });

  test('cheap books are likelier, most are sound, and nothing in sight tells the quality', () => {
    const books = range(400).flatMap((seed) => rolled(6, seed));
    const prices = (some) => mean(some.map(({ price }) => price));
    expect(prices(books)).toBeLessThan(0.7 * prices(rolled(80, 'all')));
    expect(books.some(({ price }) => price > 20_000)).toBe(true);
    // 3d gives 6 or less, and 15 or more, 20 times in 216 each.
    const odd = (some) => mean(some.map(({ quality }) => +(quality !== 'sound')));
    for (const isSo of [
      () => true,
      ({ writerSkill }) => writerSkill < 15,
      ({ writerSkill }) => writerSkill > 15,
      ({ price }) => price > 7000,
      ({ language }) => language,
      ({ title, spell }) => title.includes(spell.name),
    ])
      expect(odd(books.filter(isSo))).toBeCloseTo(40 / 216, 1);
  });

  test('it draws on the chosen libraries, within the campaign’s limits', async () => {
    const lamps = await libraryOf(
      'lamps',
      libraryFile({
        Wick: undefined,
        'Seek @Thing@': undefined,
        Lamp: { type: 'prereq_list', all: true, prereqs: [spell('wick')] },
      }),
    );
    const libraries = [lamps, GRIMOIRE];
    const names = (books) => [...new Set(books.map(({ spell, price }) => `${spell.name} ${price}`))].sort();
    expect(names(rolled(6, 'a', { libraryIds: ['lamps'] }, { libraries }))).toEqual(['Lamp 6000', 'Wick 5000']);
    expect(names(rolled(6, 'a', {}, { libraries, settings: { ...settings, onlySpells: 'wick' } }))).toEqual([
      'Wick 5000',
    ]);
    expect(rollBook('a', { libraries: [], settings, seed: 'a' })).toBeUndefined();
  });

  test('titles never run out, even for one spell of no college', () => {
    const [lots, titles] = [lotsOf('a'), []];
    while (titles.length < 100) titles.push(titleFor({ ...blankBookSpell(), name: '$& #' }, lots, titles));
    expect(distinct(titles)).toBe(100);
    expect(titles.every((title) => title.startsWith('$& #'))).toBe(true);
  });

  test('each spell of the grimoire has a title of its own, and twenty shops have twenty names', () => {
    expect([...GRIMOIRE_TITLES.keys()]).toEqual(GRIMOIRE.spells.map(({ key }) => key));
    expect(distinct(GRIMOIRE_TITLES.values())).toBe(GRIMOIRE.spells.length);
    const names = [];
    for (const seed of range(20)) names.push(shopName('town', seed, names));
    expect(distinct(names)).toBe(20);
  });

  test.skipIf(NO_SHARED)('a published library stocks a city', async () => {
    const magic = await libraryOf('magic', readFileSync(shared('samples/magic-spells-v5.spl')));
    for (const topPrice of [null, 5000]) {
      const books = rolled(15, 'a', { size: 'city', topPrice }, { libraries: [magic] });
      expect([distinct(books.map(({ title }) => title)), distinct(books.map(({ spell }) => spell.name))]).toEqual([
        15, 15,
      ]);
      expect(books.map(({ price }) => price)).toEqual(books.map(articlePrice));
    }
  });
});

const dice = (seed = 'dice') => ({ libraries: [GRIMOIRE], seed });
const shopOf = (table) => table.campaign.shops.shop;
const ids = (books) => books.map(({ id }) => id);

function gmWith(trade = anyTrade('town')) {
  const gm = new Table();
  gm.act({ type: 'stockShop', id: 'shop', trade, ...dice() });
  return gm;
}
const codeOf = (gm, parcel = { kind: 'shop', shop: shopOf(gm) }) => encode(outgoing(gm.campaign)(parcel).parcel);
const receive = (table, code) => table.act({ type: 'receive', parcel: decode(code) });
const buy = (table, { id }, gmAllows = false) =>
  table.act({ type: 'buyFromShop', shopId: 'shop', bookId: id, gmAllows });

function customerOf(gm, casterId = 'buyer') {
  const player = new Table({ wage: 1 });
  player.ids = 1000;
  player.act({ type: 'addSample', casterId });
  player.switchTo(casterId);
  player.act({ type: 'setPurse', amount: 100_000 });
  receive(player, codeOf(gm));
  return player;
}

describe('a shop', () => {
  test('has 2, 6 or 15 books, and says why it can have none', () => {
    expect(SHOP_SIZES.map((size) => shopOf(gmWith(anyTrade(size))).books.length)).toEqual([2, 6, 15]);
    expect(() => gmWith({ ...anyTrade('town'), topPrice: 4999 })).toThrow('Raise the top price');
    expect(() => gmWith({ ...anyTrade('town'), colleges: ['Cheese'] })).toThrow('No spell fits');
  });

  test('a reroll keeps the place and the limits, and is undone', () => {
    const gm = gmWith({ ...anyTrade('town'), colleges: ['Tide'] });
    const { books } = shopOf(gm);
    gm.act({ type: 'rollShopBook', shopId: 'shop', bookId: books[2].id, ...dice('again') });
    expect(shopOf(gm).books.toSpliced(2, 1)).toEqual(books.toSpliced(2, 1));
    expect(shopOf(gm).books[2].spell.colleges).toEqual(['Tide']);
    expect(books.map(({ spell }) => spell.name)).not.toContain(shopOf(gm).books[2].spell.name);
    gm.undo();
    expect([shopOf(gm).books, Object.keys(gm.campaign.secrets).length]).toEqual([books, 6]);
  });

  test('the GM sees who can use a book as it truly is, and a book needs a price', () => {
    const gm = gmWith();
    const book = { ...blankLibram('new'), spell: { ...blankBookSpell(), name: 'Far' } };
    expect(() => gm.act({ type: 'saveShopBook', shopId: 'shop', book })).toThrow('Enter its price');
    const readers = (quality) => {
      gm.act({
        type: 'saveShopBook',
        shopId: 'shop',
        book: { ...book, quality, path: { ...blankPath(), spells: ['Near'] } },
      });
      return readersOf(gm.campaign, withTruth(gm.campaign, shopOf(gm).books[6]));
    };
    expect(readers('sound')).toEqual({ cast: [], learn: [] });
    expect(readers('masterwork')).toEqual({ cast: [{ name: 'Sample caster', isSure: true }], learn: [] });
    expect(
      shopOf(gm)
        .books.slice(6)
        .map(({ price }) => price),
    ).toEqual([6000]);
  });

  test('its code, its pack and the journal are the same whatever the qualities are', () => {
    const seen = (quality) => {
      const gm = gmWith();
      for (const book of shopOf(gm).books) gm.act({ type: 'saveShopBook', shopId: 'shop', book: { ...book, quality } });
      gm.act({ type: 'tick', list: 'pack', keys: ['shop/shop'], on: true });
      buy(gm, shopOf(gm).books[0]);
      return [
        codeOf(gm),
        codeOf(gm, chosenPack(gm.campaign)),
        codeOf(gm, casterParcel(gm.scene)),
        [...gm.journal.values()],
      ];
    };
    expect(seen('flawed')).toEqual(seen('masterwork'));
    expect(decode(seen('sound')[1]).items.at(-1).shop.books).toHaveLength(5);
  });

  test('a player pays the GM’s price, or is stopped by the purse, and cannot change the shop', () => {
    const player = customerOf(gmWith());
    const [first, second] = shopOf(player).books;
    buy(player, first);
    expect([player.caster.purse, player.libram.id]).toEqual([100_000 - articlePrice(first), first.id]);
    expect(() => buy(player, first)).toThrow('no longer for sale');
    player.act({ type: 'setPurse', amount: 10 });
    expect(() => buy(player, second)).toThrow('has $10 left');
    buy(player, second, true);
    expect(player.caster.purse).toBe(10 - articlePrice(second));
    expect(ownShops(player.campaign)).toEqual([]);
    expect(() => player.act({ type: 'renameShop', shopId: 'shop', name: 'Mine' })).toThrow('Only the GM');
  });

  test('a newer copy neither loses a bought book nor sells it again, and the GM’s own stays as it is', () => {
    const gm = gmWith();
    const [player, old] = [customerOf(gm), codeOf(gm)];
    const [kept, given, removed] = shopOf(gm).books;
    buy(player, kept);
    buy(player, given);
    player.act({ type: 'giveLibram', id: given.id, toId: null });
    gm.act({ type: 'removeShopBook', shopId: 'shop', bookId: removed.id });
    gm.act({ type: 'rollShopBook', shopId: 'shop', bookId: null, ...dice('more') });
    for (const code of [old, codeOf(gm), codeOf(gm)]) receive(player, code);
    expect(ids(shopOf(player).books)).toEqual(ids(shopOf(gm).books.slice(2)));
    expect(ids(shelfOf(player.scene))).toContain(kept.id);
    const own = shopOf(gm);
    receive(gm, old);
    expect(shopOf(gm)).toEqual(own);
  });

  test('an older code brings no removed book back, unless the GM allows it', () => {
    const gm = gmWith();
    const old = codeOf(gm);
    gm.act({ type: 'removeShopBook', shopId: 'shop', bookId: shopOf(gm).books[0].id });
    const player = customerOf(gm);
    expect(() => receive(player, old)).toThrow('older than the last');
    player.act({ type: 'receive', parcel: { kind: 'pack', name: 'Old', items: [decode(old)] } });
    expect(shopOf(player).books).toHaveLength(5);
    player.act({ type: 'receive', parcel: decode(old), gmAllows: true });
    expect(shopOf(player).books).toHaveLength(6);
  });

  test('the truth of a book outlasts the shop, also when two players have bought it', () => {
    const gm = gmWith();
    const book = { ...shopOf(gm).books[0], quality: 'flawed' };
    gm.act({ type: 'saveShopBook', shopId: 'shop', book });
    for (const player of [customerOf(gm, 'one'), customerOf(gm, 'two')]) {
      buy(player, book);
      expect(player.last.notes).toContain('Tell the GM that you have bought it.');
      player.edit({ name: player.caster.id });
      receive(gm, codeOf(player, standingOf(player.scene, 1)));
    }
    expect(ids(shopOf(gm).books)).not.toContain(book.id);
    gm.act({ type: 'deleteShop', shopId: 'shop' });
    expect(heldTwice(gm.campaign)).toEqual([{ name: book.spell.name, holders: ['one', 'two'] }]);
    expect(gm.campaign.secrets[book.id].quality).toBe('flawed');
  });
});
