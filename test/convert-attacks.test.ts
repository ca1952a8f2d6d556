import { describe, expect, test } from 'vitest';
import { HASTE } from '../src/content/symbols/article-spells';
import { acceptReviews, costMismatch, pricedFrom, reviewOf } from '../src/exchange/paste/review';
import { readPastedSpells } from '../src/exchange/paste/spell';
import { readSpellFile } from '../src/exchange/paste/spell-file';
import { damageText } from '../src/rules/dice';
import { describeSpell, fullCost, statisticsLine } from '../src/rules/symbols/spell';
import { playOut, tableFor } from './support/played';
import { ALLOWED } from './support/table';

const priced = (spell) => pricedFrom(reviewOf(spell, []));
const described = (spell, level = 1) => describeSpell({ ...priced(spell), level });

const pasted = (statistics, duration = 'Instantaneous', description = '') =>
  readPastedSpells(
    `Test\nKeywords: Obvious.\nCasting Roll: None. Use Innate Attack (Beam) to aim.\nRange: 100 yards.\nDuration: ${duration}.\n${description}\nStatistics: ${statistics}`,
  )[0];

const attack = (name, damage, levels = 2) => ({
  name,
  levels,
  points_per_level: 5,
  modifiers: [{ name: 'Sorcery', cost_adj: '-15%' }],
  weapons: [{ damage, range: '10/100', defaults: [{ name: 'Innate Attack', specialization: 'Beam' }] }],
});
const fromGcs = async (row) => (await readSpellFile(Buffer.from(JSON.stringify({ version: 5, rows: [row] }))))[0];

/** The dice that are asked for when a parchment of the spell is used. */
function diceRolled(spell) {
  const table = tableFor({ empowerment: 0 });
  const answers = { kind: 'parchment', lexiconId: HASTE.lexicon.id, symbols: ['Move', 'Body'] };
  const accepted = acceptReviews([{ ...reviewOf(spell, []), ...answers }], table.campaign.lexicons, () => 'pasted');
  table.act({ type: 'saveSpells', ...accepted });
  playOut(table, table.draw('pasted', ALLOWED));
  playOut(table, table.plan('activate', table.caster.symbols.ready.at(-1).id, ALLOWED));
  return [...table.journal.values()]
    .flatMap(({ rolls }) => rolls)
    .filter(({ type }) => type === 'damage')
    .map(({ dice, total, verdict }) => damageText({ dice, adds: parseInt(verdict) - total }));
}

