import { formatCode, formatPhrase, type Code, type Game, type Rules } from '@codebreaker/engine';
import { explainPegs } from '@codebreaker/engine/explain-pegs';
import { canTryAgain, playedIn, type Played } from '@codebreaker/referee';
import { describeSum, type Review } from '@codebreaker/solver';
import { describeRow, describeTerms } from '@codebreaker/solver/words/commentary';
import { lessonForHabit } from '@codebreaker/solver/coach/course/courses';
import { describeTakeaway } from '@codebreaker/solver/words/takeaway';
import type { App } from '../context.ts';
import type { Screen } from '../terminal/screen.ts';
import { IN_PINS } from '../words/pins.ts';
import { renderBoard, renderCode } from './board.ts';
import { widthOf } from '../terminal/columns.ts';
import { printSplits } from './split.ts';

/** The sum, the one thing to learn, and a line for each row. */
export function printReview(screen: Screen, { rules, secret }: Played, review: Review): void {
  screen.print(`${screen.style.bold('Review')} of ${renderCode(screen, rules, secret)}`);
  screen.say(describeSum(review));
  if (review.rows.length === 0) return;
  screen.print('');
  printTakeaway(screen, rules, review);
  screen.print('', ...renderRows(screen, rules, review));
  if (review.rows.some(({ hinted }) => hinted)) screen.say('* Played after a hint.');
  screen.say(
    '',
    screen.style.dim(
      `${describeTerms(review)} For more on a row, add --row and its number. For the coach's own game, add --coach.`,
    ),
  );
}

/** The sum and the one thing to learn. */
export function printReviewInBrief(screen: Screen, rules: Rules, review: Review): void {
  screen.say(describeSum(review), '');
  printTakeaway(screen, rules, review);
}

/** The command that reviews a finished game, whatever is stored. */
export function reviewCommand(commandName: string, game: Game): string {
  return `${commandName} ${reviewArguments(playedIn(game))}`;
}

/** How to mend a row: by trying it again, and by its lesson. `args` are those of a `review` command that finds this game. */
export function suggestRetry(
  app: App,
  played: Played,
  review: Review,
  row: number,
  args = reviewArguments(played),
): void {
  if (canTryAgain(played, review, row))
    app.screen.suggest(`Try row ${row} again`, app.commandLine(`${args} --try ${row}`));
  const lesson = lessonForHabit(review.rows[row - 1]!.lesson?.habit ?? 'other');
  if (lesson) app.screen.suggest('The lesson for this habit', app.commandLine(`train --lesson ${lesson.id}`));
}

function reviewArguments({ rules, secret, guesses }: Played): string {
  const codes = [secret, ...guesses].map((code) => formatCode(rules, code));
  return `review --board ${rules.key} --secret ${codes.join(' ')}`;
}

function printTakeaway(screen: Screen, rules: Rules, review: Review): void {
  const takeaway = describeTakeaway(review);
  if (takeaway) screen.say(takeaway.lead, screen.style.bold(takeaway.title), formatPhrase(rules, takeaway.text));
}

/** The board with as many columns of the review as fit beside it. The verdict always does, if need be on a new line. */
function renderRows(screen: Screen, rules: Rules, review: Review): string[] {
  const [heading, ...board] = renderBoard(screen, rules, review.rows);
  const comments = review.rows.map((_, index) => describeRow(review, index));
  const columns = [
    review.rows.map(({ verdict, hinted }) => verdict + (hinted ? '*' : '')),
    comments.map(({ cost }) => cost),
    comments.map(({ shrink }) => shrink),
  ];

  let lines = board;
  let used = widthOf(board[0]!);
  for (const [place, cells] of columns.entries()) {
    const width = Math.max(...cells.map((cell) => cell.length));
    if (width === 0) continue;
    const fits = used + 2 + width <= screen.columns;
    if (!fits && place > 0) break;
    used = (fits ? used + 2 : 4) + width;
    lines = lines.map((line, row) => `${line}${fits ? '  ' : '\n    '}${cells[row]!.padEnd(width)}`);
  }
  return [heading!, ...lines.map((line) => line.trimEnd())];
}

/** All that the review has to say about one row; `index` counts from 0. */
export function printReviewRow(screen: Screen, rules: Rules, review: Review, index: number): void {
  const { verdict, lesson } = review.rows[index]!;
  const { cost, luck, shrink, notes, picture } = describeRow(review, index, IN_PINS);
  screen.print(...renderBoard(screen, rules, review.rows.slice(0, index + 1)), '');
  screen.say(
    `Row ${index + 1}: ${verdict}${cost && `, ${cost}`}${luck && `, ${luck}`} (${shrink})`,
    ...(lesson ? [screen.style.bold(lesson.title)] : []),
    ...notes.map((note) => formatPhrase(rules, note)),
  );
  if (picture) printSplits(screen, rules, picture);
  screen.say('', screen.style.dim(`Why these pins? Use --why ${index + 1}.`));
}

export function printPegExplanation(screen: Screen, rules: Rules, secret: Code, guess: Code): void {
  screen.print(`Code   ${renderCode(screen, rules, secret)}`, `Guess  ${renderCode(screen, rules, guess)}`);
  screen.say(...explainPegs(rules, secret, guess).map(({ text }) => `- ${text}`));
}
