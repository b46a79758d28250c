import { boardOf, explainPegs, formatPhrase, type Code, type Rules } from '@codebreaker/engine';
import { describeRow, describeSum, type Review } from '@codebreaker/solver';
import type { Screen } from '../screen.ts';
import { renderBoard, renderCode } from './board.ts';

const INDENT = '    ';
const BAR_WIDTH = 14;

export function printReview(screen: Screen, rules: Rules, secret: Code, review: Review): void {
  const { style } = screen;
  screen.print(`${style.bold('Review')} of ${renderCode(screen, rules, secret)}`);
  screen.say(describeSum(review));
  const [, ...lines] = renderBoard(screen, rules, boardOf(rules, review.rows));
  for (const [index, row] of review.rows.entries()) {
    const { cost, shrink, bar, notes } = describeRow(review, index);
    screen.print('', lines[index]!);
    screen.say(
      ...[
        `${style.bold(row.verdict)}${cost && `, ${cost}`}`,
        bar.after > 0 ? `${renderShrink(screen, bar)} ${shrink}` : shrink,
        ...notes.map((note) => formatPhrase(rules, note)),
      ].map((line) => INDENT + line),
    );
  }
}

function renderShrink({ style }: Screen, bar: { before: number; after: number }): string {
  const [before, after] = [Math.ceil(BAR_WIDTH * bar.before), Math.ceil(BAR_WIDTH * bar.after)];
  return style.accent('█'.repeat(after)) + style.dim('░'.repeat(before - after));
}

export function printPegExplanation(screen: Screen, rules: Rules, secret: Code, guess: Code): void {
  screen.print(`Code   ${renderCode(screen, rules, secret)}`, `Guess  ${renderCode(screen, rules, guess)}`);
  screen.say(...explainPegs(rules, secret, guess).map(({ text }) => `- ${text}`));
}
