import { describe, expect, test } from 'vitest';
import { sheetOf } from '../src/exchange/import/imported-sheet';
import { guessPicks } from '../src/exchange/import/picks';
import { readFile } from '../src/exchange/import/read-file';
import { body3 } from '../src/migrations/3/body';
import { perilsOf } from '../src/play/body/perils';
import { factsOf } from '../src/play/model/facts';
import { NO_OVERRIDES } from '../src/play/model/task';
import { withChoices } from '../src/play/tasks/remembered';
import { seededDie } from '../src/rules/seeded-die';
import { DAY, HOUR } from '../src/rules/time';
import { ALLOWED, Table } from './support/table';

/** The sample caster has HT 11 and 10 HP. */
function wounded(hp, settings = {}) {
  const table = new Table(settings);
  table.act({ type: 'hurt', hp });
  return table;
}
const roll = (table, which, said) => table.play(table.plan('wound', which), said);
const objections = (table) => table.state(table.activate()).objections;

describe('a wound', () => {
  test('of half the HP asks for nothing, and one that leaves under a third is reeling', () => {
    const table = wounded(5);
    expect([perilsOf(table.scene), table.last.dangers]).toEqual([[], undefined]);
    table.act({ type: 'hurt', hp: 2 });
    expect([perilsOf(table.scene), table.last.dangers]).toEqual([[], ['Sample caster is reeling.']]);
  });

  test('that is major stuns on a failed HT roll, which shock does not touch, until another is made', () => {
    const table = wounded(6);
    expect(table.targets(table.plan('wound', 'major'))).toEqual([11]);
    roll(table, 'major', 12);
    expect(table.last.dangers).toEqual([table.last.headline]);
    expect(objections(table)).toEqual(['Sample caster is stunned.']);
    roll(table, 'stun', 12);
    expect(objections(table)).toHaveLength(1);
    table.correct(11);
    expect([objections(table), perilsOf(table.scene)]).toEqual([[], []]);
  });

  test('to 0 HP asks for a roll each turn, and a faint lasts until the caster is above 0', () => {
    const table = wounded(5);
    table.act({ type: 'hurt', hp: 5 });
    roll(table, 'conscious', 11);
    expect(perilsOf(table.scene)).toEqual([]);
    table.act({ type: 'turn' });
    roll(table, 'conscious', 12);
    expect([objections(table), perilsOf(table.scene)]).toEqual([['Sample caster is unconscious.'], ['unconscious']]);
    table.act({ type: 'adjustPool', pool: 'hp', by: 1 });
    expect([objections(table), table.last.notes]).toEqual([[], ['Sample caster comes round.']]);
  });

  test('past two multiples asks for two rolls to live, and staying conscious is at −2', () => {
    const table = wounded(31);
    expect(['death', 'conscious'].flatMap((which) => table.targets(table.plan('wound', which)))).toEqual([11, 9]);
    roll(table, 'death', 10);
    roll(table, 'death', 12);
    expect([objections(table), perilsOf(table.scene)]).toEqual([['Sample caster is dead.'], ['dead']]);
    table.undo();
    expect(perilsOf(table.scene)).toEqual(['death', 'major', 'conscious']);
  });

  test('to five multiples kills with no roll', () => {
    expect([59, 60].map((hp) => wounded(hp).caster.wounds.fall)).toEqual([null, 'dead']);
  });

  test('is waved away piece by piece, and the rolls to stay conscious until the next one', () => {
    const table = wounded(20);
    for (const peril of ['death', 'major', 'conscious']) table.act({ type: 'skipPeril', peril });
    table.act({ type: 'turn' });
    expect(perilsOf(table.scene)).toEqual([]);
    expect(() => table.act({ type: 'skipPeril', peril: 'death' })).toThrow('already settled');
    table.act({ type: 'hurt', hp: 1 });
    expect(perilsOf(table.scene)).toEqual(['conscious']);
  });

  test('is rolled against the full pool in 3rd edition', () => {
    const table = wounded(6, { edition: '3' });
    expect(table.targets(table.plan('wound', 'major'))).toEqual([10]);
  });
});

test('burned HP and overdrawn FP wound, though they bring no shock', () => {
  const burning = new Table();
  burning.play(withChoices(burning.know('Glow', 14, { cost: '7' }), { hpBurned: 7 }), 6);
  expect([burning.caster.hp, perilsOf(burning.scene)]).toEqual([3, ['major']]);

  const drained = new Table();
  drained.act({ type: 'adjustPool', pool: 'fp', by: -10 });
  drained.act({ type: 'adjustPool', pool: 'hp', by: -9 });
  drained.play(withChoices(drained.activate(), ALLOWED), 8);
  expect([drained.caster.hp, perilsOf(drained.scene)]).toEqual([0, ['conscious']]);
});

