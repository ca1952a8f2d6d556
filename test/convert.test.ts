import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { acceptReviews, costMismatch, NEW_LEXICON, oldCost, reviewOf } from '../src/exchange/paste/review';
import { readPastedSpells } from '../src/exchange/paste/spell';
import { readSpellFile } from '../src/exchange/paste/spell-file';
import { byId } from '../src/play/campaign';
import { SHIPPED_LEXICONS } from '../src/rules/symbols/lexicon';
import { PIECE_KINDS } from '../src/rules/symbols/points';
import { fullCost } from '../src/rules/symbols/spell';
import { fixture } from './support/files';
import { NO_SHARED, shared } from './support/shared';

const LINES = {
  Keywords: 'Obvious.',
  'Full Cost': '4.25 points/level.',
  'Casting Roll': 'None. Use Innate Attack (Beam) to aim.',
  Range: '10/100 yards.',
  Duration: 'Instantaneous.',
  Statistics: 'Burning Attack 1d (Sorcery, -15%) [4.25/level].',
};
const read = (lines = {}) =>
  readPastedSpells(['Spark', ...Object.entries({ ...LINES, ...lines }).map((line) => line.join(': '))].join('\n'))[0];
let ids = 0;
const accept = (reviews, lexicons = SHIPPED_LEXICONS) => acceptReviews(reviews, byId(lexicons), () => `id${ids++}`);
const made = (spell, answers = {}) =>
  accept([{ ...reviewOf(spell, SHIPPED_LEXICONS), symbols: ['Create', 'Fire'], ...answers }]).spells[0];

test('a Sorcery write-up trades Sorcery for Magical and the package', () => {
  const spark = read();
  expect(spark).toMatchObject({
    sorcery: true,
    symbols: [],
    remarks: [],
    printed: { first: 4.25, perLevel: 4.25 },
    effects: [
      { skill: 'beam', maxYards: 100 },
      { dice: 1, type: 'burning', halfBeyond: 10 },
    ],
  });
  // 5 a die at +20% as a parchment, and at +40% as a rune.
  expect([oldCost(spark), fullCost(made(spark), 3), fullCost(made(spark, { kind: 'rune' }), 3)]).toEqual([5, 18, 21]);
});

test.each(['Will.', 'IQ+Talent.', 'Hidden Lore.', 'Will or HT.'])('a Casting Roll of %s is noted', (roll) =>
  expect(read({ 'Casting Roll': roll })).toMatchObject({
    symbols: [],
    remarks: [expect.stringContaining(roll.slice(0, -1))],
  }),
);

test.each([
  ['One minute.', 60],
  ['Half an hour.', 1800],
  ['Ten seconds.', 10],
  ['A day.', 86_400],
])('%s is a duration', (Duration, seconds) => expect(read({ Duration }).effects.at(-1).seconds).toBe(seconds));

test.each([
  ['Full Cost', '10 or 20 points'],
  ['Full Cost', '10 points for level 1; 25 points for level 2'],
  ['Range', '10 yards per level'],
  ['Range', '30 feet'],
  ['Duration', 'One minute per level'],
])('%s: %s is never half read', (label, text) =>
  expect(read({ [label]: text }).remarks).toEqual([expect.stringContaining(`${label} “${text}”`)]),
);

test('adds are priced and rolled, and each trait is converted once its base is given', () => {
  const spell = read({
    'Full Cost': '29 points.',
    Statistics: 'Burning Attack 2d+2 (Sorcery, -15%) [12] + Detect (Fires; Sorcery, -15%) [17].',
  });
  expect(spell.effects[1]).toMatchObject({ dice: 2, adds: 2 });
  expect(spell.traits).toMatchObject([{ base: 13 }, { trait: 'Detect (Fires)', base: 0 }]);
  expect(reviewOf(spell, []).asked).toEqual([1]);
  spell.traits[1].base = 20;
  // 15.6 rounds up to 16, and 24 more.
  expect([costMismatch(spell), fullCost(made(spell), 1)]).toEqual([undefined, 40]);
});

test('a modifier with no percentage is shown', () =>
  expect(read({ Statistics: 'Burning Attack 1d (Sorcery, -15%; Homing, +50) [7].' }).remarks).toEqual([
    expect.stringContaining('Homing, +50'),
  ]));

const [skin] = readPastedSpells(fixture('write-ups.txt').toString());

test('a pasted package follows the kind', () =>
  expect([fullCost(made(skin), 1), fullCost({ ...made(skin), kind: 'rune' }, 1)]).toEqual([20, 22]));

test('a second paste replaces its spell, and shares the lexicon of pasted symbols', () => {
  const first = accept([{ ...reviewOf(skin, []), symbols: ['Bind', 'Legs'], lexiconId: NEW_LEXICON }]);
  const again = { ...reviewOf(skin, [], first.spells), symbols: ['Bind', 'Arms'], lexiconId: NEW_LEXICON };
  const second = accept([again, again], first.lexicons);
  expect(second.spells.map(({ id }) => id === first.spells[0].id)).toEqual([true, false]);
  expect(second.lexicons).toMatchObject([{ id: first.lexicons[0].id, symbols: { length: 3 } }]);
});

test('a trait library gives a spell for each container, with inherited and without disabled modifiers', async () => {
  const spells = await readSpellFile(fixture('sorcery.adq'));
  // 5 at +5%, then +40%. 20 and 5 at -15%, then +20%.
  expect(
    spells.map((spell) => [spell.name, oldCost(spell), fullCost(made(spell), 1), fullCost(made(spell), 2)]),
  ).toEqual([
    ['Cinder Dart', 6, 7, 14],
    ['Smoke Sense', 22, 30, 30],
  ]);
  expect(spells[0]).toMatchObject({ remarks: [], effects: [{ skill: 'projectile' }, { dice: 1 }] });
});

test('an older library’s costs are read too', async () => {
  const modifiers = [
    { name: 'Sorcery', cost: -15 },
    { name: 'Rare', cost: 5, cost_type: 'points' },
    { name: 'Twice', cost: 2, cost_type: 'multiplier' },
  ];
  const rows = [{ type: 'advantage', name: 'Knack', base_points: 5, modifiers }];
  expect((await readSpellFile(Buffer.from(JSON.stringify({ version: 2, rows })))).map(oldCost)).toEqual([17]);
});

test.skipIf(NO_SHARED)('a real sorcerer’s spells are priced as by hand', async () => {
  const spells = await readSpellFile(readFileSync(shared('samples', 'kobold-sorcerer-v5.gcs')));
  const prices = (spell) => PIECE_KINDS.map((kind) => fullCost(made(spell, { kind }), 1));
  // Both have a base of 10. Sorcery's −15% gives way to Magical, −10%, and +30% or +50% for the package.
  expect(spells.map((spell) => [spell.name, oldCost(spell), ...prices(spell)])).toEqual([
    ['Detect Magic', 7, 11, 13], // −30%, +5%, +25%
    ['Ray of Frost', 19, 23, 25], // +90%, +125%, +145%
  ]);
});

test('a terminal’s colours do not hide the statistics', () =>
  expect(
    readPastedSpells(
      fixture('write-ups.txt')
        .toString()
        .replace(/^Statistics.*/gm, '\x1b[32m$&\x1b[0m'),
    ),
  ).toEqual(readPastedSpells(fixture('write-ups.txt').toString())));
