import type { Sheet } from './sheet';
import { fold } from './words';

const WORST = 4;

/** The penalty that losing this many HP in one second brings. */
export function shockOf({ hp, traits }: Sheet, lost: number): number {
  if (traits.some((trait) => fold(trait).startsWith('high pain threshold'))) return 0;
  return Math.min(WORST, Math.floor(lost / Math.max(1, Math.floor(hp / 10))));
}
