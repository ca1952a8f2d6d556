import { field } from '../fields';
import { capitalised, count } from '../words';
import { defence, effectKind, FARTHEST } from './effect';

export const binding = effectKind({
  label: 'Binding',
  hint: 'It holds with an ST of its own, until that is broken.',
  fields: {
    strength: field.amount(1, [1, 1000], 'ST a level'),
    radius: field.amount(0, [0, FARTHEST], 'Radius in yards'),
  },
  hasSubject: true,
  brief: ({ strength }, level) => `holds at ST ${strength * level}`,
  describe: ({ strength, radius }, level) =>
    `Holds ${radius ? `everyone within ${count(radius, 'yard')} ` : ''}with ST ${strength * level}`,
  stage: (_, moment) =>
    defence(moment) ? { type: 'tap', key: 'bind', label: 'Caught', orElse: defence(moment) } : undefined,
  finish: ({ strength }, { level }) => ({ figures: { strength: strength * level } }),
  tell: ({ strength }: { strength: number }, { radius }, { subject }) =>
    `${radius ? `Everyone within ${count(radius, 'yard')}` : capitalised(subject)} is held with ST ${strength}, until it is broken.`,
});
