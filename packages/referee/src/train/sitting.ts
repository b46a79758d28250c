import { compare } from '@codebreaker/storage';

export type TaskKind = 'practice' | 'lesson' | 'puzzle' | 'game';

/** Something that the player did, between two moments. */
export interface Activity {
  readonly kind: TaskKind;
  readonly from: string;
  readonly to: string;
}

const MINUTE = 60_000;

/** A longer pause ends a sitting. */
const PAUSE = 10 * MINUTE;

/** How long to go on before a stop is suggested. */
const STINT = 10 * MINUTE;

/** What was begun long before it was finished was left open over a pause, which is no part of the sitting. */
function startOf({ from, to }: Activity): number {
  return Date.parse(Date.parse(to) - Date.parse(from) > PAUSE ? to : from);
}

/** What the player has done since their last long pause, oldest first. */
export function sittingOf(activities: readonly Activity[], now: Date): Activity[] {
  const sitting: Activity[] = [];
  let start = now.getTime();
  for (const activity of activities.toSorted((a, b) => compare(b.to, a.to))) {
    const to = Date.parse(activity.to);
    // Another device's clock may be ahead.
    if (to > now.getTime() + MINUTE) continue;
    if (start - to > PAUSE) break;
    sitting.unshift(activity);
    start = Math.min(start, startOf(activity));
  }
  return sitting;
}

/** How many whole stints the sitting has trained for. Games before the first other task were just play. */
export function countStints(sitting: readonly Activity[], now: Date): number {
  const first = sitting.find(({ kind }) => kind !== 'game');
  return first ? Math.max(0, Math.floor((now.getTime() - startOf(first)) / STINT)) : 0;
}
