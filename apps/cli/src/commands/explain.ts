import { formatCode, formatPhrase } from '@codebreaker/engine';
import { explain } from '@codebreaker/solver';
import type { Command } from 'commander';
import { readClues, readRiddle, requireNoConflict } from '../clues.ts';
import type { Tool } from '../context.ts';
import { JSON_FLAG, withBoardOptions, type BoardOptions, type JsonOption } from '../options.ts';
import { IN_PINS, PIN_LEGEND, renderLessons, renderSteps } from '../render/proof.ts';
import { printReading } from '../render/reading.ts';
import { readRiddleInput } from '../riddle-text.ts';

export function addExplain(program: Command, app: Tool): void {
  const { screen } = app;
  withBoardOptions(program.command('explain'), "mini, or a riddle's own")
    .description('prove, step by step, all that clues prove')
    .argument(
      '[clues...]',
      'each as GUESS=CORRECT,MISPLACED, such as RRB=1,0; with none, a riddle is read from stdin, one row to a line',
    )
    .option(...JSON_FLAG)
    .action(async (texts: string[], options: BoardOptions & JsonOption) => {
      const reading = texts.length > 0 ? readClues(texts, options) : readRiddle(await readRiddleInput(app), options);
      const { rules, clues } = reading;
      if (!options.json) printReading(screen, reading);
      requireNoConflict(screen, reading, options);

      const { remaining, codes, level, steps, unproved, outcome } = explain(rules, clues, IN_PINS);
      const conclusion = formatPhrase(rules, outcome);
      if (options.json) {
        const listed = codes.map((code) => formatCode(rules, code));
        return screen.json({ board: rules.key, remaining, codes: listed, level, steps, unproved, text: conclusion });
      }
      const { style } = screen;
      if (steps.length > 0) screen.say(style.dim(PIN_LEGEND), '', ...renderSteps(style, steps), '');
      screen.say(style.bold(conclusion));
      if (steps.length > 0)
        screen.say('', `This is a proof of level ${level} out of 5. It uses:`, ...renderLessons(style, rules, steps));
    });
}
