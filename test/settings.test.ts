import { expect, test } from 'vitest';
import { GRIMOIRE } from '../src/content/books/grimoire/all';
import { HASTE } from '../src/content/symbols/article-spells';
import { priceFor, writingObjections } from '../src/play/books/scriptorium';
import { standingFor } from '../src/play/symbols/draw';
import { missileLimit } from '../src/rules/books/cost';
import { studyHours } from '../src/rules/books/learning';
import { SETTING_KEYS } from '../src/rules/settings';
import { newForm } from '../src/rules/symbols/forms/table';
import { designOf } from '../src/rules/symbols/spell';
import { runeMaster, worded } from './support/table';

const fpAfter = (play) => (table) => {
  play(table);
  return table.caster.fp;
};
const hardcoreTarget =
  (level, empowerment, extraFp = 0) =>
  (table) => {
    table.edit({ empowerment });
    return table.targets(table.draw('explosive-runes', { level, extraFp }))[0];
  };
const chargeAfter = (mana, hours) => (table) => {
  table.act({ type: 'adjustStone', stoneId: table.caster.stones[0].id, by: -4 });
  table.act({ type: 'setMana', mana });
  table.act({ type: 'skip', seconds: hours * 3600 });
  return table.caster.stones[0].charge;
};
const outcomeAfter = (play) => (table) => {
  play(table);
  return table.last.rolls[0].outcome;
};
const price = (table) => {
  const { dollars, days } = priceFor(table.libram, table.campaign.header.settings);
  return [dollars, days];
};
const objections = (table) => table.state(table.ritual()).objections.length;

