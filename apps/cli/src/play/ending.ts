import {
  dailyStreak,
  formatCode,
  gameIdOf,
  localDate,
  parseName,
  plural,
  recordBar,
  setsRecord,
  type Game,
  type Rules,
} from '@codebreaker/engine';
import { describeSum, review } from '@codebreaker/solver';
import { describeSubmission, StorageError, tolerate } from '@codebreaker/storage';
import type { App } from '../context.ts';
import type { Prompt } from '../prompt.ts';
import { renderCode } from '../render/board.ts';
import { describeDailyStreak, describeRecord } from '../render/record.ts';

/** What follows a finished game: the result, the record, the review in a line, and how to pass the code on. */
export async function wrapUp(app: App, prompt: Prompt, game: Game, name: string | undefined): Promise<void> {
  const { screen } = app;
  const { rules, clues } = game;
  const secret = game.secret!;
  if (game.status === 'won') {
    screen.say(`${screen.style.bold('Congratulations!')} You won in ${plural(clues.length, 'guess')}.`);
    const bar = recordBar(game);
    if (bar) screen.say(bar);
  } else {
    screen.print(screen.style.bold(game.status === 'lost' ? 'Out of guesses: you lost.' : 'You gave up.'));
    screen.print(`The code was ${renderCode(screen, rules, secret)}`);
  }
  await settleRecord(app, prompt, game, name);
  if (game.daily) printDailyStreak(app);

  screen.print('');
  if (clues.length > 0) {
    const guesses = clues.map(({ guess }) => guess);
    const result = review(rules, secret, guesses);
    app.store().games.saveLoss(game, result.loss);
    const codes = [secret, ...guesses].map((code) => formatCode(rules, code));
    screen.say(describeSum(result));
    screen.suggest('Row by row', `${app.commandName} review --board ${rules.key} --secret ${codes.join(' ')}`);
  }
  screen.suggest('Challenge a friend', `${app.commandName} play --game ${gameIdOf(game)}`);
  screen.suggest('Share your result', app.commandLine('share'));
}

export function printRecord(app: App, rules: Rules): void {
  tolerate(complainTo(app), () => app.screen.say(describeRecord(rules, app.store().highScores.read(rules))));
}

function printDailyStreak(app: App): void {
  const dailies = tolerate(complainTo(app), () => app.store().games.history({ daily: true }));
  if (dailies) app.screen.say(describeDailyStreak(dailyStreak(dailies, localDate(app.platform.now()))));
}

const complainTo = (app: App) => (error: StorageError) => app.screen.complain(error.message);

async function settleRecord(app: App, prompt: Prompt, game: Game, givenName: string | undefined): Promise<void> {
  const { highScores } = app.store();
  // A record that cannot be read is reported below: by printing it, or by the attempt to replace it.
  const record = tolerate(
    () => {},
    () => highScores.read(game.rules),
  );
  if (!setsRecord(game, record)) return printRecord(app, game.rules);

  // The name comes first: the file is locked only while it is compared and written.
  const name = givenName ?? (await prompt.ask('A new record! Your name: ', parseName)) ?? parseName('');
  try {
    const submission = await highScores.submit(game.rules, { name, score: game.clues.length });
    app.screen.say(describeSubmission(submission), describeRecord(game.rules, submission.record));
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    app.screen.complain(`The record was not saved. ${error.message}`);
  }
}
