import type { Clue, Code } from '@codebreaker/engine';
import type { Sentence } from '@codebreaker/messages';
import type { Split } from '../codes/splits.ts';
import type { Grade } from './grade.ts';
import type { Habit } from './habits.ts';
import type { Verdict } from './verdict.ts';

export interface RowLesson {
  readonly habit: Habit | 'other';
  /** What to do instead, in a few words. */
  readonly title: Sentence;
  /** What went wrong, and what to do instead. */
  readonly text: Sentence;
  /** A good guess close to the one played, and its loss. */
  readonly try: Code;
  readonly tryLoss: number;
}

export interface ReviewRow extends Clue {
  /** How many codes fit before this row, and after it. */
  readonly before: number;
  readonly after: number;
  readonly best: Code;
  /** The guesses that this choice cost, on average. Never negative. */
  readonly loss: number;
  /** The guesses that this feedback saved, against what the guess could expect. Bad luck is negative. */
  readonly luck: number;
  /** Whether `best`, `loss` and `luck` are proved rather than estimated. */
  readonly exact: boolean;
  readonly verdict: Verdict;
  /** Where the limit on guesses had a say: the chance of winning in time after this guess, and after the best. */
  readonly chances?: Grade['chances'];
  /** On a Slip or a Blunder, which a hinted row that fits never is. */
  readonly lesson?: RowLesson;
  /** If there was a better guess: how `best` does better, beginning with that guess. */
  readonly why?: Sentence;
  /** The earlier rows, counted from 1, which showed that this guess was not the secret. */
  readonly contradicts: readonly number[];
  /** The codes that fit before this row, if they were few. */
  readonly codes?: readonly Code[];
  /** How the guess split the codes, and then the lesson's guess or else the best one, if there was a better. */
  readonly splits: readonly [own: Split, ...better: Split[]];
  /** On a row that let the dodger last longer: the shortest win that there was, beginning with `best`. */
  readonly shortest?: readonly Code[];
  /** Whether it was played after a hint. */
  readonly hinted?: boolean;
}

/** The habit that cost most over a whole game. */
export interface Lead {
  /** It is `other` only if no row had a habit and one was a Blunder all the same. A lesser Slip has nothing to teach. */
  readonly habit: Habit | 'other';
  /** The rows that had it, counted from 1, and what they cost together. */
  readonly rows: readonly number[];
  readonly loss: number;
}

/** The lesson to take from a row. A guess that won the game has none, whatever it cost. */
export const lessonToTake = ({ lesson, correct, guess }: ReviewRow): RowLesson | undefined =>
  correct < guess.length ? lesson : undefined;

/** Of habits that cost the same, the one that came first. `takeaway` is its costliest row. */
export function leadOf(rows: readonly ReviewRow[]): { lead: Lead; takeaway: number } | undefined {
  const lossOf = (row: number) => rows[row - 1]!.loss;
  const habits = rows.map((row) => lessonToTake(row)?.habit);
  const leads = [...new Set(habits.filter((habit) => habit !== undefined))].map((habit): Lead => {
    const numbers = habits.flatMap((other, index) => (other === habit ? index + 1 : []));
    return { habit, rows: numbers, loss: numbers.reduce((sum, row) => sum + lossOf(row), 0) };
  });
  const [named] = leads.filter(({ habit }) => habit !== 'other').sort((a, b) => b.loss - a.loss);
  const lead = named ?? (rows.some((row) => row.verdict === 'Blunder' && lessonToTake(row)) ? leads[0] : undefined);
  return lead && { lead, takeaway: lead.rows.toSorted((a, b) => lossOf(b) - lossOf(a))[0]! };
}
