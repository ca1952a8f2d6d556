import { describe, expect, test } from 'vitest';
import { recapOf } from '../src/exchange/backup/recap';
import { encode } from '../src/exchange/codes/code';
import { qrOf } from '../src/exchange/codes/qr';
import { preview } from '../src/play/actions';
import { allLoot } from '../src/play/hand-over/loot';
import { outgoingEntries } from '../src/play/hand-over/outgoing';
import { itemOutcomes } from '../src/play/hand-over/receive';
import { libramOf } from '../src/play/model/books';
import { readingOf, shelfOf } from '../src/play/model/campaign';
import { casterParcel, lexiconItems } from '../src/play/model/parcel';
import { planFor } from '../src/play/tasks/remembered';
import { newSymbol } from '../src/rules/symbols/lexicon';
import { legibleSymbols } from '../src/rules/symbols/skills';
import { decode, veiled } from './support/codes';
import { names, Table } from './support/table';

function otherPhone() {
  const table = new Table();
  table.ids = 1000;
  table.act({ type: 'deleteCaster' });
  table.act({ type: 'addSample', casterId: 'other' });
  return table;
}
const receive = (table, code) => table.act({ type: 'receive', parcel: decode(code) });

test('a parchment is taken once, is at −4, and is welcome when it comes back, and when it goes again', () => {
  const [maker, other] = [new Table(), otherPhone()];
  const pass = (from, parchment, to) => {
    const code = encode({ kind: 'parchment' as const, parchment });
    expect(() => receive(from, code)).toThrow('already on this phone');
    from.act({ type: 'giveParchment', id: parchment.id, toId: null });
    receive(to, code);
    expect(() => receive(to, code)).toThrow('already been received');
    return to.targets(to.activate(to.caster.symbols.carried[0]));
  };
  expect(pass(maker, maker.caster.symbols.ready[0], other)).toEqual([9]);
  expect(pass(other, other.caster.symbols.carried[0], maker)).toEqual([13]);
  expect(pass(maker, maker.caster.symbols.carried[0], other)).toEqual([9]);
  expect([names(maker.caster.symbols.carried), names(other.caster.symbols.carried)]).toEqual([[], ['Haste']]);
});

test('a parchment and a libram with a long path each fit one QR code of version 13 or less', () => {
  const table = new Table();
  table.editLibram({
    language: 'Old Tongue',
    path: { spells: 'Wick Tallow Glimmer Shade Lantern Beacon Dawn Dusk Eclipse Halo Corona Ember'.split(' ') },
  });
  const parchment = {
    ...table.caster.symbols.ready[0],
    id: 'Zk3-u8Qw_1bNx7Lp.0',
    maker: { id: 'p0Vc5-Hy2RtE9_mA', name: 'A maker with a longish name' },
  };
  // Version 13 is 69 squares across, with a border of 4.
  for (const parcel of [
    { kind: 'parchment', parchment },
    { kind: 'libram', libram: libramOf(table.libram) },
  ])
    expect(qrOf(encode(parcel)).length).toBeLessThanOrEqual(77);
});

test('a caster arrives with shelf and effects, on the other phone’s clock, and twice is still one', () => {
  const [from, to] = [new Table(), otherPhone()];
  from.play(from.ritual(), 5);
  const code = encode(casterParcel(from.scene));
  receive(to, code);
  receive(to, code);
  expect([Object.keys(to.campaign.casters), to.caster.fp, to.caster.effects[0].endsAt, to.libram.id]).toEqual([
    ['other', 'sample'],
    6,
    600,
    from.libram.id,
  ]);
});

