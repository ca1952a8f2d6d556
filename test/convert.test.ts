import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  acceptReviews,
  answerLevels,
  costMismatch,
  NEW_LEXICON,
  oldCost,
  pricedFrom,
  reviewOf,
} from '../src/exchange/paste/review';
import { readPastedSpells } from '../src/exchange/paste/spell';
import { readSpellFile } from '../src/exchange/paste/spell-file';
import { byId } from '../src/play/model/campaign';
import { findEffect } from '../src/rules/effects/table';
import { SHIPPED_LEXICONS } from '../src/rules/symbols/lexicon';
import { PIECE_KINDS } from '../src/rules/symbols/points';
import { briefSpell, describeSpell, fullCost } from '../src/rules/symbols/spell';
import { fixture } from './support/files';
import { NO_SHARED, shared } from './support/shared';
import { Table } from './support/table';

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
    Statistics: 'Burning Attack 2d+2 (Sorcery, -15%) [12] + Vibration Sense (Air; Sorcery, -15%) [17].',
  });
  expect(findEffect(spell.effects, 'damage')).toMatchObject({ dice: 2, adds: 2 });
  expect(spell.traits).toMatchObject([{ base: 13 }, { trait: 'Vibration Sense (Air)', base: 0 }]);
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

const GAZE = { 'Casting Roll': 'None. Use Innate Attack (Gaze) to aim.', Range: '100 yards.' };
const NO_AIM = { 'Casting Roll': 'None.', Range: 'Self.' };
const levels = (first, more) => `${first} points for level 1 + ${more} points/additional level.`;

// Each price is worked by hand, at level 3, as a parchment: Sorcery's −15% gives way to +20%.
test.each([
  [
    'blast',
    27,
    '2d burning within 8 yards',
    levels(14, 5),
    'Burning Attack 2d (Area Effect, 2 yards, +50%; Sorcery, -15%) [14]. Additional levels add further Area Effect (+50%) [+5].',
    GAZE,
  ],
  [
    'blast',
    16,
    '1d burning within 16 yards',
    levels(10, 2.5),
    'Burning Attack 1d (Area Effect, 4 yards, +100%; Sorcery, -15%) [10]. Each further level doubles the radius.',
    GAZE,
  ],
  [
    'bolt',
    30,
    '5d burning',
    levels(13, 4.25),
    'Burning Attack 3d (Sorcery, -15%) [13]. Additional levels add 1d of damage.',
    GAZE,
  ],
  [
    'bolt',
    47,
    '6d+6 burning',
    '11.05 points/level.',
    'Innate Attack (Burning) 2d+2 (Sorcery, -15%) [11.05/level].',
    GAZE,
  ],
  [
    'bolt',
    22,
    '1d (5) impaling',
    levels(11, 4),
    'Impaling Attack 1d (Armor Divisor (2), +50%; Sorcery, -15%) [11]. Additional levels raise the Armor Divisor.',
    GAZE,
  ],
  [
    'wall',
    14,
    'A wall within 2 yards for 1 min 40 s',
    levels(11, 1),
    'Burning Attack 1d (Area Effect, 2 yards, +50%; Persistent, +40%; Sorcery, -15%; Wall, Permeable, +30%) [11]. Additional levels add Extended Duration.',
    { 'Casting Roll': 'None.', Range: '100 yards.', Duration: '10 seconds.' },
  ],
  ['snare', 9, 'Holds with ST 3', '2.1 points/level.', 'Binding 1 (Sorcery, -15%; Sticky, +20%) [2.1/level].', GAZE],
  [
    'snare',
    29,
    'Holds with ST 12',
    levels(17, 1.7),
    'Binding 10 (Sorcery, -15%) [17]. Additional levels add +1 ST.',
    GAZE,
  ],
  [
    'mend',
    24,
    'heals 2 HP for each further FP, up to 4 FP',
    '14 points.',
    'Healing (Capped, 4 FP, -20%; Injuries Only, -20%; Sorcery, -15%) [14].',
    { 'Casting Roll': 'IQ.', Range: 'Touch.' },
  ],
  [
    'seek',
    22,
    'nearest gold, and tells its direction and distance',
    '19 points.',
    'Detect (Gold; Precise, +100%; Sorcery, -15%) [19].',
    { 'Casting Roll': 'Per.', Range: 'Unlimited.' },
  ],
  [
    'veil',
    27,
    '−5 to vision within 8 yards',
    levels(14, 5),
    'Obscure 5 (Vision; Ranged, +50%; Sorcery, -15%) [14]. Additional levels add Area Effect.',
    { ...NO_AIM, Duration: 'Indefinite.' },
  ],
  [
    'lift',
    18,
    'ST 3',
    '4.25 points/level.',
    'Telekinesis 1 (Sorcery, -15%) [4.25/level].',
    { ...NO_AIM, Duration: 'Indefinite.' },
  ],
  [
    'shape',
    72,
    'moulds 90 lb of earth',
    '17 points/level.',
    'Control Earth 1 (Sorcery, -15%) [17/level].',
    { ...NO_AIM, Duration: 'Indefinite.' },
  ],
  [
    'boon',
    31,
    '+3 Will for 3 min',
    levels(17, 5),
    'Affliction 1 (HT; Advantage, Will +1, +50%; Fixed Duration, +0%; Increased 1/2D, 10x, +15%; No Signature, +20%; Sorcery, -15%) [17]. Additional levels add to the Advantage enhancement.',
    { ...GAZE, Duration: 'Three minutes.' },
  ],
  [
    'hex',
    35,
    '−6 DX for 3 min',
    levels(28, 2),
    'Affliction 1 (HT; Attribute Penalty, DX-2, +20%; Malediction 2, +150%; No Signature, +20%; Sorcery, -15%) [28]. Additional levels add to the Attribute Penalty.',
    { 'Casting Roll': 'None.', Range: 'Unlimited.', Duration: '3 minutes.' },
  ],
  [
    'other',
    17,
    'Aimed, up to 100 yards. Resisted by HT. Daze for 1 min',
    '14 points.',
    'Affliction 1 (HT; Incapacitation, Dazed, +50%; Sorcery, -15%) [14].',
    { ...GAZE, Duration: 'One minute.' },
  ],
  [
    'other',
    18,
    'up to 50 yards. 3d burning',
    '4.25 points/level.',
    'Burning Attack 1d (Sorcery, -15%) [4.25/level].',
    { ...GAZE, Range: '50 yards.' },
  ],
])('a write-up is read as a %s that costs %i at level 3: %s', (form, cost, does, price, Statistics, lines) => {
  const pasted = read({ 'Full Cost': price, Statistics, ...lines });
  const spell = made(pasted);
  expect([pasted.levels, pasted.remarks, costMismatch(pasted)]).toEqual(['read', [], undefined]);
  expect(describeSpell({ ...spell, level: 3 })).toContain(does);
  expect([spell.form.form, fullCost(spell, 3)]).toEqual([form, cost]);
});

