import { formatClue, formatCode } from '@codebreaker/engine';
import { createPractice, describeRest, type Drill } from '@codebreaker/referee';
import type { Command } from 'commander';
import type { App } from '../context.ts';
import { chosenRules, JSON_FLAG, withBoardOptions, type BoardOptions, type JsonOption } from '../options.ts';
import { playDrills } from '../practice/drills.ts';

export function addPractice(program: Command, app: App): void {
  withBoardOptions(program.command('practice'), 'all')
    .description('try again the positions where your own games went wrong')
    .option(...JSON_FLAG)
    .action(async (options: BoardOptions & JsonOption) => {
      const { screen } = app;
      const rules = chosenRules(options);
      const practice = createPractice(app.referee().equipment);
      const drills = await practice.due(rules);
      if (options.json) return screen.json(drills.map(toJson));

      if (drills.length > 0) await playDrills(app, practice, drills);
      if (drills.length > 0 && practice.hasDue(rules)) {
        return screen.suggest('More is waiting', app.commandLine(`practice${rules ? ` --board ${rules.key}` : ''}`));
      }
      screen.say(`Nothing ${drills.length > 0 ? 'more ' : ''}is due. ${describeRest(practice.nextIn(rules))}`);
      screen.suggest('Solve a puzzle', app.commandLine('puzzle'));
    });
}

function toJson({ rules, clues, played, habit }: Drill): object {
  return {
    board: rules.key,
    clues: clues.map((clue) => formatClue(rules, clue)),
    played: formatCode(rules, played),
    habit,
  };
}
