import { field } from '../fields';
import { DAY, MINUTE, span } from '../time';
import { effectKind } from './effect';

const detailOf = ({ grants, perLevel }: { grants: string; perLevel: number }, level: number): string =>
  grants.replaceAll('#', String(perLevel * level));

export const lasting = effectKind({
  label: 'Lasting',
  hint: 'It shows on home until it runs out.',
  fields: {
    seconds: field.amount(3 * MINUTE, [1, 3650 * DAY, 'seconds'], 'Lasts'),
    grants: field.text('', 'Grants', '# stands for the amount, as in “+# Strength”.'),
    perLevel: field.amount(1, [0, 1000], 'Amount a level'),
    maintenance: field.optional([0, 1_000_000_000], 'Cost to keep it up', 'Empty: it cannot be.'),
    spellOn: field.toggle(false, '−1 to book spells while it is on'),
  },
  hasSubject: true,
  describe: (effect, level) => `${detailOf(effect, level) || 'Lasts'} for ${span(effect.seconds)}`,
  finish: ({ seconds, maintenance, spellOn, ...effect }, { level }) => ({
    lasts: { seconds, maintenance, spellOn, detail: detailOf(effect, level) },
  }),
});
