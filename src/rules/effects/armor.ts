import { DAMAGE_TYPES, type DamageType, type NamedType, readThreat, typeText } from '../damage-types';
import { field } from '../fields';
import { sameName } from '../words';
import { effectKind } from './effect';

const PIERCING: DamageType[] = ['small piercing', 'piercing', 'large piercing', 'huge piercing'];

function guards({ against, called }: { against: DamageType | 'all'; called: string }, damage: NamedType): boolean {
  if (against === 'other') return called !== '' && sameName(called, damage.called);
  return against === 'all' || against === damage.type || (against === 'piercing' && PIERCING.includes(damage.type));
}

export const armor = effectKind({
  label: 'Gives DR',
  hint: 'For as long as the spell lasts. It counts when a caster here is hurt.',
  fields: {
    perLevel: field.amount(1, [1, 1000], 'DR a level'),
    against: field.choice('all', { all: 'Everything', ...DAMAGE_TYPES }, 'Against'),
    called: field.text('', 'Which is called', 'Such as fire. Empty: by its type.'),
  },
  hasSubject: true,
  describe: ({ perLevel, against, called }, level) =>
    `DR ${perLevel * level}${against === 'all' ? '' : ` against ${typeText({ type: against, called })}`}`,
  whileOn: (effect, level) => ({ label: 'DR', dr: (damage) => (guards(effect, damage) ? effect.perLevel * level : 0) }),
});

/** The fields of armour that is only good against something, given in words. Empty is everything. */
export function onlyAgainst(words: string): { against: DamageType | 'all'; called: string } {
  const { type, called } = readThreat(words);
  return words.trim() ? { against: type, called } : { against: 'all', called: '' };
}
