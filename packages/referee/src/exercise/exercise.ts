import type { Code } from '@codebreaker/engine';
import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import type { Remark } from '@codebreaker/solver/coach/course/lesson';

/** What every exercise is: a few rows, a guess to choose, and a verdict. It is plain data, so a tab can keep it through a reload. */
export interface ExerciseRows extends PuzzleRows {
  /** It is `shown` once the coach has given the answer. */
  readonly status: 'open' | 'passed' | 'shown';
  /** The guesses given, the one that passed included. */
  readonly tries: readonly Code[];
  /** What the coach said of the latest move, if that was made in this window. */
  readonly remarks: readonly Remark[];
  /** The answer is offered only after the hint. */
  readonly isHinted?: boolean;
}

export const UNTRIED = { status: 'open', tries: [], remarks: [] } as const;

/** What the coach made of a guess or, without one, of the wish to be shown. */
export interface Verdict {
  readonly code?: Code;
  readonly passes: boolean;
  readonly remarks: readonly Remark[];
}

/** What sets one source of exercises apart: who judges them, and what is kept. */
export interface Source<Own extends ExerciseRows> {
  hint(exercise: Own): Promise<Remark>;
  judge(exercise: Own, code: Code | undefined): Promise<Verdict>;
  /** Pure. Takes the exercise as it was before the verdict. */
  record(exercise: Own, verdict: Verdict, now: Date): Own;
  /** With what other windows have stored. */
  latest(exercise: Own): Own;
  /** Returns whether storage took what there was to store. */
  save(exercise: Own, isAnswered: boolean): boolean;
}

/** The exercise after a verdict, for a source that has no stored moves to work that out from. */
export function afterVerdict<Own extends ExerciseRows>(exercise: Own, { code, passes }: Verdict): Own {
  if (!code) return { ...exercise, status: 'shown' };
  return { ...exercise, status: passes ? 'passed' : 'open', tries: [...exercise.tries, code] };
}
