import { hasLimit } from '@codebreaker/engine/rules';
import { nameBoard } from '@codebreaker/engine/words/board';
import { say, sentences, type Sentence } from '@codebreaker/messages';
import type { ChoosingLesson } from '@codebreaker/solver/coach/course/lesson';
import { listFitting } from '@codebreaker/solver/coach/course/lessons/last-codes';
import { describeRemaining } from '@codebreaker/solver/words/merits';
import { isCleanDrill, type Drill } from '../exercise/drill.ts';
import type { Retry } from '../exercise/retry.ts';
import { daysUntilDue } from '../exercise/schedule.ts';
import type { Progress } from '../train/progress.ts';
import { describeProgress } from './puzzles.ts';
import { nameDrill } from './train.ts';

/** What both apps say around an exercise. The words about a guess are the solver's. */
export interface Briefing {
  readonly title: Sentence;
  /** Where its rows are from. */
  readonly origin?: Sentence;
  /** What is asked. It does not give away what went wrong. */
  readonly task: Sentence;
  readonly lesson?: Progress<ChoosingLesson>;
  /** Whether the rows count along with the guess being built: in the first lesson, and once a row has objected. */
  readonly countsAlong: boolean;
  /** Once it is over: what it earned, or what becomes of it. */
  readonly outcome?: Sentence;
}

export function describeDrill(drill: Drill, lesson: Progress<ChoosingLesson>): Briefing {
  const { rules, place, saved, codes, remarks } = drill;
  const countsAlong = Boolean(lesson.takesAnyFit ?? remarks[0]?.tried);
  if (!saved) {
    const questions = lesson.questions!;
    return {
      title: say('train.question', { lesson: lesson.title, place, of: questions.length }),
      task: questions[place - 1]!.task,
      lesson,
      countsAlong,
      outcome: place === questions.length ? lesson.rule : undefined,
    };
  }
  const { task, reveals } = lesson.drills[place - 1]!;
  const fitting = codes && (reveals === 'codes' ? listFitting(rules, codes) : describeRemaining(codes.length));
  return {
    title: nameDrill(lesson, place),
    task: sentences(fitting, task),
    lesson,
    countsAlong,
    outcome: isCleanDrill(drill) ? describeProgress(lesson) : say('puzzle.onlyClean'),
  };
}

export function describeRetry(retry: Retry, now: Date): Briefing {
  const { rules, clues, habit, isShuffled, position } = retry;
  const row = clues.length + 1;
  const question = row === 1 ? say('train.retry.open') : say('train.retry.next');
  return {
    title: say('review.retry', { row }),
    origin: say('train.retry.origin', {
      row,
      hasLimit: hasLimit(rules),
      limit: rules.limit,
      board: nameBoard(rules),
      isShuffled,
    }),
    task: habit === 'missed-certain' ? say('train.retry.certain') : question,
    countsAlong: retry.remarks[0]?.rows !== undefined,
    outcome: position && describeFate(daysUntilDue(position, now)),
  };
}

function describeFate(wait: number | undefined): Sentence {
  return wait === undefined ? say('train.retry.retired') : say('train.retry.returns', { wait });
}

/** Takes the days until the next position returns, if one is resting. */
export function describeRest(wait: number | undefined): Sentence {
  return wait === undefined ? say('train.rest.none') : say('train.rest', { wait });
}
