import { field } from '../fields';
import { signed } from '../working';
import { effectKind } from './effect';

const ROLLS = { all: 'Every roll', casting: 'Casting, drawing and activating', aiming: 'Aiming' };
const SHORT = { all: 'every roll', casting: 'casting', aiming: 'aiming' };

const IS_SUCH: Record<keyof typeof ROLLS, (key: string) => boolean> = {
  all: () => true,
  casting: (key) => key === 'cast' || key === 'activate' || key.startsWith('symbol'),
  aiming: (key) => key === 'aim',
};

export const bonus = effectKind({
  label: 'Changes later rolls',
  hint: 'For as long as the spell lasts. A caster here has it on their rolls.',
  fields: {
    to: field.choice('all', ROLLS, 'Rolls'),
    perLevel: field.amount(1, [-1000, 1000, 'steps'], 'By so much a level'),
  },
  hasSubject: true,
  harms: ({ perLevel }) => perLevel < 0,
  describe: ({ to, perLevel }, level) => `${signed(perLevel * level)} to ${SHORT[to]}`,
  whileOn: ({ to, perLevel }, level) => ({
    label: `on ${SHORT[to]}`,
    modifies: ({ key }) => (IS_SUCH[to](key) ? perLevel * level : 0),
  }),
});
