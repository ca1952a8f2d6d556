import type { Attribute } from '../abilities';
import { field } from '../fields';
import { effectKind } from './effect';

const toDxAndIq = (dx: number, iq = dx): Partial<Record<Attribute, number>> => ({ dx, iq });

/** What each does to rolls, as recalled. One with no numbers stops its subject from acting. */
const CONDITIONS = {
  Tipsy: toDxAndIq(-1),
  Drunk: toDxAndIq(-2),
  Coughing: toDxAndIq(-3, -1),
  Euphoria: toDxAndIq(-3),
  Nauseated: toDxAndIq(-2),
  'Moderate Pain': toDxAndIq(-2),
  'Severe Pain': toDxAndIq(-4),
  'Terrible Pain': toDxAndIq(-6),
  Stunned: null,
  Daze: null,
  Hallucinating: null,
  Retching: null,
  Agony: null,
  Choking: null,
  Seizure: null,
  Paralysis: null,
  Sleep: null,
  Unconsciousness: null,
};

export type ConditionName = keyof typeof CONDITIONS;
export const CONDITION_NAMES = Object.keys(CONDITIONS) as ConditionName[];

const OPTIONS = Object.fromEntries(CONDITION_NAMES.map((name) => [name, name])) as Record<ConditionName, string>;

export const condition = effectKind({
  label: 'Lays a condition',
  hint: 'For as long as the spell lasts. A caster here has it on their rolls, or cannot act.',
  fields: { name: field.choice('Tipsy', OPTIONS, 'Condition') },
  hasSubject: true,
  harms: () => true,
  describe: ({ name }) => name,
  whileOn({ name }) {
    const penalties = CONDITIONS[name];
    return penalties
      ? { label: `${name} (check your book)`, modifies: ({ basedOn }) => (basedOn && penalties[basedOn]) ?? 0 }
      : { label: name, stops: true, knocksOut: name === 'Sleep' || name === 'Unconsciousness' };
  },
});
