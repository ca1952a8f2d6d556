import { field } from '../fields';
import { fold } from '../words';
import { effectKind } from './effect';

/** What people call the things that do a type of damage. */
const CAUSES: Record<string, RegExp> = { burning: /fire|flame|heat/, corrosion: /acid/, toxic: /poison|venom/ };

const guards = (against: string, type: string): boolean =>
  !against ||
  fold(type).includes(fold(against)) ||
  Object.entries(CAUSES).some(([each, cause]) => fold(type).includes(each) && cause.test(fold(against)));

export const armor = effectKind({
  label: 'Gives DR',
  hint: 'For as long as the spell lasts. It counts when a spell hurts a caster here.',
  fields: {
    perLevel: field.amount(1, [1, 1000], 'DR a level'),
    against: field.text('', 'Only against', 'Such as fire. Empty: against everything.'),
  },
  hasSubject: true,
  describe: ({ perLevel, against }, level) => `DR ${perLevel * level}${against && ` against ${against}`}`,
  whileOn: ({ perLevel, against }, level) => ({
    label: 'DR',
    dr: (type) => (guards(against, type) ? perLevel * level : 0),
  }),
});
