import type { Converters3 } from './format-2';

// Changing an attribute was a field of the lasting effect, and is now an effect of its own.

interface Effect2 {
  kind: string;
  changes?: string;
  lowers?: boolean;
  perLevel?: number;
}

const effects3 = (effects: Effect2[]): object[] =>
  effects.flatMap(({ changes = 'none', lowers, ...effect }) =>
    changes === 'none'
      ? effect
      : [effect, { kind: 'boost', attribute: changes, perLevel: (effect.perLevel ?? 1) * (lowers ? -1 : 1) }],
  );

function running3({ boost, ...effect }: { name: string; boost: { attribute: string; amount: number } | null }): object {
  const roll = { target: 0, total: null, outcome: 'success' };
  return {
    ...effect,
    cast: { name: effect.name, level: 1, roll, skill: 0, destination: '', prepaid: null },
    holds: boost
      ? [{ kind: 'boost', attribute: boost.attribute, perLevel: Math.max(-1000, Math.min(1000, boost.amount)) }]
      : [],
    offer: null,
  };
}

export const lasting3: Converters3 = {
  spell: (spell: { form: { effects?: Effect2[] } }) =>
    spell.form.effects ? { ...spell, form: { ...spell.form, effects: effects3(spell.form.effects) } } : spell,
  castSpell: (cast: { effects: Effect2[] }) => ({ ...cast, effects: effects3(cast.effects) }),
  effect: running3,
  task: (task: object) => ({ ...task, totals: {} }),
};