test('a spell brings the symbols that the other phone lacks, and settings change play there', () => {
  const [from, to] = [new Table({ activationFp: 3 }), otherPhone()];
  to.act({ type: 'deleteLexicon', id: 'qualithar' });
  receive(to, encode({ kind: 'spell', spell: from.campaign.spells['explosive-runes'] }));
  expect(to.campaign.lexicons.qualithar.symbols.map(({ name }) => name)).toEqual(['Create', 'Energy']);
  receive(to, encode({ kind: 'lexicon', lexicon: from.campaign.lexicons.qualithar }));
  receive(to, encode({ kind: 'settings', rules: from.campaign.header }));
  expect([to.campaign.lexicons.qualithar.symbols.length, to.state(to.activate()).cost, to.campaign.header.id]).toEqual([
    4,
    3,
    'campaign',
  ]);
});

test('what a caster or settings would erase is named', () => {
  const table = new Table();
  const [caster, settings] = [casterParcel(table.scene), { kind: 'settings', rules: table.campaign.header }].map(
    encode,
  );
  table.act({ type: 'saveLibram', libram: { ...libramOf(table.libram), id: 'newer' } });
  receive(table, caster);
  expect(table.last.notes).toEqual(['Not in this copy, and so lost: the libram of Warding Flame.']);
  table.act({ type: 'saveSettings', rules: { failureLines: { 3: 'Sparks' } } });
  receive(table, settings);
  expect(table.last.notes).toEqual(['The critical failure line on 3 is erased.']);
});

test('the GM can let a card be taken again, as a copy of its own', () => {
  const table = otherPhone();
  const parcel = { kind: 'parchment', parchment: new Table().caster.symbols.ready[0] };
  for (const gmAllows of [false, true]) table.act({ type: 'receive', parcel, gmAllows });
  expect([names(table.caster.symbols.carried), table.last.notes[0]]).toEqual([
    ['Haste', 'Haste'],
    expect.stringContaining('GM allows it'),
  ]);
});

describe('an unread parchment', () => {
  function found(changes = {}) {
    const table = otherPhone();
    const parchment = { ...new Table().caster.symbols.ready[0], ...changes };
    receive(table, encode(veiled({ kind: 'parchment', parchment })));
    return [table, table.caster.symbols.carried[0].id];
  }
  const told = (table) => JSON.stringify(table.last);

  test('is not named until a study succeeds', () => {
    const [table, id] = found();
    expect(told(table)).not.toContain('Haste');
    expect(planFor(table.scene, 'activate', id)).toBeUndefined();
    table.play(planFor(table.scene, 'study', id), 17);
    expect([table.last.title, told(table).includes('Haste')]).toEqual(['Study an unread parchment', false]);
    table.play(planFor(table.scene, 'study', id), 10);
    expect([table.last.headline, table.caster.symbols.ready.at(-1).unread]).toEqual(['It is Haste.', false]);
    table.undo();
    expect(table.caster.symbols.carried[0].unread).toBe(true);
  });

  test('is named when the GM says, and still needs study', () => {
    const [table, id] = found();
    table.act({ type: 'revealParchment', id });
    expect([table.last.title, table.caster.symbols.carried[0].unread]).toEqual(['The parchment is Haste', false]);
  });

  test('shows only the symbols that its finder knows, and stays unread when it is passed on', () => {
    const { spell } = new Table().caster.symbols.ready[0];
    const strange = { ...spell, symbols: [spell.symbols[0], { id: 'moon', name: 'Moon', glyph: '' }] };
    const [table, id] = found({ spell: strange });
    expect(legibleSymbols(table.caster.sheet, strange)).toBe('Move ?');
    expect(table.state(planFor(table.scene, 'study', id)).objections.join()).toMatch(
      /does not know all of its symbols\.$/,
    );
    table.act({ type: 'giveParchment', id, toId: null });
    expect(table.last.title).toBe('Give an unread parchment away');
  });
});

test('a libram’s secret quality is in no part of its code', () => {
  const libram = { ...libramOf(new Table().libram), title: 'The Red Hours' };
  const codes = ['flawed', 'masterwork'].map((quality) =>
    encode(veiled({ kind: 'libram', libram: { ...libram, quality } })),
  );
  expect(codes[0]).toBe(codes[1]);
  expect(decode(codes[0]).libram).toMatchObject({ title: 'The Red Hours', quality: 'unknown' });
});

