import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { COLLEGES, GRIMOIRE } from '../src/content/books/grimoire/all';
import { OWN_SPELLS, pointsInMagic, READY_WIZARDS, wizardOf } from '../src/content/books/ready-wizards';
import { readFile } from '../src/exchange/import/read-file';
import { doesAt } from '../src/play/books/does-at';
import { priceFor } from '../src/play/books/scriptorium';
import { hoursStudied } from '../src/play/books/work';
import { prospectOf } from '../src/play/forecasts/prospect';
import { withChoices } from '../src/play/tasks/remembered';
import { treeOf } from '../src/rules/books/college-tree';
import { ordinaryCopy } from '../src/rules/books/copies';
import { amountsOf, costOf, energyOf, labelOf } from '../src/rules/books/cost';
import { judgePath, partsThatAre } from '../src/rules/books/judge-path';
import { castObjections, prerequisiteObjections } from '../src/rules/books/libram';
import { lettersOf } from '../src/rules/books/name-patterns';
import { isMagery, prerequisiteCount } from '../src/rules/books/path';
import { catalogueOf, pathsTo, rowNamed, rowOf } from '../src/rules/books/prerequisites';
import { booksInReach } from '../src/rules/books/reach';
import { ritualSeconds } from '../src/rules/books/ritual';
import { blankBookSpell, grimoireId } from '../src/rules/books/spell';
import { canBeMaintained, castingSeconds } from '../src/rules/books/timing';
import { DEFAULT_SETTINGS } from '../src/rules/settings';
import { blankSheet, knownSpell, spellLevel } from '../src/rules/sheet';
import { fold } from '../src/rules/words';
import { playOut } from './support/played';
import { NO_SHARED, shared } from './support/shared';
import { named, Table } from './support/table';

const SPELLS = GRIMOIRE.spells.map(({ spell }) => spell);
const rowOfName = (name) => OWN_SPELLS.get(grimoireId(name));
const pathsOf = (row, catalogue = OWN_SPELLS) => pathsTo(row, catalogue).paths.map(({ path }) => path);
const shortest = (row) => Math.min(...pathsOf(row).map(prerequisiteCount));
const amountsFor = (spell) => amountsOf(spell, 3, DEFAULT_SETTINGS, 50);
const secondsOf = (spell) => castingSeconds(spell, { amount: 1, radius: 1, energy: 1, magery: 3 });
const those = (test) => SPELLS.filter(test).length;
const reach = (sheet, catalogue = OWN_SPELLS, settings = {}) =>
  booksInReach(sheet, catalogue, 'normal', { ...DEFAULT_SETTINGS, ...settings });
const namesOf = (lines) => lines.map(({ row }) => row.spell.name);
const knowing = (spells, sheet = {}) => ({
  ...blankSheet(),
  magery: 3,
  ...sheet,
  spells: spells.map((spell, index) => ({ id: `known${index}`, level: 12, spell, path: null })),
});
const published = (name, need = { all: [] }, more = {}) => ({
  key: fold(name),
  spell: { ...blankBookSpell(), name, cost: '1', time: '1 sec', imported: 1, ...more },
  need,
});
const libraryOf = (...spells) => ({ id: 'library', name: 'Library', spells });

