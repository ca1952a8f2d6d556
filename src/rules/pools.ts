import type { Settings } from './settings';

export interface Pools {
  fp: number;
  hp: number;
  /** Energy Reserve. */
  er: number;
}

export const poolNames = (settings: Settings): Record<keyof Pools, string> => ({
  ...(settings.edition === '3' ? { fp: 'ST', hp: 'HT' } : { fp: 'FP', hp: 'HP' }),
  er: 'Reserve',
});

export type Fatigue = 'fresh' | 'tired' | 'exhausted' | 'unconscious';
