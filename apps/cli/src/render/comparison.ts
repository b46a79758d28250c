import type { Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import { describeFootnotes, describeSide, describeVerdict, signsOf, type Comparison } from '@codebreaker/referee';
import { beside, widest } from '../terminal/columns.ts';
import type { Screen } from '../terminal/screen.ts';
import { text } from '../terminal/words.ts';
import { renderSigned } from './review.ts';

const GUTTER = 3;

/** The verdict, over two games that stand beside each other or, where they do not fit, one above the other. */
export function renderComparison(screen: Screen, rules: Rules, comparison: Comparison, hasSigns = true): string[] {
  const { bold, dim } = screen.style;
  const [left, right] = comparison.sides.map((side) => {
    const { name, outcome } = describeSide(side);
    const signs = hasSigns ? signsOf(side.review) : undefined;
    return [bold(name), text(outcome), ...renderSigned(screen, rules, side.review.rows, signs)];
  }) as [string[], string[]];
  // A friend is always on the right, where a name of unknown width moves nothing.
  const both = beside(left, right, widest(left) + GUTTER);
  const verdict = say('common.defined', { term: say('review.sideBySide'), meaning: describeVerdict(comparison) });
  const boards = widest(both) <= screen.columns ? both : [...left, '', ...right];
  return [...screen.wrap(verdict, ...describeFootnotes(comparison).map(dim), ''), ...boards];
}
