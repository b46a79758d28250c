import type { Match } from '@codebreaker/engine/match';
import { say } from '@codebreaker/messages';
import {
  cardOf,
  compareFigures,
  describeCosts,
  describeMatch,
  describeRemark,
  describeScore,
  describeTurn,
  describeWinner,
  playedIn,
  statusOfMatch,
  type MatchSession,
} from '@codebreaker/referee';
import type { App } from '../../context.ts';
import { chosenRules, type Options } from '../../input/options.ts';
import { sayCoachFault } from '../../coach.ts';
import { renderCode } from '../../render/board.ts';
import { suggestRowByRow } from '../../render/review.ts';
import { t } from '../../terminal/words.ts';

/** The code, the points and the score, with a remark on the game if a person did the breaking. */
export async function printGameOver(app: App, match: Match, over: Match['games'][number]): Promise<void> {
  const { screen } = app;
  const { game, breaker } = over;
  if (game.status !== 'won')
    screen.say(say('terminal.codeWas', { code: renderCode(screen, game.rules, game.secret!) }));
  screen.say(describeTurn(match, over), '');
  const played = playedIn(game);
  const isReviewed = game.clues.length > 0 && !match.players[breaker]!.strength;
  const review = isReviewed && (await app.referee.reviews.of(played).catch((fault) => sayCoachFault(screen, fault)));
  if (review) {
    screen.say(describeRemark(cardOf(played, review).remark));
    suggestRowByRow(app, game);
    screen.print('');
  }
  screen.print(screen.style.bold(describeScore(match)));
}

export async function printEnd(app: App, match: Match): Promise<void> {
  const { screen } = app;
  screen.say('', screen.style.bold(say('common.stop', { words: describeWinner(match) })));
  const figures = await app.referee.matches.figuresOf(match).catch((fault) => sayCoachFault(screen, fault));
  if (figures) screen.say(compareFigures(match, figures), ...describeCosts(match, figures).map(screen.style.dim));
}

/** On one board, or else on all. A match keeps its number either way. */
export function printMatches(app: App, options: Options): void {
  const rules = chosenRules(options);
  const all = app.referee.matches.all().map((state, place) => ({ ...state, number: place + 1 }));
  const listed = all.filter(({ match }) => !rules || match.rules.key === rules.key);
  if (options.json) return app.screen.json(listed.map(toJson));
  const last = listed.at(-1)?.number;
  if (!last) return app.suggest(say('match.noneToList'), 'match --players Ada,computer');
  for (const state of listed) {
    const line = t('common.aside', { main: describeScore(state.match), aside: describeMatch(state) });
    app.screen.say(`${String(state.number).padStart(String(last).length)}  ${line}`);
  }
  app.screen.print('');
  app.suggest(say('terminal.toOpen'), `match --number ${last}`);
}

function toJson(state: MatchSession['state'] & { number: number }): object {
  const { rules, score: scores, startedAt } = state.match;
  const players = state.match.players.map(({ name }) => name);
  return { number: state.number, board: rules.key, players, scores, status: statusOfMatch(state), startedAt };
}
