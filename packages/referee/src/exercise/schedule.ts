import { dayNumber, localDate } from '@codebreaker/engine/calendar';
import type { SavedPosition } from '@codebreaker/storage';

const PASSES_TO_RETIRE = 2;

/** How many days a position rests. A pass is worth more once the answer has had time to be forgotten. */
const REST = { missed: 1, passed: 3 };

/** Going wrong at a position in a later game starts it afresh. Of two answers on one date, a miss is believed. */
export function countedTries({ since, tries }: SavedPosition): { on: string; passed: boolean }[] {
  const dates = new Map<string, boolean>();
  for (const { on, passed, at = since } of tries) if (at >= since) dates.set(on, passed && (dates.get(on) ?? true));
  return Array.from(dates, ([on, passed]) => ({ on, passed }));
}

/** It is 0 for a position that is due, and undefined for one that is retired. */
export function daysUntilDue(position: SavedPosition, now: Date): number | undefined {
  const tries = countedTries(position);
  if (tries.filter(({ passed }) => passed).length >= PASSES_TO_RETIRE) return undefined;
  const last = tries.at(-1);
  if (!last) return 0;
  const rested = dayNumber(localDate(now)) - dayNumber(last.on);
  return Math.max(0, (last.passed ? REST.passed : REST.missed) - rested);
}