describe('the quotas', () => {
  test('there are 80 spells, each with a name, a sentence and an id of its own', () => {
    for (const key of ['name', 'notes', 'id']) expect(new Set(SPELLS.map((spell) => spell[key])).size).toBe(80);
    for (const { notes } of SPELLS) expect(notes).toMatch(/^[A-Z][^.]+\.$/);
  });

  test.each(Object.keys(COLLEGES))('%s climbs from quick spells to a great working', (name) => {
    const rows = GRIMOIRE.spells.filter(({ spell }) => spell.colleges[0] === name);
    expect(rows).toHaveLength(10);
    expect(rows[0].need).toEqual({ all: [] });
    expect(shortest(rows.at(-1))).toBeGreaterThanOrEqual(8);
    for (const { spell } of rows.slice(0, 3)) expect(secondsOf(spell)).toBeLessThanOrEqual(5);
    expect(amountsFor(rows.at(-1).spell).at(-1)).toBe(30);
    const drawn = (boughs) => boughs.flatMap(({ row, boughs }) => [row, ...drawn(boughs)]);
    expect(treeOf(rows)).toHaveLength(1);
    expect(new Set(drawn(treeOf(rows)))).toEqual(new Set(rows));
  });

  test('every path is whole, and twelve spells have two, some by another college or an advantage', () => {
    expect(GRIMOIRE.spells.flatMap((row) => pathsTo(row, OWN_SPELLS).problems)).toEqual([]);
    expect(GRIMOIRE.spells.flatMap((row) => pathsOf(row).filter((path) => path.doubt))).toEqual([]);
    const forked = GRIMOIRE.spells.filter((row) => pathsOf(row).length > 1);
    expect(forked.length).toBeGreaterThanOrEqual(12);
    const crosses = (row) =>
      pathsOf(row).some(({ spells }) =>
        spells.some((name) => rowOfName(name).spell.colleges[0] !== row.spell.colleges[0]),
      );
    expect(forked.some(crosses)).toBe(true);
    expect(
      forked.some((row) => pathsOf(row).some(({ requirements }) => requirements.some((each) => !isMagery(each)))),
    ).toBe(true);
  });

  test('every price in the article occurs', () => {
    expect(those(({ veryHard }) => veryHard)).toBeGreaterThanOrEqual(10);
    expect(those(({ magery }) => magery === 3)).toBeGreaterThanOrEqual(6);
    expect(those(({ veryHard, magery }) => veryHard && magery === 3)).toBeGreaterThanOrEqual(3);
    const price = (name) => priceFor(ordinaryCopy(rowOfName(name), OWN_SPELLS), DEFAULT_SETTINGS).dollars;
    expect(['Sea Legs', 'Salvage Rights', 'Seven Times Round', 'Erratum'].map(price)).toEqual([
      5000,
      9000 * 2,
      12_000 * 3,
      14_000 * 5,
    ]);
  });

  test('rituals run from one minute to ten hours', () => {
    const lengths = SPELLS.map((spell) => ritualSeconds(secondsOf(spell), DEFAULT_SETTINGS));
    expect([Math.min(...lengths), Math.max(...lengths)]).toEqual([60, 36_000]);
  });

  test('every class and shape of cost occurs, and all are read', () => {
    expect(new Set(SPELLS.flatMap(({ classes }) => classes))).toEqual(
      new Set(['Regular', 'Area', 'Missile', 'Melee', 'Information']),
    );
    expect(new Set(SPELLS.map((spell) => costOf(spell).kind))).toEqual(new Set(['listed', 'range', 'units', 'magery']));
    expect(those(({ resistedBy }) => resistedBy)).toBeGreaterThan(0);
    expect(those(canBeMaintained)).toBeGreaterThan(0);
    for (const spell of SPELLS) expect(amountsFor(spell).at(-1), spell.name).toBeLessThanOrEqual(30);
  });

  test.skipIf(NO_SHARED)('no name is a published one', async () => {
    const { spells } = await readFile(readFileSync(shared('samples', 'magic-spells-v5.spl')));
    const taken = new Set(spells.map(({ spell }) => lettersOf(spell.name)));
    expect(taken.size).toBeGreaterThan(500);
    expect(SPELLS.filter(({ name }) => taken.has(lettersOf(name)))).toEqual([]);
  });
});

/** What the journal says of a casting, without its cost and its name. Its flavour has no place in play. */
function result(spell, from, amount) {
  const table = new Table();
  table.edit({ iq: 16, fp: 100, magery: 3 }, []);
  table.editLibram({ spell });
  const plan = from === 'memory' ? table.know(spell.name, 12, spell) : table.ritual();
  const before = table.journal.size;
  playOut(table, withChoices(plan, { amount, subjects: [named('Brand')] }));
  if (table.caster.books.missile) table.act({ type: 'letGo', taskId: table.taskId, thrown: true });
  playOut(table);
  expect(100 - table.caster.fp).toBe(energyOf(spell, amount, 1));
  const said = [...table.journal.values()]
    .slice(before)
    .flatMap(({ notes }) => notes)
    .join(' ');
  expect(said).not.toContain(spell.notes);
  return said
    .replace(/Paid [^.]*\.|is in hand[^.]*\.|is on [^:.]*:|\d+-yard radius\./g, '')

    .replaceAll(spell.name, '')
    .replace(/\s+/g, ' ')
    .trim();
}

