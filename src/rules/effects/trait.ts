import { field } from '../fields';
import { BODY_TRAITS } from '../traits';
import { signed } from '../working';
import { effectKind } from './effect';

export const trait = effectKind({
  label: 'Grants a trait of the body',
  hint: 'For as long as the spell lasts. It counts when a caster here is hurt or held.',
  fields: {
    trait: field.choice('highPainThreshold', BODY_TRAITS, 'Trait'),
    perLevel: field.amount(1, [-1000, 1000, 'steps'], 'Levels of it a level'),
  },
  hasSubject: true,
  harms: ({ trait, perLevel }) => perLevel < 0 || trait === 'lowPainThreshold',
  describe({ trait, perLevel }, level) {
    if (trait === 'st') return `${signed(perLevel * level)} ST`;
    return trait === 'hardToKill' || trait === 'hardToSubdue'
      ? `${BODY_TRAITS[trait]} ${perLevel * level}`
      : BODY_TRAITS[trait];
  },
  whileOn: ({ trait, perLevel }, level) => ({ label: BODY_TRAITS[trait], traits: { [trait]: perLevel * level } }),
});