describe('the GM’s pack', () => {
  const packOf = (...items) => ({ kind: 'pack', name: 'The pack', items });
  const standings = (table, parcel) =>
    itemOutcomes(preview(table.campaign, { type: 'receive', casterId: table.caster.id, parcel }).outcome.facts).map(
      ({ status }) => status,
    );

  test('says what is new, changed or there, is one step, and is all there the second time', () => {
    const [gm, player] = [new Table({ activationFp: 3 }), otherPhone()];
    const haste = gm.campaign.spells.haste;
    gm.act({
      type: 'saveSpells',
      spells: [
        { ...haste, notes: 'Smells of mint.' },
        { ...haste, id: 'amble', name: 'Amble' },
      ],
    });
    const pack = decode(
      encode(
        packOf(
          { kind: 'settings', rules: gm.campaign.header },
          { kind: 'house-rules', text: 'No runes indoors.' },
          { kind: 'clock', clock: 90 },
          { kind: 'mana', mana: 'normal' },
          ...lexiconItems(gm.campaign, gm.campaign.lexicons['thuli-vantu']),
          { kind: 'libram', libram: libramOf(gm.libram) },
        ),
      ),
    );
    // The lexicon, then Amble, Haste and Turn Spirit.
    expect(standings(player, pack)).toEqual([
      'changed',
      'new',
      'changed',
      'there',
      'there',
      'new',
      'changed',
      'there',
      'new',
    ]);
    const before = player.campaign;
    player.act({ type: 'receive', parcel: pack });
    expect({ ...player.campaign, clock: readingOf(player.campaign) }).toMatchObject({
      clock: 90,
      header: { houseRules: 'No runes indoors.', settings: { activationFp: 3 } },
    });
    expect(new Set(player.last.notes).size).toBe(player.last.notes.length);
    expect(new Set(standings(player, pack))).toEqual(new Set(['there']));
    player.undo();
    expect(player.campaign).toEqual(before);
  });

  test('sets the clock, later or earlier, and whatever runs keeps its time left', () => {
    const table = new Table();
    table.play(table.ritual(), 5);
    const left = () => table.caster.effects.map(({ endsAt }) => endsAt - table.campaign.clock);
    table.act({ type: 'receive', parcel: { kind: 'clock', clock: table.campaign.clock + 200 } });
    expect([readingOf(table.campaign), left()]).toEqual([800, [600]]);

    table.act({ type: 'receive', parcel: { kind: 'clock', clock: 5 } });
    table.undo();
    table.redo();
    expect([readingOf(table.campaign), left()]).toEqual([5, [600]]);
  });
});

