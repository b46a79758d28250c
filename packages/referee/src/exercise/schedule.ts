import type { SavedPosition } from '@codebreaker/storage';

const PASSES_TO_RETIRE = 2;

/** How many days a position rests. A pass is worth more once the answer has had time to be forgotten. */
const REST = { missed: 1, passed: 3 };

const DAY = 86_400_000;

/** How a position stands on a date. */
export interface Schedule {
  readonly passes: number;
  /** The days until it is due, which are 0 if it is. A retired position has none. */
  readonly wait?: number;
}

/** Going wrong at a position in a later game starts it afresh. Of two answers on one date, a miss is believed. */
export function countedTries({ since, tries }: SavedPosition): { on: string; passed: boolean }[] {
  const dates = new Map<string, boolean>();
  for (const { on, passed, at = since } of tries) if (at >= since) dates.set(on, passed && (dates.get(on) ?? true));
  return Array.from(dates, ([on, passed]) => ({ on, passed }));
}

export function scheduleOf(position: SavedPosition, today: string): Schedule {
  const tries = countedTries(position);
  const passes = tries.filter(({ passed }) => passed).length;
  if (passes >= PASSES_TO_RETIRE) return { passes };
  const last = tries.at(-1);
  if (!last) return { passes, wait: 0 };
  const rested = (Date.parse(today) - Date.parse(last.on)) / DAY;
  return { passes, wait: Math.max(0, (last.passed ? REST.passed : REST.missed) - rested) };
}
