import type { Rules } from '@codebreaker/engine';
import {
  describeFigures,
  describeFootnotes,
  describeSide,
  describeVerdict,
  type Comparison,
  type Side,
} from '@codebreaker/referee';
import type { Screen } from '../terminal/screen.ts';
import { renderBoard } from './board.ts';
import { beside, widthOf } from '../terminal/columns.ts';

const GUTTER = 4;

/** Two games beside each other or, where they do not fit, one above the other. */
export function printComparison(screen: Screen, rules: Rules, comparison: Comparison): void {
  const { bold, dim } = screen.style;
  const [left, right] = comparison.sides.map((side) => renderSide(screen, rules, side)) as [string[], string[]];
  // A friend is always on the right, where a name of unknown width moves nothing.
  const both = beside(left, right, Math.max(...left.map(widthOf)) + GUTTER);
  screen.say(`${bold('Side by side:')} ${describeVerdict(comparison)}`, '');
  screen.print(...(both.every((line) => widthOf(line) <= screen.columns) ? both : [...left, '', ...right]), '');
  screen.say(...[...describeFootnotes(comparison), ...describeFigures(comparison)].map((line) => dim(line)));
}

function renderSide(screen: Screen, rules: Rules, side: Side): string[] {
  const { name, outcome } = describeSide(side);
  const [heading, ...rows] = renderBoard(screen, rules, side.review.rows);
  const graded = rows.map((line, row) => `${line}  ${side.review.rows[row]!.verdict}`);
  return [screen.style.bold(name), outcome, heading!, ...graded];
}
