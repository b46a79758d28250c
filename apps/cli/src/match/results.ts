import type { Match } from '@codebreaker/engine/parts';
import {
  compareForms,
  describeScore,
  describeTurn,
  describeWinner,
  FORM_LEGEND,
  formFigures,
  type MatchSession,
} from '@codebreaker/referee';
import type { App } from '../context.ts';
import { sayCoachFault } from '../play/coach.ts';
import { renderCode } from '../render/board.ts';
import { printReviewInBrief, reviewCommand } from '../render/review.ts';
import type { Screen } from '../screen.ts';

/** The code, the points and the score, with the review in brief if a person did the breaking. */
export async function printGameOver(app: App, session: MatchSession, over: Match['games'][number]): Promise<void> {
  const { screen } = app;
  const { match } = session;
  const { game, breaker } = over;
  if (game.status !== 'won') screen.print(`The code was ${renderCode(screen, game.rules, game.secret!)}`);
  screen.say(describeTurn(match, over), '');
  if (game.clues.length > 0 && !match.players[breaker]!.strength) {
    try {
      printReviewInBrief(screen, game.rules, await session.review(game));
      screen.suggest('Row by row', reviewCommand(app.commandName, game));
      screen.print('');
    } catch (fault) {
      sayCoachFault(screen, fault);
    }
  }
  screen.print(screen.style.bold(describeScore(match)));
}

export async function printEnd(screen: Screen, session: MatchSession): Promise<void> {
  const { match } = session;
  screen.say('', screen.style.bold(`${describeWinner(match)}.`));
  const forms = await session.forms().catch((fault) => sayCoachFault(screen, fault));
  if (!forms) return;
  // Names come last, since no count of characters tells how wide one is.
  const rows = forms.map(formFigures).map(({ cost, luck }, player) => {
    return `${String(match.score[player]).padStart(6)}${cost.padStart(7)}${luck.padStart(7)}  ${match.players[player]!.name}`;
  });
  screen.print(screen.style.dim('Points   Cost   Luck'), ...rows);
  screen.say(compareForms(match, forms), screen.style.dim(FORM_LEGEND));
}
