import { succeeded } from '../dice';
import { longDistanceLine, longDistanceRow, longDistanceText, rangeLine } from '../distance';
import { field } from '../fields';
import { chanceToAffect, irresistible } from '../resistance';
import type { Question, Result } from '../stage';
import { capitalised, count } from '../words';
import { base, figure, type Line, modifier, signed } from '../working';
import { type Consequence, effectKind } from './effect';
import { bands, rangeQuestion, scoreOf } from './questions';

/** Zero stands for a number that the player does not know. */
const resistanceQuestion = (by: string, initial = 0): Question => ({
  key: 'resistance',
  label: `Subject’s ${by}, if you know it`,
  initial,
  among: [0, 50],
  text: (score) => String(score || '?'),
  perSubject: true,
  minor: by,
});

/** How range counts in a Malediction's contest, at each of its three levels. */
const RANGES = {
  none: 'Not at all',
  yard: '−1 a yard',
  table: 'By the range table',
  long: 'By long distance',
};

const DISTANCES: Record<Exclude<keyof typeof RANGES, 'none'>, [Question, (yards: number) => Line]> = {
  yard: [
    { key: 'yards', label: 'Yards away, −1 each', initial: 1, among: [0, 1000], remembered: true },
    (yards) => modifier(`${count(yards, 'yard')} away`, -yards, 'range'),
  ],
  table: [rangeQuestion(null), rangeLine],
  long: [
    {
      key: 'yards',
      label: 'Distance, up to',
      initial: 200,
      among: bands(9, longDistanceRow, longDistanceText),
      remembered: true,
    },
    longDistanceLine,
  ],
};

export const resist = effectKind({
  label: 'Resisted',
  hint: 'A contest against the activation roll.',
  fields: {
    by: field.text('Will', 'Resisted by'),
    range: field.choice('none', RANGES, 'Range counts'),
    bonus: field.amount(0, [-100, 100, 'steps'], 'Added to the resistance'),
  },
  hasSubject: true,
  harms: () => true,
  brief: ({ by }) => `resisted by ${by}`,
  describe: ({ by, bonus }) => `Resisted by ${by}${bonus ? signed(bonus) : ''}`,
  stage({ by, range, bonus }, { roll, onSelf, body, settings, answer }) {
    if (onSelf) return undefined;
    const resolve = ({ outcome }: Result): Consequence<null> => (succeeded(outcome) ? {} : { figures: null });
    if (irresistible(roll, settings))
      return {
        type: 'tap',
        key: 'resist',
        label: 'Affected: a critical success cannot be resisted',
        orElse: 'Resisted',
        resolve,
      };
    const resistance = resistanceQuestion(by, scoreOf(body, by));
    const [distance, lineAt] = range === 'none' ? [] : DISTANCES[range];
    const target = figure(
      base('The caster’s target', roll.target, 'resisting'),
      ...(distance && lineAt ? [lineAt(answer(distance))] : []),
    );
    const score = answer(resistance) ? answer(resistance) + bonus : null;
    return {
      type: 'resist',
      key: 'resist',
      label: `Resist with ${by}${bonus ? signed(bonus) : ''}`,
      by,
      roll: { ...roll, target: target.value },
      target,
      resistance: score,
      chance: chanceToAffect(roll, target.value, score, settings),
      asks: distance ? [distance, resistance] : [resistance],
      resolve,
    };
  },
  describeResult: (_: null, _effect, { subject }) => `${capitalised(subject)} is not affected.`,
});