test('HP set by hand bring no major wound or roll to live, and take back those of a mistaken blow', () => {
  const table = new Table();
  table.act({ type: 'adjustPool', pool: 'hp', by: -25 });
  expect(perilsOf(table.scene)).toEqual(['conscious']);
  const mistaken = wounded(21);
  mistaken.act({ type: 'adjustPool', pool: 'hp', by: 19 });
  expect(perilsOf(mistaken.scene)).toEqual([]);
});

test('the dice screen rolls against an attribute, with its shock', () => {
  const table = wounded(2);
  const targets = ['iq', 'will', 'dx', 'ht'].flatMap((attribute) =>
    table.targets(table.plan('check', '', { attribute })),
  );
  expect(targets).toEqual([11, 13, 8, 11]);
});

describe('downtime', () => {
  function patient(sheet, down) {
    const table = new Table();
    table.edit(sheet);
    table.act({ type: 'adjustPool', pool: 'hp', by: -down });
    return table;
  }
  const reports = (commit) => factsOf(commit.outcome, 'convalesces');

  test.each([
    [10, 1],
    [19, 1],
    [20, 2],
    [35, 3],
  ])('with %i HP heals %i for each roll that is made', (hp, each) => {
    const table = patient({ hp, ht: 16 }, 30);
    const [{ rolls, made }] = reports(table.act({ type: 'downtime', days: 7 }));
    expect([rolls, table.caster.hp]).toEqual([7, hp - 30 + made * each]);
    expect(made).toBeGreaterThan(4);
  });

  test('of ten years makes about half the rolls at HT 10, and takes one line of the journal', () => {
    const table = patient({ hp: 10_000, ht: 10 }, 1);
    expect(reports(table.act({ type: 'downtime', days: 3650 }))).toMatchObject([{ made: 1, healed: 1, down: 0 }]);
    expect([table.last.notes.length, table.last.rolls]).toEqual([1, []]);
    const die = seededDie('any');
    const made = Array.from({ length: 3650 }, () => die() + die() + die()).filter((total) => total <= 10).length;
    expect(made / 3650).toBeCloseTo(0.5, 1);
  });

  test('rolls once a day across a stop, and for study that passes time, but not for sleep or plain time', () => {
    const table = patient({}, 9);
    expect(reports(table.act({ type: 'sleep' }))).toEqual([]);
    expect(reports(table.act({ type: 'skip', seconds: 5 * DAY }))).toEqual([]);
    expect(reports(table.studyFor(2, true))).toMatchObject([{ rolls: 2 }]);

    table.act({ type: 'addSample', casterId: 'busy' });
    table.switchTo('busy');
    table.begin(table.ritual({ gm: { ...NO_OVERRIDES, seconds: 30 * HOUR } }));
    expect(reports(table.act({ type: 'downtime', days: 4 }))).toMatchObject([{ rolls: 1 }]);
    expect(reports(table.act({ type: 'goOn', stay: false }))).toMatchObject([{ rolls: 3 }]);
  });

  test('wakes the unconscious, and leaves the dead', () => {
    const [fainted, dead] = [wounded(15), wounded(60)];
    roll(fainted, 'conscious', 16);
    for (const table of [fainted, dead]) table.act({ type: 'downtime', days: 1 });
    expect([fainted.caster.wounds.fall, dead.caster.wounds.fall, dead.caster.hp]).toEqual([null, 'dead', -50]);
  });
});

test('an older sheet takes its HT from its traits, or else from its FP', () => {
  const sheets = [
    { fp: 14, traits: ['ST 9', 'HT 12'] },
    { fp: 14, traits: [] },
  ];
  expect(sheets.map((sheet) => body3.sheet(sheet).ht)).toEqual([12, 14]);
});

test.each([
  [
    'GCS',
    {
      version: 5,
      profile: { name: 'A' },
      attributes: Object.entries({ iq: 12, ht: 13, fp: 17 }).map(([attr_id, value]) => ({ attr_id, calc: { value } })),
    },
  ],
  [
    'GCA5',
    `<gca5><character><name>A</name><traits><attributes>${Object.entries({ IQ: 12, HT: 13, 'Fatigue Points': 17 })
      .map(([name, score]) => `<trait><name>${name}</name><score>${score}</score></trait>`)
      .join('')}</attributes></traits></character></gca5>`,
  ],
])('HT is imported from %s, apart from FP', async (_, file) => {
  const { character } = await readFile(Buffer.from(typeof file === 'string' ? file : JSON.stringify(file)));
  const { campaign } = new Table();
  expect(sheetOf(character, guessPicks(character, campaign), campaign)).toMatchObject({ ht: 13, fp: 17 });
});
