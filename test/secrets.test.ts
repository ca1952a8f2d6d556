import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backupText, readBackup, restoredGame, savedCampaign } from '../src/exchange/backup/backup';
import { recapOf } from '../src/exchange/backup/recap';
import { encode } from '../src/exchange/codes/code';
import { preview } from '../src/play/actions';
import { allLoot, lootId } from '../src/play/hand-over/loot';
import { outgoing, outgoingEntries } from '../src/play/hand-over/outgoing';
import { chosenPack, tickedLoot } from '../src/play/hand-over/pack';
import { itemOutcomes } from '../src/play/hand-over/receive';
import { verdictOn } from '../src/play/desk/verdict';
import { standingOf } from '../src/play/hand-over/standing-of';
import { libramOf } from '../src/play/model/books';
import { byId } from '../src/play/model/campaign';
import { casterParcel, lexiconItems } from '../src/play/model/parcel';
import { bookReference } from '../src/ui/books/reference';
import { decode, veiled } from './support/codes';
import { luckOf, MOVES, threeCasters, tryMove } from './support/moves';
import { Table } from './support/table';

const sent = (table, parcel) => outgoing(table.campaign)(parcel);
const backedUp = async (table) => {
  const backup = {
    madeAt: 0,
    campaigns: [savedCampaign(table.game, [], table.now)],
    libraries: [],
    drafts: [],
    setAside: [],
  };
  const { campaigns } = await readBackup(new TextEncoder().encode(backupText(backup)));
  return restoredGame(campaigns[0], 'restored', 0).game.campaign;
};

/** Every object in some data. An unread parchment is not looked into: its own code must hold its spell. */
function* objectsIn(value) {
  if (typeof value !== 'object' || !value) return;
  yield value;
  if (!value.unread) for (const inner of Object.values(value)) yield* objectsIn(inner);
}

/** All that can be handed over. */
const routes = (campaign) => [
  ...allLoot(campaign).values(),
  ...Object.values(campaign.casters).map((caster) => casterParcel({ campaign, caster })),
  ...Object.values(campaign.casters).map((caster) => standingOf({ campaign, caster }, 0)),
  ...Object.values(campaign.spells).map((spell) => ({ kind: 'spell', spell })),
  ...Object.values(campaign.lexicons).map((lexicon) => ({
    kind: 'pack',
    name: '',
    items: lexiconItems(campaign, lexicon),
  })),
  ...Object.values(campaign.shops).map((shop) => ({ kind: 'shop', shop })),
  chosenPack(campaign),
];

const secretsIn = ({ secrets }) => Object.values(secrets);

/** The same campaign, in which every secret book is of another quality. */
const withOtherTruths = (campaign) => ({
  ...campaign,
  secrets: byId(
    secretsIn(campaign).map((each) =>
      each.quality ? { ...each, quality: each.quality === 'flawed' ? 'masterwork' : 'flawed' } : each,
    ),
  ),
});

/** The rows of each caster's reference page. */
const printouts = (campaign) =>
  Object.values(campaign.casters).map((caster) =>
    Object.values(bookReference({ campaign, caster }))
      .flat()
      .map(({ row }) => row()),
  );

function expectNoSecret({ campaign, journal }, deskEntries) {
  // A book's secret is its quality, and a parchment's is its spell.
  const spells = secretsIn(campaign).flatMap(({ spell }) => spell.id ?? []);
  const books = secretsIn(campaign).flatMap(({ id, quality }) => (quality ? id : []));
  const send = outgoing(campaign);
  const leaks = [...objectsIn(routes(campaign).map((parcel) => send(parcel).parcel))].filter(
    (each) =>
      campaign.casters[each.kind === 'standing' || each.sheet ? each.id : each.casterId]?.rival ||
      (Array.isArray(each.books) && each.trade) ||
      (books.includes(each.id) && (each.quality ?? 'unknown') !== 'unknown') ||
      Object.entries(each).some(([key, value]) => key !== 'form' && spells.includes(value)),
  );
  expect(leaks).toEqual([]);
  expect(printouts(withOtherTruths(campaign))).toEqual(printouts(campaign));
  const shared = outgoingEntries(campaign, [...journal.values()]);
  expect(shared.filter(({ id }) => deskEntries.has(id))).toEqual([]);
}

const PREPARATION = /Loot$|Shop|Place|^tick$|^keepSecret$/;

