import { rangeLine } from '../distance';
import { field } from '../fields';
import { irresistible } from '../resistance';
import type { Question } from '../stage';
import { base, figure, signed } from '../working';
import { effectKind, rangeQuestion, scoreOf } from './effect';

/** Zero stands for a number that the player does not know. */
const resistanceQuestion = (by: string, initial = 0): Question => ({
  key: 'resistance',
  label: `Subject’s ${by}, if you know it`,
  initial,
  among: [
    { value: 0, label: '?' },
    ...Array.from({ length: 23 }, (_, index) => ({ value: index + 8, label: String(index + 8) })),
  ],
});

export const resist = effectKind({
  label: 'Resisted',
  hint: 'A contest against the activation roll.',
  fields: {
    by: field.text('Will', 'Resisted by'),
    withRange: field.toggle(false, 'Range counts'),
    bonus: field.amount(0, [-100, 100, 'steps'], 'Added to the resistance'),
  },
  hasSubject: true,
  brief: ({ by }) => `vs ${by}`,
  describe: ({ by, bonus }) => `Resisted by ${by}${bonus ? signed(bonus) : ''}`,
  stage({ by, withRange, bonus }, { roll, onSelf, patient, settings, answer }) {
    if (onSelf) return undefined;
    if (irresistible(roll, settings))
      return {
        type: 'tap',
        key: 'resist',
        label: 'Affected: a critical success cannot be resisted',
        orElse: 'Resisted',
      };
    const [range, resistance] = [rangeQuestion(null), resistanceQuestion(by, scoreOf(patient, by))];
    const target = figure(
      base('The caster’s target', roll.target, 'resisting'),
      ...(withRange ? [rangeLine(answer(range))] : []),
    );
    return {
      type: 'resist',
      key: 'resist',
      label: `Resist with ${by}${bonus ? signed(bonus) : ''}`,
      by,
      roll: { ...roll, target: target.value },
      target,
      resistance: answer(resistance) ? answer(resistance) + bonus : null,
      asks: withRange ? [range, resistance] : [resistance],
    };
  },
});
