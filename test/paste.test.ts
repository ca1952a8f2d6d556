import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { acceptReviews, costMismatch, NEW_LEXICON, reviewOf } from '../src/exchange/paste/review';
import { readPastedSpells } from '../src/exchange/paste/spell';
import { byId } from '../src/play/campaign';
import { SHIPPED_LEXICONS } from '../src/rules/symbols/lexicon';
import { fullCost } from '../src/rules/symbols/spell';
import { NO_SHARED, shared } from './support/shared';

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
      { kind: 'lasting', seconds: 600, grants: 'Damage Resistance +#', perLevel: 1 },
    ],
  });
  expect(halt).toMatchObject({
    name: 'Halt',
    kind: 'rune',
    trigger: 'someone crosses the line',
    effects: [{ kind: 'resist', by: 'Will' }],
  });
  expect(halt.remarks).toEqual(['Duration “Until the next new moon” was not understood, and is kept as a note.']);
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
      spell.form.effects.map(({ kind }) => kind).join(),
    ]),
  ).toEqual([
    ['Bolster Undead', 'parchment', 'Und-Rask', 22, 27, 'aim,lasting'],
    ['Strengthen Will', 'parchment', 'Und-Rask', 21, 26, 'aim,lasting'],
    ['Explosive Runes', 'rune', 'Qualithar', 14, 28, 'damage'],
    ['Teleportation Rune', 'rune', 'Qualithar', 168, 168, 'resist,follow-up'],
    ['Haste', 'parchment', 'Thuli-Vantu', 34, 52, 'aim,lasting'],
    ['Turn Spirit', 'rune', 'Thuli-Vantu', 35, 35, 'resist,lasting'],
  ]);
  expect(pasted.flatMap(({ remarks }) => remarks)).toEqual([
    'Casting Roll “Special casting cost” was not understood, and is kept as a note.',
    'A level is printed as 18 points, but +90% comes to 9. The points are used.',
  ]);
});
