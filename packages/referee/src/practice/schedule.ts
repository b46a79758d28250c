import type { SavedPosition } from '@codebreaker/storage/parts';

const PASSES_TO_RETIRE = 2;

/** How many days a position rests. A pass is worth more once the answer has had time to be forgotten. */
const REST = { missed: 1, passed: 3 };

const DAY = 86_400_000;

/** How a position stands on a date. */
export interface Standing {
  readonly passes: number;
  /** The days until it is due, which are 0 if it is. A retired position has none. */
  readonly wait?: number;
}

export function standingOf({ tries }: SavedPosition, today: string): Standing {
  const passes = tries.filter(({ passed }) => passed).length;
  if (passes >= PASSES_TO_RETIRE) return { passes };
  const last = tries.at(-1);
  if (!last) return { passes, wait: 0 };
  const rested = (Date.parse(today) - Date.parse(last.on)) / DAY;
  return { passes, wait: Math.max(0, (last.passed ? REST.passed : REST.missed) - rested) };
}
