import type { Phrase } from '@codebreaker/engine';
import { groupDigits, listOf } from '@codebreaker/engine/words';
import type { Review, ReviewRow } from '../grading/grade-game.ts';
import type { Habit } from '../grading/habits.ts';
import type { Lead } from '../grading/lead.ts';
import { costFigure } from './figures.ts';
import { phrase } from './phrase.ts';

/** The one thing to remember from a game. */
export interface Takeaway {
  /** "Row 2 cost the most: 0.45", or "Well played". */
  readonly lead: string;
  readonly title: string;
  readonly text: Phrase;
  /** The part of the guide that says more. */
  readonly habit?: Habit;
}

/** A longer list of rows is cut short. */
const MAX_ROWS = 6;

/** The lesson of the habit that cost most, or else what was done well. A game without a guess has neither. */
export function describeTakeaway(review: Review): Takeaway | undefined {
  const { rows, lead, takeaway } = review;
  if (rows.length === 0) return undefined;
  if (!lead) return praiseOf(review);
  const { habit, title, text } = rows[takeaway! - 1]!.lesson!;
  return { lead: describeLead(review, lead), title, text, ...(habit !== 'other' && { habit }) };
}

function describeLead({ rows, takeaway, dodged }: Review, { habit, rows: numbers, loss }: Lead): string {
  if (habit === 'guess-limit') {
    return rows[takeaway! - 1]!.chances!.own === 0
      ? `Row ${takeaway} gave up the last chance`
      : `Row ${takeaway} put the win at risk`;
  }
  const isExact = numbers.every((row) => rows[row - 1]!.exact);
  const cost = costFigure(loss, isExact, dodged);
  if (numbers.length === 1) {
    const isCostliest = rows.every((row, index) => index + 1 === takeaway || row.loss < loss);
    return isCostliest ? `Row ${takeaway} cost the most: ${cost}` : `Row ${takeaway} cost ${cost}`;
  }
  const shown = numbers.length > MAX_ROWS ? [...numbers.slice(0, 3), `${numbers.length - 3} more`] : numbers;
  return habit === 'other'
    ? `Rows ${listOf(shown)} cost ${cost} in all`
    : `Rows ${listOf(shown)} share the habit that cost most: ${cost}`;
}

type NumberedRow = ReviewRow & { readonly number: string };

/** A row that was played after a hint may be the coach's work, so it earns no praise. */
function praiseOf(review: Review): Takeaway {
  const rows = review.rows.map((row, index) => ({ ...row, number: String(index + 1) }));
  const own = rows.filter(({ hinted }) => !hinted);
  // Any sound opening will do, so that row alone shows nothing of how someone plays without help.
  if (own.length < rows.length && own.every((row) => row === rows[0])) {
    return {
      lead: 'Played with hints',
      title: 'Next time, try a row on your own',
      text: ['Pick a guess that fits every row before you ask. The review can then tell you how well you chose.'],
    };
  }
  const lead =
    own.length < rows.length
      ? 'Well played, with some help'
      : isWin(rows.at(-1)!)
        ? 'Well played'
        : 'Well played, as far as it went';
  return { lead, ...featOf(review, own) };
}

/** The hardest thing that the player did in these rows. */
function featOf({ rows, certainAfter, dodged, exact }: Review, own: NumberedRow[]): Pick<Takeaway, 'title' | 'text'> {
  const [isWon, isUnaided] = [isWin(rows.at(-1)!), own.length === rows.length];
  if (dodged && isWon && isUnaided) {
    return exact
      ? { title: 'The shortest win there is', text: ['Nobody can beat the dodger on this board in fewer guesses.'] }
      : { title: 'As short as any win we know', text: ['The coach found no way to beat the dodger in fewer guesses.'] };
  }
  // Against the dodger a poor question is often as good as any other.
  const probe = own.findLast((row) => !dodged && row.contradicts.length > 0 && row.verdict === 'Best');
  if (probe) {
    return {
      title: 'You asked the right question',
      text: phrase`${probe.guess} in row ${probe.number} could not be the code, but it was a very good question: it cut ${groupDigits(probe.before)} codes down to ${groupDigits(probe.after)}.`,
    };
  }
  if (isWon && certainAfter !== undefined && !rows.at(-1)!.hinted) {
    return {
      title: 'You worked it out',
      text: phrase`After row ${String(certainAfter)} only one code fit every row, and you found it at once.`,
    };
  }
  if (isUnaided && rows.length > 2 && rows.every(({ contradicts }) => contradicts.length === 0)) {
    return {
      title: 'You used every clue',
      text: ['Each guess fit all the rows before it, so each could have been the code.'],
    };
  }
  const sharpest = own.reduce((best, row) => (!isWin(row) && row.loss <= best.loss ? row : best));
  const { guess, number, before, after } = sharpest;
  if (sharpest.lesson) {
    return { title: 'No habit to mend', text: ['Your own guesses show none of the habits that make a game longer.'] };
  }
  if (!isWin(sharpest)) {
    return {
      title: 'A well-chosen guess',
      text: phrase`${guess} in row ${number} cut ${groupDigits(before)} codes down to ${groupDigits(after)}.`,
    };
  }
  return rows.length === 1
    ? { title: 'A good opening, and great luck', text: phrase`${guess} is a sound first guess, and it was the code.` }
    : { title: 'A good guess, and good luck', text: phrase`${guess} fit every row, and it was the code.` };
}

const isWin = ({ correct, guess }: ReviewRow) => correct === guess.length;
