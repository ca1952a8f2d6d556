import { describe, expect, test } from 'vitest';
import { REPERTOIRE } from '../src/content/symbols/repertoire/all';
import { repertoireIn } from '../src/content/symbols/repertoire/entry';
import { notHeld } from '../src/content/symbols/repertoire/originals';
import { migrated } from '../src/migrations/chain';
import { standingFor } from '../src/play/symbols/draw';
import { DEFAULT_SETTINGS } from '../src/rules/settings';
import { symbolSkill } from '../src/rules/sheet';
import { newForm } from '../src/rules/symbols/forms/table';
import { COMMON_WORDS } from '../src/rules/symbols/lexicon';
import { asDrawnBy } from '../src/rules/symbols/offer';
import { describeSpell } from '../src/rules/symbols/spell';
import { playOut } from './support/played';
import { ALLOWED, runeMaster, Table } from './support/table';

const spellNamed = (wanted) => repertoireIn(COMMON_WORDS, REPERTOIRE).find(({ name }) => name === wanted);
const told = (table) => [table.last.title, ...table.last.notes].join(' ');

/** Empowerment 4, which covers 35 points, and all the symbols of one spell. */
function mageFor(spell) {
  const table = new Table();
  const symbols = spell.symbols.map((symbol) => symbolSkill({ ...symbol, difficulty: 'hard' }, 14));
  table.edit({ empowerment: 4, lexicons: [{ ...spell.lexicon, drawing: 15, symbols }], symbolSpells: [] });
  return table;
}

describe('a rune’s trigger', () => {
  const spell = spellNamed('Rosebush Sentry');
  const standing = (table, choices) => standingFor(table.state(table.draw(spell.id, choices)).attempt);

  test('is chosen when it is learned, and kept through a further level', () => {
    const table = mageFor(spell);
    table.act({ type: 'learnSpell', spell, level: 1, trigger: 'When the moon rises.', gmAllows: true });
    expect(told(table)).toContain('It goes off when the moon rises.');
    table.act({ type: 'learnSpell', spell, level: 2, trigger: 'someone reads it', gmAllows: true });
    expect(table.caster.sheet.symbolSpells).toEqual([{ id: spell.id, level: 2, trigger: 'the moon rises' }]);
    expect([standing(table), standing(table, { trigger: spell.trigger, level: 1 })]).toEqual(['known', 'hardcore']);
    playOut(table, table.draw(spell.id, ALLOWED));
    expect(table.caster.symbols.runes[0].spell.trigger).toBe('the moon rises');
    expect(table.campaign.spells[spell.id].trigger).toBe('someone comes near');
  });

  test('leaves the odds alone wherever the rune is put, whatever its word and whomever it spares', () => {
    const table = mageFor(spell);
    table.act({ type: 'learnSpell', spell, level: 1, trigger: 'its word is spoken', gmAllows: true });
    const elsewhere = { place: 'The door ', word: 'thorn', exempt: 'Brand' };
    expect(table.targets(table.draw(spell.id, elsewhere))).toEqual(
      table.targets(table.draw(spell.id, { place: 'The tomb' })),
    );
    playOut(table, table.draw(spell.id, elsewhere));
    expect(told(table)).toContain(
      'Rosebush Sentry is in place: The door. The rune waits until “thorn” is spoken. Not set off by: Brand.',
    );
  });
});

test('a rune’s place can be changed with no roll, and the journal names it to the end', () => {
  const table = runeMaster();
  playOut(table, table.draw('turn-spirit', { place: 'The tomb', word: 'ash' }));
  const [{ word, ...before }] = table.caster.symbols.runes;
  expect(word).toBe('ash');
  table.act({ type: 'changeRune', id: before.id, details: { place: 'The door', exempt: '', destination: '' } });
  expect(told(table)).toContain('Change Turn Spirit (The tomb) Turn Spirit is in place: The door.');
  expect(table.caster.symbols.runes).toEqual([{ ...before, place: 'The door' }]);
  table.play(table.trigger(), 'tap');
  expect(told(table)).toContain('The rune (The door) is spent.');
});

describe('the level offered', () => {
  // 6 points a level.
  const dart = spellNamed('Cinder Dart');
  const { sheet } = mageFor(dart).caster;

  test('to draw is the one known, or the best that is no harder to improvise than the first', () => {
    const level = (more) => asDrawnBy({ ...sheet, ...more }, dart, DEFAULT_SETTINGS).level;
    // Empowerment 13 improvises 13 points freely. Empowerment 5 is 42 points, and a quarter of that is 10.
    expect([level({ empowerment: 13 }), level({ empowerment: 5 }), level({ empowerment: 0 })]).toEqual([2, 1, 1]);
    expect(level({ symbolSpells: [{ id: dart.id, level: 4 }] })).toBe(4);
  });
});

test('an upgrade changes no spell that a player has, and a mended one never takes its place', () => {
  const mended = spellNamed('Rosebush Sentry');
  const old = {
    ...mended,
    id: mended.id.replace(/\.2$/, ''),
    trigger: 'a stranger creeps into camp',
    form: newForm('snare'),
  };
  const bread = spellNamed('Pilgrim’s Crust');
  const held = {
    header: { id: 'c' },
    casters: [],
    librams: [],
    writings: [],
    spells: [old, bread],
    lexicons: [],
    journal: [],
  };
  const [{ spells, journal }] = migrated(2, { campaigns: [held] }).campaigns;
  expect(spells).toEqual([old, bread]);
  expect(describeSpell({ ...spells[0], level: 10 })).toBe('Holds with ST 10.');
  expect(journal.map(({ notes }) => notes)).toEqual([
    [
      expect.stringMatching(/pounds or yards.*: Pilgrim’s Crust\.$/),
      expect.stringMatching(/keep the words.*: Rosebush Sentry\.$/),
    ],
  ]);
  expect(old.id).not.toBe(mended.id);
  expect([notHeld([mended], { [old.id]: old }), notHeld([mended], {})]).toEqual([[], [mended]]);
});
