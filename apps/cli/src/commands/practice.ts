import { formatClue, formatCode } from '@codebreaker/engine';
import { say, sentences } from '@codebreaker/messages';
import { describeRest, type Retry } from '@codebreaker/referee';
import type { Command } from 'commander';
import type { App } from '../context.ts';
import { chosenRules, JSON_FLAG, withBoardOptions, type Options } from '../input/options.ts';
import { playPositions } from '../modes/train/exercises.ts';
import { withSavedPlay } from '../terminal/prompt.ts';

export function define(command: Command, app: App): void {
  withBoardOptions(command, 'all')
    .description('try again the positions where your own games went wrong')
    .option(...JSON_FLAG)
    .action(async (options: Options) => {
      const { screen } = app;
      const rules = chosenRules(options);
      const { practice } = app.referee;
      const exercises = await practice.due(rules);
      if (options.json) return screen.json(exercises.map(toJson));

      if (exercises.length > 0) await withSavedPlay(app, (prompt) => playPositions(app, prompt, exercises));
      if (exercises.length > 0 && (await practice.hasDue(rules))) {
        return app.suggest(say('train.moreDue'), `practice${rules ? ` --board ${rules.key}` : ''}`);
      }
      screen.say(
        sentences(say('train.nothingDue', { hasPlayed: exercises.length > 0 }), describeRest(practice.nextIn(rules))),
      );
      app.suggest(say('train.toPuzzle'), 'puzzle');
    });
}

function toJson({ rules, clues, played, habit }: Retry): object {
  return {
    board: rules.key,
    clues: clues.map((clue) => formatClue(rules, clue)),
    played: formatCode(rules, played),
    habit,
  };
}
