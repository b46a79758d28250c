import type { Game } from '@codebreaker/engine';
import { gameIdOf } from '@codebreaker/engine/ids/game-id';
import { isDodged } from '@codebreaker/engine/game-kind';
import { explainNoRecord } from '@codebreaker/engine/stakes';
import { say, sentences } from '@codebreaker/messages';
import {
  describeDailyStreak,
  describeNextDay,
  describeNumberMove,
  describeRemark,
  playedIn,
  type Card,
  type GameSession,
} from '@codebreaker/referee';
import type { Review } from '@codebreaker/solver/coach';
import type { App } from '../../context.ts';
import { suggestLinkBack } from './friends.ts';
import type { Prompt } from '../../terminal/prompt.ts';
import { renderBoard, renderCode } from '../../render/board.ts';
import { renderComparison } from '../../render/comparison.ts';
import { renderSigned, suggestLesson, suggestRetry, suggestRowByRow } from '../../render/review.ts';
import { renderShare } from '../../render/share.ts';
import type { Screen } from '../../terminal/screen.ts';
import { sayCoachFault } from '../../coach.ts';
import { announceRecord, printRecord } from './record.ts';
import { sequelsOf, type Sequel } from './sequels.ts';

/** The lines that a live terminal shows under the rows: those of the card and the menu, and of what may join them. */
const LINES_BELOW = { always: 15, record: 4, streak: 1, friend: 3 };

/**
 * The card after a game: the rows, the result, the record and one remark. What could be done next is printed as commands
 * or, on a live terminal, returned for the menu to offer.
 */
export async function wrapUp(app: App, prompt: Prompt, session: GameSession): Promise<Sequel[]> {
  const { screen } = app;
  const { games, records, reviews, friends, comparisons, cards } = app.referee;
  const { game, record } = session.state;
  const { rules, clues } = game;
  const withoutCoach = (fault: unknown) => sayCoachFault(screen, fault);
  const finished = friends.beside(game);
  const [friend] = finished.friends;
  const review = clues.length > 0 ? await reviews.ofEnded(game).catch(withoutCoach) : undefined;
  const comparison = friend && (await comparisons.compare(finished, friend).catch(withoutCoach));
  const card = cards.after(finished, review);

  // A board that is not live has printed its rows for good.
  const own = prompt.terminal && clues.length > 0 ? renderSigned(screen, rules, clues, card?.signs) : [];
  const rows = comparison ? renderComparison(screen, rules, comparison, !card || Boolean(card.signs)) : own;
  if (rows.length > 0) screen.print('', ...rows, '');
  printResult(screen, game);
  if (record) await announceRecord(app, prompt, record);
  // Someone who has just won is not told to win a game.
  else if (game.status !== 'won' || isDodged(game) || records.read(rules)) printRecord(app, game);
  if (game.daily) screen.say(sentences(describeDailyStreak(games.dailyStreak()), describeNextDay(app.platform.now())));

  if (card) screen.say('', screen.style.bold(describeRemark(card.remark)));
  if (card?.remark.row && prompt.interactive) {
    const line = renderBoard(screen, rules, clues)[card.remark.row]!;
    const { always, ...others } = LINES_BELOW;
    const below =
      always + (record ? others.record : 0) + (game.daily ? others.streak : 0) + (friend ? others.friend : 0);
    const inView = prompt.terminal ? rows.slice(Math.max(0, rows.length + below - (app.stdout.rows || 24))) : [];
    if (!inView.some((other) => other.startsWith(line))) screen.print(line);
  }
  const move = review && (await cards.numberMovedBy(game).catch(withoutCoach));
  if (move) screen.say(describeNumberMove(move));
  if (friend) suggestLinkBack(app, game, friend);
  if (prompt.terminal) return sequelsOf(app, prompt, game, review, card);
  if (review) suggestReview(app, session, review, card!);
  if (!isDodged(game)) await suggestSharing(app, session);
  return [];
}

function printResult(screen: Screen, game: Game): void {
  const { status, clues, rules, secret } = game;
  const code = renderCode(screen, rules, secret!);
  const noRecord = explainNoRecord(game);
  if (status === 'won') screen.say(say('terminal.won', { count: clues.length }));
  else screen.say(screen.style.bold(say('terminal.lost', { status })));
  // This shows that the dodger never lied.
  if (isDodged(game)) screen.say(say('terminal.dodgerCode', { status, code }));
  else if (status !== 'won') screen.say(say('terminal.codeWas', { code }));
  else if (noRecord) screen.say(noRecord);
}

function suggestReview(app: App, { state: { game }, isSaved }: GameSession, review: Review, card: Card): void {
  const { mends, retry } = card;
  app.screen.print('');
  if (isSaved) app.suggest(say('review.rowByRow'), isDodged(game) ? 'review --dodge' : 'review');
  else if (!isDodged(game)) suggestRowByRow(app, game);
  if (retry) suggestRetry(app, playedIn(game), retry, isSaved ? 'review' : undefined);
  if (mends) suggestLesson(app, review, mends);
}

async function suggestSharing(app: App, { state: { game }, isSaved }: GameSession): Promise<void> {
  const { screen } = app;
  screen.suggest(say('terminal.challenge'), `${app.commandName} play --game ${gameIdOf(game)}`);
  if (game.clues.length === 0) return;
  // `share` knows only the games that were saved.
  if (isSaved) app.suggest(say('terminal.share'), 'share');
  else screen.print(screen.style.words(say('terminal.shareNow')), await renderShare(app, game));
}
