import { formatCode, InputError, parseBoard, type Code } from '@codebreaker/engine';
import { COURSE_BOARD } from '@codebreaker/solver/coach/course/lesson';
import { choosingCourse } from '@codebreaker/solver/coach/course/courses';
import { compare } from '@codebreaker/storage';
import { drillMode, drillStateOf, isCleanDrill, type DrillSession, type DrillState } from '../modes/drill.ts';
import type { Services } from '../services.ts';
import { Session } from '../session.ts';
import { progressIn } from './progress.ts';

/** Sets the drills of the course on choosing, and has the coach speak about them. */
export function createDrills(services: Services) {
  const { store, platform, coach, words } = services;
  const [mode, lessons, rules] = [drillMode(services), choosingCourse(words), parseBoard(COURSE_BOARD)];
  const planOf = ({ lesson, drill }: { lesson: string; drill: number }) =>
    lessons.find(({ id }) => id === lesson)?.drills[drill - 1];

  /** Oldest first. Those that only a later release knows are passed over. */
  function all(): DrillState[] {
    const known = store.drills.read().filter((drill) => planOf(drill) && drill.board === rules.key);
    return known.map(drillStateOf).sort((a, b) => compare(a.playedAt, b.playedAt));
  }

  function course() {
    const attempts = all()
      .filter(({ moves }) => moves.length > 0)
      .map((drill) => ({
        lesson: drill.lesson,
        isDrill: true,
        place: drill.drill,
        isOver: drill.status !== 'open',
        isClean: isCleanDrill(drill),
      }));
    return progressIn(lessons, attempts);
  }

  const waiting = (lesson: string, drill: number) =>
    all().findLast((other) => other.lesson === lesson && other.drill === drill && other.status === 'open');

  async function make(lesson: string, drill: number): Promise<DrillState> {
    const { secret, guesses } = await coach.makeDrill(lesson, drill, platform.random(2 ** 31));
    const text = (code: Code) => formatCode(rules, code);
    const setup = { lesson, drill, board: rules.key, secret: text(secret), rows: guesses.map(text) };
    return drillStateOf({ id: platform.newId(), ...setup, openedAt: platform.now().toISOString(), moves: [] });
  }

  return {
    all,
    course,
    planOf: (drill: DrillState) => planOf(drill)!,

    /** A lesson's next drill, or the one at a place counted from 1. One that was left unfinished comes back. */
    async open(lesson: string, place?: number): Promise<DrillSession> {
      const { drill: next, drills } = course().find(({ id }) => id === lesson)!;
      const drill = place ?? next;
      if (!planOf({ lesson, drill })) throw new InputError(`This lesson's drills are 1 to ${drills.length}.`);
      const found = waiting(lesson, drill) ?? (await make(lesson, drill));
      // Another window may have opened one while the coach was at work.
      const { state } = await store.exclusively(() => mode.save(waiting(lesson, drill) ?? mode.latest(found)));
      return new Session(services, mode, state);
    },

    /** A stored drill, which may be over. */
    resume(id: string): DrillSession | undefined {
      const drill = all().find((other) => other.id === id);
      return drill && new Session(services, mode, drill);
    },

    /** The codes that fit, if the drill tells its player of them. */
    revealed: async (drill: DrillState): Promise<Code[] | undefined> =>
      planOf(drill)!.reveals && coach.listCandidates(drill.rules, drill.clues),

    judge: (drill: DrillState, guess: Code) => coach.judgeDrill(drill, guess, words),

    /** The way to a guess that passes, which only a drill that is over gives away. */
    walkthrough: async (drill: DrillState) => (drill.status === 'open' ? undefined : coach.showDrill(drill, words)),

    examples: (lesson: string) => coach.listExamples(lesson, words),
  };
}
