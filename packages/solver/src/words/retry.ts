import type { Remark } from '../coach/course/lesson.ts';
import type { Split } from '../codes/splits.ts';
import type { RowLesson } from '../grading/review-row.ts';
import type { GradedMove } from '../grading/move.ts';
import { PASS_MARK, isMistake, verdictOf } from '../grading/verdict.ts';
import { costFigure, priceOf } from './figures.ts';
import { sumUpSplit, whyBetter, whyGood } from './merits.ts';
import { phrase } from './phrase.ts';
import type { WordOptions } from './vocabulary.ts';

export const RETRY_LABELS = { own: 'Your guess', shown: 'This guess', played: 'In the game', better: 'Better' };

/** `moral` is the title of the lesson that the position once had. */
function praise(own: Split, moral: string | undefined, options?: WordOptions) {
  const reminder = moral && sumUpSplit(own).total > 1 ? ` ${moral}.` : '';
  return phrase`${whyGood(own, options)}${reminder}`;
}

export function describePass(move: GradedMove, own: Split, moral: string | undefined, options?: WordOptions): Remark {
  return { title: `Passed: it ${priceOf(move)}`, text: praise(own, moral, options) };
}

export function describeShown(own: Split, moral: string | undefined, options?: WordOptions): Remark {
  return {
    title: sumUpSplit(own).total === 1 ? 'Here is the code' : 'Here is a good guess',
    text: praise(own, moral, options),
  };
}

/** What to do instead, without a guess that does it. */
export function describeNudge(lesson: RowLesson | undefined): Remark {
  return {
    title: 'Not yet',
    text: [lesson && lesson.habit !== 'other' ? `${lesson.title}.` : 'There is a sharper guess.'],
  };
}

/** Only a Slip or a Blunder has a `lesson`. */
export function describeMiss(
  move: GradedMove,
  own: Split,
  better: Split,
  lesson: RowLesson | undefined,
  options?: WordOptions,
): Remark {
  const { loss, exact, chances } = move;
  const isRisky = chances && chances.own < chances.best && !isMistake(verdictOf(loss));
  // Rounding must not make a miss look like the pass mark.
  const cost = loss.toFixed(2) === String(PASS_MARK) ? `just over ${PASS_MARK} guesses` : costFigure(loss, exact);
  const title = isRisky ? 'Missed: it puts the win at risk' : `Missed: it costs ${cost}`;
  if (lesson) return { title, text: lesson.text };
  const why = whyBetter(better, own, { ...options, chances });
  const text = phrase`In a game ${own.guess} would be Good, but practice asks for a guess closer to the best. ${why}`;
  return { title, text };
}