/** For each setting: another value, something to observe, and what is seen by default and with that value. */
const EFFECTS = {
  edition: [
    '3',
    (table) => table.act({ type: 'adjustPool', pool: 'fp', by: -1 }).entries[0].title,
    'FP 11 to 10',
    'ST 11 to 10',
  ],
  repertoire: [
    false,
    (table) => table.state(table.draw('spark', { unlisted: { ...HASTE, id: 'spark', origin: 'inkcast' } })).objections,
    [],
    ['This campaign does not use Inkcast’s own spells.'],
  ],
  grimoire: [
    false,
    (table) => {
      const { spell } = GRIMOIRE.spells[0];
      table.editLibram({ spell });
      return [table.ritual(), table.know(spell.name, 12, spell)].flatMap((plan) => table.state(plan).objections);
    },
    [],
    Array(2).fill('This campaign does not use Inkcast’s own book spells.'),
  ],
  formUpkeep: [
    3,
    ({ campaign }) => designOf({ ...HASTE, form: newForm('lift') }, campaign.header.settings).effects[0].maintenance,
    1,
    3,
  ],
  criticalsIrresistible: [
    false,
    (table) => {
      table.play(table.draw('turn-spirit'), 10, 10, 3);
      table.play(table.trigger(), 'tap');
      return table.state(table.task).remaining[0].type;
    },
    'tap',
    'resist',
  ],
  drawingTime: ['time-spent', (table) => table.targets(table.draw('haste', { timePercent: 50 })), [12, 11], [9, 8]],
  activationFp: [3, fpAfter((table) => table.play(table.activate(), 10)), 9, 8],
  failureUsesParchment: [
    false,
    (table) => {
      table.play(table.activate(), 14);
      return table.caster.symbols.ready.length;
    },
    0,
    1,
  ],
  runeActivation: [
    'triggered',
    (table) => {
      const drawing = table.targets(table.draw('turn-spirit'));
      table.play(table.draw('turn-spirit'), ...drawing);
      return [drawing.length, table.caster.fp, table.targets(table.trigger())];
    },
    [3, 9, [undefined]],
    [2, 11, [12]],
  ],
  permanentTakesSlot: [
    true,
    (table) => {
      for (const permanent of [true, false, false]) table.play(table.draw('turn-spirit', { permanent }), 10, 10, 10);
      return table.caster.symbols.runes.length;
    },
    3,
    2,
  ],
  highestDamageLevel: [1, (table) => table.state(table.draw('explosive-runes', { level: 2 })).objections.length, 0, 1],
  improvisePerLevel: [
    4,
    (table) => standingFor(table.state(table.draw('explosive-runes')).attempt),
    'hardcore',
    'improvised',
  ],
  hardcoreReach: [
    30,
    (table) => standingFor(table.state(table.draw('explosive-runes')).attempt),
    'hardcore',
    'out-of-reach',
  ],
  hardcoreFp: [5, fpAfter((table) => table.play(table.draw('explosive-runes'), 12)), 8, 6],
  hardcoreQuarter: [-2, hardcoreTarget(1, 7), 10, 12],
  hardcoreHalf: [-5, hardcoreTarget(2, 7), 8, 9],
  hardcoreThreeQuarters: [-7, hardcoreTarget(3, 7), 6, 7],
  hardcoreWhole: [-9, hardcoreTarget(4, 7), 4, 5],
  hardcoreOffset: [2, hardcoreTarget(4, 7, 2), 6, 8],
  hardcoreBest: [0, hardcoreTarget(4, 7, 20), 10, 14],
  hardcoreRefund: [false, fpAfter((table) => table.play(table.draw('explosive-runes'), 3)), 11, 8],
  strictRitual: [
    false,
    outcomeAfter((table) => {
      table.act({ type: 'pin', modifier: 8 });
      table.play(table.ritual(), 16);
    }),
    'failure',
    'success',
  ],
  ritualSpendsAll: [false, fpAfter((table) => table.play(table.ritual(), 10)), 6, 10],
  brokenRitual: [
    'nothing',
    fpAfter((table) => {
      table.begin(table.ritual(), 300);
      table.act({ type: 'abandon', taskId: table.taskId });
    }),
    9,
    11,
  ],
  missilePerMagery: [1, ({ campaign }) => missileLimit(1, 2, campaign.header.settings), 6, 2],
  mageryShortensStudy: [
    true,
    ({ caster, libram, campaign }) => studyHours(caster.sheet, libram, 0, true, campaign.header.settings).perPoint,
    200,
    160,
  ],
  missileThirdEdition: [
    5,
    (table) => {
      table.set({ edition: '3' });
      return missileLimit(1, 2, table.campaign.header.settings);
    },
    3,
    5,
  ],
  wage: [30, price, [5000, 200], [6000, 200]],
  ritualMultiplier: [120, (table) => table.state(table.ritual()).seconds, 600, 1200],
  writingMultiplier: [2, price, [5000, 200], [10_000, 400]],
  rarityMultiplier: [1.5, price, [5000, 200], [7500, 200]],
  writingEnchantment: [
    'Bind Book',
    (table) => {
      table.know('Warding Flame', 14);
      return worded(writingObjections(table.scene, { libram: table.libram, copy: false, scribe: null }));
    },
    [],
    ['In this campaign a writer must know Bind Book.'],
  ],
  failuresAreCritical: [true, outcomeAfter((table) => table.play(table.ritual(), 9)), 'failure', 'critical-failure'],
  onlyColleges: [
    'Water; AIR',
    (table) =>
      [['Fire'], ['Air']].map((colleges) => {
        table.editLibram({ spell: { colleges } });
        return objections(table);
      }),
    [0, 0],
    [1, 0],
  ],
  onlySpells: [
    'light',
    (table) =>
      ['Dark', 'Light'].map((name) => {
        table.editLibram({ spell: { name } });
        return objections(table);
      }),
    [0, 0],
    [1, 0],
  ],
  libramsOnly: [
    true,
    (table) => [
      'refused' in table.attempt({ type: 'learn', id: table.libram.id, hours: 1 }),
      table.state(table.know('Spark', 12)).objections.length,
    ],
    [false, 0],
    [true, 1],
  ],
  stoneHoursLow: [84, chargeAfter('low', 168), 1, 2],
  stoneHoursHigh: [8, chargeAfter('high', 24), 2, 3],
  stoneHoursVeryHigh: [12, chargeAfter('very-high', 12), 2, 1],
  stonesRechargeWithoutMana: [true, chargeAfter('none', 168), 0, 1],
  failureCost: [2, fpAfter((table) => table.play(table.know('Spark', 12), 13)), 10, 9],
  informationCostsAll: [
    false,
    fpAfter((table) => table.play(table.know('Seek', 12, { classes: ['Information'] }), 13)),
    7,
    10,
  ],
  criticalFailureCostsAll: [false, fpAfter((table) => table.play(table.know('Spark', 12), 18)), 7, 10],
  backfires: ['book', fpAfter((table) => table.play(table.activate(), 18, 11)), 8, 9],
  criticalSuccessIsFree: [false, fpAfter((table) => table.play(table.know('Spark', 12), 3)), 11, 7],
};

test.each(Object.entries(EFFECTS))('%s changes play', (key, [value, observe, byDefault, changed]) => {
  expect([observe(runeMaster()), observe(runeMaster({ [key]: value }))]).toEqual([byDefault, changed]);
});

test('every setting is tested here, but for the two that only hide screens, which browser/librams.spec.ts covers', () => {
  expect(SETTING_KEYS.filter((key) => !(key in EFFECTS))).toEqual(['symbolMagic', 'libramMagic']);
});
