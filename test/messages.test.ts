import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBackup } from '../src/exchange/backup/backup';
import { encode, sealed } from '../src/exchange/codes/code';
import { readMessage, withScanned } from '../src/exchange/codes/message';
import { partsOf, qrOf } from '../src/exchange/codes/qr';
import { jsonOf } from '../src/exchange/documents';
import { readFile } from '../src/exchange/import/read-file';
import { libramOf } from '../src/play/model/books';
import { casterParcel, settingsItem } from '../src/play/model/parcel';
import { FORMAT } from '../src/play/history/game';
import { decode } from './support/codes';
import { fixture } from './support/files';
import { Table } from './support/table';

const table = new Table();
const parchment = { kind: 'parchment', parchment: table.caster.symbols.ready[0] };
const libram = { kind: 'libram', libram: libramOf(table.libram) };
const code = encode(parchment);
const every = (letters, mark) => code.replace(new RegExp(`.{${letters}}`, 'g'), `$&${mark}`);

test.each([
  [
    'other words, line breaks, quoting and lower case',
    `Here it is:\r\n> ${every(40, '\r\n> ').toLowerCase()} have fun`,
  ],
  ...['\u200e', '\u200c', '\u2060', '\u00ad', '\ufeff'].map((mark) => [
    `U+${mark.codePointAt(0).toString(16)}`,
    every(5, mark),
  ]),
  ['soft line breaks', every(6, '=\r\n')],
  ['line separators', every(30, '\u2028')],
  ['quoting with bars', `| ${every(60, '\n| ')}`],
  ['a cut quotation of itself before it', `> ${code.slice(0, 60)}…\n\n${code}`],
  ['a cut quotation that runs straight into it', `${code.slice(0, 60)}\n${code}`],
  ['a quotation cut within its first letters', `${code.slice(0, 12)}...\n${code}`],
  ['a cut quotation after it', `${code}\nOn Monday you wrote:\n> ${code.slice(0, 80)} [cut]`],
  ...['', 'a', 'ab', 'Sent from my iPhone', 'see you at 19:00, 10/8.'].map((words) => [
    `the loss of its full stop, with “${words}” after it`,
    `${code.slice(0, -1)}\n${words}`,
  ]),
  ['itself twice', `${code} ${code}`],
  ['a link around it', `See https://example.org/inkcast/#/receive/${encodeURIComponent(code)} tonight`],
])('a code is read through %s', (_, message) =>
  expect(readMessage(message)).toEqual({ parcel: parchment, remarks: [] }),
);

test('codes and parts of any length are read without their full stops, with words after each', () => {
  for (let length = 0; length < 2400; length += 97) {
    const [text] = fc.sample(fc.string({ minLength: length, maxLength: length }), { seed: length, numRuns: 1 });
    const parcel = { kind: 'house-rules', text };
    const message = partsOf(encode(parcel)).map((part) => `${part.slice(0, -1)} and here is more.`);
    expect(decode(message.join('\n'))).toEqual(parcel);
  }
});

test('a pack past its limit, and a text past its own, are refused by naming the limit', () => {
  const packOf = (length) => ({ kind: 'pack', name: '', items: Array(length).fill({ kind: 'mana', mana: 'low' }) });
  expect(decode(encode(packOf(1000))).items).toHaveLength(1000);
  expect(() => encode(packOf(1001))).toThrow('at most 1,000 items, and this has 1,001');
  expect(() => decode(sealed(JSON.stringify(packOf(1001))))).toThrow('is 1,001 long, and the most is 1,000');
  expect(() => encode({ kind: 'house-rules', text: 'x'.repeat(20_001) })).toThrow('the most is 20,000');
});

