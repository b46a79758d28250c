import { describeGame, describeOutcome, isOn, type PastGame } from '@codebreaker/engine/parts';
import type { Command } from 'commander';
import type { App } from '../context.ts';
import { againstDodger, DODGE_FLAG, type DodgeOption } from '../dodger.ts';
import { chosenRules, JSON_FLAG, withBoardOptions, type BoardOptions, type JsonOption } from '../options.ts';
import { noGamesYet } from '../past-game.ts';

type Numbered = PastGame & { readonly number: number };

export function addHistory(program: Command, plain: App): void {
  withBoardOptions(program.command('history'), 'all')
    .description('list your finished games')
    .option(...JSON_FLAG)
    .option(...DODGE_FLAG)
    .action((options: BoardOptions & JsonOption & DodgeOption) => {
      const app = options.dodge ? againstDodger(plain) : plain;
      const { screen } = app;
      const rules = chosenRules(options);
      const games = app
        .store()
        .games.history()
        .map((past, index) => ({ ...past, number: index + 1 }))
        .filter(isOn(rules));
      if (options.json) return screen.json(games.map(toJson));

      const last = games.at(-1)?.number;
      if (!last) return screen.say(noGamesYet(app, rules));
      screen.say(games.map((past) => toLine(past, String(last).length)).join('\n'), '');
      screen.suggest('To open one', app.commandLine(`review --number ${last}`));
    });
}

function toLine({ number, game, loss }: Numbered, width: number): string {
  const cost = loss === undefined ? '' : `, cost ${loss.toFixed(2)}`;
  return `${String(number).padStart(width)}  ${game.startedOn}  ${describeGame(game)}: ${describeOutcome(game)}${cost}`;
}

function toJson({ number, game, finishedAt, loss, habits }: Numbered): object {
  return { number, board: game.rules.key, status: game.status, guesses: game.clues.length, finishedAt, loss, habits };
}
