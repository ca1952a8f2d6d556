import { expect, test } from 'vitest';
import { GRIMOIRE } from '../src/content/books/grimoire/all';
import { HASTE, SHIPPED_SPELLS } from '../src/content/symbols/article-spells';
import { encode } from '../src/exchange/codes/code';
import { faultIn } from '../src/exchange/schemas/records';
import { preview } from '../src/play/actions';
import { deskLoot } from '../src/play/hand-over/loot';
import { outgoing } from '../src/play/hand-over/outgoing';
import { chosenPack, lootKey, lootOnOffer, tickedLoot } from '../src/play/hand-over/pack';
import { itemOutcomes } from '../src/play/hand-over/receive';
import { standingOf } from '../src/play/hand-over/standing-of';
import { casterParcel } from '../src/play/model/parcel';
import { decode } from './support/codes';
import { Table } from './support/table';

let phones = 0;

/** A phone with these casters, by id. The last is open. */
function phoneOf(casters) {
  const table = new Table();
  table.ids = 1000 * ++phones;
  table.act({ type: 'deleteCaster' });
  for (const [id, name] of Object.entries(casters)) {
    const { caster } = new Table();
    const parcel = { ...casterParcel(new Table().scene), librams: [] };
    table.act({
      type: 'receive',
      casterId: null,
      parcel: { ...parcel, caster: { ...caster, id, ready: [], sheet: { ...caster.sheet, name } } },
    });
    table.switchTo(id);
  }
  return table;
}

/** A GM with one parchment in the pack, and nothing else. */
function gmWithPiece(casters, secret = false) {
  const gm = phoneOf(casters);
  gm.act({ type: 'makeParchmentLoot', spell: HASTE, level: 2, maker: '', secret });
  const [piece] = deskLoot(gm.campaign.loot);
  gm.act({ type: 'tick', list: 'pack', keys: ['settings', 'house-rules'], on: false });
  gm.act({ type: 'tick', list: 'pack', keys: [lootKey(piece)], on: true });
  const mark = (mark, casterId, name = '') => gm.act({ type: 'markLoot', id: piece.id, mark, who: { casterId, name } });
  return { gm, id: piece.id, mark, pack: () => decode(encode(outgoing(gm.campaign)(chosenPack(gm.campaign)).parcel)) };
}

const standing = (table, parcel) =>
  itemOutcomes(preview(table.campaign, { type: 'receive', casterId: table.caster.id, parcel }).outcome.facts)[0].status;

test('a piece meant for one player is theirs by id, or else by name, and goes to that caster', () => {
  const { mark, pack } = gmWithPiece({ brand: 'Brand', ysolde: 'Ysolde' });
  expect(standing(phoneOf({ ysolde: 'Ysolde' }), pack())).toBe('new');
  mark('meantFor', 'brand');
  const players = [{ brand: 'Brand the Bold' }, { own: 'BRAND' }, { ysolde: 'Ysolde' }].map(phoneOf);
  expect(players.map((player) => standing(player, pack()))).toEqual(['new', 'new', 'theirs']);

  const shared = phoneOf({ namesake: 'Brand', brand: 'Brand', ysolde: 'Ysolde' });
  shared.act({ type: 'receive', parcel: pack() });
  expect(Object.values(shared.campaign.casters).map(({ symbols: { carried } }) => carried.length)).toEqual([0, 1, 0]);

  players[2].act({ type: 'receive', parcel: pack() });
  expect([players[2].caster.symbols.carried.length, players[2].last.notes.at(-1)]).toEqual([
    1,
    'The parchment is meant for Brand.',
  ]);
});

test('taken loot leaves the pack and the cards, can be ticked again, and its code does not say who took it', () => {
  const { gm, id, mark, pack } = gmWithPiece({ brand: 'Brand' }, true);
  const offered = () =>
    [lootOnOffer(gm.campaign, 'pack'), tickedLoot(gm.campaign, 'pack'), tickedLoot(gm.campaign, 'cards')].map(
      ({ length }) => length,
    );
  mark('takenBy', null, ' the innkeeper ');
  gm.act({ type: 'keepSecret', id, secret: false });
  expect([gm.campaign.loot[id].takenBy, offered()]).toEqual([{ casterId: null, name: 'the innkeeper' }, [0, 0, 0]]);
  gm.act({ type: 'tick', list: 'pack', keys: [`parchment/${id}`], on: true });
  expect(Object.keys(pack().items[0])).toEqual(['kind', 'parchment']);
  for (let step = 0; step < 3; step++) gm.undo();
  expect(offered()).toEqual([1, 1, 1]);
});

