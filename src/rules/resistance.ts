import { outcomeOf, type RollOutcome, succeeded } from './dice';
import type { Settings } from './settings';

/** A casting or activation roll, kept for later resistance. */
export interface KeptRoll {
  target: number;
  /** Null when the GM called the outcome. */
  total: number | null;
  outcome: RollOutcome;
}

export interface Contest {
  affected: boolean;
  why: string;
}

const SKILL_CAP = 16;

export const irresistible = (roll: KeptRoll, settings: Settings): boolean =>
  roll.outcome === 'critical-success' && settings.criticalsIrresistible;

export const marginOf = (target: number, total: number, resistance = 0): number =>
  Math.min(target, Math.max(SKILL_CAP, resistance)) - total;

export function contest(
  roll: KeptRoll & { total: number },
  resistance: number,
  resistTotal: number,
  settings: Settings,
): Contest {
  if (irresistible(roll, settings)) return { affected: true, why: 'A critical success cannot be resisted' };
  if (!succeeded(outcomeOf(roll.target, roll.total))) return { affected: false, why: 'The caster’s roll falls short' };
  if (resistTotal >= 17) return { affected: true, why: `A roll of ${resistTotal} always fails` };
  const mine = marginOf(roll.target, roll.total, resistance);
  const theirs = resistance - resistTotal;
  return {
    affected: mine > theirs,
    why: `Caster’s margin ${mine} against the subject’s ${theirs}${mine === theirs ? '; the subject wins ties' : ''}`,
  };
}
