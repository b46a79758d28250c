import type { Packed } from '../kernel/packed.ts';
import type { Grade, Grader } from './grade.ts';

/** How far behind the best a guess may be and pass: in its loss, and in its share of the chance to win. */
export const PASS_MARK = 0.05;

/** Whether a guess is close to the best, or no worse than one that a lesson has offered. */
export function isGoodEnough({ verdict, loss, chances }: Grade, grader: Grader, offered: Packed): boolean {
  if (verdict !== 'Good') return verdict === 'Best';
  if (chances && chances.own < (1 - PASS_MARK) * chances.best) return false;
  // The best guess has a loss of its own where the limit calls for a slower one.
  return loss - grader.grade(grader.best).loss <= PASS_MARK || loss <= grader.grade(offered).loss;
}
