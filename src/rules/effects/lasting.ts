import { field } from '../fields';
import { marginOf } from '../resistance';
import { ATTRIBUTES } from '../sheet';
import { DAY, MINUTE, span } from '../time';
import { count } from '../words';
import { effectKind, withAmount } from './effect';

export const lasting = effectKind({
  label: 'Lasting',
  hint: 'It shows on home until it runs out.',
  fields: {
    seconds: field.amount(3 * MINUTE, [1, 3650 * DAY, 'seconds'], 'Lasts'),
    grants: field.text('', 'Grants', '# stands for the amount, as in “+# Strength”.'),
    perLevel: field.amount(1, [0, 1000], 'Amount a level'),
    changes: field.choice('none', { none: 'Nothing', ...ATTRIBUTES }, 'On a caster here, it changes'),
    lowers: field.toggle(false, 'It lowers that, instead of raising it'),
    asksWho: field.toggle(false, 'Always ask whom it is on'),
    maintenance: field.optional([0, 1_000_000_000], 'Cost to keep it up', 'Empty: it cannot be.'),
    spellOn: field.toggle(false, '−1 to book spells while it is on'),
    concentration: field.toggle(false, 'It needs concentration: −3 in place of −1'),
  },
  hasSubject: true,
  brief: ({ grants, perLevel, seconds }, level) => withAmount(grants, perLevel, level) || span(seconds),
  describe: ({ grants, perLevel, seconds, maintenance }, level) =>
    `${withAmount(grants, perLevel, level) || 'Lasts'} for ${span(seconds)}${maintenance === null ? '' : `, and can be kept up for ${count(maintenance, 'point')}`}`,
  stage: ({ asksWho }, { earlier }) =>
    asksWho && !earlier.length ? { type: 'tap', key: 'subject', label: 'It takes effect' } : undefined,
  finish: (
    { seconds, maintenance, spellOn, concentration, grants, perLevel, changes, lowers },
    { level, roll, earlier },
  ) => ({
    lasts: {
      seconds,
      maintenance,
      spellOn,
      concentration,
      margin: earlier.includes('resist') && roll.total !== null ? marginOf(roll.target, roll.total) : null,
      detail: withAmount(grants, perLevel, level),
      boost: changes === 'none' ? null : { attribute: changes, amount: perLevel * level * (lowers ? -1 : 1) },
    },
  }),
});
