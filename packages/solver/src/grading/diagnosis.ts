import type { Alternative, Alternatives } from './alternatives.ts';
import type { Grade } from './grade.ts';
import { HABITS, type Evidence, type Habit, type Sign } from './habits.ts';
import type { Turn } from './turn.ts';

/** What made a guess costly, and a good guess that shows the way. */
export type Diagnosis = { readonly better: Alternative } & (
  { [Name in Habit]: { readonly habit: Name; readonly evidence: Evidence<Name> } }[Habit] | { readonly habit: 'other' }
);

/** A habit is not the cause if mending it takes more than this many pegs beyond the shortest way to a good guess. */
const DETOUR = 1;

export function diagnose(turn: Turn, grade: Grade, alternatives: Alternatives): Diagnosis {
  // There always is one, since the best guess is among them.
  const nearest = alternatives.nearestThat(() => true)!;
  for (const [habit, spot] of Object.entries(HABITS)) {
    const evidence: Sign | false | undefined = spot({ ...turn, grade, alternatives });
    if (!evidence) continue;
    const { isMendedBy, strength } = evidence;
    const better = alternatives.nearestThat(isMendedBy, strength === 'plain' ? Infinity : nearest.distance + DETOUR);
    if (!better) continue;
    if (strength === 'faint' && alternatives.nearestThat((other) => !isMendedBy(other), better.distance)) continue;
    return { habit, evidence, better } as Diagnosis;
  }
  return { habit: 'other', better: nearest };
}
