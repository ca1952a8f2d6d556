import type { RuleObjection } from './objections';
import { type Line, modifier } from './working';

export const MANA_LEVELS = ['none', 'low', 'normal', 'high', 'very-high'] as const;
export type Mana = (typeof MANA_LEVELS)[number];

export const MANA_NAMES: Record<Mana, string> = {
  none: 'No mana',
  low: 'Low mana',
  normal: 'Normal mana',
  high: 'High mana',
  'very-high': 'Very high mana',
};

export const manaLine = (mana: Mana): Line => modifier(MANA_NAMES[mana], mana === 'low' ? -5 : 0, 'mana');

export const manaObjections = (mana: Mana): RuleObjection[] => (mana === 'none' ? [{ is: 'no-mana' }] : []);

/** Why someone with this Magery (null: none) cannot cast spells here. */
export function castingObjections(magery: number | null, mana: Mana, reimport = false): RuleObjection[] {
  const needsMage = magery === null && (mana === 'low' || mana === 'normal');
  return needsMage ? [{ is: 'needs-mage', reimport }] : manaObjections(mana);
}
