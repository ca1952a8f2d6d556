import { succeeded } from '../dice';
import { rangeLine } from '../distance';
import { field } from '../fields';
import { base, figure } from '../working';
import { effectKind } from './effect';
import { rangeQuestion } from './questions';

export const seek = effectKind({
  label: 'Seeking',
  hint: 'A Per roll, with range, finds the nearest.',
  fields: { what: field.text('the thing sought', 'Finds'), tells: field.text('its direction', 'Tells') },
  brief: ({ what }) => `finds ${what}`,
  describe: ({ what, tells }) => `A Per roll finds the nearest ${what}, and tells ${tells}`,
  stage(_, { sheet, answer }) {
    const range = { ...rangeQuestion(null), label: 'Yards to the nearest, up to; ask the GM', remembered: false };
    return {
      type: 'roll',
      key: 'seek',
      label: 'Seek',
      target: figure(base('Per', sheet.per, 'forms'), rangeLine(answer(range))),
      basedOn: 'per',
      asks: [range],
      resolve: ({ outcome }) => ({ figures: { found: succeeded(outcome) } }),
    };
  },
  describeResult: ({ found }: { found: boolean }, { what, tells }) =>
    found ? `The nearest ${what} is found: the GM tells ${tells}.` : 'Nothing is found.',
});
