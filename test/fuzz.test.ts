import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { sealed } from '../src/exchange/codes/code';
import { sheetOf } from '../src/exchange/import/imported-sheet';
import { guessPicks } from '../src/exchange/import/picks';
import { readFile } from '../src/exchange/import/read-file';
import { acceptReviews, reviewOf } from '../src/exchange/paste/review';
import { readPastedSpells } from '../src/exchange/paste/spell';
import { library, sheet as sheetSchema, symbolSpell } from '../src/exchange/schemas/magic';
import { Unreadable } from '../src/exchange/unreadable';
import { casterParcel } from '../src/play/model/parcel';
import { catalogueOf, pathsTo } from '../src/rules/books/prerequisites';
import { decode } from './support/codes';
import { fixture } from './support/files';
import { Table } from './support/table';

const table = new Table();
const { campaign } = table;

const spliced = (text) =>
  fc
    .array(
      fc.tuple(
        fc.nat(text.length),
        fc.nat(12),
        fc.oneof(fc.string({ maxLength: 6 }), fc.constantFrom('', '-1', '1e999', '99999999999', '\n', '(')),
      ),
      { minLength: 1, maxLength: 3 },
    )
    .map((edits) => edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), text));

/** The same JSON, with one value anywhere in it swapped for anything at all. */
function swapped(text) {
  let values = 0;
  JSON.parse(text, (_, value) => (values++, value));
  return fc
    .tuple(
      fc.nat(values - 1),
      fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('__proto__', 'constructor', -1, 0.5, 1e300, '')),
    )
    .map(([at, put]) => {
      let index = 0;
      return JSON.stringify(JSON.parse(text, (_, value) => (index++ === at ? put : value)));
    });
}

/** Every input must give a usable result or a refusal in the player's words; and both must happen. */
async function fuzz(inputs, use) {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(inputs, async (input) => {
      try {
        await use(input);
        seen.add('result');
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        seen.add('refusal');
      }
    }),
    { seed: 5, numRuns: 400 },
  );
  expect(seen.size).toBe(2);
}

test.each(['mage-v5.gcs', 'mage-v1.gcs', 'mage-xml.gcs', 'mage.gca5', 'lamps.spl'])('spoiled copies of %s', (name) => {
  const text = fixture(name).toString();
  return fuzz(text.startsWith('{') ? fc.oneof(spliced(text), swapped(text)) : spliced(text), async (input) => {
    const { character, spells } = await readFile(Buffer.from(input));
    if (spells) {
      v.parse(library, { id: '', name: '', spells });
      return spells.forEach((spell) => pathsTo(spell, catalogueOf([{ spells }])));
    }
    const sheet = sheetOf(character, guessPicks(character, campaign), campaign);
    v.parse(sheetSchema, { ...sheet, spells: sheet.spells.map((known) => ({ ...known, id: 'id' })) });
  });
});

test('spoiled write-ups', () =>
  fuzz(fc.oneof(spliced(fixture('write-ups.txt').toString()), fc.string()), (input) => {
    const reviews = readPastedSpells(input)
      .filter(({ symbols }) => symbols.length > 1)
      .map((spell) => reviewOf(spell, Object.values(campaign.lexicons)));
    v.parse(v.array(symbolSpell), acceptReviews(reviews, campaign.lexicons, () => 'id').spells);
  }));

test('spoiled codes', () => {
  const json = JSON.stringify(casterParcel(table.scene));
  return fuzz(
    fc.oneof(
      spliced(sealed(json)),
      swapped(json).map((text) => sealed(text)),
    ),
    (input) => {
      const receiver = new Table();
      receiver.act({ type: 'receive', parcel: decode(input) });
      receiver.act({ type: 'skip', seconds: 100_000 });
      receiver.state(receiver.draw('haste'));
    },
  );
});
