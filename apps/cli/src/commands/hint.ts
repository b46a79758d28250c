import { formatCode } from '@codebreaker/engine';
import { findFitting, findOtherAnswer, summarize } from '@codebreaker/referee/solving/position';
import { advise, findFacts } from '@codebreaker/solver/coach';
import type { Command } from 'commander';
import { readClues, requireNoConflict } from '../input/clues.ts';
import type { Tool } from '../context.ts';
import { JSON_FLAG, withBoardOptions, type Options } from '../input/options.ts';
import { renderFacts } from '../render/facts.ts';
import { suggestProof } from '../render/proof.ts';
import { codesAsJson, printReading, readingAsJson, renderFewCodes } from '../render/reading.ts';
import { renderSplits } from '../render/split.ts';

export function define(command: Command, app: Tool): void {
  const { screen } = app;
  withBoardOptions(command)
    .description('what clues prove, and the best next guess')
    .argument('[clues...]', 'each as GUESS=CORRECT,MISPLACED, such as RRB=1,0')
    .option(...JSON_FLAG)
    .action((texts: string[], options: Options) => {
      const reading = readClues(texts, options);
      const { rules, clues } = reading;
      if (!options.json) printReading(screen, reading, findOtherAnswer(rules, clues));
      requireNoConflict(screen, reading, options);

      const fitting = findFitting(rules, clues);
      if (options.json) {
        const { best, expectedGuesses, winChance, exact, why } = advise(rules, clues);
        return screen.json({
          ...codesAsJson(rules, fitting),
          best: formatCode(rules, best),
          expectedGuesses,
          winChance,
          exact,
          why,
          facts: findFacts(rules, clues),
          ...readingAsJson(reading),
        });
      }
      const { facts, noFacts, hasProofs, best } = summarize(rules, clues);
      screen.say(screen.style.bold(fitting.text), renderFewCodes(rules, fitting));
      screen.say(noFacts, ...renderFacts(screen.style, facts), '', best.text);
      if (best.splits) screen.print(...renderSplits(screen, rules, best.splits));
      if (hasProofs) suggestProof(app, rules, clues);
    });
}
