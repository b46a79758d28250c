import type { Rules } from '@codebreaker/engine';
import { describeDodgerResults, type Session } from '@codebreaker/referee';
import type { App } from '../context.ts';
import { renderCode } from '../render/board.ts';
import { printReviewInBrief } from '../render/review.ts';
import { sayCoachFault } from './coach.ts';
import { printResult } from './ending.ts';

/** What follows a game against the dodger: the result, a code that shows it never lied, and the review in brief. */
export async function wrapUpDodging(app: App, { game, isUnsaved }: Session): Promise<void> {
  const { screen } = app;
  const { rules, clues, status } = game;
  printResult(screen, game);
  screen.say(
    `${status === 'won' ? 'The only' : 'A'} code that fits every row: ${renderCode(screen, rules, game.secret!)}`,
  );
  if (clues.length === 0) return;

  printDodgerResults(app, rules);
  screen.print('');
  try {
    printReviewInBrief(screen, rules, await app.referee().review(game));
    if (!isUnsaved) screen.suggest('Row by row', app.commandLine('review'));
  } catch (fault) {
    sayCoachFault(screen, fault);
  }
}

export function printDodgerResults(app: App, rules: Rules): void {
  app.screen.say(describeDodgerResults(rules, app.store().games.history()));
}
