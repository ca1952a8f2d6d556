import { attackLine, SPECIALTIES } from '../abilities';
import { succeeded } from '../dice';
import { rangeLine } from '../distance';
import { field } from '../fields';
import { type Question, UNROLLED } from '../stage';
import { count } from '../words';
import { figure, modifier, signed } from '../working';
import { effectKind, FARTHEST } from './effect';
import { attackRange } from './questions';

const SIZE: Question = {
  key: 'size',
  label: 'Size modifier',
  initial: 0,
  among: [-15, 15],
  text: signed,
  minor: 'size',
};

export const aim = effectKind({
  label: 'Aimed',
  hint: 'An Innate Attack roll, with range.',
  fields: {
    skill: field.choice('gaze', SPECIALTIES, 'Innate Attack'),
    maxYards: field.optional([0, FARTHEST], 'Range in yards'),
    onSelf: field.toggle(true, 'The caster may take it, with no roll'),
    accuracy: field.amount(0, [0, 10, 'steps'], 'Bonus after a turn of aiming'),
    jet: field.toggle(false, 'A jet or breath, with no penalty for range'),
    reachPerPoint: field.flag('It reaches a yard for each point of energy'),
  },
  onSelf: ({ onSelf }) => onSelf,
  describeResult: ({ wasted }: { wasted: boolean }) =>
    wasted ? 'A miss: the spell is wasted.' : 'A miss. The spell goes on.',
  describe: ({ skill, maxYards, reachPerPoint }) =>
    `Aimed${skill === 'gaze' ? '' : ` as a ${SPECIALTIES[skill].toLowerCase()}`}${reachPerPoint ? ', up to a yard a point' : maxYards === null ? '' : `, up to ${count(maxYards, 'yard')}`}`,
  stage({ skill, maxYards, accuracy, jet }, context) {
    if (context.onSelf && !context.hasLanded)
      return { type: 'tap', key: 'aim', label: 'On me', shared: true, settled: UNROLLED };
    const range = attackRange(context.effects);
    const yards = context.answer(range);
    const aiming: Question = {
      key: 'aimed',
      label: 'Attack',
      initial: 0,
      among: [
        { value: 0, label: 'At once' },
        { value: 1, label: 'After a turn of aiming', detail: signed(accuracy) },
      ],
    };
    return {
      type: 'roll',
      key: 'aim',
      label: 'Aim',
      shared: true,
      target: figure(
        attackLine(context.sheet, skill),
        ...(jet ? [] : [rangeLine(yards)]),
        modifier('Size', context.answer(SIZE), 'range'),
        modifier('A turn of aiming', accuracy * context.answer(aiming), 'range'),
      ),
      acts: true,
      takes: accuracy ? context.answer(aiming) : 0,
      basedOn: 'dx',
      asks: [range, ...(accuracy ? [aiming] : []), SIZE],

      objections: yards > (maxYards ?? Infinity) ? [{ is: 'out-of-range', yards: maxYards ?? 0 }] : [],
      resolve: ({ outcome }) => (succeeded(outcome) ? {} : { figures: { wasted: !context.running } }),
    };
  },
});
