import { DAY, HOUR } from './time';

// A day of downtime opens with 8 hours of work, and closes with 8 hours of sleep.

export const WORKDAY = 8 * HOUR;
export const NIGHT = 8 * HOUR;

/** The working time in the first `seconds` of downtime. */
export const workedIn = (seconds: number): number =>
  Math.floor(seconds / DAY) * WORKDAY + Math.min(WORKDAY, seconds % DAY);

/** The days of downtime in which so many hours of study are done. */
export const daysToStudy = (hours: number): number => Math.ceil((hours * HOUR) / WORKDAY);
