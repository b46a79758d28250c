import type { Rules } from '@codebreaker/engine';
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
} from '@codebreaker/referee';
import type { App } from '../../context.ts';
import type { Options } from '../../input/options.ts';
import { sayCoachFault } from '../../coach.ts';
import { renderCode } from '../../render/board.ts';
import { reviewCommand } from '../../render/review.ts';
import { t } from '../../terminal/words.ts';

/** The code, the points and the score, with a remark on the game if a person did the breaking. */
export async function printGameOver(app: App, match: Match, over: Match['games'][number]): Promise<void> {
  const { screen } = app;
  const { game, breaker } = over;
  if (game.status !== 'won')
    screen.print(t('terminal.codeWas', { code: renderCode(screen, game.rules, game.secret!) }));
  screen.say(describeTurn(match, over), '');
  if (game.clues.length > 0 && !match.players[breaker]!.strength) {
    try {
      const played = playedIn(game);
      screen.say(describeRemark(cardOf(played, await app.referee.reviews.of(played)).remark));
      screen.suggest(say('review.rowByRow'), reviewCommand(app.commandName, game));
      screen.print('');
    } catch (fault) {
      sayCoachFault(screen, fault);
    }
  }
  screen.print(screen.style.bold(describeScore(match)));
}

export async function printEnd(app: App, match: Match): Promise<void> {
  const { screen } = app;
  screen.say('', screen.style.bold(say('common.stop', { words: describeWinner(match) })));
  const figures = await app.referee.matches.figuresOf(match).catch((fault) => sayCoachFault(screen, fault));
  if (figures)
    screen.say(compareFigures(match, figures), ...describeCosts(match, figures).map((line) => screen.style.dim(line)));
}

/** On one board, or else on all. A match keeps its number either way. */
export function printMatches(app: App, rules: Rules | undefined, { json }: Options): void {
  const { screen } = app;
  const all = app.referee.matches.all().map((state, place) => ({ ...state, number: place + 1 }));
  const listed = all.filter(({ match }) => !rules || match.rules.key === rules.key);
  if (json) {
    return screen.json(
      listed.map((state) => {
        const { rules, players, score, startedAt } = state.match;
        const names = players.map(({ name }) => name);
        return {
          number: state.number,
          board: rules.key,
          players: names,
          scores: score,
          status: statusOfMatch(state),
          startedAt,
        };
      }),
    );
  }
  const last = listed.at(-1)?.number;
  if (!last) return app.suggest(say('match.noneToList'), 'match --players Ada,computer');
  for (const state of listed)
    screen.say(
      `${String(state.number).padStart(String(last).length)}  ${t('common.aside', { main: describeScore(state.match), aside: describeMatch(state) })}`,
    );
  screen.print('');
  app.suggest(say('terminal.toOpen'), `match --number ${last}`);
}