test('a piece that a player’s code names is marked as taken', () => {
  const { gm, id, pack } = gmWithPiece({}, true);
  const player = phoneOf({ brand: 'Brand' });
  player.act({ type: 'receive', parcel: pack() });
  gm.act({ type: 'receive', casterId: null, parcel: standingOf(player.scene, 1) });
  expect([gm.campaign.loot[id].takenBy, chosenPack(gm.campaign).items]).toEqual([
    { casterId: 'brand', name: 'Brand' },
    [],
  ]);
});

test('rolled parchments are of parchment spells, at levels 1 to 3, newest first, and unnamed in the journal', () => {
  const gm = phoneOf({});
  for (let roll = 0; roll < 60; roll++) gm.act({ type: 'rollParchmentLoot', spells: SHIPPED_SPELLS });
  const loot = deskLoot(gm.campaign.loot);
  const spells = loot.map(({ parchment }) => parchment.spell);
  expect(loot.map(({ serial }) => serial)).toEqual(Array.from({ length: 60 }, (_, index) => 60 - index));
  expect(new Set(spells.map(({ kind }) => kind))).toEqual(new Set(['parchment']));
  expect(new Set(spells.map(({ level }) => level))).toEqual(new Set([1, 2, 3]));
  expect([gm.last.title, gm.last.notes]).toEqual(['Roll a parchment as loot', []]);
  expect(preview(gm.campaign, { type: 'rollParchmentLoot', spells: [] }).refused).toEqual({
    is: 'nothing-to-roll',
    of: 'parchment',
  });
});

test('rolled parchments are in a lexicon that the party knows', () => {
  const gm = phoneOf({ brand: 'Brand' });
  for (let roll = 0; roll < 20; roll++) gm.act({ type: 'rollParchmentLoot', spells: SHIPPED_SPELLS });
  expect(new Set(deskLoot(gm.campaign.loot).map(({ parchment }) => parchment.spell.lexicon.name))).toEqual(
    new Set(['Thuli-Vantu']),
  );
});

test('rolled librams differ, are priced, and keep their quality back', () => {
  const gm = phoneOf({});
  for (let roll = 0; roll < 8; roll++) gm.act({ type: 'rollLibramLoot', libraries: [GRIMOIRE], seed: `seed ${roll}` });
  const sent = tickedLoot(gm.campaign, 'cards').map((loot) => outgoing(gm.campaign)(loot).parcel.libram);
  expect(new Set(sent.map(({ spell }) => spell.name)).size).toBe(8);
  expect(sent.filter(({ quality, price, title }) => quality === 'unknown' && price > 0 && title)).toHaveLength(8);
  expect(preview(gm.campaign, { type: 'rollLibramLoot', libraries: [], seed: '' }).refused).toEqual({
    is: 'nothing-to-roll',
    of: 'libram',
  });
});

test.each([10, 2000])('a caster who would lose 700 things, with names of %i letters, is replaced', (letters) => {
  const table = new Table();
  const lean = casterParcel(table.scene);
  const [haste] = table.caster.symbols.ready;
  const carried = Array.from({ length: 702 }, (_, index) => ({
    ...haste,
    id: `piece-${index}`,
    unread: index < 2,
    spell: { ...haste.spell, name: String(index).padEnd(letters, 'x') },
  }));
  table.act({
    type: 'receive',
    parcel: { ...lean, caster: { ...lean.caster, symbols: { ...lean.caster.symbols, carried } } },
  });
  table.act({ type: 'receive', parcel: lean });
  expect(faultIn({ changes: [], entries: [table.last] })).toBeUndefined();
  expect([table.caster.symbols.carried, table.last.notes]).toEqual([
    [],
    [expect.stringContaining('lost: 2 unread parchments, 2x')],
  ]);
});
