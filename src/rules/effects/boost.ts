import { ATTRIBUTES } from '../abilities';
import { field } from '../fields';
import { signed } from '../working';
import { effectKind } from './effect';

export const boost = effectKind({
  label: 'Changes an attribute',
  hint: 'For as long as the spell lasts. A caster here has it on their rolls.',
  fields: {
    attribute: field.choice('iq', ATTRIBUTES, 'Attribute'),
    perLevel: field.amount(1, [-1000, 1000, 'steps'], 'By so much a level'),
  },
  hasSubject: true,
  harms: ({ perLevel }) => perLevel < 0,
  describe: ({ attribute, perLevel }, level) => `${signed(perLevel * level)} ${ATTRIBUTES[attribute]}`,
  whileOn: ({ attribute, perLevel }, level) => ({
    label: `on ${ATTRIBUTES[attribute]}`,
    boosts: { [attribute]: perLevel * level },
  }),
});
