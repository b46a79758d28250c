import { say } from '@codebreaker/messages';
import { InputError, quote, tidy } from './input-error.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** Each date begins first in the Line Islands, at UTC+14. */
const EARLIEST_ZONE = 14 * HOUR;

const utcDate = (time: number) => new Date(time).toISOString().slice(0, 10);

/** The date on the player's wall at this moment, as YYYY-MM-DD. */
export function localDate(now: Date): string {
  return utcDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** Days since 1970-01-01. Counted in UTC, where every day has 24 hours whatever the clocks do. */
export function dayNumber(date: string): number {
  return Date.parse(`${date}T00:00:00Z`) / DAY;
}

export function isDate(text: string): boolean {
  // February 30 parses, as a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(8));
}

/** The moment now or, if the clock is behind, just after the last of these. Copies merge by time, so order must hold. */
export function momentAfter(now: Date, ...earlier: (string | undefined)[]): string {
  const times = earlier.flatMap((moment) => (moment ? Date.parse(moment) + 1 : []));
  return new Date(Math.max(now.getTime(), ...times)).toISOString();
}

/** Reads the date of a daily code, and refuses one that has yet to begin anywhere on Earth. */
export function parseDailyDate(text: string, now: Date): string {
  const date = tidy(text);
  if (!isDate(date)) throw new InputError(say('input.notDate', { text: quote(text), today: localDate(now) }));
  if (date > utcDate(now.getTime() + EARLIEST_ZONE)) throw new InputError(say('input.futureDate', { date }));
  return date;
}
