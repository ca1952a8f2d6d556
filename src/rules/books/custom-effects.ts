import { readDamageType } from '../damage-types';
import type { Damage } from '../dice';
import { type EffectName, EFFECTS, newEffect, type SpellEffect } from '../effects/table';
import { capitalised } from '../words';
import { clamp, signed } from '../working';
import { costOf } from './cost';
import type { BookSpell } from './spell';
import { bookDiceText } from './weapon';

// The things that a player can say that a book spell does, each with a few taps.

export interface EffectChoice {
  label: string;
  /** What must be picked besides the amount, such as which attribute. The first is picked already. */
  which?: { label: string; options: Record<string, string> };
  /** None where picking `which` says it all. */
  amounts: number[];
  text: (amount: number) => string;
  effect: (amount: number, which: string) => SpellEffect;
}

const POINTS = [1, 2, 3, 4, 5, 8];
const STEPS = [1, 2, 3, 4, -1, -2];
const TYPES = ['burning', 'crushing', 'cutting', 'impaling', 'piercing', 'corrosion', 'toxic', 'fatigue'];

type Field<Name extends EffectName, Key extends keyof SpellEffect<Name>> = SpellEffect<Name>[Key];

export const effectChoices = ({ hp, fp }: Record<'hp' | 'fp', string>): EffectChoice[] => [
  {
    label: 'Heals',
    amounts: POINTS,
    text: (amount) => `${amount} ${hp}`,
    effect: (perLevel) => newEffect('heal', { perLevel }),
  },
  {
    label: 'Hurts',
    which: { label: 'Damage type', options: Object.fromEntries(TYPES.map((type) => [type, capitalised(type)])) },
    // In thirds of a die, so that the adds have a place among them.
    amounts: [1, 2, 3, 4, 6, 9],
    text: (thirds) => bookDiceText(diceOf(thirds)),
    effect: (thirds, type) => newEffect('damage', { ...diceOf(thirds), ...readDamageType(type) }),
  },
  {
    label: 'Lends energy',
    amounts: POINTS,
    text: (amount) => `${amount} ${fp}`,
    effect: (perLevel) => newEffect('energy', { perLevel }),
  },
  {
    label: 'Drains energy',
    amounts: POINTS,
    text: (amount) => `${amount} ${fp}`,
    effect: (amount) => newEffect('energy', { perLevel: -amount }),
  },
  {
    label: 'Gives DR',
    amounts: POINTS,
    text: (amount) => `DR ${amount}`,
    effect: (perLevel) => newEffect('armor', { perLevel }),
  },
  {
    label: 'Bonus or penalty',
    which: { label: 'To', options: EFFECTS.bonus.fields.to.options },
    amounts: STEPS,
    text: signed,
    effect: (perLevel, to) => newEffect('bonus', { perLevel, to: to as Field<'bonus', 'to'> }),
  },
  {
    label: 'Attribute',
    which: { label: 'Attribute', options: EFFECTS.boost.fields.attribute.options },
    amounts: STEPS,
    text: signed,
    effect: (perLevel, attribute) =>
      newEffect('boost', { perLevel, attribute: attribute as Field<'boost', 'attribute'> }),
  },
  {
    label: 'Condition',
    which: { label: 'Condition', options: EFFECTS.condition.fields.name.options },
    amounts: [],
    text: String,
    effect: (_, name) => newEffect('condition', { name: name as Field<'condition', 'name'> }),
  },
];

function diceOf(thirds: number): Damage {
  return thirds === 1
    ? { dice: 0, adds: 1 }
    : { dice: Math.round(thirds / 3), adds: thirds - 3 * Math.round(thirds / 3) };
}

/** The energy by which a spell's amount goes up. */
export function energyStep(spell: BookSpell): number {
  const cost = costOf(spell);
  return clamp(Math.round(cost.kind === 'units' ? cost.each : cost.kind === 'magery' ? cost.step : 1), 1, 1000);
}
