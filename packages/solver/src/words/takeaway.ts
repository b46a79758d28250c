import { groupDigits, type Phrase } from '@codebreaker/engine';
import type { Review, ReviewRow } from '../grading/grade-game.ts';
import type { Habit } from '../grading/habits.ts';
import { costFigure } from './figures.ts';
import { phrase } from './phrase.ts';

/** The one thing to remember from a game. */
export interface Takeaway {
  /** "Row 2 cost the most: 0.45". */
  readonly lead: string;
  readonly title: string;
  readonly text: Phrase;
  /** The part of the guide that says more. */
  readonly habit?: Habit;
}

/** The lesson of the row that cost most, or else what was done well. A game without a guess has neither. */
export function describeTakeaway(review: Review): Takeaway | undefined {
  const { rows, takeaway } = review;
  if (rows.length === 0) return undefined;
  if (takeaway === undefined) return { lead: 'No slips', ...praiseOf(review) };

  const { lesson, loss, exact, chances } = rows[takeaway - 1]!;
  const lead =
    lesson!.habit === 'guess-limit'
      ? `Row ${takeaway} ${chances!.own === 0 ? 'gave up the last chance' : 'put the win at risk'}`
      : `Row ${takeaway} cost the most: ${costFigure(loss, exact)}`;
  const { habit, title, text } = lesson!;
  return { lead, title, text, ...(habit !== 'other' && { habit }) };
}

/** The hardest thing that the player did. */
function praiseOf({ rows, certainAfter }: Review): Pick<Takeaway, 'title' | 'text'> {
  const isWon = isWin(rows.at(-1)!);
  const numbered = rows.map((row, index) => ({ ...row, name: `row ${index + 1}` }));

  const probe = numbered.findLast((row) => row.contradicts.length > 0 && row.verdict === 'Best');
  if (probe) {
    return {
      title: 'You asked the right question',
      text: phrase`${probe.guess} in ${probe.name} could not be the code, but it was a very good question: it ${shrinkOf(probe)}.`,
    };
  }
  if (isWon && certainAfter !== undefined) {
    return {
      title: 'You worked it out',
      text: phrase`After row ${String(certainAfter)} only one code fit every row, and you found it at once.`,
    };
  }
  if (rows.length > 2 && rows.every(({ contradicts }) => contradicts.length === 0)) {
    return {
      title: 'You used every clue',
      text: ['Each guess fit all the rows before it, so each could have been the code.'],
    };
  }
  const sharpest = numbered.reduce((best, row) => (!isWin(row) && row.loss <= best.loss ? row : best));
  return isWin(sharpest)
    ? {
        title: 'A good opening, and great luck',
        text: phrase`${sharpest.guess} is a sound first guess, and it was the code.`,
      }
    : {
        title: 'Every guess did its job',
        text: phrase`${sharpest.guess} in ${sharpest.name} was well chosen, and ${shrinkOf(sharpest)}.`,
      };
}

const isWin = ({ correct, guess }: ReviewRow) => correct === guess.length;

function shrinkOf({ before, after }: ReviewRow): string {
  return `cut ${groupDigits(before)} codes down to ${groupDigits(after)}`;
}
