import type { Game } from '@codebreaker/engine';
import { gameIdOf } from '@codebreaker/engine/ids/game-id';
import { isDodged } from '@codebreaker/engine/game-kind';
import { explainNoRecord } from '@codebreaker/engine/stakes';
import { plural } from '@codebreaker/engine/words';
import { playedIn, timeToNextDay, type GameSession } from '@codebreaker/referee';
import type { Review } from '@codebreaker/solver';
import type { App } from '../../context.ts';
import { printLatestFriend } from './friends.ts';
import type { Prompt } from '../../terminal/prompt.ts';
import { renderCode } from '../../render/board.ts';
import { describeDailyStreak } from '../../render/record.ts';
import { printReviewInBrief, reviewCommand, suggestRetry } from '../../render/review.ts';
import { renderShare } from '../../render/share.ts';
import { printSkill, readSkill } from '../../render/skill.ts';
import type { Screen } from '../../terminal/screen.ts';
import { sayCoachFault } from '../../coach/coach.ts';
import { announceRecord, printRecord } from './record.ts';
import { sequelsOf, type Sequel } from './sequels.ts';

/**
 * What follows a finished game: the result, the record and the review in brief. What could be done next is printed as
 * commands or, on a live terminal, returned for the menu to offer.
 */
export async function wrapUp(app: App, prompt: Prompt, session: GameSession): Promise<Sequel[]> {
  const { screen } = app;
  const { games, records, reviews } = app.referee();
  const { game, record } = session.state;
  const { rules, clues } = game;
  printResult(screen, game);
  if (record) await announceRecord(app, prompt, record);
  // Someone who has just won is not told to win a game.
  else if (game.status !== 'won' || isDodged(game) || records.read(rules)) printRecord(app, game);
  if (game.daily)
    screen.say(`${describeDailyStreak(games.dailyStreak())}. Next in ${timeToNextDay(app.platform.now())}.`);

  screen.print('');
  await printLatestFriend(app, game).catch((fault) => sayCoachFault(screen, fault));
  const review =
    clues.length > 0 ? await reviews.ofEnded(game).catch((fault) => void sayCoachFault(screen, fault)) : undefined;
  if (review) printReviewInBrief(screen, rules, review);
  if (review && !prompt.terminal) suggestReview(app, session, review);
  const skill = isDodged(game) ? undefined : await readSkill(app, rules);
  if (skill && review && prompt.terminal) screen.print('');
  if (skill) printSkill(screen, skill);
  if (prompt.terminal) return sequelsOf(app, prompt, game, review);
  if (!isDodged(game)) await suggestSharing(app, session);
  return [];
}

function printResult(screen: Screen, game: Game): void {
  const { status, clues, rules, secret } = game;
  const { bold } = screen.style;
  const [code, noRecord] = [renderCode(screen, rules, secret!), explainNoRecord(game)];
  if (status === 'won') screen.say(`${bold('Congratulations!')} You won in ${plural(clues.length, 'guess')}.`);
  else screen.print(bold(status === 'lost' ? 'Out of guesses: you lost.' : 'You gave up.'));
  // This shows that the dodger never lied.
  if (isDodged(game)) screen.say(`${status === 'won' ? 'The only' : 'A'} code that fits every row: ${code}`);
  else if (status !== 'won') screen.print(`The code was ${code}`);
  else if (noRecord) screen.say(noRecord);
}

function suggestReview(app: App, { state: { game }, isSaved }: GameSession, review: Review): void {
  app.screen.print('');
  if (isSaved) app.screen.suggest('Row by row', app.commandLine(isDodged(game) ? 'review --dodge' : 'review'));
  else if (!isDodged(game)) app.screen.suggest('Row by row', reviewCommand(app.commandName, game));
  if (review.takeaway) suggestRetry(app, playedIn(game), review, review.takeaway, isSaved ? 'review' : undefined);
}

async function suggestSharing(app: App, { state: { game }, isSaved }: GameSession): Promise<void> {
  const { screen } = app;
  screen.suggest('Challenge a friend', `${app.commandName} play --game ${gameIdOf(game)}`);
  if (game.clues.length === 0) return;
  // `share` knows only the games that were saved.
  if (isSaved) screen.suggest('Share your result', app.commandLine('share'));
  else screen.print('To share your result, copy it now:', await renderShare(app, game));
}