test.each(SPELLS)('$name comes to a quantity, from memory and from a libram', (spell) => {
  const amounts = amountsFor(spell);
  const [least, most] = [result(spell, 'memory', amounts[0]), result(spell, 'ritual', amounts.at(-1))];
  for (const text of [least, most, doesAt(spell, amounts[0])]) {
    expect(text).toMatch(/\d/);
    expect(text).not.toMatch(/takes effect|#|\(s\)|\.\.|(?<![\d,−+])1 [a-z]+[^s ]s\b/);
  }
  expect(least === most).toBe(amounts.length === 1);
});

test.each([
  ['Ear to the Ground', 1, '1 mile', 'You count the feet, hooves and wheels within 1 mile along the road.'],
  ['Ear to the Ground', 4, '4 miles', 'You count the feet, hooves and wheels within 4 miles along the road.'],
  ['Apple a Day', 10, '+2', '+2 HT.'],
  ['Left the Kettle On', 4, '−2', '−2 to every roll.'],
  ['The Castle Gets Up', 22, 'a keep', 'It walks 1 mile an hour, and settles where it stops. A keep.'],
])('%s at %i buys "%s"', (name, amount, label, text) => {
  const { spell } = rowOfName(name);
  expect([labelOf(costOf(spell), amount), result(spell, 'memory', amount)]).toEqual([label, text]);
});

describe('an imported spell of the same name is another spell', () => {
  const [own, twin] = [rowOfName('Sea Legs'), published('Sea Legs')];
  const sequel = published('Hornpipe', { spell: 'sea legs' });
  const catalogue = catalogueOf([libraryOf(twin, sequel), GRIMOIRE]);
  const objections = (row, known) =>
    prerequisiteObjections(knowing([known.spell]), row.spell, pathsOf(row, catalogue)[0]).length;

  test('in the catalogue', () => {
    expect([own, twin].map(({ spell }) => rowOf(spell, catalogue).spell)).toEqual([own.spell, twin.spell]);
    expect(rowNamed('sea legs', catalogue)).toBe(twin);
    expect(rowNamed("the king's road", catalogue).spell.name).toBe('The King’s Road');
  });

  test('as a prerequisite', () => {
    expect([own, twin].map((known) => objections(rowOfName('Wet Herring'), known))).toEqual([0, 1]);
    expect([own, twin].map((known) => objections(sequel, known))).toEqual([1, 0]);
    const within = (known) =>
      namesOf(reach(knowing([known.spell]), catalogue).within).filter((name) => /Sea Legs|Horn|Herring/.test(name));
    expect(within(own)).toEqual(['Sea Legs', 'Wet Herring']);
    expect(within(twin)).toEqual(['Hornpipe', 'Sea Legs']);
  });

  test('to study and to know', () => {
    const table = new Table();
    table.editLibram({ spell: twin.spell });
    table.learn(100, true);
    expect([own, twin].map(({ spell }) => hoursStudied(table.caster, spell))).toEqual([0, 100]);
    table.know('Sea Legs', 14, own.spell);
    table.learn(100, true);
    expect([own, twin].map(({ spell }) => spellLevel(table.caster.sheet, spell))).toEqual([14, 13]);
  });
});

describe.each(READY_WIZARDS)('$sheet.name', (recipe) => {
  const wizard = wizardOf(recipe);
  const joined = () => {
    const table = new Table();
    table.act({ type: 'addWizard', casterId: 'wizard', wizard });
    return table;
  };

  test('has about 100 points in magic, and every known spell’s prerequisites', () => {
    expect(Math.abs(pointsInMagic(wizard.sheet).value - 100)).toBeLessThanOrEqual(5);
    expect(wizard.sheet.spells.map(({ spell }) => spell.name)).toEqual(Object.keys(recipe.spells));
    expect(wizard.sheet.spells.length).toBeGreaterThanOrEqual(8);
    expect(wizard.sheet.spells.flatMap(({ spell, path }) => prerequisiteObjections(wizard.sheet, spell, path))).toEqual(
      [],
    );
  });

  test('has a good book, a hard one, and one a spell away', () => {
    const table = joined();
    const [good, hard, away] = table.caster.books.atHand.map((id) => table.campaign.librams[id]);
    const barred = (libram) => castObjections(table.caster.sheet, libram, 'normal', DEFAULT_SETTINGS).length;
    expect([good, hard, away].map(barred)).toEqual([0, 0, 1]);
    expect(prospectOf(table.scene, good).chance).toBeGreaterThan(0.8);
    expect(Boolean(hard.language) || table.targets(table.plan('ritual', hard.id))[0] < 10).toBe(true);
    expect(partsThatAre('missing', judgePath(wizard.sheet, away.path, away.spell))).toHaveLength(1);
  });

  test('joins with a full stone, and leaves in one undo', () => {
    const table = joined();
    expect(table.caster.stones).toMatchObject([{ capacity: recipe.stone, charge: recipe.stone }]);
    table.undo();
    expect([Object.keys(table.campaign.casters), Object.keys(table.campaign.librams).length]).toEqual([['sample'], 1]);
  });
});

describe('books within reach', () => {
  /** The slow way: a path is searched for each spell. */
  const castable = (sheet, catalogue) =>
    [...catalogue.values()]
      .filter(
        (row) =>
          !knownSpell(sheet, row.spell) &&
          !castObjections(sheet, ordinaryCopy(row, catalogue, sheet), 'normal', DEFAULT_SETTINGS).length,
      )
      .map(({ spell }) => spell.name);

  test.each(READY_WIZARDS)(
    'agree with the shelf, for $sheet.name',
    (recipe) => {
      const { sheet } = wizardOf(recipe);
      const [{ within, oneAway }, now] = [reach(sheet), castable(sheet, OWN_SPELLS)];
      expect(namesOf(within)).toEqual(now);
      const opened = within.map(({ row: { spell } }) =>
        castable(
          { ...sheet, spells: [...sheet.spells, { id: 'new', level: 12, spell, path: null }] },
          OWN_SPELLS,
        ).filter((name) => !now.includes(name)),
      );
      expect(within.map(({ opens }) => opens)).toEqual(opened.map((names) => names.length));
      expect(new Set(namesOf(oneAway))).toEqual(new Set(opened.flat()));
    },
    30_000,
  );

  test.skipIf(NO_SHARED)(
    'agree with the shelf, over a published library',
    async () => {
      const catalogue = catalogueOf([await readFile(readFileSync(shared('samples', 'magic-spells-v5.spl')))]);
      let sheet = knowing([], { iq: 14 });
      for (let round = 0; round < 2; round++)
        sheet = knowing(
          [
            ...sheet.spells,
            ...reach(sheet, catalogue)
              .within.filter((_, at) => at % 2)
              .map(({ row }) => row),
          ].map(({ spell }) => spell),
          { iq: 14 },
        );
      expect(namesOf(reach(sheet, catalogue).within)).toEqual(castable(sheet, catalogue));
    },
    120_000,
  );

  test('a count of spells is filled by any of its kind, and a circle by none', () => {
    const fire = { colleges: ['Fire'] };
    const twoOfFire = { quota: { kind: 'college', match: 'Fire', amount: 2 } };
    const rows = [
      ...['Spark', 'Glow', 'Smoke'].map((name) => published(name, undefined, fire)),
      published('Drip'),
      published('Blaze', twoOfFire),
      published('Beacon', { all: [twoOfFire, { spell: 'glow' }] }),
      published('Steam', { all: [twoOfFire, { spell: 'drip' }] }),
      published('Hen', { spell: 'egg' }),
      published('Egg', { spell: 'hen' }),
    ];
    const { within, oneAway } = reach(knowing([rows[0].spell]), catalogueOf([libraryOf(...rows)]));
    expect(within.map(({ row, opens }) => [row.spell.name, opens])).toEqual([
      ['Glow', 2],
      ['Smoke', 1],
      ['Drip', 0],
    ]);
    expect(oneAway.map(({ row, by }) => [row.spell.name, by])).toEqual([
      ['Blaze', ['one more towards any 2 Fire spells']],
      ['Beacon', ['Glow']],
    ]);
  });

  test('leave out what the campaign or a lack of Magery bars', () => {
    expect(reach(knowing([], { magery: null })).within).toEqual([]);
    expect(namesOf(reach(knowing([]), OWN_SPELLS, { onlyColleges: 'Tide' }).within)).toEqual(['Sea Legs']);
  });

  test('the chance is a rested caster’s, at the advised energy', () => {
    const table = new Table();
    table.act({ type: 'adjustPool', pool: 'fp', by: -10 });
    // IQ 13 − 7 + Magery 2 is 8, and three times the cost adds 5: 13 is the first target over 80%.
    expect(prospectOf(table.scene, ordinaryCopy(rowOfName('Sea Legs'), OWN_SPELLS))).toEqual({
      seconds: 60,
      energy: 3,
      chance: 181 / 216,
      affordable: true,
    });
  });
});
