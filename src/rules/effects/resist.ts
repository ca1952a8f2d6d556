import { rangeLine } from '../distance';
import { field } from '../fields';
import { irresistible } from '../resistance';
import type { Question } from '../stage';
import { base, figure } from '../working';
import { effectKind, rangeQuestion } from './effect';

/** Zero stands for a number that the player does not know. */
const resistanceQuestion = (by: string): Question => ({
  key: 'resistance',
  label: `Subject’s ${by}, if you know it`,
  initial: 0,
  among: [
    { value: 0, label: '?' },
    ...Array.from({ length: 23 }, (_, index) => ({ value: index + 8, label: String(index + 8) })),
  ],
});

export const resist = effectKind({
  label: 'Resisted',
  hint: 'A contest against the activation roll.',
  fields: { by: field.text('Will', 'Resisted by'), withRange: field.toggle(false, 'Range counts') },
  hasSubject: true,
  brief: ({ by }) => `vs ${by}`,
  describe: ({ by }) => `Resisted by ${by}`,
  stage({ by, withRange }, { roll, onSelf, settings, answer }) {
    if (onSelf) return undefined;
    if (irresistible(roll, settings))
      return {
        type: 'tap',
        key: 'resist',
        label: 'Affected: a critical success cannot be resisted',
        orElse: 'Resisted',
      };
    const [range, resistance] = [rangeQuestion(null), resistanceQuestion(by)];
    const target = figure(
      base('The caster’s target', roll.target, 'resisting'),
      ...(withRange ? [rangeLine(answer(range))] : []),
    );
    return {
      type: 'resist',
      key: 'resist',
      label: `Resist with ${by}`,
      by,
      roll: { ...roll, target: target.value },
      target,
      resistance: answer(resistance) || null,
      asks: withRange ? [range, resistance] : [resistance],
    };
  },
});
