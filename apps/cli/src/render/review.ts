import { formatCode, type Clue, type Code, type Game, type Rules } from '@codebreaker/engine';
import { describePeg, explainPegs } from '@codebreaker/engine/explain-pegs';
import { list, say, sentences, type Sentence } from '@codebreaker/messages';
import { cardOf, describeRemark, playedIn, ROW_SIGNS, type Played, type RowSign } from '@codebreaker/referee';
import type { Review } from '@codebreaker/solver/coach';
import { describeRow, describeTerms, sumLines } from '@codebreaker/solver/words';
import { lessonForHabit } from '@codebreaker/solver/courses';
import type { App } from '../context.ts';
import type { Screen } from '../terminal/screen.ts';
import { item, t, text } from '../terminal/words.ts';
import { renderBoard, renderCode } from './board.ts';
import { padEnd, widthOf } from '../terminal/columns.ts';
import { printSplits } from './split.ts';

/** The sum, the one thing to learn, and a line for each row. A better guess is left to the row's own review. */
export function printReview(screen: Screen, played: Played, review: Review): void {
  const { rules, secret } = played;
  const sum = sumLines(review).map(({ label, figure }) => [text(label), text(figure)] as const);
  const width = Math.max(...sum.map(([label]) => widthOf(label))) + 2;
  screen.print(screen.style.words(say('terminal.reviewOf', { code: renderCode(screen, rules, secret) })));
  screen.print(...sum.map(([label, figure]) => padEnd(label, width) + figure));
  if (review.rows.length === 0) return;
  screen.say('', screen.style.bold(describeRemark(cardOf(played, review).remark)));
  screen.print('', ...renderRows(screen, rules, review));
  const more = say('terminal.moreReview');
  screen.say(
    review.rows.some(({ hinted }) => hinted) && sentences('*', say('review.hinted')),
    '',
    screen.style.dim(sentences(describeTerms(review), more)),
  );
}

/** The board, with the sign of its verdict at the end of each row. */
export function renderSigned(
  screen: Screen,
  rules: Rules,
  clues: readonly Clue[],
  signs?: readonly RowSign[],
): string[] {
  const { accent, wrong } = screen.style;
  const [heading, ...rows] = renderBoard(screen, rules, clues);
  const drawn = signs?.map((sign) => ` ${(sign === 'Slip' || sign === 'Blunder' ? wrong : accent)(ROW_SIGNS[sign])}`);
  return [heading!, ...rows.map((line, row) => line + (drawn?.[row] ?? ''))];
}

/** The command that reviews a finished game, whatever is stored. */
export function reviewCommand(commandName: string, game: Game): string {
  return `${commandName} ${reviewArguments(playedIn(game))}`;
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
    const width = Math.max(...cells.map((cell) => widthOf(cell)));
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
  screen.say(
    say('terminal.rowVerdict', {
      row: index + 1,
      verdict: list('comma', [say(`review.sign.${verdict}`), cost, luck]),
      shrink,
    }),
    lesson && screen.style.bold(lesson.title),
    ...notes,
  );
  if (picture) printSplits(screen, rules, picture);
  screen.say('', screen.style.dim(say('terminal.whyPins', { row: index + 1 })));
}

export function printPegExplanation(screen: Screen, rules: Rules, secret: Code, guess: Code): void {
  const labels = [t('common.code'), t('common.guess')];
  const width = Math.max(...labels.map(widthOf)) + 2;
  screen.print(...[secret, guess].map((code, at) => padEnd(labels[at]!, width) + renderCode(screen, rules, code)));
  screen.say(...listPegReasons(rules, secret, guess));
}

export function listPegReasons(rules: Rules, secret: Code, guess: Code): Sentence[] {
  return explainPegs(secret, guess).map((peg) => item(describePeg(rules, peg)));
}
