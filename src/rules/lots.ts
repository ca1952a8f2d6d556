import { seededDie } from './seeded-die';

/** Draws from the GM's tables. */
export interface Lots {
  /** From 0 up to, but not including, `limit`. */
  below: (limit: number) => number;
  pick: <T>(from: readonly T[]) => T | undefined;
  roll3d: () => number;
}

/** Enough for an even draw from any library. */
const DICE_A_DRAW = 9;

export function lotsOf(seed: string): Lots {
  const die = seededDie(seed);
  const below = (limit: number): number =>
    Array.from({ length: DICE_A_DRAW }, die).reduce((total, face) => total * 6 + face - 1, 0) % limit;
  return { below, pick: (from) => from[below(from.length)], roll3d: () => die() + die() + die() };
}
