import { expect, test } from 'vitest';
import { decode, encode, sealed } from '../src/exchange/code';
import { qrOf } from '../src/exchange/qr';
import { recapOf } from '../src/exchange/recap';
import { libramOf } from '../src/play/books/belongings';
import { FORMAT } from '../src/play/game';
import { casterParcel } from '../src/play/parcel';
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
    return to.targets(to.activate(to.caster.carried[0]));
  };
  expect(pass(maker, maker.caster.ready[0], other)).toEqual([9]);
  expect(pass(other, other.caster.carried[0], maker)).toEqual([13]);
  expect(pass(maker, maker.caster.carried[0], other)).toEqual([9]);
  expect([names(maker.caster.carried), names(other.caster.carried)]).toEqual([[], ['Haste']]);
});

test('a parchment and a libram with a long path each fit a QR code of version 15 or less', () => {
  const table = new Table();
  table.editLibram({
    language: 'Old Tongue',
    path: { spells: 'Wick Tallow Glimmer Shade Lantern Beacon Dawn Dusk Eclipse Halo Corona Ember'.split(' ') },
  });
  const parchment = {
    ...table.caster.ready[0],
    id: 'Zk3-u8Qw_1bNx7Lp.0',
    maker: { id: 'p0Vc5-Hy2RtE9_mA', name: 'A maker with a longish name' },
  };
  // Version 15 is 77 squares across, with a border of 4.
  for (const parcel of [
    { kind: 'parchment', parchment },
    { kind: 'libram', libram: libramOf(table.libram) },
  ])
    expect(qrOf(encode(parcel)).length).toBeLessThanOrEqual(85);
  expect(qrOf('A'.repeat(1854))).toBeNull();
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

test('the GM can let a card be taken again, which still makes no second copy', () => {
  const table = otherPhone();
  const parcel = { kind: 'parchment', parchment: new Table().caster.ready[0] };
  for (const gmAllows of [false, true]) table.act({ type: 'receive', parcel, gmAllows });
  expect([names(table.caster.carried), table.last.notes[0]]).toEqual([
    ['Haste'],
    expect.stringContaining('GM allows it'),
  ]);
});

const code = encode({ kind: 'parchment', parchment: new Table().caster.ready[0] });

test('a code survives a chat message: other words, line breaks, quoting and lower case', () => {
  expect(decode(`Here it is:\r\n> ${code.toLowerCase().replace(/.{40}/g, '$&\r\n> ')} have fun`)).toEqual(decode(code));
});

test.each([
  ['other text', 'hello', 'not an Inkcast code'],
  ['a cut-off code', code.slice(0, -20), 'damaged or cut off'],
  ['a changed letter', code.slice(0, 40) + (code[40] === 'A' ? 'B' : 'A') + code.slice(41), 'damaged or cut off'],
  ['a newer code', sealed('{}', FORMAT + 1), 'newer Inkcast'],
  ['a code of the wrong shape', sealed('{"kind":"parchment","parchment":{}}'), 'damaged at'],
  ['a code that unpacks past 2 MB', sealed(' '.repeat(3_000_000)), '2 MB'],
])('%s is refused with its cause', (_, text, cause) => expect(() => decode(text)).toThrow(cause));

test('the recap tells each roll with its working', () => {
  const table = new Table();
  table.play(table.activate(), 14);
  expect(recapOf('Test', [table.last])).toBe(
    'Test\n\nDay 1 · 0:00:02 · Sample caster · Activate Haste\n  Activate: 14 against 13, failure by 1 (player’s dice; Body, the lowest of 3 skills: 13)\n  Paid 2 FP. The parchment is used up.\n',
  );
});
