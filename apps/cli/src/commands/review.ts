import { formatCode, InputError, parseInvitation, type Code } from '@codebreaker/engine';
import { requireRowCount } from '@codebreaker/engine/rules';
import { say, sentences } from '@codebreaker/messages';
import { canTryAgain, warnOfLooking, type Finished, type Friend, type Played } from '@codebreaker/referee';
import type { Review } from '@codebreaker/solver/coach';
import type { Command } from 'commander';
import { Failure, type App } from '../context.ts';
import { printBeside, rowsIn, VS_FLAG } from '../modes/play/friends.ts';
import {
  chosenRules,
  clash,
  DODGE_FLAG,
  JSON_FLAG,
  readCode,
  rulesOf,
  wholeNumber,
  withBoardOptions,
  type Options,
} from '../input/options.ts';
import { isInDigits } from '../input/other-board.ts';
import { findPastGame, NUMBER_FLAG } from '../input/past-game.ts';
import { playExercise } from '../modes/train/exercises.ts';
import { suggestDigits } from '../render/reading.ts';
import { withSavedPlay } from '../terminal/prompt.ts';
import { printPegExplanation, printReview, printReviewRow, suggestLesson, suggestRetry } from '../render/review.ts';

interface ReviewOptions extends Options {
  readonly secret?: string;

  readonly game?: string;
  readonly vs?: string;
  readonly giveUp?: true;
  readonly coach?: true;
  readonly row?: number;
  readonly why?: number;
  readonly try?: number;
}

const rowNumber = (flag: string) => wholeNumber(flag, 1, 999);

export function define(command: Command, app: App): void {
  withBoardOptions(command)
    .description('grade a game: skill and luck, row by row')
    .argument('[guesses...]', 'the guesses, with --secret; without them, your last game')
    .option('--secret <code>', 'the code that the guesses were made against')
    .option(...NUMBER_FLAG)
    .option(...DODGE_FLAG)
    .option('--coach', "set the coach's own game beside it")
    .option('--game <link>', "the game that a friend's link back answers")
    .option(...VS_FLAG)
    .option('--give-up', 'with --game: look even though that gives up a code that you have not played here')
    .option('--row <row>', 'open one row: its cost, its lesson and how it split the codes', rowNumber('--row'))
    .option('--why <row>', 'why these pins? Show which peg matched which in a row', rowNumber('--why'))
    .option('--try <row>', 'try a row again, and see what your new guess would cost', rowNumber('--try'))
    .option(...JSON_FLAG)
    .action(async (texts: string[], options: ReviewOptions) => {
      const { screen } = app;
      const subject = await subjectOf(app, texts, options);
      const { played, friends, args } = subject;
      const { rules, secret, guesses } = played;
      for (const flag of ['row', 'why', 'try'] as const) {
        const row = options[flag];
        if (row === undefined) continue;
        if (row > guesses.length) throw new InputError(say('review.noRow', { rows: guesses.length }));
        if (options.json) throw clash(`--${flag}`, '--json');
      }
      if (played.isDodged && options.try !== undefined) throw new InputError(say('flags.tryDodger'));

      if (options.row !== undefined || (options.why ?? options.try) === undefined) {
        const result = await app.referee.reviews[args ? 'ofPlayed' : 'of'](played);
        if (options.json)
          return screen.json({ ...toJson(played, result), ...(await othersAsJson(app, played, friends)) });
        if (options.row !== undefined) printReviewRow(screen, rules, result, options.row - 1);
        else if (guesses.length > 0 || friends.length === 0) printReview(screen, played, result);
        const row = options.row ?? result.takeaway;
        // A row's own review has just given the answer.
        if (row && !options.row && canTryAgain(played, result, row)) suggestRetry(app, played, row, args);
        if (row && options.try === undefined) suggestLesson(app, result, row);
      }
      const isWhole = (options.row ?? options.why ?? options.try) === undefined;
      for (const friend of [...(isWhole ? friends : []), ...(options.coach ? [undefined] : [])]) {
        screen.print('');
        await printBeside(app, subject, friend);
      }
      if (options.why !== undefined) printPegExplanation(screen, rules, secret, guesses[options.why - 1]!);
      if ([options.secret ?? '', ...texts].some(isInDigits)) screen.say(...suggestDigits(rules));
      if (options.try === undefined) return;
      const exercise = await app.referee.practice.fromReview(played, options.try);
      await withSavedPlay(app, (prompt) => playExercise(app, prompt, exercise));
    });
}

