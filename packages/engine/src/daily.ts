import { dayNumber } from './calendar.ts';
import { randomCode, type Code } from './code.ts';
import { parseBoard } from './rules.ts';

export const DAILY_RULES = parseBoard('classic');

/**
 * The code of a date, in every app and every release. It hashes the day's number with the arithmetic below rather
 * than with a library's generator, which could change. The hash maps 32 bits to 32 bits one to one, so it has no cycle.
 */
export function dailyCode(date: string): Code {
  let hash = dayNumber(date) ^ 0x436f6465;
  for (const multiplier of [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d]) hash = Math.imul(hash ^ (hash >>> 15), multiplier);
  let digits = (hash ^ (hash >>> 15)) >>> 0;
  return randomCode(DAILY_RULES, (bound) => {
    const digit = digits % bound;
    digits = Math.floor(digits / bound);
    return digit;
  });
}
