import type { ReviewRow, RowLesson } from './grade-game.ts';
import type { Habit } from './habits.ts';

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
