import { chanceOfTotal, outcomeOf, type RollOutcome, succeeded, TOTALS } from './dice';
import type { Settings } from './settings';
import { figureText, sum } from './working';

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

/** Empty unless the cap lowers the caster's margin. */
export function capText(target: number, resistance = 0): string {
  const cap = Math.max(SKILL_CAP, resistance);
  return target > cap ? `, with skill capped at ${cap},` : '';
}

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
    why: `Caster’s margin ${mine}${capText(roll.target, resistance)} against the subject’s ${figureText(theirs)}${mine === theirs ? '; the subject wins ties' : ''}`,
  };
}

/**
 * The chance that a spell gets through, once its casting has succeeded. `target` is the casting's, less any penalty for
 * range. A resistance that nobody has given stops nothing.
 */
export function chanceToAffect(roll: KeptRoll, target: number, resistance: number | null, settings: Settings): number {
  function chanceAt(total: number): number {
    const made = { target, total, outcome: roll.total === null ? outcomeOf(roll.target, total) : roll.outcome };
    if (resistance === null) return Number(irresistible(made, settings) || succeeded(outcomeOf(target, total)));
    return sum(TOTALS.filter((theirs) => contest(made, resistance, theirs, settings).affected).map(chanceOfTotal));
  }
  const totals =
    roll.total === null ? TOTALS.filter((total) => succeeded(outcomeOf(roll.target, total))) : [roll.total];
  return sum(totals.map((total) => chanceOfTotal(total) * chanceAt(total))) / sum(totals.map(chanceOfTotal));
}
