import type { Rules } from '@codebreaker/engine';
import { say, sentences } from '@codebreaker/messages';
import type { Remark } from '../coach/course/lesson.ts';
import type { Split } from '../codes/splits.ts';
import type { RowLesson } from '../grading/review-row.ts';
import type { GradedMove } from '../grading/move.ts';
import { isHabit, titleOf } from './habit-titles.ts';
import { sumUpSplit, whyBetter, whyGood } from './merits.ts';

/** `habit` is the one that the position was first played with. */
export function describeGood(rules: Rules, own: Split, habit: string | undefined, isPlayers: boolean): Remark {
  const isOnly = sumUpSplit(own).total === 1;
  return {
    title: isPlayers ? say('train.passed') : say('train.shown', { isOnly }),
    text: sentences(whyGood(rules, own), isHabit(habit) && !isOnly && say('common.stop', { words: titleOf(habit) })),
  };
}

/** What to do instead, without a guess that does it. */
export function describeNudge(lesson: RowLesson | undefined): Remark {
  return { title: say('train.notYet'), text: say('common.stop', { words: titleOf(lesson?.habit ?? 'other') }) };
}

/** Only a Slip or a Blunder has a `lesson`. */
export function describeMiss(
  { turn, chances }: GradedMove,
  own: Split,
  better: Split,
  lesson: RowLesson | undefined,
): Remark {
  const text =
    lesson?.text ?? sentences(say('train.nearMiss'), whyBetter(turn.position.rules, better, own, { chances }));
  return { title: say('train.missed'), text };
}