const FAVOURED = [
  'keepSecret',
  'keepSecret',
  'makeLibramLoot',
  'makeParchmentLoot',
  'start ritual',
  'tick',
  'receive',
  'receive',
  'begin',
  'giveParchment',
  'giveLibram',
  'stockShop',
  'saveShopBook',
  'buyFromShop',
];

test.each([1, 2, 3, 4, 5, 6])(
  'evening %i: no secret leaves, none is lost, and a preview is what happens',
  async (seed) => {
    const [table, luck] = [threeCasters(), luckOf(seed)];
    const privateEntries = new Set();
    let most = 0;
    // An evening with too few secrets proves nothing, so it goes on.
    for (let move = 0; move < (most > 1 ? 150 : 600); move++) {
      const before = secretsIn(table.game.campaign);

      const name = luck.pick(luck.oneIn(3) ? FAVOURED : Object.keys(MOVES));
      const { action, commit } = tryMove(table, name, luck);
      if (!commit) continue;
      if (action?.type === 'receive') {
        const trial = preview(table.campaign, { casterId: table.caster.id, ...action });
        expect(itemOutcomes(commit.outcome.facts)).toEqual(itemOutcomes(trial.outcome.facts));
      }
      table.keep(commit);
      const after = secretsIn(table.game.campaign).map(({ id }) => id);
      if (!['keepSecret', 'deleteLoot', 'undo', 'redo', 'correct'].includes(name))
        expect(
          before.filter(({ id }) => !after.includes(id)),
          name,
        ).toEqual([]);
      const isFromSecretBook = action?.plan?.kind === 'ritual' && after.includes(action.plan.targetId);
      if (
        commit.step &&
        (isFromSecretBook || (PREPARATION.test(name) && name !== 'buyFromShop' && name !== 'deleteShop'))
      )
        privateEntries.add(commit.step.entry.id);
      most = Math.max(most, after.length);
      expectNoSecret(table, privateEntries);
    }
    expect(most).toBeGreaterThan(1);
    const restored = await backedUp(table);
    expect(secretsIn(restored)).toEqual(secretsIn(table.campaign));
    expect(restored.shops).toEqual(table.campaign.shops);
  },
  30_000,
);

test('a copy of a secretly flawed book does not send its quality', () => {
  const table = new Table();
  table.editLibram({ quality: 'flawed' });
  table.edit({ skills: { ...table.caster.sheet.skills, calligraphy: 12 } });
  const commission = { libram: libramOf(table.libram), copy: true, scribe: null };
  table.act({ type: 'startWriting', id: 'copy', commission, unfitLanguage: false, gmAllows: true });
  table.act({ type: 'keepSecret', id: table.libram.id, secret: true });
  expect(table.campaign.writings.copy.libram.quality).toBe('flawed');
  expect(JSON.stringify(outgoing(table.campaign)(casterParcel(table.scene)).parcel)).not.toContain('flawed');
});

test('a caster goes without a secret spell, in mid-drawing too, and the giver is told', () => {
  const table = new Table();
  table.play(table.draw('haste'), 10, 10);
  table.begin(table.draw('haste'));
  table.act({ type: 'keepSecret', id: table.caster.symbols.ready[0].id, secret: true });
  const { parcel, withheld } = sent(table, casterParcel(table.scene));
  const {
    symbols: { carried, ...symbols },
    ...others
  } = decode(encode(parcel)).caster;
  const rest = { ...others, ...symbols };
  expect(carried.map(({ unread }) => unread)).toEqual([true, true]);
  expect(JSON.stringify([rest, parcel.spells])).not.toMatch(/haste/i);
  expect(withheld.map(({ what }) => what).sort()).toEqual(['caster-spell', 'parchment', 'same-spell']);
  expect(sent(table, { kind: 'spell', spell: table.campaign.spells.haste })).toEqual({
    parcel: null,
    withheld: [{ what: 'spell', name: 'Haste' }],
  });
});

test('how a caster stands names no secret spell, and no unread parchment', () => {
  const table = new Table();
  const told = () => JSON.stringify(decode(encode(sent(table, standingOf(table.scene, 0)).parcel)).lists);
  table.play(table.draw('haste'), 10, 10);
  table.play(table.activate(), 10);
  table.begin(table.draw('haste'));
  expect(told().match(/Haste/g)).toHaveLength(3);
  table.act({ type: 'keepSecret', id: table.caster.symbols.ready[0].id, secret: true });
  expect(told()).not.toMatch(/haste/i);

  const finder = new Table();
  const parchment = {
    ...finder.caster.symbols.ready[0],
    id: 'found',
    spell: { ...finder.caster.symbols.ready[0].spell, name: 'Doom', level: 7 },
  };
  finder.act({ type: 'receive', parcel: veiled({ kind: 'parchment', parchment }) });
  finder.begin(finder.study());
  expect(JSON.stringify(sent(finder, standingOf(finder.scene, 0)).parcel.lists)).not.toMatch(/Doom|7/);
});

