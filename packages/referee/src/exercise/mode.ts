import type { Code } from '@codebreaker/engine';
import type { Services } from '../services.ts';
import type { Mode, Session } from '../session.ts';
import { drillSource, type Drill } from './drill.ts';
import type { Source, Verdict } from './exercise.ts';
import { retrySource, type Retry } from './retry.ts';

export type Exercise = Drill | Retry;

/** The coach adds the `verdict`. That of a hint has only remarks. */
export type ExerciseMove = ({ readonly kind: 'guess'; readonly code: Code } | { readonly kind: 'hint' | 'show' }) & {
  readonly verdict?: Verdict;
};

export type ExerciseSession = Session<Exercise, ExerciseMove>;

/** A few rows, and a guess to choose: by a lesson's rule, or in place of one that cost. */
export function exerciseMode(services: Services): Mode<Exercise, ExerciseMove> {
  const sources = { drill: drillSource(services), retry: retrySource(services) };
  const sourceOf = ({ kind }: Exercise) => sources[kind] as Source<Exercise>;

  return {
    latest: (exercise) => sourceOf(exercise).latest(exercise),
    positionOf: ({ tries, status }) => `${tries.length} ${status}`,
    isOver: ({ status }) => status !== 'open',
    rowsOf: (exercise) => ({ ...exercise, id: exercise.kind === 'drill' ? exercise.saved?.id : undefined }),

    // The coach is asked before showing too, so that a player who cannot be shown loses nothing by asking.
    async resolve(exercise, move) {
      const source = sourceOf(exercise);
      if (move.kind === 'hint') return { ...move, verdict: { passes: false, remarks: [await source.hint(exercise)] } };
      return { ...move, verdict: await source.judge(exercise, move.kind === 'guess' ? move.code : undefined) };
    },

    apply(exercise, { kind, verdict }, now) {
      const moved =
        kind === 'hint' ? { ...exercise, isHinted: true } : sourceOf(exercise).record(exercise, verdict!, now);
      const { code, passes, remarks } = verdict!;
      const tone = code && (passes ? 'right' : 'wrong');
      return { ...moved, remarks: remarks.map((remark) => ({ ...remark, tone })) };
    },

    save: (state, move) => ({
      state,
      isSaved: sourceOf(state).save(state, move !== undefined && move.kind !== 'hint'),
    }),
  };
}
