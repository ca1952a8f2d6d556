// What lost HP do to a body.

export type Health = 'well' | 'reeling' | 'failing' | 'dead';

export const DEADLY_MULTIPLE = 5;

/** How many times over their full HP a body is below zero. */
export const multiplesBelowZero = (hp: number, full: number): number => Math.max(0, Math.floor(-hp / full));

export function healthOf(hp: number, full: number): Health {
  if (multiplesBelowZero(hp, full) >= DEADLY_MULTIPLE) return 'dead';
  if (hp <= 0) return 'failing';
  return hp * 3 < full ? 'reeling' : 'well';
}

export const isMajorWound = (lost: number, full: number): boolean => lost * 2 > full;

/** One for each multiple that the loss reaches. */
export const deathRollsFor = (before: number, after: number, full: number): number =>
  multiplesBelowZero(after, full) - multiplesBelowZero(before, full);

/** What a day of rest heals, on an HT roll. */
export const healedInADay = (full: number): number => Math.max(1, Math.floor(full / 10));