test('a backup or a sheet is read through what mail adds, but not through a lost bracket', async () => {
  const signed = (text) => new TextEncoder().encode(`${text}\n\nSent from my iPhone <gm@example.org> [“it’s” {fine}`);
  const backup = readFileSync('test/frozen/1/backup.json', 'utf8');
  const plain = await readBackup(new TextEncoder().encode(backup));
  expect(await readBackup(signed(backup))).toEqual(plain);
  expect(await readBackup(signed(`Here it is:\n${backup}`))).toEqual(plain);
  await expect(readBackup(signed(backup.slice(0, -40)))).rejects.toThrow('cut off or damaged');
  expect(() => jsonOf('{"a":1},"b":2}')).toThrow('cut off or damaged');
  for (const name of ['mage-v5.gcs', 'mage-xml.gcs', 'mage.gca5'])
    expect((await readFile(signed(fixture(name).toString()))).kind).toBe('character');
});

test('two codes in one message are both read, and a third that is cut is told of', () => {
  const cut = encode(casterParcel(table.scene)).slice(0, 200);
  const { parcel, remarks } = readMessage(`For you: ${code}\n${cut}\nand the book: ${encode(libram)}`);
  expect([parcel.items, remarks]).toEqual([[parchment, libram], [expect.stringContaining('damaged or cut off')]]);
});

test.each([
  ['other text', 'hello', 'not an Inkcast code'],
  ['a cut-off code', code.slice(0, -20), 'damaged or cut off'],
  ['a changed letter', code.slice(0, 40) + (code[40] === 'A' ? 'B' : 'A') + code.slice(41), 'damaged or cut off'],
  ['a newer code', sealed('{}', FORMAT + 1), 'newer Inkcast'],
  ['a part of a newer code', `INKCAST${FORMAT + 1}/AAAAAAA/1/2:AAAA.`, 'newer Inkcast'],
  ['a code of the wrong shape', sealed('{"kind":"parchment","parchment":{}}'), 'damaged at'],
  ['a code that unpacks past 2 MB', sealed(' '.repeat(3_000_000)), '2 MB'],
  ['a flood of codes', code.repeat(200), 'more than 100 codes'],
])('%s is refused with its cause', (_, text, cause) => expect(() => readMessage(text)).toThrow(cause));

const { spell } = parchment.parchment;
const { rules } = settingsItem(table.campaign);
test.each([
  ['kind', { kind: 'familiar' }],
  ['kind in a pack', { kind: 'pack', name: '', items: [parchment, { kind: 'familiar' }] }],
  ['form', { kind: 'spell', spell: { ...spell, form: { form: 'whirl' } } }],
  [
    'effect',
    {
      kind: 'spell',
      spell: { ...spell, form: { form: 'other', typed: null, traits: [], effects: [{ kind: 'summon' }] } },
    },
  ],
  ['option', { kind: 'mana', mana: 'wild' }],
  ['setting', { kind: 'settings', rules: { ...rules, settings: { ...rules.settings, moonPhases: true } } }],
  ['key', { ...libram, libram: { ...libram.libram, curse: 'boils' } }],
])('a whole code with an unknown %s says to update', (_, parcel) =>
  expect(() => readMessage(sealed(JSON.stringify(parcel)))).toThrow('update Inkcast'),
);

test('a long code goes as sparse parts, which are read in any order, with repeats, and after another loop’s', () => {
  const rules = (seed, length) => ({
    kind: 'house-rules',
    text: fc.sample(fc.string({ minLength: length, maxLength: length }), { seed, numRuns: 1 })[0],
  });
  const [stray] = partsOf(encode(rules(0, 1000)));
  fc.assert(
    fc.property(fc.integer({ min: 500, max: 3000 }), fc.infiniteStream(fc.noBias(fc.nat())), (length, luck) => {
      const parcel = rules(length, length);
      const parts = partsOf(encode(parcel));
      expect(Math.max(...parts.map((part) => qrOf(part).length))).toBeLessThanOrEqual(69 + 8);
      const seen = new Set();
      let message = stray;
      while (seen.size < parts.length) {
        const index = luck.next().value % parts.length;
        seen.add(index + 1);
        message = withScanned(message, parts[index]);
        const have = [...seen].sort((a, b) => a - b);
        expect(readMessage(message)).toEqual(
          seen.size < parts.length ? { have, of: parts.length } : { parcel, remarks: [] },
        );
      }
    }),
    { seed: 14, numRuns: 15 },
  );
  expect(partsOf(encode(rules(1, 19_000)))).toEqual([]);
});