test('a secret book’s truth follows edits, and stays when the book goes or comes back veiled', () => {
  const table = new Table();
  const { id } = table.libram;
  table.act({ type: 'tick', list: 'cards', keys: [`libram/${id}`], on: true });
  table.act({ type: 'keepSecret', id, secret: true });
  table.editLibram({ quality: 'flawed' });
  const truths = () => [table.campaign.librams[id]?.quality, table.campaign.secrets[id]?.quality];
  expect(truths()).toEqual(['unknown', 'flawed']);
  table.act({ type: 'receive', parcel: sent(table, casterParcel(table.scene)).parcel });
  expect(truths()).toEqual(['unknown', 'flawed']);
  table.act({ type: 'giveLibram', id, toId: null });
  expect(truths()).toEqual([undefined, 'flawed']);
  table.undo();
  table.act({ type: 'keepSecret', id, secret: false });
  expect(truths()).toEqual(['flawed', undefined]);
});

test('a cast from a secret book stays out of the shared journal when its spell is renamed, and like names stay in', () => {
  const table = new Table();
  table.editLibram({ quality: 'flawed', spell: { name: 'Light' } });
  table.act({ type: 'keepSecret', id: table.libram.id, secret: true });
  table.play(table.ritual(), 10);
  table.answer('critical-failure');
  table.editLibram({ spell: { name: 'Glow' } });
  table.switchTo('sample');
  table.act({
    type: 'saveMemorised',
    known: { id: 'bolt', level: 14, spell: { ...table.libram.spell, name: 'Lightning' }, path: table.libram.path },
  });
  const recap = recapOf('Test', outgoingEntries(table.campaign, [...table.journal.values()]));
  expect(recap).not.toMatch(/critical failure|Ritual of Light/i);
  expect(recap).toContain('Lightning');
});

test.each([
  ['sound', 4, 'critical-success'],
  ['sound', 11, 'success'],
  ['sound', 12, 'failure'],
  ['masterwork', 18, 'critical-failure'],
  ['flawed', 5, 'critical-failure'],
  ['unusable', 5, 'failure'],
])('the verdict on a %s book, for %i against 11, is %s', (quality, total, verdict) => {
  expect(
    verdictOn(new Table({ failuresAreCritical: false, strictRitual: false }).campaign, { quality }, 11, total),
  ).toBe(verdict);
});

test('the drafts of a GM whose campaign was never saved become its records', async () => {
  const libram = (id) => ({
    ...decode(JSON.parse(readFileSync('test/frozen/2/codes.json')).libram).libram,
    id,
    quality: 'flawed',
  });
  const loot = (id) => ({ kind: 'libram', libram: libram(id) });
  const drafts = Object.entries({
    'loot-cards': [loot('a'), loot('b')],
    secrets: [loot('b')],
    pack: ['settings', 'libram/a'],
    loot: loot('c'),
  }).map(([kind, value]) => [['first-0', '', kind, ''], value]);
  const old = {
    app: 'inkcast',
    format: 2,
    madeAt: 0,
    campaigns: [],
    libraries: [],
    setAside: [],
    drafts: [...drafts, [['', '', 'scanned', ''], 'INKCAST2:AAAA.']],
  };
  const read = await readBackup(new TextEncoder().encode(JSON.stringify(old)));
  const { campaign } = restoredGame(read.campaigns[0], 'restored', 0).game;
  expect({
    loot: Object.keys(campaign.loot).sort(),
    cards: tickedLoot(campaign, 'cards').map(lootId),
    secrets: Object.keys(campaign.secrets),
    pack: chosenPack(campaign).items.map(({ kind }) => kind),
    waiting: Object.values(campaign.waiting).map(({ text }) => text),
    drafts: read.drafts,
  }).toEqual({
    loot: ['a', 'b', 'c'],
    cards: ['a', 'b'],
    secrets: ['b'],
    pack: ['settings', 'libram'],
    waiting: ['INKCAST2:AAAA.'],
    drafts: [],
  });
});
