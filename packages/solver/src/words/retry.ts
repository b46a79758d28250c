import type { Phrase } from '@codebreaker/engine';
import type { Split } from '../codes/splits.ts';
import type { RowLesson } from '../grading/grade-game.ts';
import { PASS_MARK } from '../grading/pass.ts';
import type { GradedMove } from '../grading/move.ts';
import { isMistake, verdictOf } from '../grading/verdict.ts';
import { costFigure, priceOf } from './figures.ts';
import { whyBetter, whyGood } from './merits.ts';
import { phrase } from './phrase.ts';
import type { WordOptions } from './vocabulary.ts';

interface Remarks {
  readonly lead: string;
  readonly title: string;
  readonly text: Phrase;
}

/** `moral` is the title of the lesson that the position once had. */
export function describePass(move: GradedMove, own: Split, moral: string | undefined, options?: WordOptions): Remarks {
  const { turn, verdict } = move;
  const isCertain = turn.position.codes.length === 1;
  const reminder = moral && !isCertain ? ` The lesson to keep: ${moral.charAt(0).toLowerCase()}${moral.slice(1)}.` : '';
  return {
    lead: `Passed: it ${priceOf(move)}`,
    title: isCertain ? 'That is the code' : verdict === 'Best' ? 'As good as any guess' : 'A good guess',
    text: phrase`${whyGood(own, options)}${reminder}`,
  };
}

/** Only a Slip or a Blunder has a `lesson`. */
export function describeMiss(
  move: GradedMove,
  own: Split,
  better: Split,
  lesson: RowLesson | undefined,
  options?: WordOptions,
): Remarks {
  const { loss, exact, chances } = move;
  const isRisky = chances && chances.own < chances.best && !isMistake(verdictOf(loss));
  // Rounding must not make a miss look like the pass mark.
  const cost = loss.toFixed(2) === String(PASS_MARK) ? `just over ${PASS_MARK}` : costFigure(loss, exact);
  const lead = isRisky ? 'Not yet: it puts the win at risk' : `Not yet: it costs ${cost}`;
  if (lesson) return { lead, title: lesson.title, text: lesson.text };
  const why = whyBetter(better, own, { ...options, chances });
  const text = phrase`In a game ${own.guess} would be Good, but practice asks for a guess closer to the best. ${why}`;
  return { lead, title: 'Very close', text };
}