test('the player is asked what levels buy, where the text does not say', () => {
  const Statistics = 'Burning Attack 2d (Area Effect, 2 yards, +50%; Sorcery, -15%) [14].';
  const review = reviewOf(read({ 'Full Cost': levels(14, 5), Statistics }), []);
  const third = () => briefSpell(pricedFrom(review), 3);
  expect([review.levels, third()]).toEqual(['asked', '2d burning']);
  answerLevels(review, 'step');
  expect([third(), costMismatch(review)]).toEqual(['4d burning', expect.stringContaining('is printed as')]);
  answerLevels(review, 'area');
  expect([pricedFrom(review).form.form, costMismatch(review)]).toEqual(['blast', undefined]);
});

test('a rune is never aimed, whatever its form, and needs a trigger', () => {
  const rune = made(read({ Range: '20/50 yards.' }), { kind: 'rune' });
  expect(describeSpell({ ...rune, level: 2 })).toBe('2d burning.');
  expect(() => new Table().act({ type: 'saveSpells', spells: [rune] })).toThrow('needs a trigger');
});

test.skipIf(NO_SHARED)('a real sorcerer’s spells play as a Seek and a Bolt, with all that they pay for', async () => {
  const spells = (await readSpellFile(readFileSync(shared('samples', 'kobold-sorcerer-v5.gcs')))).map((spell) =>
    made(spell),
  );
  expect(spells.map(({ form }) => form.form)).toEqual(['seek', 'bolt']);
  expect(describeSpell({ ...spells[1], level: 3 })).toMatch(
    /3d fatigue.*Side Effect, DX-2 and Numb\. Hazard: Freezing\./,
  );
  await expect(readSpellFile(readFileSync(shared('samples', 'sorcery-traits-v5.adq')))).rejects.toThrow();
});

test('a bracket of “14 + 5/level” leaves it to the text what a level buys', () => {
  const Statistics =
    'Burning Attack 2d (Area Effect, 2 yards, +50%; Sorcery, -15%) [14 + 5/level]. Each level doubles the area.';
  expect(describeSpell({ ...made(read({ 'Full Cost': levels(14, 5), Statistics })), level: 2 })).toMatch(
    '2d burning within 4 yards',
  );
});
