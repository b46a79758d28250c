import {
  formatCode,
  formatPhrase,
  InputError,
  plural,
  type Code,
  type Rules,
  requireRowCount,
} from '@codebreaker/engine';
import type { Played } from '@codebreaker/referee';
import { review, type Review } from '@codebreaker/solver';
import type { Command } from 'commander';
import type { App } from '../context.ts';
import {
  chosenRules,
  JSON_FLAG,
  readCode,
  rulesOf,
  wholeNumber,
  withBoardOptions,
  type BoardOptions,
  type JsonOption,
} from '../options.ts';
import { findPastGame, NUMBER_FLAG } from '../past-game.ts';
import { printPegExplanation, printReview } from '../render/review.ts';

interface ReviewOptions extends BoardOptions, JsonOption {
  readonly secret?: string;
  readonly number?: number;
  readonly why?: number;
}

export function addReview(program: Command, app: App): void {
  withBoardOptions(program.command('review'))
    .description('grade a game: skill and luck, row by row')
    .argument('[guesses...]', 'the guesses, with --secret; without them, your last game')
    .option('--secret <code>', 'the code that the guesses were made against')
    .option(...NUMBER_FLAG)
    .option('--why <row>', 'why these pegs? Show which peg matched which in a row', wholeNumber('--why', 1, 999))
    .option(...JSON_FLAG)
    .action(async (texts: string[], options: ReviewOptions) => {
      const { screen } = app;
      const { rules, secret, guesses } = subjectOf(app, texts, options);
      if (options.why !== undefined) {
        const guess = guesses[options.why - 1];
        if (!guess)
          throw new InputError(`There is no row ${options.why}: this game has ${plural(guesses.length, 'row')}.`);
        if (options.json) throw new InputError('--why has no JSON form, so leave out one of --why and --json.');
        return printPegExplanation(screen, rules, secret, guess);
      }

      const isOwn = options.secret === undefined;
      const result = isOwn
        ? await app.referee().reviewPlayed({ rules, secret, guesses })
        : review(rules, secret, guesses);
      if (options.json) return screen.json(toJson(rules, secret, result));
      printReview(screen, rules, secret, result);
      if (guesses.length > 0) screen.say('', screen.style.dim('Why these pegs? Add --why and the number of a row.'));
    });
}

function subjectOf(app: App, texts: readonly string[], options: ReviewOptions): Played {
  if (options.secret === undefined) {
    if (texts.length > 0) throw new InputError('To review these guesses, give their code too: --secret CODE');
    const past = findPastGame(app, options.number, chosenRules(options));
    const { rules, secret, clues } = past.game;
    return { rules, secret: secret!, guesses: clues.map(({ guess }) => guess) };
  }
  if (options.number !== undefined)
    throw new InputError('Use --secret with guesses, or --number for a past game, but not both.');
  requireRowCount(texts);
  const rules = rulesOf(options);
  return { rules, secret: readCode(rules, options.secret), guesses: texts.map((text) => readCode(rules, text)) };
}

function toJson(rules: Rules, secret: Code, result: Review): object {
  const letters = (code: Code) => formatCode(rules, code);
  const rows = result.rows.map((row) => ({
    ...row,
    guess: letters(row.guess),
    best: letters(row.best),
    why: row.why && formatPhrase(rules, row.why),
    codes: row.codes?.map(letters),
  }));
  return { board: rules.key, secret: letters(secret), ...result, rows };
}
