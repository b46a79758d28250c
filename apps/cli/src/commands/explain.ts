import { say, sentences } from '@codebreaker/messages';
import { findOtherAnswer } from '@codebreaker/referee/solving/position';
import { explain } from '@codebreaker/solver/coach';
import type { Command } from 'commander';
import { readClues, readRiddle, requireNoConflict } from '../input/clues.ts';
import type { Tool } from '../context.ts';
import { JSON_FLAG, withBoardOptions, type Options } from '../input/options.ts';
import { PIN_KEY } from '../render/board.ts';
import { renderLessons, renderSteps } from '../render/proof.ts';
import { codesAsJson, printReading, readingAsJson, renderWithoutRepeats, type Reading } from '../render/reading.ts';
import { askForRiddle, readRiddleInput } from '../input/riddle-text.ts';
import { readOrAsk } from '../modes/solve/questions.ts';
import { withPrompt } from '../terminal/prompt.ts';

export function define(command: Command, app: Tool): void {
  const { screen } = app;
  withBoardOptions(command, "mini, or the clues' own")
    .description('prove, step by step, all that clues prove')
    .argument('[clues...]', 'each as GUESS=CORRECT,MISPLACED, such as RRB=1,0; with none, a riddle is read from stdin')
    .option(...JSON_FLAG)
    .action(async (texts: string[], options: Options) => {
      const reading = texts.length > 0 ? readClues(texts, options) : await riddleFromStdin(app, options);
      if (!reading) return;
      const { rules, clues } = reading;
      if (!options.json) printReading(screen, reading);
      requireNoConflict(screen, reading, options);

      const proof = explain(rules, clues);
      const { remaining, level, steps, unproved, outcome } = proof;
      const other = findOtherAnswer(rules, clues);
      if (options.json) {
        return screen.json({
          board: rules.key,
          ...readingAsJson(reading),
          ...codesAsJson(rules, proof),
          withoutRepeats: other && codesAsJson(other.rules, other),
          level,
          steps,
          unproved,
          text: outcome,
        });
      }
      const { style } = screen;
      if (steps.length > 0) screen.say(style.dim(PIN_KEY), '', ...renderSteps(screen, steps, reading), '');
      const unused = remaining > 1 ? (reading.riddle?.skipped.length ?? 0) : 0;
      screen.say(style.bold(outcome), unused > 0 && say('riddle.unused', { count: unused }));
      if (other) screen.say(renderWithoutRepeats(other));
      if (steps.length > 0)
        screen.say('', sentences(say('solve.level', { level }), say('proof.uses')), ...renderLessons(style, steps));
    });
}

/** Undefined if the player left. Only at a terminal can what is unclear be asked. */
async function riddleFromStdin(app: Tool, options: Options): Promise<Reading | undefined> {
  if (options.json || !app.stdin().isTTY || !app.stdout.isTTY) return readRiddle(await readRiddleInput(app), options);
  return withPrompt(app, async (prompt) => {
    const text = await askForRiddle(app, prompt);
    // Where a terminal gets only lines, Ctrl-D ends the input along with the riddle.
    const hasLeft = prompt.hasEnded() && (prompt.terminal || !text);
    return hasLeft ? undefined : readOrAsk(app.screen, prompt, text, options);
  });
}
