import { formatCode, type Clue, type Code, type Game, type Rules } from '@codebreaker/engine';
import { describePeg, explainPegs } from '@codebreaker/engine/explain-pegs';
import { list, say, sentences, type Sentence, type Value } from '@codebreaker/messages';
import { cardOf, describeRemark, playedIn, ROW_SIGNS, type Played, type RowSign } from '@codebreaker/referee';
import type { Review } from '@codebreaker/solver/coach';
import { describeRow, describeTerms, sumLines } from '@codebreaker/solver/words';
import { lessonForHabit } from '@codebreaker/solver/courses';
import type { App } from '../context.ts';
import type { Page, Screen } from '../terminal/screen.ts';
import { item, t, text } from '../terminal/words.ts';
import { renderBoard, renderCode } from './board.ts';
import { padEnd, widest, widthOf } from '../terminal/columns.ts';
import { renderSplits } from './split.ts';

/** The sum, the one thing to learn, and a line for each row. A better guess is left to the row's own review. */
export function printReview(screen: Screen, played: Played, review: Review): void {
  const { rules, secret } = played;
  screen.say(say('terminal.reviewOf', { code: renderCode(screen, rules, secret) }));
  printFigures(screen, sumLines(review));
  if (review.rows.length === 0) return;
  screen.say('', screen.style.bold(describeRemark(cardOf(played, review).remark)));
  screen.print('', ...renderRows(screen, rules, review));
  if (review.rows.some(({ hinted }) => hinted)) screen.say(sentences('*', say('review.hinted')));
  screen.say('', screen.style.dim(sentences(describeTerms(review), say('terminal.moreReview'))));
}

/** The figures stand in a column, after their labels. */
function printFigures(screen: Screen, lines: readonly { label: Value; figure: Value }[]): void {
  const width = widest(lines.map(({ label }) => text(label))) + 2;
  screen.print(...lines.map(({ label, figure }) => padEnd(text(label), width) + text(figure)));
}

/** The board, with the sign of its verdict at the end of each row. */
export function renderSigned(page: Page, rules: Rules, clues: readonly Clue[], signs?: readonly RowSign[]): string[] {
  const { accent, wrong } = page.style;
  const [heading, ...rows] = renderBoard(page, rules, clues);
  const drawn = signs?.map((sign) => ` ${(sign === 'Slip' || sign === 'Blunder' ? wrong : accent)(ROW_SIGNS[sign])}`);
  return [heading!, ...rows.map((line, row) => line + (drawn?.[row] ?? ''))];
}

/** Suggests the command that reviews a finished game, whatever is stored. */
export function suggestRowByRow({ screen, ownCommand }: App, game: Game): void {
  screen.suggest(say('review.rowByRow'), `${ownCommand} ${reviewArguments(playedIn(game))}`);
}

/** `args` are those of a `review` command that finds this game. */
export function suggestRetry(app: App, played: Played, row: number, args = reviewArguments(played)): void {
  app.suggest(say('review.retry', { row }), `${args} --try ${row}`);
}

export function suggestLesson(app: App, { rows }: Review, row: number): void {
  const lesson = lessonForHabit(rows[row - 1]!.lesson?.habit ?? 'other');
  if (lesson) app.suggest(say('review.toLesson'), `train --lesson ${lesson.id}`);
}

function reviewArguments({ rules, secret, guesses }: Played): string {
  const codes = [secret, ...guesses].map((code) => formatCode(rules, code));
  return `review --board ${rules.key} --secret ${codes.join(' ')}`;
}

/** The board with as many columns of the review as fit beside it. The verdict always does, if need be on a new line. */
function renderRows(screen: Screen, rules: Rules, review: Review): string[] {
  const [heading, ...board] = renderBoard(screen, rules, review.rows);
  const comments = review.rows.map((_, index) => describeRow(rules, review, index));
  const columns = [
    review.rows.map(({ verdict, hinted }) => t(`review.sign.${verdict}`) + (hinted ? '*' : '')),
    comments.map(({ cost = '' }) => text(cost)),
    comments.map(({ shrink }) => text(shrink)),
  ];

  let lines = board;
  let used = widthOf(board[0]!);
  for (const [place, cells] of columns.entries()) {
    const width = widest(cells);
    if (width === 0) continue;
    const fits = used + 2 + width <= screen.columns;
    if (!fits && place > 0) break;
    used = (fits ? used + 2 : 4) + width;
    lines = lines.map((line, row) => `${line}${fits ? '  ' : '\n    '}${padEnd(cells[row]!, width)}`);
  }
  return [heading!, ...lines.map((line) => line.trimEnd())];
}

/** All that the review has to say about one row; `index` counts from 0. */
export function printReviewRow(screen: Screen, rules: Rules, review: Review, index: number): void {
  const { verdict, lesson } = review.rows[index]!;
  const { cost, luck, shrink, notes, picture } = describeRow(rules, review, index);
  screen.print(...renderBoard(screen, rules, review.rows.slice(0, index + 1)), '');
  const figures = list('comma', [say(`review.sign.${verdict}`), cost, luck]);
  screen.say(say('terminal.rowVerdict', { row: index + 1, verdict: figures, shrink }));
  screen.say(lesson && screen.style.bold(lesson.title), ...notes);
  if (picture) screen.print(...renderSplits(screen, rules, picture));
  screen.say('', screen.style.dim(say('terminal.whyPins', { row: index + 1 })));
}

export function printPegExplanation(screen: Screen, rules: Rules, secret: Code, guess: Code): void {
  printFigures(screen, [
    { label: say('common.code'), figure: renderCode(screen, rules, secret) },
    { label: say('common.guess'), figure: renderCode(screen, rules, guess) },
  ]);
  screen.say(...listPegReasons(rules, secret, guess));
}

export function listPegReasons(rules: Rules, secret: Code, guess: Code): Sentence[] {
  return explainPegs(secret, guess).map((peg) => item(describePeg(rules, peg)));
}
