import { sum } from './working';

export const OUTCOMES = ['critical-success', 'success', 'failure', 'critical-failure'] as const;
export type RollOutcome = (typeof OUTCOMES)[number];

export const OUTCOME_NAMES: Record<RollOutcome, string> = {
  'critical-success': 'Critical success',
  success: 'Success',
  failure: 'Failure',
  'critical-failure': 'Critical failure',
};

export const LOWEST_TARGET = 3;
export const TOTALS = Array.from({ length: 16 }, (_, index) => index + 3);
const WAYS = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
const ALL_WAYS = 216;

export const chanceOfTotal = (total: number): number => (WAYS[total - 3] ?? 0) / ALL_WAYS;

export interface RollRules {
  /** 16 always fails, and 17 is always a critical failure. */
  strict?: boolean;
  failuresAreCritical?: boolean;
  alwaysBackfires?: boolean;
}

export const succeeded = (outcome: RollOutcome): boolean => outcome === 'success' || outcome === 'critical-success';

export function outcomeOf(target: number, total: number, rules: RollRules = {}): RollOutcome {
  if (rules.alwaysBackfires) return 'critical-failure';
  if (total <= 4 || (total <= 6 && target >= total + 10)) return 'critical-success';
  if (total <= Math.min(target, rules.strict ? 15 : 16)) return 'success';
  const critical =
    rules.failuresAreCritical ||
    total === 18 ||
    (total === 17 && (rules.strict || target <= 15)) ||
    total - target >= 10;
  return critical ? 'critical-failure' : 'failure';
}

export interface Odds {
  /** Out of 216. */
  successes: number;
  chance: number;
  /** The chances of a critical success and of a critical failure. */
  triumph: number;
  backfire: number;
}

export function oddsOf(target: number, rules: RollRules = {}): Odds {
  const ways = (test: (outcome: RollOutcome) => boolean): number =>
    target < LOWEST_TARGET ? 0 : sum(WAYS.filter((_, index) => test(outcomeOf(target, index + 3, rules))));
  const successes = ways(succeeded);
  return {
    successes,
    chance: successes / ALL_WAYS,
    triumph: ways((outcome) => outcome === 'critical-success') / ALL_WAYS,
    backfire: ways((outcome) => outcome === 'critical-failure') / ALL_WAYS,
  };
}

/** Dice such as 3d+2. */
export interface Damage {
  dice: number;
  adds: number;
}

export const MOST_DICE = 100;

export const damageText = ({ dice, adds }: Damage): string =>
  `${dice}d${adds > 0 ? `+${adds}` : adds < 0 ? `−${-adds}` : ''}`;

export const damageTotal = (damage: Damage, diceTotal: number): number => Math.max(0, diceTotal + damage.adds);
