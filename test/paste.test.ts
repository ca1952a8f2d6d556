import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { acceptReviews, costMismatch, NEW_LEXICON, pricedFrom, reviewOf } from '../src/exchange/paste/review';
import { readPastedSpells } from '../src/exchange/paste/spell';
import { byId } from '../src/play/model/campaign';
import { SHIPPED_SPELLS } from '../src/content/symbols/article-spells';
import { SHIPPED_LEXICONS } from '../src/rules/symbols/lexicon';
import { describeSpell, designOf, fullCost } from '../src/rules/symbols/spell';
import { NO_SHARED, shared } from './support/shared';
import { ALLOWED, Table } from './support/table';

const clean = readFileSync(new URL('./fixtures/write-ups.txt', import.meta.url), 'utf8');
let ids = 0;
const accept = (reviews) => acceptReviews(reviews, byId(SHIPPED_LEXICONS), () => `id${ids++}`);

test('two write-ups become two spells, and what does not add up or cannot be read is said', () => {
  const [skin, halt] = readPastedSpells(clean);
  expect(skin).toMatchObject({
    name: 'Stone Skin',
    remarks: [],
    printed: { first: 20, perLevel: 4 },
    effects: [
      { kind: 'aim', maxYards: 50 },
      { kind: 'lasting', seconds: 200, grants: 'DR #', perLevel: 1 },
      { kind: 'armor', perLevel: 1 },
    ],
  });
  expect(halt).toMatchObject({
    name: 'Halt',
    kind: 'rune',
    trigger: 'someone crosses the line',
  });
  expect(describeSpell({ ...pricedFrom(reviewOf(halt, [])), level: 1 })).toMatch(
    'Resisted by Will. Lasts until it is ended.',
  );
  expect(halt.remarks).toEqual([
    'Duration “Until the next new moon” was not understood, and is kept as a note.',
    expect.stringContaining('names no condition'),
  ]);
  expect(costMismatch(halt)).toBe('The printed cost is 19, but its statistics come to 16.');
  expect(halt.notes).toContain('Duration: Until the next new moon');
});

test.each([
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['labels in capitals', (text) => text.replace(/^[\w ]+:/gm, (label) => label.toUpperCase())],
  ['typographic minus signs and hard spaces', (text) => text.replaceAll('-1', '−1').replaceAll(' ', '\u00a0')],
  ['a chat’s quote marks', (text) => text.replace(/^/gm, '> ')],
  ['quotes within quotes', (text) => text.replace(/^/gm, ' >> > ')],
  ['bullets', (text) => text.replace(/^(?=.)/gm, '- ')],
  ['bold marks', (text) => text.replace(/^([\w ]+:)/gm, '**$1**')],
  ['a narrow PDF column', (text) => text.replace(/(.{24,}?) /g, '$1\n').replace('Signature', 'Sig-\nnature')],
  ['no line ends at all', (text) => text.replace(/\n+/g, ' ')],
])('the same spells come from text with %s', (_, spoil) => {
  expect(readPastedSpells(spoil(clean))).toEqual(readPastedSpells(clean));
});

test('the lexicon is asked for when several fit, and symbols that none has are added', () => {
  const [skin, halt] = readPastedSpells(clean).map((spell) => reviewOf(spell, SHIPPED_LEXICONS));
  expect([skin.lexiconId, halt.lexiconId]).toEqual(['common-words', '']);
  const { spells, lexicons } = accept([
    { ...halt, symbols: ['bind', 'Legs'], lexiconId: NEW_LEXICON, usePrinted: false },
  ]);
  expect(lexicons[0].symbols).toMatchObject([
    { name: 'Bind', part: 'verb' },
    { name: 'Legs', part: 'noun' },
  ]);
  expect(fullCost(spells[0], 1)).toBe(16);
});

test('text with no spell, or too much of it, is refused by name', () => {
  expect(() => readPastedSpells('Range: far')).toThrow('No spell was found');
  expect(() => readPastedSpells(clean.repeat(1000))).toThrow('more than 200,000 characters');
});

test('the whole article pastes as its six spells', ({ skip }) => {
  if (NO_SHARED) skip(NO_SHARED);
  const pasted = readPastedSpells(
    readFileSync(shared('sources/symbol-magic-article.txt'), 'utf8'),
    SHIPPED_LEXICONS.map(({ name }) => name),
  );
  const { spells, lexicons } = accept(pasted.map((spell) => reviewOf(spell, SHIPPED_LEXICONS)));
  expect(lexicons).toEqual([]);
  expect(
    spells.map((spell) => [
      spell.name,
      spell.kind,
      spell.lexicon.name,
      fullCost(spell, 1),
      fullCost(spell, 2),
      spell.form.form,
    ]),
  ).toEqual([
    ['Bolster Undead', 'parchment', 'Und-Rask', 22, 27, 'boon'],
    ['Strengthen Will', 'parchment', 'Und-Rask', 21, 26, 'boon'],
    ['Explosive Runes', 'rune', 'Qualithar', 14, 28, 'blast'],
    ['Teleportation Rune', 'rune', 'Qualithar', 168, 168, 'other'],
    ['Haste', 'parchment', 'Thuli-Vantu', 34, 52, 'boon'],
    ['Turn Spirit', 'rune', 'Thuli-Vantu', 35, 35, 'hex'],
  ]);
  const atThird = (spell) => designOf({ ...spell, level: 3 });
  // All but Turn Spirit, whose condition has our own words, do just what the shipped ones do.
  expect(spells.slice(0, 5).map((spell) => atThird(spell).effects)).toEqual(
    SHIPPED_SPELLS.slice(0, 5).map((spell) => atThird(spell).effects),
  );
  expect(describeSpell({ ...spells[5], level: 1 })).toBe('Resisted by Will. Dread (10 yards) for 3 min. Only spirits.');
  const table = new Table();
  table.act({ type: 'addParchment', spell: { ...spells[1], level: 3 }, maker: null, ready: true });
  table.play(table.plan('activate', table.caster.symbols.ready.at(-1).id, ALLOWED), 'success');
  expect(table.targets(table.plan('check', '', { attribute: 'will' }))).toEqual([16]);
  expect(pasted.flatMap(({ remarks }) => remarks)).toEqual([
    'Casting Roll “Special casting cost” was not understood, and is kept as a note.',
    'A level is printed as 18 points, but +90% comes to 9. The points are used.',
  ]);
});
