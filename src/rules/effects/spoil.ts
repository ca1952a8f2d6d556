import { field } from '../fields';
import { effectKind } from './effect';

const SPOILS = {
  stone: 'Drains the fullest powerstone',
  parchment: 'Blots the oldest ready parchment',
  parchments: 'Blots every ready parchment',
  spells: 'Ends every spell that its subject has running',
};

export const spoil = effectKind({
  label: 'Spoils magic',
  hint: 'A blotted parchment must be studied again. A caster here who has no such thing loses 2 FP.',
  fields: { what: field.choice('stone', SPOILS, 'What it does') },
  hasSubject: true,
  harms: () => true,
  describe: ({ what }) => SPOILS[what],
  finish: ({ what }, { body }) => (body ? { spoils: what } : { figures: null }),
  describeResult: (_: null, { what }) => `${SPOILS[what]}.`,
});
