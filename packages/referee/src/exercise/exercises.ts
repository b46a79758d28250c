import { formatCode, InputError, parseBoard, parseClue, type Code } from '@codebreaker/engine';
import { parsePeg } from '@codebreaker/engine/notation/code';
import { say } from '@codebreaker/messages';
import { placedPegs } from '@codebreaker/solver/bets/draft';
import { COURSE_BOARD, type ChoosingLesson } from '@codebreaker/solver/coach/course/lesson';
import { CHOOSING_COURSE } from '@codebreaker/solver/courses';
import { compare, onceEach, type SavedDrill } from '@codebreaker/storage';
import type { Services } from '../services.ts';
import { Session } from '../session.ts';
import { progressIn, type Progress } from '../train/progress.ts';
import { describeDrill, describeRetry, type Briefing } from '../words/exercise.ts';
import { drillOf, isCleanDrill, planOf, type Drill, type StoredDrill } from './drill.ts';
import { UNTRIED } from './exercise.ts';
import { exerciseMode, type Exercise, type ExerciseSession } from './mode.ts';

const lessonWith = (id: string) => CHOOSING_COURSE.find((lesson) => lesson.id === id);

/** Sets the questions and drills of the course on choosing, and opens any exercise. */
export function createExercises(services: Services) {
  const { store, platform, coach } = services;
  const mode = exerciseMode(services);
  const rules = parseBoard(COURSE_BOARD);

  /** Oldest first. Those that only a later release knows are passed over. */
  const drillsAmong = onceEach((stored: readonly SavedDrill[]): readonly StoredDrill[] =>
    stored
      .filter(({ lesson, drill, board }) => board === rules.key && lessonWith(lesson)?.drills[drill - 1])
      .map(drillOf)
      .sort((a, b) => compare(a.playedAt, b.playedAt)),
  );
  const drills = () => drillsAmong(store.drills.read());

  const answered = () => drills().filter(({ saved }) => saved.moves.length > 0);

  function course(): Progress<ChoosingLesson>[] {
    const attempts = answered().map((drill) => ({
      lesson: drill.lesson,
      place: drill.place,
      isDrill: true,
      isOver: drill.status !== 'open',
      isClean: isCleanDrill(drill),
    }));
    return progressIn(CHOOSING_COURSE, attempts);
  }

  async function make(lesson: string, drill: number): Promise<StoredDrill> {
    const { secret, guesses } = await coach.makeDrill(lesson, drill, platform.random(2 ** 31));
    const text = (code: Code) => formatCode(rules, code);
    const setup = { lesson, drill, board: rules.key, secret: text(secret), rows: guesses.map(text) };
    return drillOf({ id: platform.newId(), ...setup, openedAt: platform.now().toISOString(), moves: [] });
  }

  async function find(lesson: Progress<ChoosingLesson>, place: number): Promise<Drill> {
    if (!lesson.drills[place - 1]) throw new InputError(say('train.noDrill', { count: lesson.drills.length }));
    const waiting = () =>
      drills().findLast((drill) => drill.lesson === lesson.id && drill.place === place && drill.status === 'open');
    const found = waiting() ?? (await make(lesson.id, place));
    // Another window may have opened one while the coach was at work.
    return store.exclusively(() => mode.save(waiting() ?? mode.latest(found)).state as Drill);
  }

  return {
    answered,
    course,

    open(exercise: Exercise): ExerciseSession {
      const session = new Session(services, mode, exercise);
      const draft = exercise.kind === 'drill' && exercise.draft;
      if (draft) session.keepNotes({ draft: [...draft], held: placedPegs(draft).map(({ slot }) => slot) });
      return session;
    },

    /**
     * A lesson's next drill, or the one at a `place` counted from 1. One that was left unfinished comes back, and so does
     * the one with that `id`, if it is stored here.
     */
    async drill(lesson: Progress<ChoosingLesson>, { place = lesson.drill, id }: { place?: number; id?: string } = {}) {
      const drill = drills().find(({ saved }) => saved.id === id) ?? (await find(lesson, place));
      const isRevealed = 'reveals' in planOf(drill);
      return { ...drill, codes: isRevealed ? await coach.listCandidates(rules, drill.clues) : undefined };
    },

    /** Those by which a lesson is taught, if it is taught so. */
    questions: ({ id }: Progress): Drill[] =>
      (lessonWith(id)?.questions ?? []).map(({ rows, draft }, at) => ({
        ...UNTRIED,
        kind: 'drill',
        lesson: id,
        place: at + 1,
        rules,
        clues: rows.split(' ').map((row) => parseClue(rules, row)),
        draft: [...draft].map((letter) => parsePeg(rules, letter) ?? null),
      })),

    /** All that is said around an exercise. */
    briefing({ state, isSaved }: ExerciseSession): Briefing {
      // If a try was not saved, storage has said so.
      if (state.kind === 'retry')
        return describeRetry(isSaved ? state : { ...state, position: undefined }, platform.now());
      const lesson = course().find(({ id }) => id === state.lesson)!;
      return describeDrill(state, lesson);
    },
  };
}
