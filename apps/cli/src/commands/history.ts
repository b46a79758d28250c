import { describeGame, describeOutcome } from '@codebreaker/engine/words/game';
import { list, say } from '@codebreaker/messages';
import type { Command } from 'commander';
import type { App } from '../context.ts';
import { DODGE_FLAG, JSON_FLAG, withBoardOptions, type Options } from '../input/options.ts';
import { listCostedGames, listPastGames, noGamesYet, onSameGames, type Numbered } from '../input/past-game.ts';
import { t } from '../terminal/words.ts';

export function define(command: Command, app: App): void {
  withBoardOptions(command, 'all')
    .description('list your finished games')
    .option(...JSON_FLAG)
    .option(...DODGE_FLAG)
    .action(async (options: Options) => {
      const { screen } = app;
      // The costs that earlier releases stored for the dodger's games have to be worked out again.
      const games = options.dodge ? await listCostedGames(app, options) : listPastGames(app, options);
      if (options.json) return screen.json(games.map(toJson));

      const last = games.at(-1)?.number;
      if (!last) return screen.say(noGamesYet(options));
      screen.say(games.map((past) => toLine(past, String(last).length)).join('\n'), '');
      app.suggest(say('terminal.toOpen'), onSameGames(options, `review --number ${last}`));
    });
}

function toLine({ number, game, loss }: Numbered, width: number): string {
  const cost = loss !== undefined && say('review.cost', { cost: say('review.guesses', { cost: loss }) });
  const line = t('common.defined', { term: describeGame(game), meaning: list('comma', [describeOutcome(game), cost]) });
  return `${String(number).padStart(width)}  ${game.startedOn}  ${line}`;
}

function toJson({ number, game, finishedAt, loss, habits }: Numbered): object {
  return { number, board: game.rules.key, status: game.status, guesses: game.clues.length, finishedAt, loss, habits };
}
