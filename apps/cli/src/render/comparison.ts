import type { Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import {
  describeFootnotes,
  describeSide,
  describeVerdict,
  signsOf,
  type Comparison,
  type Side,
} from '@codebreaker/referee';
import { beside, widthOf } from '../terminal/columns.ts';
import type { Screen } from '../terminal/screen.ts';
import { text } from '../terminal/words.ts';
import { renderSigned } from './review.ts';

const GUTTER = 3;

/** The verdict, over two games that stand beside each other or, where they do not fit, one above the other. */
export function renderComparison(screen: Screen, rules: Rules, comparison: Comparison, hasSigns = true): string[] {
  const { bold, dim } = screen.style;
  function renderSide(side: Side): string[] {
    const { name, outcome } = describeSide(side);
    const { review } = side;
    return [
      bold(name),
      text(outcome),
      ...renderSigned(screen, rules, review.rows, hasSigns ? signsOf(review) : undefined),
    ];
  }
  const [left, right] = comparison.sides.map(renderSide) as [string[], string[]];
  // A friend is always on the right, where a name of unknown width moves nothing.
  const both = beside(left, right, Math.max(...left.map(widthOf)) + GUTTER);
  const footnotes = describeFootnotes(comparison).map((note) => dim(note));
  return [
    ...screen.wrap(
      say('common.defined', { term: say('review.sideBySide'), meaning: describeVerdict(comparison) }),
      ...footnotes,
      '',
    ),
    ...(both.every((line) => widthOf(line) <= screen.columns) ? both : [...left, '', ...right]),
  ];
}
