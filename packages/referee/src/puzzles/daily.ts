import { parseBoard } from '@codebreaker/engine';
import type { Level } from '@codebreaker/solver/coach';

/** From Sunday, as `getUTCDay` counts: easiest on Monday, and hardest on Saturday. */
const LEVELS: readonly Level[] = [3, 1, 2, 3, 3, 4, 5];

/** What the generator is asked for on a date. Changing it changes every daily puzzle that has not been opened. */
export function dailyOrder(date: string) {
  return {
    rules: parseBoard('classic'),
    level: LEVELS[new Date(date).getUTCDay()]!,
    seed: Number(date.replaceAll('-', '')),
  };
}
