import { explainNoRecord, gameIdOf, plural, type Game } from '@codebreaker/engine';
import { playedIn, timeToNextDay, type NewRecord, type Session } from '@codebreaker/referee';
import type { App } from '../context.ts';
import type { Prompt } from '../prompt.ts';
import { renderCode } from '../render/board.ts';
import { describeDailyStreak } from '../render/record.ts';
import { printReviewInBrief, reviewCommand, suggestRetry } from '../render/review.ts';
import { renderShare } from '../render/share.ts';
import type { Screen } from '../screen.ts';
import { sayCoachFault } from './coach.ts';
import { announceRecord, printRecord } from './record.ts';

/** What follows a finished game: the result, the record, the review in brief, and how to pass the code on. */
export async function wrapUp(app: App, prompt: Prompt, session: Session, record: NewRecord | undefined): Promise<void> {
  const { screen } = app;
  const { game } = session;
  const { rules, clues } = game;
  printResult(screen, game);
  if (game.status === 'won') {
    const noRecord = explainNoRecord(game);
    if (noRecord) screen.say(noRecord);
  } else {
    screen.print(`The code was ${renderCode(screen, rules, game.secret!)}`);
  }
  if (record) await announceRecord(app, prompt, record);
  // Someone who has just won is not told to win a game.
  else if (game.status !== 'won' || app.referee().record(rules)) printRecord(app, rules);
  if (game.daily)
    screen.say(`${describeDailyStreak(app.referee().dailyStreak())}. Next in ${timeToNextDay(app.platform.now())}.`);

  screen.print('');
  if (clues.length > 0) await printBriefReview(app, session).catch((fault) => sayCoachFault(screen, fault));
  screen.suggest('Challenge a friend', `${app.commandName} play --game ${gameIdOf(game)}`);
  if (clues.length === 0) return;
  // `share` knows only the games that were saved.
  if (session.isUnsaved) screen.print('To share your result, copy it now:', await renderShare(app, game));
  else screen.suggest('Share your result', app.commandLine('share'));
}

export function printResult(screen: Screen, { status, clues }: Game): void {
  const { bold } = screen.style;
  if (status === 'won') screen.say(`${bold('Congratulations!')} You won in ${plural(clues.length, 'guess')}.`);
  else screen.print(bold(status === 'lost' ? 'Out of guesses: you lost.' : 'You gave up.'));
}

async function printBriefReview(app: App, { game, isUnsaved }: Session): Promise<void> {
  const review = await app.referee().review(game);
  printReviewInBrief(app.screen, game.rules, review);
  app.screen.suggest('Row by row', isUnsaved ? reviewCommand(app.commandName, game) : app.commandLine('review'));
  if (review.takeaway) suggestRetry(app, playedIn(game), review, review.takeaway, isUnsaved ? undefined : 'review');
}
