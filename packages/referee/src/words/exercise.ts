import type { Code, Phrase } from '@codebreaker/engine';
import { hasLimit } from '@codebreaker/engine/rules';
import { plural } from '@codebreaker/engine/words';
import { nameBoard } from '@codebreaker/engine/words/board';
import type { ChoosingLesson } from '@codebreaker/solver/coach/course/lesson';
import { listCodes, phrase } from '@codebreaker/solver/words/phrase';
import { isCleanDrill, type Drill } from '../exercise/drill.ts';
import type { Retry } from '../exercise/retry.ts';
import type { Schedule } from '../exercise/schedule.ts';
import type { Progress } from '../train/progress.ts';
import { describeProgress } from './puzzles.ts';
import { nameDrill } from './train.ts';

/** What both apps say around an exercise. The words about a guess are the solver's. */
export interface Briefing {
  readonly title: string;
  /** Where its rows are from. */
  readonly origin?: string;
  /** What is asked. It does not give away what went wrong. */
  readonly task: Phrase;
  readonly lesson?: Progress<ChoosingLesson>;
  /** Whether the rows count along with the guess being built: in the first lesson, and once a row has objected. */
  readonly countsAlong: boolean;
  /** Once it is over: what it earned, or what becomes of it. */
  readonly outcome?: string;
}

export function describeDrill(drill: Drill, lesson: Progress<ChoosingLesson>): Briefing {
  const { place, saved, codes, remarks } = drill;
  const countsAlong = Boolean(lesson.takesAnyFit ?? remarks[0]?.tried);
  if (!saved) {
    const questions = lesson.questions!;
    return {
      title: `${lesson.title}: question ${place} of ${questions.length}`,
      task: [questions[place - 1]!.task],
      lesson,
      countsAlong,
      outcome: place === questions.length ? lesson.rule : undefined,
    };
  }
  const { task, reveals } = lesson.drills[place - 1]!;
  return {
    title: nameDrill(lesson, place),
    task: codes ? phrase`${describeFitting(codes, reveals)} ${task}` : [task],
    lesson,
    countsAlong,
    outcome: isCleanDrill(drill)
      ? describeProgress(lesson)
      : 'Only a drill that you pass at the first try counts as progress.',
  };
}

function describeFitting(codes: readonly Code[], reveals?: 'codes' | 'count'): Phrase {
  const count = String(codes.length);
  return reveals === 'codes'
    ? phrase`These ${count} codes fit: ${listCodes(codes)}.`
    : phrase`Just ${count} codes fit.`;
}

export function describeRetry(retry: Retry, schedule?: Schedule): Briefing {
  const { rules, clues, habit, isShuffled, position } = retry;
  const row = `Row ${clues.length + 1}${hasLimit(rules) ? ` of ${rules.limit}` : ''}`;
  const game = `${position ? 'one of your games' : 'a game'} (${nameBoard(rules)})`;
  const question = clues.length === 0 ? 'How would you open?' : 'What would you play next?';
  return {
    title: `Try row ${clues.length + 1} again`,
    origin: `${row} in ${game}${isShuffled ? ', shuffled since you last saw it' : ''}.`,
    task: [habit === 'missed-certain' ? 'Only one code fits these rows. Which?' : question],
    countsAlong: retry.remarks[0]?.rows !== undefined,
    outcome: schedule && describeFate(retry, schedule),
  };
}

function describeFate({ isCounted, status, tries }: Retry, { passes, wait }: Schedule): string {
  const isLate = !isCounted || (status === 'passed' && tries.length > 1);
  const caveat = isLate ? 'Only your first answer counts. ' : '';
  if (wait === undefined) return `${caveat}You have passed this position twice, so it is retired.`;
  if (wait === 0) return `${caveat}This position is waiting under Practice.`;
  return `${caveat}This position comes back ${inDays(wait)}, shuffled. ${passes > 0 ? 'One more pass retires it' : 'Two passes retire it'}.`;
}

/** Takes the days until the next position returns, if one is resting. */
export function describeRest(wait: number | undefined): string {
  return wait === undefined
    ? 'When a row of one of your games shows a costly habit, it comes here to be tried again.'
    : `The next position comes back ${inDays(wait)}.`;
}

const inDays = (days: number) => (days === 1 ? 'tomorrow' : `in ${plural(days, 'day')}`);
