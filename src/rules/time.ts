import { count } from './words';

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

/** `m:ss`, or `h:mm:ss` from an hour up. */
export function countdown(seconds: number): string {
  const tail = twoDigits(seconds % MINUTE);
  return seconds < HOUR
    ? `${Math.floor(seconds / MINUTE)}:${tail}`
    : `${Math.floor(seconds / HOUR)}:${twoDigits((seconds % HOUR) / MINUTE)}:${tail}`;
}

/** A span in words, such as "1 day 2 h". */
export function span(seconds: number): string {
  const days = Math.floor(seconds / DAY);
  const hours = Math.floor((seconds % DAY) / HOUR);
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  const rest = seconds % MINUTE;
  const parts = [days && count(days, 'day'), hours && `${hours} h`, minutes && `${minutes} min`, rest && `${rest} s`];
  return parts.filter(Boolean).join(' ') || '0 s';
}

export const gameTime = (clock: number): string =>
  `Day ${Math.floor(clock / DAY) + 1} · ${Math.floor((clock % DAY) / HOUR)}:${twoDigits((clock % HOUR) / MINUTE)}:${twoDigits(clock % MINUTE)}`;
