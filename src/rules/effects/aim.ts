import { attackLine, SPECIALTIES } from '../abilities';
import { succeeded } from '../dice';
import { rangeLine } from '../distance';
import { field } from '../fields';
import type { Question } from '../stage';
import { count } from '../words';
import { figure, modifier, signed } from '../working';
import { attackRange, effectKind, FARTHEST } from './effect';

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
  },
  onSelf: ({ onSelf }) => onSelf,
  tell: ({ wasted }: { wasted: boolean }) => (wasted ? 'A miss: the spell is wasted.' : 'A miss. The spell goes on.'),
  describe: ({ skill, maxYards }) =>
    `Aimed${skill === 'gaze' ? '' : ` as a ${SPECIALTIES[skill].toLowerCase()}`}${maxYards === null ? '' : `, up to ${count(maxYards, 'yard')}`}`,
  stage({ skill, maxYards, onSelf, accuracy }, moment) {
    if (moment.onSelf) return { type: 'tap', key: 'aim', label: 'Me', acts: true };
    const range = attackRange(moment.effects);
    const yards = moment.answer(range);
    const aiming: Question = {
      key: 'aimed',
      label: 'Aim',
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
      aimedAt: `At ${moment.subject}, ${yards > (maxYards ?? Infinity) ? 'out of range' : `up to ${count(yards, 'yard')}`}`,
      target: figure(
        attackLine(moment.sheet, skill),
        rangeLine(yards),
        modifier('Size', moment.answer(SIZE), 'range'),
        modifier('A turn of aiming', accuracy * moment.answer(aiming), 'range'),
      ),
      acts: true,
      takes: accuracy ? moment.answer(aiming) : 0,
      basedOn: 'dx',
      asks: [range, ...(accuracy ? [aiming] : []), SIZE],
      offersSelf: onSelf,
      objections: yards > (maxYards ?? Infinity) ? [{ is: 'out-of-range', yards: maxYards ?? 0 }] : [],
      resolve: ({ outcome }) => (succeeded(outcome) ? {} : { figures: { wasted: !moment.running } }),
    };
  },
});