/** The arguments that lead to the same game of the player's own again. */
function ownReview(options: ReviewOptions): string {
  const rules = chosenRules(options);
  return options.number ? `review --number ${options.number}` : `review${rules ? ` --board ${rules.key}` : ''}`;
}

interface Subject extends Finished {
  /** Of a `review` command that finds the game again in the player's history. */
  readonly args?: string;
}

async function subjectOf(app: App, texts: readonly string[], options: ReviewOptions): Promise<Subject> {
  const rows = rowsIn(options);
  if (options.game !== undefined) {
    if (texts.length > 0 || (options.secret ?? options.number ?? options.dodge ?? chosenRules(options)) !== undefined)
      throw new InputError(say('flags.gameAlone'));
    return subjectOfLink(app, options.game, rows, options.giveUp);
  }
  if (options.secret === undefined) {
    if (texts.length > 0) throw new InputError(say('flags.needsSecret'));
    const { game } = findPastGame(app, options);
    return { ...app.referee.friends.beside(game), args: ownReview(options) };
  }
  if (options.number !== undefined || options.dodge) throw clash('--secret', options.dodge ? '--dodge' : '--number');
  requireRowCount(texts);
  const rules = rulesOf(options);
  const [secret, ...guesses] = [options.secret, ...texts].map((text) => readCode(rules, text));
  return { played: { rules, secret: secret!, guesses }, friends: [] };
}

async function subjectOfLink(app: App, link: string, rows: string | undefined, giveUp?: true): Promise<Subject> {
  const { friends, games } = app.referee;
  const request = parseInvitation(link, app.platform.now());
  if (rows === undefined) throw new InputError(say('flags.noFriend'));
  const receipt = friends.receive(request, rows);
  if (receipt.kind === 'damaged') throw new InputError(say('game.receipt.damaged'));
  if (receipt.kind === 'waiting') throw new Failure(say('flags.notFinished'));
  if (receipt.kind === 'own-link') throw new Failure(say('flags.ownLink'));
  if (receipt.kind === 'played') return { ...friends.beside(receipt.game), friends: [receipt.friend] };
  if (receipt.kind === 'elsewhere' && !giveUp)
    throw new Failure(sentences(warnOfLooking(games.requestOf(request).origin === 'daily'), say('flags.addGiveUp')));
  await games.reveal(request);
  return { played: receipt.played, friends: [receipt.friend] };
}

/** The coach's game against the same code, and those of any friends. */
async function othersAsJson(app: App, played: Played, friends: readonly Friend[]): Promise<object> {
  const { comparisons, reviews } = app.referee;
  const letters = (codes: readonly Code[]) => codes.map((code) => formatCode(played.rules, code));
  const theirs = friends.map(async ({ name, game: { guesses, hinted } }) => {
    const { loss, luck } = await reviews.of({ rules: played.rules, secret: played.secret, guesses });
    return { name, guesses: letters(guesses), hinted, loss, luck };
  });
  return {
    ...(friends.length > 0 && { friends: await Promise.all(theirs) }),
    coach: letters((await comparisons.coachsGame(played)).guesses),
  };
}

function toJson({ rules, secret }: Played, result: Review): object {
  const letters = (code: Code) => formatCode(rules, code);
  const rows = result.rows.map((row) => ({
    ...row,
    guess: letters(row.guess),
    best: letters(row.best),
    lesson: row.lesson && { ...row.lesson, try: letters(row.lesson.try) },
    codes: row.codes?.map(letters),
    splits: row.splits.map(({ guess, parts }) => ({
      guess: letters(guess),
      parts: parts.map((part) => ({ ...part, codes: part.codes?.map(letters) })),
    })),
    shortest: row.shortest?.map(letters),
  }));
  return { board: rules.key, secret: letters(secret), ...result, rows };
}
