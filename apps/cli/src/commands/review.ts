import { formatCode, formatPhrase, InputError, type Code } from '@codebreaker/engine';
import { requireRowCount } from '@codebreaker/engine/rules';
import { plural } from '@codebreaker/engine/words';
import { playedIn, type Played } from '@codebreaker/referee';
import type { Review } from '@codebreaker/solver';
import type { Command } from 'commander';
import type { App } from '../context.ts';
import {
  chosenRules,
  DODGE_FLAG,
  JSON_FLAG,
  readCode,
  rulesOf,
  wholeNumber,
  withBoardOptions,
  type BoardOptions,
  type DodgeOption,
  type JsonOption,
} from '../options.ts';
import { isInDigits, suggestDigits } from '../other-board.ts';
import { findPastGame, NUMBER_FLAG } from '../past-game.ts';
import { retryRow } from '../practice/exercises.ts';
import { printPegExplanation, printReview, printReviewRow, suggestRetry } from '../render/review.ts';

interface ReviewOptions extends BoardOptions, JsonOption, DodgeOption {
  readonly secret?: string;
  readonly number?: number;
  readonly row?: number;
  readonly why?: number;
  readonly try?: number;
}

export function addReview(program: Command, app: App): void {
  withBoardOptions(program.command('review'))
    .description('grade a game: skill and luck, row by row')
    .argument('[guesses...]', 'the guesses, with --secret; without them, your last game')
    .option('--secret <code>', 'the code that the guesses were made against')
    .option(...NUMBER_FLAG)
    .option(...DODGE_FLAG)
    .option(
      '--row <row>',
      'open one row: its cost, its lesson and how it split the codes',
      wholeNumber('--row', 1, 999),
    )
    .option('--why <row>', 'why these pins? Show which peg matched which in a row', wholeNumber('--why', 1, 999))
    .option('--try <row>', 'try a row again, and see what your new guess would cost', wholeNumber('--try', 1, 999))
    .option(...JSON_FLAG)
    .action(async (texts: string[], options: ReviewOptions) => {
      const { screen } = app;
      const played = subjectOf(app, texts, options);
      const { rules, secret, guesses } = played;
      for (const flag of ['row', 'why', 'try'] as const) {
        const row = options[flag];
        if (row === undefined) continue;
        if (row > guesses.length)
          throw new InputError(`There is no row ${row}: this game has ${plural(guesses.length, 'row')}.`);
        if (options.json) throw new InputError(`--${flag} has no JSON form, so leave out one of --${flag} and --json.`);
      }
      if (played.isDodged && options.try !== undefined) {
        throw new InputError(
          'That game was against the dodger, and --try needs a code that stays put. For another game, add --number.',
        );
      }

      if (options.row !== undefined || (options.why ?? options.try) === undefined) {
        const isOwn = options.secret === undefined;
        const result = await app.referee().reviews[isOwn ? 'ofPlayed' : 'of'](played);
        if (options.json) return screen.json(toJson(played, result));
        if (options.row === undefined) printReview(screen, played, result);
        else printReviewRow(screen, rules, result, options.row - 1);
        const row = options.row ?? result.takeaway;
        if (row && options.try === undefined)
          suggestRetry(app, played, result, row, isOwn ? ownReview(options) : undefined);
      }
      if (options.why !== undefined) printPegExplanation(screen, rules, secret, guesses[options.why - 1]!);
      if ([options.secret ?? '', ...texts].some(isInDigits)) screen.say(...suggestDigits(rules));
      if (options.try !== undefined) await retryRow(app, await app.referee().practice.fromReview(played, options.try));
    });
}

/** The arguments that lead to the same game of the player's own again. */
function ownReview(options: ReviewOptions): string {
  const rules = chosenRules(options);
  return options.number ? `review --number ${options.number}` : `review${rules ? ` --board ${rules.key}` : ''}`;
}

function subjectOf(app: App, texts: readonly string[], options: ReviewOptions): Played {
  if (options.secret === undefined) {
    if (texts.length > 0) throw new InputError('To review these guesses, give their code too: --secret CODE');
    const { game } = findPastGame(app, options, chosenRules(options));
    return playedIn(game);
  }
  if (options.number !== undefined || options.dodge) {
    throw new InputError(
      `Use --secret with guesses, or --${options.dodge ? 'dodge' : 'number'} for a past game, but not both.`,
    );
  }
  requireRowCount(texts);
  const rules = rulesOf(options);
  return { rules, secret: readCode(rules, options.secret), guesses: texts.map((text) => readCode(rules, text)) };
}

function toJson({ rules, secret }: Played, result: Review): object {
  const letters = (code: Code) => formatCode(rules, code);
  const rows = result.rows.map((row) => ({
    ...row,
    guess: letters(row.guess),
    best: letters(row.best),
    why: row.why && formatPhrase(rules, row.why),
    lesson: row.lesson && { ...row.lesson, text: formatPhrase(rules, row.lesson.text), try: letters(row.lesson.try) },
    codes: row.codes?.map(letters),
    splits: row.splits.map(({ guess, parts }) => ({
      guess: letters(guess),
      parts: parts.map((part) => ({ ...part, codes: part.codes?.map(letters) })),
    })),
    shortest: row.shortest?.map(letters),
  }));
  return { board: rules.key, secret: letters(secret), ...result, rows };
}