describe('an Innate Attack', () => {
  test.each([
    ['Burn', 'burn', 'burning'],
    ['Corrosion', 'cor', 'corrosion'],
    ['Crush', 'cr', 'crushing'],
    ['Cut', 'cut', 'cutting'],
    ['Fatigue', 'fat', 'fatigue'],
    ['Impaling', 'imp', 'impaling'],
    ['Small Pierce', 'pi-', 'small piercing'],
    ['Pierce', 'pi', 'piercing'],
    ['Large Pierce', 'pi+', 'large piercing'],
    ['Huge Pierce', 'pi++', 'huge piercing'],
    ['Toxic', 'tox', 'toxic'],
  ])('of the type %s is known by its name, or by its weapon alone', async (word, type, words) => {
    const name = `Innate Attack (${word})`;
    const spells = [
      await fromGcs(attack(name, { base_leveled: '1d' }, 1)),
      await fromGcs(attack('Hot Coal', { type, base_leveled: '1d' }, 1)),
      pasted(`${name} 1d (Sorcery, -15%).`),
    ];
    for (const spell of spells) expect(described(spell)).toContain(`1d ${words}`);
  });

  test.each([
    [{ base_leveled: '1d+2' }, 2, '2d+4'],
    [{ base: '1d+2', leveled: true }, 2, '2d+4'],
    [{ base_leveled: '1d', modifier_per_die: -1 }, 2, '2d−2'],
    [{ base_leveled: '2d+1', modifier_per_die: 1 }, 2, '4d+6'],
    [{ base_leveled: '1' }, 2, '2 burning'],
    [{ base: '2d' }, 2, '2d burning'],
    // These do not come in equal shares, so the spell has the file's damage and no levels.
    [{ base_leveled: '1d', base: '-1' }, 1, '2d−1'],
    [{ base_leveled: '1d', base: '1d+2' }, 1, '3d+2'],
    [{ base: '2d+1' }, 1, '2d+1'],
  ])('with two levels of %j does, at level %i, %s', async (damage, level, dice) =>
    expect(described(await fromGcs(attack('Innate Attack', { type: 'burn', ...damage })), level)).toContain(dice),
  );

  test('is not made of an Affliction or of a blow', async () => {
    for (const row of [attack('Affliction', { type: 'tox' }), attack('Claws', { type: 'cut', st: 'thr', base: '1' })])
      expect((await fromGcs(row)).effects.map(({ kind }) => kind)).not.toContain('damage');
  });

  test('of 1 point costs a quarter of a die, rounded up', () => {
    const cut = pasted('Cutting Attack 1 point (Sorcery, -15%) [2/level].');
    expect([cut.remarks, costMismatch(cut), cut.traits[0].base]).toEqual([[], undefined, 2]);
    // 2 points at +20% is 2.4.
    expect(fullCost(priced(cut), 1)).toBe(3);
    expect(described(cut, 3)).toContain('3 cutting');
    expect(statisticsLine(priced(cut), 3)).toContain('Cutting Attack 3 points (');
    expect(pasted('Innate Attack (Corrosion) 1 pt (Sorcery, -15%).').traits[0].base).toBe(3);
  });

  test('is rolled beside a second one', async () => {
    const statistics = 'Burning Attack 2d (Sorcery, -15%) [9] + Crushing Attack 1d+1 (Sorcery, -15%) [6].';
    const both = pasted(statistics, 'Instantaneous', 'It strikes for 1d+1, and burns.');
    expect([both.remarks, diceRolled(both)]).toEqual([[], ['2d', '1d+1']]);
    const children = [
      attack('Innate Attack (Burn)', { base_leveled: '1d' }),
      attack('Innate Attack (Cut)', { base_leveled: '1d+1' }, 3),
    ];
    expect(diceRolled(await fromGcs({ name: 'Hot Knife', children }))).toEqual(['2d', '3d+3']);
  });
});

const boon = (more = '') =>
  `Affliction 1 (HT; Advantage, Keen Edge, +100%; ${more}Fixed Duration, +0%; Sorcery, -15%) [20].`;

test.each([
  ['Notes: “Keen Edge” is 10 points, by the table for changing a weapon.', 'Keen Edge'],
  ['Notes: “Keen Edge” is a 10-point advantage.', 'Keen Edge'],
  ['Notes: “Keen Edge” is priced like an enhancement.', 'Keen Edge'],
  ['Notes: Each level of “Keen Edge” is worth +100%.', 'Keen Edge'],
  ['The word “sharpen” is spoken over the blade.', 'Keen Edge'],
  ['Notes: “Keen Edge” is Night Vision, which costs 10 points.', 'Night Vision'],
  ['Notes: “Keen Edge” is 10 points. “Keen Edge” is Damage Resistance 2 (Magical, -10%) [9].', 'DR 2'],
])('a note on the price is not the effect: %s', (note, grants) => {
  const text = described(pasted(`${boon()} ${note}`, 'Three minutes'));
  expect(text).toContain(grants);
  expect(text).not.toMatch(/point|priced|worth|spoken/);
});

test.each([
  ['Extended Duration, 10x, +40%; ', '30 minutes', undefined],
  ['Extended Duration, 3x, +20%; ', '10 minutes', undefined],
  ['Extended Duration, Permanent, +150%; ', 'Permanent', undefined],
  ['Extended Duration, 10x, +40%; ', 'One hour', 'Extended Duration, 10x comes to 30 min. The Duration line is used.'],
  ['Extended Duration, 10x, +40%; ', 'Permanent', 'comes to 30 min'],
  ['Extended Duration, Permanent, +150%; ', 'One hour', 'has no end'],
  ['', 'One hour', 'Fixed Duration comes to 3 min'],
])('“%s” is checked against a Duration of %s', (modifier, duration, remark) =>
  expect(pasted(boon(modifier), duration).remarks).toEqual(remark ? [expect.stringContaining(remark)] : []),
);
