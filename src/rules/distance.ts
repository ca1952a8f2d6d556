import { count } from './words';
import { type Line, modifier } from './working';

export const MILE = 1760;
const RANGE_ROWS = [2, 3, 5, 7, 10, 15];
const WARP_ROWS = [10, 20, 100, 500, 2 * MILE, 10 * MILE];

/** The top of the range table's row for a penalty. */
export const rangeRow = (penalty: number): number => (RANGE_ROWS[penalty % 6] ?? 0) * 10 ** Math.floor(penalty / 6);

export const warpRow = (penalty: number): number => WARP_ROWS[penalty] ?? MILE * 10 ** (penalty - 4);

function penaltyFor(yards: number, row: (penalty: number) => number): number {
  let penalty = 0;
  while (row(penalty) < yards) penalty++;
  return 0 - penalty;
}

export const distanceText = (yards: number): string =>
  yards >= MILE && yards % MILE === 0 ? count(yards / MILE, 'mile') : count(yards, 'yard');

export const rangeLine = (yards: number): Line =>
  modifier(`Range, ${distanceText(yards)}`, penaltyFor(yards, rangeRow), 'range');

export const warpLine = (yards: number): Line =>
  modifier(`Distance, ${distanceText(yards)}`, penaltyFor(yards, warpRow), 'range');

const LONG_ROWS = [200, MILE / 2, ...[1, 3, 10, 30, 100, 300, 1000].map((miles) => miles * MILE)];

/** The top of the long-distance table's row for a penalty. Past 1,000 miles it has only even ones. */
export const longDistanceRow = (penalty: number): number =>
  LONG_ROWS[penalty] ?? 1000 * MILE * 10 ** Math.floor((penalty - 8) / 2);

export const longDistanceText = (yards: number): string => (yards === MILE / 2 ? '½ mile' : distanceText(yards));

export const longDistanceLine = (yards: number): Line =>
  modifier(`Distance, up to ${longDistanceText(yards)}`, penaltyFor(yards, longDistanceRow), 'range');