describe('a caster arrives whole', () => {
  const arrive = (from, to) => receive(to, encode(casterParcel(from.scene)));
  const editHaste = (table, notes) =>
    table.act({ type: 'saveSpells', spells: [{ ...table.campaign.spells.haste, origin: 'own', notes }] });
  function addSymbol(table, name) {
    const lexicon = table.campaign.lexicons['thuli-vantu'];
    table.act({
      type: 'saveLexicon',
      lexicon: { ...lexicon, symbols: [...lexicon.symbols, newSymbol(name, name, 'noun')] },
    });
  }

  test('with an edited spell and an added symbol, and takes no symbol away', () => {
    const [from, to] = [new Table(), otherPhone()];
    editHaste(from, 'Smells of mint.');
    addSymbol(from, 'Moon');
    addSymbol(to, 'Sun');
    arrive(from, to);
    expect(to.campaign.spells.haste.notes).toBe('Smells of mint.');
    expect(to.campaign.lexicons['thuli-vantu'].symbols.map(({ name }) => name).slice(4)).toEqual(['Moon', 'Sun']);
    expect(to.last.notes).toEqual([
      'Thuli-Vantu gains Moon.',
      'Their version of Haste replaces the one on this phone.',
    ]);
  });

  test('but an unedited spell does not overwrite an edit', () => {
    const [from, to] = [new Table(), otherPhone()];
    editHaste(to, 'Smells of tar.');
    arrive(from, to);
    expect([to.campaign.spells.haste.notes, to.last.notes]).toEqual([
      'Smells of tar.',
      [expect.stringContaining('Haste stays as it was edited')],
    ]);
  });

  const packOfLoot = () => {
    const gm = new Table();
    const items = [
      { kind: 'parchment', parchment: gm.caster.symbols.ready[0] },
      { kind: 'libram', libram: libramOf(gm.libram) },
    ];
    return encode({
      kind: 'pack',
      name: 'Loot',
      items: items.map((loot) => ({ ...loot, [loot.kind]: { ...loot[loot.kind], id: `the-${loot.kind}` } })),
    });
  };
  const belongings = (table, id) => [
    table.campaign.casters[id].symbols.carried.length,
    shelfOf({ ...table.scene, caster: { id } }).length,
  ];

  test('with their own copy of a pack that the other player has taken too', () => {
    const [from, to, pack] = [new Table(), otherPhone(), packOfLoot()];
    receive(from, pack);
    from.begin(from.ritual());
    receive(to, pack);
    arrive(from, to);
    to.switchTo('other');
    arrive(from, to);
    expect([belongings(to, 'sample'), belongings(to, 'other')]).toEqual([
      [1, 2],
      [1, 2],
    ]);
    expect([to.campaign.casters.sample.tasks.length, to.last.notes]).toEqual([1, []]);
  });

  test('but without what they have since given to a caster here', () => {
    const [from, to] = [new Table(), otherPhone()];
    const stale = encode(casterParcel(from.scene));
    receive(to, stale);
    to.act({ type: 'giveLibram', id: from.libram.id, toId: 'other' });
    receive(to, stale);
    expect([belongings(to, 'sample')[1], belongings(to, 'other')[1]]).toEqual([0, 2]);
    expect(to.last.notes).toEqual([expect.stringContaining('Warding Flame has since gone to')]);
  });

  test('and a second copy of one card never takes the place of the first', () => {
    const [from, to, pack] = [new Table(), otherPhone(), packOfLoot()];
    for (const table of [from, to]) receive(table, pack);
    const code = encode(allLoot(from.campaign).get('the-parchment'));
    expect(() => receive(to, code)).toThrow('already on this phone');
    to.act({ type: 'receive', parcel: decode(code), gmAllows: true });
    expect(new Set(to.caster.symbols.carried.map(({ id }) => id)).size).toBe(2);
  });
});

test('the recap tells each roll with its working', () => {
  const table = new Table();
  table.play(table.activate(), 14);
  const entry = { ...table.last, at: new Date(2026, 2, 6, 20).getTime() };
  expect(recapOf('Test', outgoingEntries(table.campaign, [entry]))).toBe(
    'Test\n\nFriday 6 March 2026\nDay 1 · 0:00:02 · Sample caster · Activate Haste\n  Activate: 14 against 13, failure by 1 (player’s dice; Body, the lowest of 3 skills: 13)\n  Paid 2 FP. The parchment is used up.\n',
  );
});

test('a recap leaves out every task that names a secret parchment or libram, until the secret is given up', () => {
  const table = new Table();
  const secrets = [table.caster.symbols.ready[0].id, table.libram.id];
  table.play(table.draw('haste'), 10, 10);
  table.begin(table.ritual());
  table.act({ type: 'adjustPool', casterId: table.caster.id, pool: 'fp', by: -1 });
  const recap = () => recapOf('Test', outgoingEntries(table.campaign, [...table.journal.values()]));
  for (const id of secrets) table.act({ type: 'keepSecret', id, secret: true });
  expect(recap()).not.toMatch(/Haste|Move|Body|Warding/);
  expect(recap()).toContain('FP 11 to 10');
  for (const id of secrets) table.act({ type: 'keepSecret', id, secret: false });
  expect(recap()).toMatch(/Haste.*Body.*Warding/s);
});
