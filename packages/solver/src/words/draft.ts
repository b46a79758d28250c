import type { Phrase } from '@codebreaker/engine';
import type { Split } from '../codes/splits.ts';
import type { Grade } from '../grading/grade.ts';
import { whyBetter, type Comparison } from './merits.ts';
import { phrase } from './phrase.ts';

/** How the guess that the player is making compares with the best one. */
export function describeDraft(
  own: Split,
  { verdict, exact, chances }: Grade,
  best: Split,
  options: Comparison,
): Phrase {
  if (verdict === 'Best') {
    return exact ? phrase`Your ${own.guess} is just as good.` : phrase`Your ${own.guess} looks just as good.`;
  }
  return verdict === 'Good'
    ? phrase`Your ${own.guess} is nearly as good.`
    : whyBetter(best, own, { ...options, chances });
}
